//! How long each step is expected to take, for fitting the story to its time.

use crate::story::{Beat, Order, Step, Story, Timing};
use crate::units::{GoalId, StepId, Time};

/// The breath between two lines.
pub(super) const LINE_GAP: Time = Time::millis(320);
const WALK_SECONDS: f32 = 2.0;
const AWAIT_SECONDS: f32 = 4.0;
/// The share of a question's wait that a visitor usually uses.
const WAIT_USED: f32 = 0.8;
/// Goals are followed this many calls deep.
const MOST_CALLS: usize = 7;
/// Bounds the estimate of a goal that calls itself.
const LONGEST_SECONDS: f32 = 3600.0;

/// Seconds, for each step of a story.
pub(crate) struct Estimates(Vec<f32>);

impl Estimates {
    pub fn new(story: &Story, timings: &[Timing]) -> Estimates {
        let mut estimates = Estimates(vec![0.0; story.steps.len()]);
        // A step is stored after the steps inside it, so only calls need more than one round.
        for _ in 0..MOST_CALLS {
            for (index, step) in story.steps.iter().enumerate() {
                estimates.0[index] = estimates
                    .work_out(step, story, timings)
                    .min(LONGEST_SECONDS);
            }
        }
        estimates
    }

    pub fn seconds(&self, step: StepId) -> f32 {
        self.0[step.index()]
    }

    pub fn of_beat(&self, beat: &Beat) -> f32 {
        self.seconds(beat.body) + self.mean(beat.closings.iter().map(|closing| closing.body))
    }

    /// Zero for no steps.
    fn mean(&self, steps: impl ExactSizeIterator<Item = StepId>) -> f32 {
        let count = steps.len().max(1);
        steps.map(|step| self.seconds(step)).sum::<f32>() / count as f32
    }

    fn work_out(&self, step: &Step, story: &Story, timings: &[Timing]) -> f32 {
        let of_goal =
            |goal: GoalId| self.mean(story.goal(goal).behaviours.iter().map(|way| way.body));
        let of_step = |step: &StepId| self.seconds(*step);
        match step {
            Step::Speak(speak) => timings[speak.wording.first.index()].seconds + LINE_GAP.seconds(),
            Step::Pose(_, pose, _) => pose.duration().seconds(),
            Step::Act(action) if action.object.is_some() => {
                action.verb.length().seconds() + WALK_SECONDS
            }
            Step::Act(action) => action.verb.length().seconds(),
            Step::Pause(least, most) => (least.seconds() + most.seconds()) / 2.0,
            Step::Await(_) => AWAIT_SECONDS,
            Step::Need(_, step) => of_step(step) / 2.0,
            Step::Call(goal, _) => of_goal(*goal),
            Step::Task(_, goals, _) => {
                goals.iter().copied().map(of_goal).sum::<f32>() / goals.len() as f32
            }
            Step::Net(net) => net.mean(of_goal),
            Step::Block(Order::Together, steps) => steps.iter().map(of_step).fold(0.0, f32::max),
            Step::Block(Order::OneOf, steps) => self.mean(steps.iter().copied()),
            Step::Block(_, steps) => steps.iter().map(of_step).sum(),
            Step::If(_, then, otherwise) => {
                (of_step(then) + otherwise.as_ref().map_or(0.0, of_step)) / 2.0
            }
            Step::Guarded(guard, _) if guard.meanwhile => 0.0,
            Step::Spare(step) | Step::Guarded(_, step) => of_step(step),
            Step::Question(question) => {
                let waiting = question.wait.seconds() * WAIT_USED;
                let reply = self.mean(question.answers.iter().map(|answer| answer.then));
                of_step(&question.ask) + waiting + reply
            }
            Step::Effect(_) | Step::Moment(_) | Step::Assign(..) | Step::Close(_) | Step::Fail => {
                0.0
            }
        }
    }
}
