//! Finds what could go round for ever without the story's time moving on.

use crate::diagnostic::{Diagnostic, Location};
use crate::story::{Goal, MOST_CALL_DEPTH, Order, Step, Story};
use crate::units::{GoalId, StepId, Time};

const HELP: &str = "put a line, an action or a `pause` in it";

/// `loops` has the steps under `repeat`. Repeatable beats and recursion are checked too.
pub(super) fn instant_loops(story: &Story, loops: &[(StepId, Location)]) -> Vec<Diagnostic> {
    let timing = Timing::of(story);
    let mut problems = Vec::new();
    for (step, at) in loops {
        if !timing.takes_time(*step) {
            problems.push(at.error("this repeats without taking any time", HELP));
        }
    }
    for beat in &story.beats {
        if beat.repeatable && !timing.takes_time(beat.body) {
            problems.push(
                beat.at
                    .error("this beat can repeat without taking any time", HELP),
            );
        }
    }
    problems.extend(timing.runaway_recursion());
    problems
}

struct Timing<'a> {
    story: &'a Story,
    /// For each goal, whether it is sure to take time when it succeeds.
    is_timed: Vec<bool>,
}

impl Timing<'_> {
    /// Each round follows calls one level deeper, until nothing more is learned.
    fn of(story: &Story) -> Timing<'_> {
        let mut timing = Timing {
            story,
            is_timed: vec![false; story.goals.len()],
        };
        for _ in 0..MOST_CALL_DEPTH {
            let is_timed = |goal: &Goal| {
                goal.behaviours
                    .iter()
                    .all(|way| timing.takes_time(way.body))
            };
            let next: Vec<bool> = story.goals.iter().map(is_timed).collect();
            if next == timing.is_timed {
                break;
            }
            timing.is_timed = next;
        }
        timing
    }

    fn takes_time(&self, step: StepId) -> bool {
        let takes_time = |step: &StepId| self.takes_time(*step);
        match self.story.step(step) {
            Step::Speak(_) | Step::Act(_) | Step::Question(_) | Step::Await(_) | Step::Net(_) => {
                true
            }
            Step::Pose(_, pose, _) => pose.duration() > Time::ZERO,
            Step::Pause(_, most) => *most > Time::ZERO,
            call @ (Step::Call(..) | Step::Task(..)) => {
                call.goals().iter().all(|goal| self.is_timed[goal.index()])
            }
            Step::Block(Order::OneOf, steps) => steps.iter().all(takes_time),
            Step::Block(_, steps) => steps.iter().any(takes_time),
            Step::If(_, then, otherwise) => {
                takes_time(then) && otherwise.as_ref().is_some_and(takes_time)
            }
            Step::Guarded(_, step) => takes_time(step),
            Step::Spare(_)
            | Step::Need(..)
            | Step::Assign(..)
            | Step::Effect(_)
            | Step::Moment(_)
            | Step::Close(_)
            | Step::Fail => false,
        }
    }

    /// Adds the goals that a step can call before any time has passed.
    fn collect_instant_calls(&self, step: StepId, found: &mut Vec<GoalId>) {
        match self.story.step(step) {
            call @ (Step::Call(..) | Step::Task(..)) => found.extend(call.goals()),
            Step::Assign(..) => {}
            Step::Question(question) => self.collect_instant_calls(question.ask, found),
            Step::Block(Order::Sequence, steps) => {
                for step in steps {
                    self.collect_instant_calls(*step, found);
                    if self.takes_time(*step) {
                        break;
                    }
                }
            }
            other => {
                for child in other.children() {
                    self.collect_instant_calls(child, found);
                }
            }
        }
    }

    fn runaway_recursion(&self) -> Option<Diagnostic> {
        let goals = &self.story.goals;
        let mut calls = vec![Vec::new(); goals.len()];
        for (goal, found) in goals.iter().zip(&mut calls) {
            for behaviour in &goal.behaviours {
                self.collect_instant_calls(behaviour.body, found);
            }
        }
        // After each round, a goal ends if its instant calls go no more than that many deep.
        let mut ends = vec![false; goals.len()];
        for _ in 0..MOST_CALL_DEPTH {
            let all_end = |called: &Vec<GoalId>| called.iter().all(|goal| ends[goal.index()]);
            ends = calls.iter().map(all_end).collect();
        }
        let goal = &goals[ends.iter().position(|ends| !ends)?];
        let message = format!(
            "`{}` can call behaviours without end before any time passes",
            goal.name
        );
        let help = "put a line, an action or a `pause` before the `do` that leads back";
        Some(goal.behaviours.first()?.at.error(message, help))
    }
}
