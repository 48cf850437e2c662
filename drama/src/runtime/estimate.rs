//! How long each step is expected to take, for fitting the story to its time.

use super::{holds_up, speak};
use crate::story::behaviour::{Order, Step};
use crate::story::plot::Beat;
use crate::story::{Story, Timing};
use crate::units::{GoalId, StepId};

const WALK_SECONDS: f32 = 2.0;
const AWAIT_SECONDS: f32 = 4.0;
/// The share of a question's wait that a visitor usually uses.
const WAIT_USED: f32 = 0.8;
/// Goals are followed this many calls deep.
const ROUNDS: usize = 7;

pub(crate) struct Estimates(Vec<f32>);

impl Estimates {
    pub fn new(story: &Story, timings: &[Timing]) -> Estimates {
        let mut estimates = Estimates(vec![0.0; story.steps.len()]);
        // A step is stored after the steps inside it, so only calls need more than one round.
        for _ in 0..ROUNDS {
            for (index, step) in story.steps.iter().enumerate() {
                estimates.0[index] = estimates.of(step, story, timings).min(3600.0);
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

    fn mean(&self, steps: impl Iterator<Item = StepId>) -> f32 {
        let (sum, count) = steps.fold((0.0, 0.0_f32), |(sum, count), step| {
            (sum + self.seconds(step), count + 1.0)
        });
        sum / count.max(1.0)
    }

    fn of(&self, step: &Step, story: &Story, timings: &[Timing]) -> f32 {
        let of_goal = |goal: GoalId| {
            self.mean(
                story.goals[goal.index()]
                    .behaviours
                    .iter()
                    .map(|way| way.body),
            )
        };
        match step {
            Step::Speak(speak) => {
                timings[speak.wording.first.index()].seconds + speak::GAP.seconds()
            }
            Step::Pose(_, pose, _) => holds_up(pose).seconds(),
            Step::Act(action) => {
                action.verb.length().seconds()
                    + if action.object.is_some() {
                        WALK_SECONDS
                    } else {
                        0.0
                    }
            }
            Step::Pause(least, most) => (least.seconds() + most.seconds()) / 2.0,
            Step::Await(_) => AWAIT_SECONDS,
            Step::Need(_, step) => self.seconds(*step) / 2.0,
            Step::Call(goal, _) => of_goal(*goal),
            Step::Task(_, goals, _) => {
                goals.iter().copied().map(of_goal).sum::<f32>() / goals.len() as f32
            }
            Step::Net(net) => net.mean(of_goal),
            Step::Block(Order::Together, steps) => steps
                .iter()
                .map(|step| self.seconds(*step))
                .fold(0.0, f32::max),
            Step::Block(Order::OneOf, steps) => self.mean(steps.iter().copied()),
            Step::Block(_, steps) => steps.iter().map(|step| self.seconds(*step)).sum(),
            Step::If(_, then, otherwise) => {
                (self.seconds(*then) + otherwise.map_or(0.0, |step| self.seconds(step))) / 2.0
            }
            Step::Guarded(guard, _) if guard.meanwhile => 0.0,
            Step::Spare(step) | Step::Guarded(_, step) => self.seconds(*step),
            Step::Question(question) => {
                self.seconds(question.ask)
                    + question.wait.seconds() * WAIT_USED
                    + self.mean(question.answers.iter().map(|answer| answer.then))
            }
            Step::Effect(_) | Step::Moment(_) | Step::Assign(..) | Step::Close(_) | Step::Fail => {
                0.0
            }
        }
    }
}
