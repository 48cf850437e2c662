//! A goal, which tries its behaviours until one succeeds. A character who gives one up shows why.

use super::Node;
use super::choice::draw_behaviour;
use crate::event::Happening;
use crate::runtime::frame::{Frame, MOST_PATIENCE, Status};
use crate::runtime::protection;
use crate::story::{Arguments, Behaviour, Literal, MOST_CALL_DEPTH, Resource, Story};
use crate::units::{CharacterId, GoalId, RunId, StepId, ThingId, Time};
use crate::world::World;

/// Once characters have joined in something of their own accord, they hold together with this priority.
pub(crate) const JOINED: i32 = 2;
/// A character waits this long for others to be free.
const LONGEST_WAIT: Time = Time::millis(40_000);

#[derive(Clone, Debug)]
pub(crate) struct Pursuit {
    pub goal: GoalId,
    pub arguments: Arguments,
    failures: Vec<Failure>,
    pub attempt: Option<Attempt>,
}

/// One of the goal's behaviours, while it is being tried.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    behaviour: usize,
    pub node: Node,
    pub run: RunId,
    pub started: Time,
    pub is_suspended: bool,
    has_begun: bool,
    /// It has failed, and the node shows why.
    is_giving_up: bool,
    /// What the plot needs and it would break, if that is why it failed.
    would_break: Option<Literal>,
}

#[derive(Clone, Copy, Debug)]
struct Failure {
    behaviour: usize,
    /// The prop for want of which it failed.
    missed: Option<ThingId>,
}

/// The character's excuse that has gone unsaid longest.
pub(crate) fn draw_excuse(who: CharacterId, world: &mut World, story: &Story) -> Option<StepId> {
    let last_drawn = &mut world.board.last_drawn;
    let own = story
        .autonomy
        .excuses
        .iter()
        .filter(|excuse| excuse.who == who);
    let step = own
        .map(|excuse| excuse.step)
        .min_by_key(|step| last_drawn[step.index()])?;
    last_drawn[step.index()] = Some(world.now);
    Some(step)
}

impl Pursuit {
    pub(super) fn new(goal: GoalId, arguments: Arguments) -> Pursuit {
        Pursuit {
            goal,
            arguments,
            failures: Vec::new(),
            attempt: None,
        }
    }

