//! What the story is sequenced from: beats, the scenes that group them, and the arc that they should follow.

use super::condition::{Condition, Effect, Variable};
use crate::diagnostic::Location;
use crate::units::{BeatId, ClosingId, ContextId, SceneId, StepId, TopicId, ValueId};

/// The tension that the story wants over its length.
#[derive(Debug)]
pub(crate) struct TensionArc {
    /// Their progress rises from 0 to 1.
    pub points: Vec<ArcPoint>,
    /// The miss in tension that divides a beat's score by e.
    pub scale: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ArcPoint {
    /// A share of the story's time.
    pub progress: f32,
    pub tension: f32,
}

impl TensionArc {
    /// The tension on the straight line between the points on either side.
    pub fn at(&self, progress: f32) -> f32 {
        let progress = progress.clamp(0.0, 1.0);
        let segment = self
            .points
            .windows(2)
            .find(|pair| progress <= pair[1].progress);
        let Some([from, to]) = segment else {
            return 0.0;
        };
        let rise = to.tension - from.tension;
        from.tension + rise * (progress - from.progress) / (to.progress - from.progress)
    }
}

/// A setting that applies while its condition holds.
#[derive(Debug)]
pub(crate) struct Conditional<T> {
    pub value: T,
    pub condition: Condition,
}

/// A short stretch of the story, which is chosen and played as one. An ending is a beat too.
#[derive(Debug)]
pub(crate) struct Beat {
    pub name: String,
    pub at: Location,
    pub is_ending: bool,
    pub epilogue: Option<String>,
    pub scene: Option<SceneId>,
    pub precondition: Condition,
    /// The beat aborts when this stops being true.
    pub during: Condition,
    /// It counts unless a weight test holds. Then the product of those that hold does.
    pub weight: f32,
    pub weight_tests: Vec<Conditional<f32>>,
    /// It counts unless a priority test holds. Then the highest of those that hold does.
    pub priority: i32,
    pub priority_tests: Vec<Conditional<i32>>,
    /// Time is kept back for it.
    pub essential: bool,
    pub repeatable: bool,
    pub topic: Option<TopicId>,
    /// Its own values, which are reset when it ends.
    pub variables: Vec<ValueId>,
    pub on_select: Vec<Effect>,
    /// Applied when it succeeds.
    pub effects: Vec<Effect>,
    pub uses: Vec<ContextId>,
    pub mutes: Vec<ContextId>,
    pub body: StepId,
    pub closings: Vec<Closing>,
    pub on_abort: Option<StepId>,
}

/// One of the ways in which a beat can end.
#[derive(Debug)]
pub(crate) struct Closing {
    /// Empty for the closing that is played when no other was chosen.
    pub name: String,
    pub body: StepId,
}

impl Beat {
    /// What its effects would do to this tension.
    pub fn tension_change(&self, tension: f32) -> f32 {
        let mut after = tension;
        for effect in &self.effects {
            match *effect {
                Effect::Add(Variable::Tension, amount) => after += amount,
                Effect::Set(Variable::Tension, value) => after = value,
                _ => {}
            }
        }
        after - tension
    }

    /// The closing that is played when no other was chosen.
    pub fn default_closing(&self) -> Option<ClosingId> {
        let index = self
            .closings
            .iter()
            .position(|closing| closing.name.is_empty())?;
        Some(index.into())
    }
}

/// A group of beats that is played until its objective is reached, or its time is up.
#[derive(Debug)]
pub(crate) struct Scene {
    pub name: String,
    pub precondition: Condition,
    pub objective: Option<Condition>,
    /// The share of the story's time by which it should be over.
    pub deadline: f32,
    /// Time is kept back for one of its beats.
    pub essential: bool,
    pub on_start: Vec<Effect>,
    pub on_success: Vec<Effect>,
}

/// Changes values when one beat follows another. `None` stands for any beat.
#[derive(Debug)]
pub(crate) struct Shift {
    pub from: Option<BeatId>,
    pub to: Option<BeatId>,
    pub condition: Condition,
    pub effects: Vec<Effect>,
}
