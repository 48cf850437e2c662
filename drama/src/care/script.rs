//! The lines of the plain voice that speaks during a hold.

use crate::act::Act;
use crate::event::{Cause, Happening};
use crate::responder::Responder;
use crate::story::{Story, Timing};
use crate::units::LineId;

/// Which of its lines the plain voice says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cue {
    Harm,
    Unwell,
    Upset,
    Danger,
    Ask,
    AskUnwell,
    AskAgain,
    GoOn,
    Stop,
    Sympathy,
}

impl Cue {
    /// The ID of each cue's line, in the order of declaration.
    const LINE_IDS: [&str; 10] = [
        "care.harm",
        "care.unwell",
        "care.upset",
        "care.danger",
        "care.ask",
        "care.ask_unwell",
        "care.ask_again",
        "care.go_on",
        "care.stop",
        "care.sympathy",
    ];

    /// The answer to an act of distress, by its `kind`.
    pub fn answering(distress: &Act) -> Cue {
        match distress.field("kind") {
            Some("harm") => Cue::Harm,
            Some("unwell") => Cue::Unwell,
            Some("danger") => Cue::Danger,
            _ => Cue::Upset,
        }
    }

    pub fn is_question(self) -> bool {
        matches!(self, Cue::Ask | Cue::AskUnwell | Cue::AskAgain)
    }
}

#[derive(Clone, Debug)]
pub(super) struct PlainLine {
    id: &'static str,
    line: LineId,
    who: String,
    pub text: String,
    pub seconds: f32,
}

impl PlainLine {
    /// The event of its being said.
    pub fn happening(&self) -> Happening {
        Happening::PlainLine {
            who: self.who.clone(),
            id: self.id,
            text: self.text.clone(),
            seconds: self.seconds,
            cause: Cause::Reaction,
            answers: Responder::Mixin,
            line: self.line,
        }
    }
}

/// What the plain voice says. It comes from a story that holds nothing else.
#[derive(Clone, Debug)]
pub struct CareScript {
    lines: Vec<PlainLine>,
}

impl CareScript {
    /// Picks the lines out of the story of care. Fails with the ID of a line that the story lacks.
    pub fn new(story: &Story, timings: &[Timing]) -> Result<CareScript, &'static str> {
        let mut lines = Vec::new();
        for id in Cue::LINE_IDS {
            let Some(index) = story.lines.iter().position(|line| line.id == id) else {
                return Err(id);
            };
            let line = &story.lines[index];
            lines.push(PlainLine {
                id,
                line: index.into(),
                who: story.character(line.speaker).id.clone(),
                text: line.text.clone(),
                seconds: timings[index].seconds,
            });
        }
        Ok(CareScript { lines })
    }

    pub(super) fn line(&self, cue: Cue) -> &PlainLine {
        &self.lines[cue as usize]
    }
}
