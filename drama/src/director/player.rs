//! One character, acting of their own accord: their role, the tasks that they are handed, and the
//! situations that they run into.

use std::collections::VecDeque;

use crate::event::{Handover, Happening};
use crate::runtime::{Frame, JOINED, Node, Resource, Status, Ticket, breaking_off, draw_excuse};
use crate::story::behaviour::Step;
use crate::story::condition::{Arguments, NO_ARGUMENTS};
use crate::story::troupe::Literal;
use crate::units::{CharacterId, StepId, Time};
use crate::world::World;

/// A role cannot draw someone away from a task. A task can, and only a situation breaks up company.
const OF_A_ROLE: i32 = JOINED - 1;
const OF_A_SITUATION: i32 = JOINED + 1;
/// What has no more than this left to run is finished before a task is taken up.
const SOON_SECONDS: f32 = 10.0;
const LONGEST_FINISH: Time = Time::millis(20_000);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Purpose {
    Point(usize),
    Errand,
    Restoration(Literal),
}

pub(crate) struct Task {
    pub(super) purpose: Purpose,
    pub node: Node,
    arguments: Arguments,
    handover: Option<Handover>,
    /// The attempt that is being finished first, and until when.
    finishing: Option<(Ticket, Time)>,
    /// What explains the break, while it plays.
    transition: Option<(Node, Arguments)>,
}

impl Task {
    pub(super) fn new(purpose: Purpose, step: StepId, arguments: Arguments) -> Task {
        Task {
            purpose,
            node: Node::new(step),
            arguments,
            handover: None,
            finishing: None,
            transition: None,
        }
    }
}

pub(crate) struct Player {
    pub who: CharacterId,
    strand: Ticket,
    pub role: Option<Node>,
    /// The first is the one in hand.
    pub tasks: VecDeque<Task>,
    pub situation: Option<Node>,
}

impl Player {
    pub(super) fn new(who: CharacterId, role: Option<StepId>, world: &mut World) -> Player {
        Player {
            who,
            strand: world.board.ticket(),
            role: role.map(Node::new),
            tasks: VecDeque::new(),
            situation: None,
        }
    }

    fn frame<'a>(&self, priority: i32, arguments: &'a Arguments, root: &Frame<'a>) -> Frame<'a> {
        Frame {
            mind: Some(self.who),
            strand: Some(self.strand),
            priority,
            arguments,
            ..*root
        }
    }

    /// Whether they are in a joint behaviour, and whether it is someone else's.
    pub(super) fn company(&self, world: &World) -> Option<bool> {
        let lease = world
            .board
            .lease(self.who, Resource::Company, world.now)
            .filter(|lease| lease.is_joint())?;
        Some(lease.strand != Some(self.strand))
    }

    pub(super) fn react(&mut self, world: &mut World, root: &Frame) {
        let frame = self.frame(OF_A_SITUATION, &NO_ARGUMENTS, root);
        self.situation
            .take_if(|node| node.run(world, &frame) != Status::Running);
    }

    fn is_held_up(&self, world: &World) -> bool {
        self.situation.is_some() || self.company(world) == Some(true)
    }

    /// Returns a task that has ended, and whether it succeeded.
    pub(super) fn work(&mut self, world: &mut World, root: &Frame) -> Option<(Purpose, bool)> {
        if self.is_held_up(world) {
            return None;
        }
        let mut task = self.tasks.pop_front()?;
        if task.handover.is_none() {
            self.take_up(&mut task, world, root);
        }
        let mut status = Status::Running;
        if task.handover.is_some() {
            let own = self
                .frame(OF_A_ROLE, &NO_ARGUMENTS, root)
                .wish(self.strand, world.now);
            world.board.claim(
                [(self.who, Resource::Company)].into_iter(),
                own,
                world.now,
                false,
            );
            task.transition.take_if(|(node, arguments)| {
                node.run(world, &self.frame(JOINED, arguments, root)) != Status::Running
            });
            if task.transition.is_none() {
                status = task
                    .node
                    .run(world, &self.frame(JOINED, &task.arguments, root));
            }
        }
        if status == Status::Running {
            self.tasks.push_front(task);
            return None;
        }
        world.board.owes_reason[self.who.index()] = false;
        Some((task.purpose, status != Status::Failed))
    }

