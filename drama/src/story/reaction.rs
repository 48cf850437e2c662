//! What answers the visitor: mix-ins and their contexts, and the rules that watch what the visitor does.

use super::condition::{ActPattern, Condition, Effect, SustainedCondition, Term, Trigger};
use crate::responder::Responder;
use crate::units::{ActId, BeatId, ContextId, StepId};

/// A group of mix-ins that are offered together.
#[derive(Debug)]
pub(crate) struct Context {
    pub priority: i32,
    pub condition: Condition,
    /// Only beats that `use` it have it.
    pub on_request: bool,
}

/// Where a mix-in is written, which settles when it is in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Home {
    Story,
    Context(ContextId),
    Beat(BeatId),
}

impl Home {
    pub fn beat(self) -> Option<BeatId> {
        match self {
            Home::Beat(beat) => Some(beat),
            Home::Story | Home::Context(_) => None,
        }
    }
}

/// When a mix-in is offered what the visitor says or does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    /// Whenever its trigger fits.
    Anything,
    /// When its trigger fits, just after a line that offers it.
    FollowUp,
    /// When an answer to a yes-or-no question is in doubt.
    Unsure,
    /// When nothing else answers.
    Deflection,
}

impl Occasion {
    pub fn responder(self) -> Responder {
        match self {
            Occasion::Anything => Responder::Mixin,
            Occasion::FollowUp => Responder::FollowUp,
            Occasion::Unsure => Responder::Clarification,
            Occasion::Deflection => Responder::Deflection,
        }
    }
}

/// A reply to the visitor, which plays over whatever else is going on.
#[derive(Debug)]
pub(crate) struct Mixin {
    pub name: String,
    pub home: Home,
    pub occasion: Occasion,
    pub trigger: Trigger,
    /// Asks whether its prompt was meant.
    pub unsure: Option<StepId>,
    /// It comes before the open question, and is finished even if another reply interrupts it.
    pub urgent: bool,
    pub condition: Condition,
    /// Played in turn, once each.
    pub stages: Vec<StepId>,
    /// Played whenever the stages are used up.
    pub later: Option<StepId>,
}

/// Makes an act of something that goes on for a while.
#[derive(Debug)]
pub(crate) struct Sense {
    pub act: ActId,
    /// Whom or what the act is about. With a parameter, each character is watched apart.
    pub subject: Option<Term>,
    pub when: SustainedCondition,
}

/// Changes values when the visitor does something, whatever the reaction.
#[derive(Debug)]
pub(crate) struct Notice {
    pub patterns: Vec<ActPattern>,
    pub condition: Condition,
    pub effects: Vec<Effect>,
}
