//! A goal, which tries its behaviours until one succeeds. A character who gives one up shows why.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Frame, Lookahead, MOST_DEPTH, Node, Resource, Status, Ticket, need, protection};
use crate::event::Happening;
use crate::story::Story;
use crate::story::behaviour::Behaviour;
use crate::story::condition::Arguments;
use crate::units::{CharacterId, GoalId, StepId, ThingId, Time};
use crate::world::World;

/// Once characters have joined in something of their own accord, they hold together this strongly.
pub(crate) const JOINED: i32 = 2;
/// A character waits this long for others to be free.
const LONGEST_WAIT: Time = Time::millis(40_000);

#[derive(Clone, Debug)]
pub(crate) struct Pursuit {
    pub goal: GoalId,
    pub arguments: Arguments,
    /// Each with the prop for want of which it failed.
    failed: Vec<(usize, Option<ThingId>)>,
    pub attempt: Option<Attempt>,
}

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub behaviour: usize,
    pub node: Node,
    pub ticket: Ticket,
    pub started: Time,
    pub is_suspended: bool,
    has_begun: bool,
    /// It has failed, and the node shows why.
    is_giving_up: bool,
}

/// The character's excuse that has gone unsaid longest.
pub(crate) fn draw_excuse(who: CharacterId, world: &mut World, story: &Story) -> Option<StepId> {
    let own = story
        .troupe
        .excuses
        .iter()
        .filter(|(speaker, _)| *speaker == who)
        .map(|(_, step)| *step);
    let step = own.min_by_key(|step| world.board.last_drawn[step.index()])?;
    world.board.last_drawn[step.index()] = Some(world.now);
    Some(step)
}

/// The steps that explain leaving the behaviour that is being tried, if it has any.
pub(crate) fn breaking_off(pursuit: &Pursuit, story: &Story) -> Option<StepId> {
    pursuit.behaviour(story)?.breaking_off
}

impl Pursuit {
    pub fn new(goal: GoalId, arguments: Arguments) -> Pursuit {
        Pursuit {
            goal,
            arguments,
            failed: Vec::new(),
            attempt: None,
        }
    }