    /// The behaviour that is being tried.
    pub fn behaviour<'a>(&self, story: &'a Story) -> Option<&'a Behaviour> {
        let attempt = self.attempt.as_ref()?;
        Some(&story.goal(self.goal).behaviours[attempt.behaviour])
    }

    pub(super) fn node(&self) -> Option<&Node> {
        self.attempt.as_ref().map(|attempt| &attempt.node)
    }

    pub(super) fn tick(&mut self, world: &mut World, frame: &Frame) -> Status {
        if frame.call_depth >= MOST_CALL_DEPTH {
            let name = &frame.story.goal(self.goal).name;
            world.fault(format!(
                "`{name}` was called more than {MOST_CALL_DEPTH} deep"
            ));
            world.board.fuel = 0;
            return Status::Failed;
        }
        self.retry_if_found(world, frame);
        loop {
            if self.attempt.is_none() {
                self.begin_next(world, frame);
            }
            let Some(status) = self.tick_attempt(world, frame) else {
                return Status::Failed;
            };
            let Some(attempt) = self.attempt.take_if(|_| status != Status::Running) else {
                return status;
            };
            let has_just_failed = status == Status::Failed && !attempt.is_giving_up;
            if has_just_failed
                && world.board.fuel > 0
                && let Some(explanation) = self.give_up(&attempt, world, frame)
            {
                self.attempt = Some(Attempt {
                    node: Node::new(explanation),
                    is_giving_up: true,
                    ..attempt
                });
                continue;
            }
            world.board.release(attempt.run, world.now);
            if attempt.is_giving_up
                && let Some(who) = frame.mind
            {
                world.mind_mut(who).owes_reason = false;
            }
            let tries_another = has_just_failed || attempt.is_giving_up;
            if !tries_another || world.board.fuel == 0 {
                return status;
            }
        }
    }

    /// The behaviours that have not failed.
    fn untried(&self, story: &Story) -> impl Iterator<Item = usize> {
        let all = 0..story.goal(self.goal).behaviours.len();
        all.filter(|index| {
            self.failures
                .iter()
                .all(|failure| failure.behaviour != *index)
        })
    }

    fn begin_next(&mut self, world: &mut World, frame: &Frame) {
        let behaviours = &frame.story.goal(self.goal).behaviours;
        let untried = self.untried(frame.story);
        if let Some(behaviour) = draw_behaviour(behaviours, untried, &self.arguments, world, frame)
        {
            self.begin(behaviour, world, frame.story);
        }
    }

    fn begin(&mut self, behaviour: usize, world: &mut World, story: &Story) {
        self.attempt = Some(Attempt {
            behaviour,
            node: Node::new(story.goal(self.goal).behaviours[behaviour].body),
            run: world.board.new_run(),
            started: world.now,
            is_suspended: false,
            has_begun: false,
            is_giving_up: false,
            would_break: None,
        });
    }

    /// `None` if there is no attempt.
    fn tick_attempt(&mut self, world: &mut World, frame: &Frame) -> Option<Status> {
        let behaviour = self.behaviour(frame.story)?;
        let inner = Frame {
            arguments: &self.arguments,
            call_depth: frame.call_depth + 1,
            patience: self.patience(frame),
            ..*frame
        };
        Some(self.attempt.as_mut()?.tick(behaviour, world, inner))
    }

    /// The seconds that the cheapest other behaviour would take.
    fn patience(&self, frame: &Frame) -> f32 {
        let behaviours = &frame.story.goal(self.goal).behaviours;
        let current = self.attempt.as_ref().map(|attempt| attempt.behaviour);
        let others = self
            .untried(frame.story)
            .filter(|index| Some(*index) != current);
        let lengths = others.map(|index| frame.estimates.seconds(behaviours[index].body));
        lengths.fold(MOST_PATIENCE, f32::min)
    }

    /// Notes the failure, and returns what shows why: the behaviour's own steps for that, or else an excuse.
    fn give_up(&mut self, attempt: &Attempt, world: &mut World, frame: &Frame) -> Option<StepId> {
        let story = frame.story;
        let goal = story.goal(self.goal);
        let missed = frame.mind.and_then(|who| world.mind_mut(who).missed.take());
        self.failures.push(Failure {
            behaviour: attempt.behaviour,
            missed,
        });
        if !attempt.has_begun {
            return None;
        }
        let own = goal.behaviours[attempt.behaviour].giving_up;
        let Some(who) = frame.mind else {
            return own;
        };
        if own.is_none() && !world.mind(who).owes_reason {
            return None;
        }
        world.mind_mut(who).owes_reason = false;
        let name = story.character(who).id.clone();
        let Some(explanation) = own.or_else(|| draw_excuse(who, world, story)) else {
            world.fault(format!(
                "{name} dropped `{}` without a visible reason",
                goal.name
            ));
            return None;
        };
        let because = match (attempt.would_break, missed) {
            (Some(literal), _) => format!("the plot needs {}", story.describe(literal)),
            (None, Some(prop)) => format!("could not find the {}", story.thing(prop).name),
            (None, None) => "it did not work".into(),
        };
        world.emit(Happening::GaveUp {
            who: name,
            goal: goal.name.clone(),
            because,
        });
        Some(explanation)
    }

    /// Someone who learns where a missing prop is goes back to the behaviour that needed it.
    fn retry_if_found(&mut self, world: &mut World, frame: &Frame) {
        let Some(who) = frame.mind else {
            return;
        };
        let is_found =
            |prop| !world.mind(who).has_lost(prop) && world.stage.thing(prop).holder.is_none();
        let Some(index) = self
            .failures
            .iter()
            .position(|failure| failure.missed.is_some_and(is_found))
        else {
            return;
        };
        let is_in_company = world.board.joint_lease(who, world.now).is_some();
        let is_giving_up = self
            .attempt
            .as_ref()
            .is_some_and(|attempt| attempt.is_giving_up);
        if !is_in_company && !is_giving_up {
            let failure = self.failures.remove(index);
            self.begin(failure.behaviour, world, frame.story);
        }
    }
}

impl Attempt {
    fn tick(&mut self, behaviour: &Behaviour, world: &mut World, mut frame: Frame) -> Status {
        let is_own_plan = frame.mind.is_some();
        let sure_changes = &frame.story.summary(behaviour.body).must;
        if is_own_plan
            && !self.is_giving_up
            && let Some(literal) =
                protection::beyond_repair(sure_changes, frame.arguments, frame.story, world)
        {
            self.would_break = Some(literal);
            return Status::Failed;
        }
        if behaviour.company.is_some() && !self.claim_company(behaviour, world, &mut frame) {
            if is_own_plan && !self.has_begun && world.now > self.started + LONGEST_WAIT {
                return Status::Failed;
            }
            return Status::Running;
        }
        self.has_begun = true;
        self.node.tick(world, &frame)
    }

    /// All enter a joint behaviour or none does, and if one is taken away, all are suspended.
    fn claim_company(
        &mut self,
        behaviour: &Behaviour,
        world: &mut World,
        frame: &mut Frame,
    ) -> bool {
        let is_joined = (self.has_begun && !self.is_suspended) || frame.company.is_some();
        let outermost = *frame.company.get_or_insert(self.run);
        let mut lease = frame.lease(outermost, world.now);
        if frame.mind.is_some() && is_joined {
            lease.priority = lease.priority.max(JOINED);
        }
        let members = behaviour
            .members(*frame.arguments)
            .map(|who| (who, Resource::Company));
        self.is_suspended = !world
            .board
            .claim(members, lease, world.now, self.is_suspended);
        !self.is_suspended
    }
}
