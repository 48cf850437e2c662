//! Action repair: waits for what a behaviour needs, while that is cheaper than planning afresh.

use super::{Frame, Node, Status};
use crate::story::condition::Condition;
use crate::units::{STEP_SECONDS, StepId};
use crate::world::World;

/// How many seconds someone waits who has no other way, or only a long one.
pub(super) const MOST_PATIENCE: f32 = 20.0;

#[derive(Clone, Debug)]
pub(crate) struct Waiting {
    /// What is done about it, until that is over.
    pub node: Option<Node>,
    pub seconds: f32,
}

impl Waiting {
    pub fn new(step: StepId) -> Waiting {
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
        let has_begun = self.seconds > 0.0;
        if (!has_begun || self.node.is_none())
            && world.holds(frame.story, condition, frame.arguments)
        {
            return Status::Done;
        }
        self.seconds += STEP_SECONDS;
        match self.node.as_mut().map(|node| node.tick(world, frame)) {
            None | Some(Status::Running) => {}
            Some(Status::Done | Status::Failed) => self.node = None,
            Some(leaving) => return leaving,
        }
        if self.node.is_none()
            && self.seconds > frame.patience
            && !world.holds(frame.story, condition, frame.arguments)
        {
            return Status::Failed;
        }
        Status::Running
    }
}
