//! Action repair: waits for what a behaviour needs, while that is cheaper than planning afresh.

use super::Node;
use crate::runtime::frame::{Frame, Status};
use crate::story::Condition;
use crate::units::{STEP_SECONDS, StepId};
use crate::world::World;

#[derive(Clone, Debug)]
pub(crate) struct Waiting {
    /// What is done about it, until that is over.
    pub(super) node: Option<Node>,
    pub seconds: f32,
}

impl Waiting {
    pub(super) fn new(step: StepId) -> Waiting {
        Waiting {
            node: Some(Node::new(step)),
            seconds: 0.0,
        }
    }

    /// Nobody knows how long a wait will be. Giving up once it has cost as much as the other way
    /// would is never more than twice as dear as the best choice.
    pub(super) fn tick(
        &mut self,
        condition: &Condition,
        world: &mut World,
        frame: &Frame,
    ) -> Status {
        let is_met = |world: &World| world.holds(frame.story, condition, frame.arguments);
        let is_in_the_middle = self.seconds > 0.0 && self.node.is_some();
        if !is_in_the_middle && is_met(world) {
            return Status::Done;
        }
        self.seconds += STEP_SECONDS;
        if let Some(node) = &mut self.node {
            match node.tick(world, frame) {
                Status::Done | Status::Failed => self.node = None,
                status => return status,
            }
        }
        if self.seconds > frame.patience && !is_met(world) {
            return Status::Failed;
        }
        Status::Running
    }
}
