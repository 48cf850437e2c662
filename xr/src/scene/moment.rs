//! What a scene is told in each frame.

use nightcap_drama::{CharacterId, LineId, Speech, Stage, Story, Timing};

use crate::acting::SpokenLine;
use crate::side::PerSide;
use crate::visitor::{Grasp, Hand};

/// The story at the moment to be shown.
#[derive(Clone, Copy)]
pub struct Moment<'a, 'takes> {
    /// The story that is being played.
    pub story: &'a Story,
    /// As its last step left it.
    pub stage: &'a Stage,
    /// Story time in seconds, which may lie between two steps.
    pub time: f32,
    /// From 0 to 100.
    pub tension: f32,
    /// A line's timing, and when each of its phonemes starts.
    pub lines: &'a dyn Fn(LineId) -> (&'takes Timing, &'takes [(char, f32)]),
    /// Those of the visitor's hands that are to be drawn.
    pub hands: &'a PerSide<Option<Hand>>,
    /// It places the props that the visitor handles.
    pub grasp: Option<&'a Grasp>,
    /// How many times life-size the visitor is.
    pub scale: f32,
}

impl<'takes> Moment<'_, 'takes> {
    pub(super) fn spoken_line(&self, speech: Speech) -> SpokenLine<'takes> {
        let (timing, phonemes) = (self.lines)(speech.line);
        SpokenLine {
            speech,
            timing,
            phonemes,
        }
    }
}

/// The first of the cast who is speaking.
pub(super) fn speaker(stage: &Stage) -> Option<CharacterId> {
    let index = stage.bodies.iter().position(|body| body.speech.is_some())?;
    Some(index.into())
}