    /// Merges a task with the role, lets the role finish what it is doing, or breaks that off.
    fn take_up(&mut self, task: &mut Task, world: &mut World, root: &Frame) {
        let (story, now) = (root.story, world.now);
        let point = if let Purpose::Point(index) = task.purpose {
            Some(&story.troupe.points[index])
        } else {
            None
        };
        let is_joined = self.company(world).is_some();
        let activity = self
            .role
            .as_mut()
            .and_then(|role| role.innermost(&|_| true));
        let activity = activity
            .and_then(|pursuit| Some((pursuit.behaviour(story)?.body, pursuit.attempt.as_ref()?)));
        let resources = |step: StepId| story.summaries[step.index()].resources;
        let how = match (activity, task.finishing) {
            (now_doing, Some((ticket, _)))
                if now_doing.is_none_or(|(_, attempt)| attempt.ticket != ticket) && !is_joined =>
            {
                Handover::FinishedFirst
            }
            (_, Some((_, until))) if now < until || is_joined => return,
            (Some((body, _)), None)
                if !is_joined && resources(body) & resources(task.node.step) == 0 =>
            {
                Handover::Merged
            }
            (Some((body, attempt)), None) => {
                let left = root.estimates.seconds(body) - (now - attempt.started).seconds();
                if is_joined || (left < SOON_SECONDS && point.is_some_and(|point| !point.is_urgent))
                {
                    return task.finishing = Some((attempt.ticket, now + LONGEST_FINISH));
                }
                Handover::BrokeOff
            }
            (Some(_), Some(_)) => Handover::BrokeOff,
            (None, _) => Handover::AtOnce,
        };
        // The reply to the visitor explains an errand, and a restoration explains itself.
        if how == Handover::BrokeOff && point.is_some() {
            task.transition = self.transition(world, root);
        }
        let name = match (point, story.step(task.node.step)) {
            (Some(point), _) => point.name.clone(),
            (_, Step::Call(goal, _)) => story.goals[goal.index()].name.clone(),
            _ => String::new(),
        };
        if point.is_some() {
            world.announce(story, &name, true);
        }
        world.emit(Happening::Directive {
            who: story.character(self.who).id.clone(),
            name,
            how,
        });
        (task.handover, world.board.owes_reason[self.who.index()]) = (Some(how), false);
    }

    /// A behaviour that says how it is broken off is abandoned. Any other is left with an excuse, for later.
    fn transition(&mut self, world: &mut World, root: &Frame) -> Option<(Node, Arguments)> {
        let story = root.story;
        let explains = |pursuit: &_| breaking_off(pursuit, story).is_some();
        if let Some(pursuit) = self.role.as_mut()?.innermost(&explains) {
            let step = breaking_off(pursuit, story)?;
            pursuit.attempt = None;
            return Some((Node::new(step), pursuit.arguments));
        }
        if !world.board.owes_reason[self.who.index()] {
            return None;
        }
        let excuse = draw_excuse(self.who, world, story);
        if excuse.is_none() {
            let because = format!(
                "{} broke off without a visible reason",
                story.character(self.who).id
            );
            world.emit(Happening::Fault { because });
        }
        Some((Node::new(excuse?), NO_ARGUMENTS))
    }

    pub(super) fn live(&mut self, world: &mut World, root: &Frame) {
        let is_tasked = self
            .tasks
            .iter()
            .any(|task| task.handover.is_some_and(|how| how != Handover::Merged));
        if !is_tasked && !self.is_held_up(world) {
            let frame = self.frame(OF_A_ROLE, &NO_ARGUMENTS, root);
            self.role
                .take_if(|node| node.run(world, &frame) != Status::Running);
        }
    }
}
