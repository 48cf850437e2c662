//! Steps that are played one after another, or side by side.

use rand::seq::SliceRandom;

use super::Node;
use crate::runtime::frame::{Frame, Status};
use crate::story::Order;
use crate::units::StepId;
use crate::world::World;

#[derive(Clone, Debug)]
pub(crate) struct Sequence {
    pub(super) current: Box<Node>,
    /// The steps still to come, the next one last.
    rest: Vec<StepId>,
}

impl Sequence {
    /// `None` if there are no steps.
    pub(super) fn new(steps: &[StepId], order: Order, world: &mut World) -> Option<Sequence> {
        let mut rest: Vec<StepId> = steps.iter().rev().copied().collect();
        if order == Order::Shuffled {
            rest.shuffle(&mut world.random);
        }
        let current = Node::new(rest.pop()?).into();
        Some(Sequence { current, rest })
    }

    pub(super) fn of_one(step: StepId) -> Sequence {
        Sequence {
            current: Node::new(step).into(),
            rest: Vec::new(),
        }
    }

    pub(super) fn tick(&mut self, world: &mut World, frame: &Frame) -> Status {
        loop {
            let status = self.current.tick(world, frame);
            if status != Status::Done {
                return status;
            }
            match self.rest.pop() {
                Some(step) => *self.current = Node::new(step),
                None => return Status::Done,
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Together {
    /// Those that are still running.
    pub(super) children: Vec<Node>,
}

impl Together {
    pub(super) fn new(steps: &[StepId]) -> Together {
        Together {
            children: steps.iter().copied().map(Node::new).collect(),
        }
    }

    /// It is done when only background steps are left, and stops as soon as one step fails or leaves.
    pub(super) fn tick(&mut self, world: &mut World, frame: &Frame) -> Status {
        let mut index = 0;
        while let Some(child) = self.children.get_mut(index) {
            let status = child.tick(world, frame);
            if status == Status::Running {
                index += 1;
                continue;
            }
            self.children.remove(index);
            if status != Status::Done {
                return status;
            }
        }
        let is_background = |child: &Node| frame.story.step(child.step).is_background();
        Status::done_if(self.children.iter().all(is_background))
    }
}
