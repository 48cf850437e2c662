//! Watches over a step: its priority, its conditions, its tolerance of failure, and its persistence.

use super::Node;
use crate::runtime::frame::{Frame, Status};
use crate::story::{Condition, Guard, Tolerance};
use crate::units::{StepId, Time};
use crate::world::World;

/// A repeated step starts no more often than this, even if it takes no time.
const SHORTEST_REPEAT: Time = Time::millis(500);

#[derive(Clone, Debug)]
pub(crate) struct Guarding {
    pub(super) node: Node,
    /// How long the failure condition has been true in all.
    pub strain: Time,
    /// When the step was last started, or when it is to start again.
    starts: Option<Time>,
}

impl Guarding {
    pub(super) fn new(step: StepId) -> Guarding {
        Guarding {
            node: Node::new(step),
            strain: Time::ZERO,
            starts: None,
        }
    }

    pub(super) fn tick(&mut self, guard: &Guard, world: &mut World, frame: &Frame) -> Status {
        let holds = |condition: &Condition| world.holds(frame.story, condition, frame.arguments);
        if guard.until.as_ref().is_some_and(holds) {
            return Status::Done;
        }
        if guard.failure.as_ref().is_some_and(holds) {
            self.strain += Time::STEP;
        }
        let may_go_on =
            guard.during.as_ref().is_none_or(holds) && self.strain <= self.tolerance(guard, frame);
        let status = if may_go_on {
            self.tick_step(guard, world, frame)
        } else {
            Status::Failed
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

    fn tolerance(&self, guard: &Guard, frame: &Frame) -> Time {
        match guard.tolerance {
            Tolerance::None => Time::ZERO,
            Tolerance::Time(time) => time,
            Tolerance::Share(share) => {
                Time::from_seconds(frame.estimates.seconds(self.node.step) * share)
            }
        }
    }

    fn tick_step(&mut self, guard: &Guard, world: &mut World, frame: &Frame) -> Status {
        let starts = *self.starts.get_or_insert(world.now);
        if world.now < starts {
            return Status::Running;
        }
        let priority = frame.priority + guard.priority;
        let status = self.node.tick(world, &Frame { priority, ..*frame });
        if guard.repeat && matches!(status, Status::Done | Status::Failed) {
            self.node = Node::new(self.node.step);
            self.starts = Some(world.now.max(starts + SHORTEST_REPEAT));
            return Status::Running;
        }
        status
    }
}