    /// The behaviour that is being tried.
    pub fn behaviour<'a>(&self, story: &'a Story) -> Option<&'a Behaviour> {
        Some(&story.goals[self.goal.index()].behaviours[self.attempt.as_ref()?.behaviour])
    }

    pub(super) fn tick(&mut self, world: &mut World, frame: &Frame) -> Status {
        if frame.depth >= MOST_DEPTH {
            let name = &frame.story.goals[self.goal.index()].name;
            world.emit(Happening::Fault {
                because: format!("`{name}` was called more than {MOST_DEPTH} deep"),
            });
            world.board.fuel = 0;
            return Status::Failed;
        }
        self.take_in_news(world, frame);
        loop {
            if self.attempt.is_none() {
                self.attempt = self
                    .choose(world, frame)
                    .map(|behaviour| self.begin(behaviour, world, frame));
            }
            let Some((status, because)) = self.try_on(world, frame) else {
                return Status::Failed;
            };
            let Some(attempt) = self.attempt.take_if(|_| status != Status::Running) else {
                return status;
            };
            if !attempt.is_giving_up && status == Status::Failed && world.board.fuel > 0 {
                let missed = frame
                    .mind
                    .and_then(|who| world.minds[who.index()].missed.take());
                self.failed.push((attempt.behaviour, missed));
                if let Some(step) = self.explanation(&attempt, because, missed, world, frame) {
                    self.attempt = Some(Attempt {
                        node: Node::new(step),
                        is_giving_up: true,
                        ..attempt
                    });
                    continue;
                }
            }
            world.board.release(attempt.ticket, world.now);
            if let Some(who) = frame.mind.filter(|_| attempt.is_giving_up) {
                world.board.owes_reason[who.index()] = false;
            }
            if (status != Status::Failed && !attempt.is_giving_up) || world.board.fuel == 0 {
                return status;
            }
        }
    }

    fn begin(&self, behaviour: usize, world: &mut World, frame: &Frame) -> Attempt {
        Attempt {
            behaviour,
            node: Node::new(frame.story.goals[self.goal.index()].behaviours[behaviour].body),
            ticket: world.board.ticket(),
            started: world.now,
            is_suspended: false,
            has_begun: false,
            is_giving_up: false,
        }
    }

    /// Runs the attempt for a step. With a failure may come its cause.
    fn try_on(&mut self, world: &mut World, frame: &Frame) -> Option<(Status, Option<String>)> {
        let (story, behaviour) = (frame.story, self.behaviour(frame.story)?);
        let patience = self.patience(frame);
        let attempt = self.attempt.as_mut()?;
        let mut inner = Frame {
            arguments: &self.arguments,
            depth: frame.depth + 1,
            patience,
            ..*frame
        };
        if frame.mind.is_some() && !attempt.is_giving_up {
            let must = &story.summaries[behaviour.body.index()].must;
            if let Some(literal) = protection::beyond_repair(must, &self.arguments, story, world) {
                return Some((
                    Status::Failed,
                    Some(format!("the plot needs {}", literal.describe(story))),
                ));
            }
        }
        if behaviour.company.is_some() {
            // All enter or none does, and if one is taken away, all are suspended.
            let mut wish = frame.wish(*inner.company.get_or_insert(attempt.ticket), world.now);
            let is_joined = (attempt.has_begun && !attempt.is_suspended) || frame.company.is_some();
            if frame.mind.is_some() && is_joined {
                wish.priority = wish.priority.max(JOINED);
            }
            let members = behaviour
                .members(self.arguments)
                .map(|who| (who, Resource::Company));
            attempt.is_suspended =
                !world
                    .board
                    .claim(members, wish, world.now, attempt.is_suspended);
            if attempt.is_suspended {
                let is_tired = frame.mind.is_some()
                    && !attempt.has_begun
                    && world.now > attempt.started + LONGEST_WAIT;
                return Some(if is_tired {
                    (Status::Failed, Some("the others are busy".into()))
                } else {
                    (Status::Running, None)
                });
            }
        }
        attempt.has_begun = true;
        Some((attempt.node.tick(world, &inner), None))
    }

    /// The seconds that the cheapest other behaviour would take.
    fn patience(&self, frame: &Frame) -> f32 {
        let behaviours = frame.story.goals[self.goal.index()]
            .behaviours
            .iter()
            .enumerate();
        let current = self.attempt.as_ref().map(|attempt| attempt.behaviour);
        let others =
            behaviours.filter(|(index, _)| Some(*index) != current && !self.has_failed(*index));
        others
            .map(|(_, other)| frame.estimates.seconds(other.body))
            .fold(need::MOST_PATIENCE, f32::min)
    }

    fn has_failed(&self, behaviour: usize) -> bool {
        self.failed.iter().any(|(failed, _)| *failed == behaviour)
    }

    /// What shows why a behaviour was given up: its own steps for that, or else an excuse.
    fn explanation(
        &self,
        attempt: &Attempt,
        because: Option<String>,
        missed: Option<ThingId>,
        world: &mut World,
        frame: &Frame,
    ) -> Option<StepId> {
        let (story, goal) = (frame.story, &frame.story.goals[self.goal.index()]);
        let own = goal.behaviours[attempt.behaviour]
            .giving_up
            .filter(|_| attempt.has_begun);
        let Some(who) = frame.mind else { return own };
        if own.is_none() && !(attempt.has_begun && world.board.owes_reason[who.index()]) {
            return None;
        }
        let (step, name) = (
            own.or_else(|| draw_excuse(who, world, story)),
            story.character(who).id.clone(),
        );
        let missed = missed.map(|thing| format!("could not find the {}", story.thing(thing).name));
        world.emit(match step {
            Some(_) => Happening::GaveUp {
                who: name,
                goal: goal.name.clone(),
                because: because.or(missed).unwrap_or("it did not work".into()),
            },
            None => Happening::Fault {
                because: format!("{name} dropped `{}` without a visible reason", goal.name),
            },
        });
        world.board.owes_reason[who.index()] = false;
        step
    }

    /// Someone who learns where a missing prop is goes back to the behaviour that needed it.
    fn take_in_news(&mut self, world: &mut World, frame: &Frame) {
        let Some(who) = frame.mind.filter(|_| !self.failed.is_empty()) else {
            return;
        };
        let is_engaged = world
            .board
            .lease(who, Resource::Company, world.now)
            .is_some_and(|lease| lease.is_joint());
        let is_found = |thing: ThingId| {
            world.minds[who.index()].places[thing.index()].is_some()
                && world.stage.thing(thing).holder.is_none()
        };
        let mended = self
            .failed
            .iter()
            .position(|(_, missed)| missed.is_some_and(is_found));
        if let Some(at) = mended
            .filter(|_| !is_engaged && self.attempt.as_ref().is_none_or(|now| !now.is_giving_up))
        {
            let (behaviour, _) = self.failed.remove(at);
            self.attempt = Some(self.begin(behaviour, world, frame));
        }
    }

    /// Of the behaviours that can start and have not failed: the most specific, then those that cannot
    /// harm the plot, then those with new lines. The chooser's nature and mood weigh what is left.
    fn choose(&self, world: &mut World, frame: &Frame) -> Option<usize> {
        let (story, behaviours) = (
            frame.story,
            &frame.story.goals[self.goal.index()].behaviours,
        );
        let threatens = |changes| {
            frame.mind.is_some()
                && protection::threatened(changes, &self.arguments, story, world)
                    .next()
                    .is_some()
        };
        let summary = |index: usize| &story.summaries[behaviours[index].body.index()];
        let mut able: Vec<usize> = (0..behaviours.len())
            .filter(|index| !self.has_failed(*index) && !threatens(&summary(*index).must))
            .filter(|index| world.holds(story, &behaviours[*index].precondition, &self.arguments))
            .collect();
        let ahead = Lookahead { story, world };
        let merit = |index: &usize| {
            let Behaviour {
                specificity, body, ..
            } = behaviours[*index];
            (
                specificity,
                !threatens(&summary(*index).may),
                ahead.is_fresh(body, &self.arguments),
            )
        };
        let most = able.iter().map(merit).max()?;
        able.retain(|index| merit(index) == most);
        let Some(who) = frame.mind else {
            return able.choose(&mut world.random).copied();
        };
        let qualities = &world.minds[who.index()].qualities;
        let appeal = |index: &usize| {
            let score: f32 = behaviours[*index]
                .suits
                .iter()
                .map(|(quality, by)| qualities[quality.index()] * by)
                .sum();
            libm::expf(score.clamp(-30.0, 30.0))
        };
        let mut left = world.random.random::<f32>() * able.iter().map(appeal).sum::<f32>();
        let drawn = able.iter().find(|index| {
            left -= appeal(index);
            left < 0.0
        });
        drawn.or(able.last()).copied()
    }
}
