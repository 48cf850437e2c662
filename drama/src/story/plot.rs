//! What the directors choose among: beats, scenes, mix-ins, and the rules that watch the visitor.

use super::condition::{ActPattern, Condition, Effect, Term, Trigger, Variable};
use crate::conversation::Responder;
use crate::diagnostic::Location;
use crate::units::{ActId, BeatId, ContextId, SceneId, StepId, Time, TopicId, ValueId};

/// The tension that the story wants over its length.
#[derive(Debug)]
pub(crate) struct Arc {
    /// Shares of the time, rising from 0 to 1, each with its tension.
    pub points: Vec<(f32, f32)>,
    /// The miss in tension that divides a beat's score by e.
    pub scale: f32,
}

impl Arc {
    pub fn at(&self, progress: f32) -> f32 {
        let progress = progress.clamp(0.0, 1.0);
        let segment = self.points.windows(2).find(|pair| progress <= pair[1].0);
        segment.map_or(0.0, |pair| {
            let ((from, low), (to, high)) = (pair[0], pair[1]);
            low + (high - low) * (progress - from) / (to - from)
        })
    }
}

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
    pub weight: f32,
    pub weight_tests: Vec<(f32, Condition)>,
    pub priority: i32,
    pub priority_tests: Vec<(i32, Condition)>,
    /// Time is kept back for it.
    pub essential: bool,
    pub repeatable: bool,
    pub topic: Option<TopicId>,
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

#[derive(Debug)]
pub(crate) struct Closing {
    /// Empty for the closing that is played when no other was chosen.
    pub name: String,
    pub body: StepId,
}

impl Beat {
    /// What its effects would do to this tension.
    pub fn tension_change(&self, tension: f32) -> f32 {
        let after = self
            .effects
            .iter()
            .fold(tension, |now, effect| match *effect {
                Effect::Add(Variable::Tension, amount) => now + amount,
                Effect::Set(Variable::Tension, value) => value,
                _ => now,
            });
        after - tension
    }
}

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

/// A group of mix-ins that are offered together.
#[derive(Debug)]
pub(crate) struct Context {
    pub priority: i32,
    pub condition: Condition,
    /// Only beats that `use` it have it.
    pub on_request: bool,
}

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

#[derive(Debug)]
pub(crate) struct Mixin {
    pub name: String,
    pub home: Home,
    pub occasion: Occasion,
    pub trigger: Trigger,
    /// Asks whether its prompt was meant.
    pub unsure: Option<StepId>,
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
    pub subject: Option<Term>,
    pub condition: Condition,
    pub after: Time,
    pub rest: Time,
}

/// Changes values when the visitor does something, whatever the reaction.
#[derive(Debug)]
pub(crate) struct Notice {
    pub patterns: Vec<ActPattern>,
    pub condition: Condition,
    pub effects: Vec<Effect>,
}

/// Changes values when one beat follows another.
#[derive(Debug)]
pub(crate) struct Shift {
    pub from: Option<BeatId>,
    pub to: Option<BeatId>,
    pub condition: Condition,
    pub effects: Vec<Effect>,
}
