//! Watches over a step: its priority, its conditions, its tolerance of failure, and its persistence.

use super::{Frame, Node, Status};
use crate::story::behaviour::{Guard, Tolerance};
use crate::story::condition::Condition;
use crate::units::{StepId, Time};
use crate::world::World;

const SHORTEST_TURN: Time = Time::millis(500);

#[derive(Clone, Debug)]
pub(crate) struct Watch {
    pub node: Node,
    /// How long the failure condition has been true in all.
    pub strain: Time,
    /// When the step was last started. It is not started again at once, even if it took no time.
    started: Option<Time>,
}

impl Watch {
    pub fn new(step: StepId) -> Watch {
        Watch {
            node: Node::new(step),
            strain: Time::ZERO,
            started: None,
        }
    }

    pub(super) fn tick(&mut self, guard: &Guard, world: &mut World, frame: &Frame) -> Status {
        let test = |condition: &Option<Condition>| {
            condition
                .as_ref()
                .map(|test| world.holds(frame.story, test, frame.arguments))
        };
        if test(&guard.until) == Some(true) {
            return Status::Done;
        }
        if test(&guard.failure) == Some(true) {
            self.strain = self.strain + Time::STEP;
        }
        let tolerance = match guard.tolerance {
            Tolerance::None => Time::ZERO,
            Tolerance::Time(time) => time,
            Tolerance::Share(share) => {
                Time::from_seconds(frame.estimates.seconds(self.node.step) * share)
            }
        };
        let status = if test(&guard.during) == Some(false) || self.strain > tolerance {
            Status::Failed
        } else if self.started.is_some_and(|started| world.now < started) {
            Status::Running
        } else {
            let started = *self.started.get_or_insert(world.now);
            match self.node.tick(
                world,
                &Frame {
                    priority: frame.priority + guard.priority,
                    ..*frame
                },
            ) {
                Status::Done | Status::Failed if guard.repeat => {
                    (self.node, self.started) = (
                        Node::new(self.node.step),
                        Some(world.now.max(started + SHORTEST_TURN)),
                    );
                    Status::Running
                }
                status => status,
            }
        };
        if status != Status::Failed {
            return status;
        }
        world.apply(frame.story, &guard.on_failure, frame.arguments);
        if guard.optional || guard.meanwhile {
            Status::Done
        } else {
            Status::Failed
        }
    }
}
