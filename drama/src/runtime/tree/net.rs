//! Runs a goal net: a goal starts when a transition into it fires, and maps make the choices.

use super::goal::Pursuit;
use crate::runtime::frame::{Frame, Status};
use crate::runtime::fuzzy_choice::choose_goal;
use crate::story::{NO_ARGUMENTS, Net, Story, Transition};
use crate::units::{GoalId, RunId};
use crate::world::World;

/// How far a net has got.
#[derive(Clone, Debug)]
pub(crate) struct Marking {
    running: Vec<RunningGoal>,
    reached: Vec<GoalId>,
    /// For each transition.
    fired: Vec<bool>,
}

#[derive(Clone, Debug)]
struct RunningGoal {
    pursuit: Pursuit,
    strand: RunId,
}

impl Marking {
    pub(super) fn new(net: &Net, world: &mut World, story: &Story) -> Marking {
        let mut marking = Marking {
            running: Vec::new(),
            reached: Vec::new(),
            fired: vec![false; net.transitions.len()],
        };
        marking.begin(net.start(), world, story);
        marking
    }

    pub fn pursuits(&self) -> impl Iterator<Item = &Pursuit> {
        self.running.iter().map(|goal| &goal.pursuit)
    }

    /// A goal that fails counts as reached, so that the story goes on.
    pub(super) fn tick(&mut self, net: &Net, world: &mut World, frame: &Frame) -> Status {
        let mut leaving = None;
        self.running.retain_mut(|goal| {
            let strand = Some(goal.strand);
            let status = goal.pursuit.tick(world, &Frame { strand, ..*frame });
            match status {
                Status::Running => {}
                Status::Done | Status::Failed => self.reached.push(goal.pursuit.goal),
                Status::Close(_) | Status::Leave => leaving = Some(status),
            }
            status == Status::Running
        });
        for (index, transition) in net.transitions.iter().enumerate() {
            if !self.fired[index] && transition.is_enabled(&self.reached) {
                self.fired[index] = true;
                self.fire(transition, world, frame.story);
            }
        }
        leaving.unwrap_or(Status::done_if(self.running.is_empty()))
    }

    fn fire(&mut self, transition: &Transition, world: &mut World, story: &Story) {
        if let Some(map) = transition.map {
            let chosen = choose_goal(map, &transition.outputs, world, story);
            return self.begin(chosen, world, story);
        }
        for goal in &transition.outputs {
            self.begin(*goal, world, story);
        }
    }

    fn begin(&mut self, goal: GoalId, world: &mut World, story: &Story) {
        if story.net_of(goal).is_none() {
            world.announce_scene(story, &story.goal(goal).name);
        }
        self.running.push(RunningGoal {
            pursuit: Pursuit::new(goal, NO_ARGUMENTS),
            strand: world.board.new_run(),
        });
    }
}
