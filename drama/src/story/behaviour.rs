//! Goals, behaviours and their steps: the one form to which beats and reactions are lowered.

use super::character::QualityAmount;
use super::condition::{Arguments, Condition, Effect, Term, Trigger};
use super::hearing::{Alternative, Choice};
use super::net::Net;
use crate::diagnostic::Location;
use crate::units::{
    CharacterId, ClosingId, GoalId, LineId, MapId, MixinId, PromptId, StepId, Time,
};
use crate::vocabulary::{Face, Gesture, Light, Manner, Shot, Sound, Verb};

/// How many calls deep behaviours may go.
pub(crate) const MOST_CALL_DEPTH: u32 = 48;
/// How long a gesture or a glance has to itself, before the next step starts.
const GESTURE_LEAD: Time = Time::millis(700);

/// Something that a step can ask for by name. Its behaviours are tried until one succeeds.
#[derive(Debug)]
pub(crate) struct Goal {
    pub name: String,
    pub behaviours: Vec<Behaviour>,
}

/// One way of reaching a goal.
#[derive(Debug)]
pub(crate) struct Behaviour {
    pub precondition: Condition,
    /// Of the behaviours that can start, only the most specific are considered.
    pub specificity: i32,
    /// For a joint behaviour, those who enter and leave it together.
    pub company: Option<Vec<Term>>,
    /// How well it suits each quality of whoever chooses.
    pub suits: Vec<QualityAmount>,
    pub body: StepId,
    /// Shows why it has failed.
    pub giving_up: Option<StepId>,
    /// Shows why it is left for something that the plot wants.
    pub breaking_off: Option<StepId>,
    pub at: Location,
}

impl Behaviour {
    /// The characters of a joint behaviour.
    pub fn members(&self, arguments: Arguments) -> impl Iterator<Item = CharacterId> + Clone {
        let terms = self.company.iter().flatten();
        terms.filter_map(move |term| term.character(&arguments))
    }
}

/// One node of a behaviour's tree, as it is written.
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
    /// Waits until the condition holds.
    Await(Condition),
    /// Waits for the condition, and plays the step meanwhile, for as long as that is cheaper than another way.
    Need(Condition, StepId),
    /// Pursues a goal, with these for its parameters.
    Call(GoalId, Vec<Term>),
    /// Has a character pursue the goal that a map chooses, or the only one.
    Task(Term, Vec<GoalId>, Option<MapId>),
    /// Sends a character on an errand, and does not wait for it. The step is a call.
    Assign(Term, StepId),
    Net(Net),
    Block(Order, Vec<StepId>),
    /// The first step if the condition holds, or else the second.
    If(Condition, StepId, Option<StepId>),
    /// Left out when the story is short of time.
    Spare(StepId),
    Guarded(Box<Guard>, StepId),
    Question(Box<Question>),
    /// Leaves the beat through one of its closings.
    Close(ClosingId),
    Fail,
}

/// How a block's steps are played.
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
        if self.per_character {
            LineId::from(self.first.index() + speaker.index())
        } else {
            self.first
        }
    }
}

/// The saying of one line.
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
    /// It is said to its end, whatever the visitor does.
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

impl Pose {
    /// How long a sequence waits after a pose that is a step of its own.
    pub fn duration(&self) -> Time {
        match self {
            Pose::Gesture(..) | Pose::Glance(_) => GESTURE_LEAD,
            _ => Time::ZERO,
        }
    }
}

/// Where a character is told to look.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Sight {
    At(Term),
    Away,
    Floor,
}

/// A physical action, which takes time and can fail.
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

/// How long in all a guard's failure condition may be true.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Tolerance {
    #[default]
    None,
    Time(Time),
    /// A share, from 0 to 1, of the step's expected length.
    Share(f32),
}

/// Lines that ask the visitor something, and what each answer leads to.
#[derive(Debug)]
pub(crate) struct Question {
    pub ask: StepId,
    pub wait: Time,
    pub answers: Vec<Answer>,
    /// Each is played once, after a wait that brought no answer.
    pub coaxes: Vec<StepId>,
    /// Played when the last wait has brought no answer.
    pub silence: StepId,
    pub options: Vec<Alternative>,
    /// The prompts of the values that it asks to remember.
    pub memories: Vec<PromptId>,
    /// Asks for a plainer answer.
    pub unsure: Option<StepId>,
    /// Played when an answer is withdrawn. Without it, none can be.
    pub taken_back: Option<StepId>,
}

impl Question {
    fn children(&self) -> Vec<StepId> {
        let mut steps = vec![self.ask, self.silence];
        steps.extend(&self.coaxes);
        steps.extend(self.answers.iter().map(|answer| answer.then));
        steps.extend(self.answers.iter().filter_map(|answer| answer.unsure));
        steps.extend(self.unsure);
        steps.extend(self.taken_back);
        steps
    }
}

/// One `on` line of a question.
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
    /// Whether it runs beside the steps after it, and nothing waits for it.
    pub fn is_background(&self) -> bool {
        matches!(self, Step::Guarded(guard, _) if guard.meanwhile)
    }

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
            Step::Question(question) => question.children(),
            _ => Vec::new(),
        }
    }
}
