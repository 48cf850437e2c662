//! Goals, behaviours and their steps: the one form to which beats and reactions are lowered.

use super::condition::{Arguments, Condition, Effect, Term, Trigger};
use super::hearing::{Alternative, Choice};
use super::net::Net;
use crate::diagnostic::Location;
use crate::units::{
    CharacterId, ClosingId, GoalId, LineId, MapId, MixinId, PromptId, QualityId, StepId, Time,
};
use crate::vocabulary::{Face, Gesture, Light, Manner, Shot, Sound, Verb};

#[derive(Debug)]
pub(crate) struct Goal {
    pub name: String,
    pub behaviours: Vec<Behaviour>,
}

/// One way of reaching a goal.
#[derive(Debug)]
pub(crate) struct Behaviour {
    pub precondition: Condition,
    pub specificity: i32,
    /// For a joint behaviour, those who enter and leave it together.
    pub company: Option<Vec<Term>>,
    /// How well it suits each quality of whoever chooses.
    pub suits: Vec<(QualityId, f32)>,
    pub body: StepId,
    /// Shows why it has failed.
    pub giving_up: Option<StepId>,
    /// Shows why it is left for something that the plot wants.
    pub breaking_off: Option<StepId>,
    pub at: Location,
}

#[derive(Debug)]
pub(crate) enum Step {
    Speak(Speak),
    Pose(Term, Pose, Manner),
    Act(Action),
    Effect(Effect),
    /// Notes a turning point, in words for the visitor.
    Moment(String),
    /// Waits for a time drawn between the two.
    Pause(Time, Time),
    Await(Condition),
    /// Waits for the condition, and plays the step meanwhile, for as long as that is cheaper than another way.
    Need(Condition, StepId),
    Call(GoalId, Vec<Term>),
    /// Has a character pursue the goal that a map chooses, or the only one.
    Task(Term, Vec<GoalId>, Option<MapId>),
    /// Sends a character on an errand, and does not wait for it. The step is a call.
    Assign(Term, StepId),
    Net(Net),
    Block(Order, Vec<StepId>),
    If(Condition, StepId, Option<StepId>),
    /// Left out when the story is short of time.
    Spare(StepId),
    Guarded(Box<Guard>, StepId),
    Question(Box<Question>),
    /// Leaves the beat through one of its closings.
    Close(ClosingId),
    Fail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Sequence,
    Shuffled,
    OneOf,
    Together,
}

/// A line for its speaker. Where the speaker is a parameter, each character has a line of their
/// own, and these follow `first` in the order of the cast.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wording {
    pub first: LineId,
    pub per_character: bool,
}

impl Wording {
    pub fn for_speaker(self, speaker: CharacterId) -> LineId {
        (self.first.index()
            + if self.per_character {
                speaker.index()
            } else {
                0
            })
        .into()
    }
}

#[derive(Debug)]
pub(crate) struct Speak {
    pub who: Term,
    pub wording: Wording,
    /// Other words for it, after a cut.
    pub again: Option<Wording>,
    /// Other words for it, with the visitor's name in them.
    pub named: Option<Wording>,
    pub to: Option<Term>,
    /// Poses that start with the line.
    pub poses: Vec<Pose>,
    pub unbroken: bool,
    /// The next line comes in over the end of this one.
    pub overlapped: bool,
    /// What the visitor can ask about it for a short while.
    pub follow_ups: Vec<MixinId>,
}

/// A direction that takes effect at once.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Pose {
    Look(Sight),
    Glance(Sight),
    Face(Face),
    Gesture(Gesture, Option<Term>),
    Light(Light, Option<Term>),
    Camera(Shot, Option<Term>),
    Sound(Sound, Option<Term>),
    Invite(Term),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Sight {
    At(Term),
    Away,
    Floor,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Action {
    pub who: Term,
    pub verb: Verb,
    pub object: Option<Term>,
    /// Where a thing is put, or to whom it is given.
    pub to: Option<Term>,
    pub manner: Manner,
    /// Staging written straight into a beat or a mix-in may fail, and the play goes on.
    pub forgiving: bool,
}

/// What watches over a step.
#[derive(Debug, Default)]
pub(crate) struct Guard {
    /// Its failure is not its parent's.
    pub optional: bool,
    /// Its parent does not wait for it.
    pub meanwhile: bool,
    /// It starts again whenever it ends.
    pub repeat: bool,
    pub priority: i32,
    /// It fails as soon as this is false.
    pub during: Option<Condition>,
    /// It succeeds as soon as this is true.
    pub until: Option<Condition>,
    /// It fails once this has been true for longer than the tolerance.
    pub failure: Option<Condition>,
    pub tolerance: Tolerance,
    pub on_failure: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Tolerance {
    #[default]
    None,
    Time(Time),
    /// A share, from 0 to 1, of the step's expected length.
    Share(f32),
}

#[derive(Debug)]
pub(crate) struct Question {
    pub ask: StepId,
    pub wait: Time,
    pub answers: Vec<Answer>,
    /// Each is played once, after a wait that brought no answer.
    pub coaxes: Vec<StepId>,
    pub silence: StepId,
    pub options: Vec<Alternative>,
    /// The prompts of the values that it asks to remember.
    pub memories: Vec<PromptId>,
    /// Asks for a plainer answer.
    pub unsure: Option<StepId>,
    /// Played when an answer is withdrawn. Without it, none can be.
    pub taken_back: Option<StepId>,
}

#[derive(Debug)]
pub(crate) struct Answer {
    pub trigger: Trigger,
    pub choices: Vec<Choice>,
    pub condition: Condition,
    pub then: StepId,
    /// Asks whether this answer was meant.
    pub unsure: Option<StepId>,
}

impl Step {
    /// The goals that this step itself may pursue.
    pub fn goals(&self) -> Vec<GoalId> {
        match self {
            Step::Call(goal, _) => vec![*goal],
            Step::Task(_, goals, _) => goals.clone(),
            Step::Net(net) => net.goals().collect(),
            _ => Vec::new(),
        }
    }

    /// The steps written directly inside this one.
    pub fn children(&self) -> Vec<StepId> {
        match self {
            Step::Block(_, steps) => steps.clone(),
            Step::If(_, then, otherwise) => [*then].into_iter().chain(*otherwise).collect(),
            Step::Spare(step)
            | Step::Guarded(_, step)
            | Step::Need(_, step)
            | Step::Assign(_, step) => {
                vec![*step]
            }
            Step::Question(question) => [question.ask, question.silence]
                .into_iter()
                .chain(question.coaxes.iter().copied())
                .chain(question.answers.iter().map(|answer| answer.then))
                .chain(question.answers.iter().filter_map(|answer| answer.unsure))
                .chain(question.unsure)
                .chain(question.taken_back)
                .collect(),
            _ => Vec::new(),
        }
    }
}

impl Behaviour {
    pub fn members(&self, arguments: Arguments) -> impl Iterator<Item = CharacterId> + Clone {
        self.company
            .iter()
            .flatten()
            .filter_map(move |term| term.character(&arguments))
    }
}
