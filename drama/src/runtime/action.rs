//! Carries out a physical action: gets up, walks over, turns, reaches, and has its effect.

use nalgebra::Point2;

use super::{Frame, Resource, Status, Ticket};
use crate::event::{Happening, Outcome};
use crate::set;
use crate::stage::Doing;
use crate::stage::actions::{FACING_RADIANS, Task};
use crate::story::Entity;
use crate::story::behaviour::Action;
use crate::units::{STEP_SECONDS, Time};
use crate::vocabulary::Verb;
use crate::world::World;

/// Someone who has not arrived by now gives up.
const LONGEST_WALK: Time = Time::millis(20_000);
const REPLAN: Time = Time::millis(600);
const ARRIVED_METRES: f32 = 0.12;
/// A target that has moved further than this is walked to afresh.
const DRIFT_METRES: f32 = 0.5;

#[derive(Clone, Debug)]
pub(crate) struct Acting {
    ticket: Ticket,
    phase: Phase,
    walked: Time,
    pub is_suspended: bool,
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    Starting,
    Rising(Time),
    Walking {
        toward: Option<Point2<f32>>,
    },
    Reaching {
        halfway: Time,
        ends: Time,
        is_done: bool,
    },
}

impl Acting {
    pub fn new(ticket: Ticket) -> Acting {
        Acting {
            ticket,
            phase: Phase::Starting,
            walked: Time::ZERO,
            is_suspended: false,
        }
    }

    pub(super) fn has_taken_effect(&self) -> bool {
        matches!(self.phase, Phase::Reaching { is_done: true, .. })
    }

    pub(super) fn tick(&mut self, action: &Action, world: &mut World, frame: &Frame) -> Status {
        let Some(who) = action.who.character(frame.arguments) else {
            return Status::Failed;
        };
        let entity = |term: Option<crate::story::condition::Term>| {
            term.map(|term| term.entity(frame.arguments))
        };
        let sought = match entity(action.object) {
            Some(Entity::Thing(id))
                if matches!(action.verb, Verb::Go | Verb::Take | Verb::Pour) =>
            {
                Some(id)
            }
            _ => None,
        };
        let sought = sought.filter(|id| frame.mind.is_some() && frame.story.is_portable(*id));
        let mistake = sought
            .filter(|_| !self.has_taken_effect())
            .and_then(|id| world.minds[who.index()].mistake(id, &world.stage));
        let task = Task {
            who,
            verb: action.verb,
            object: entity(action.object),
            to: entity(action.to),
            mistake,
        };
        let parts = [
            (Resource::Legs, task.verb.needs_legs()),
            (Resource::Hands, task.verb.needs_hands()),
        ];
        let wanted = parts
            .into_iter()
            .filter(|(_, needed)| *needed)
            .map(|(resource, _)| (who, resource));
        self.is_suspended = !world.board.claim(
            wanted,
            frame.wish(self.ticket, world.now),
            world.now,
            self.is_suspended,
        );
        if self.is_suspended && !self.has_taken_effect() {
            self.phase = Phase::Starting;
            return Status::Running;
        }
        let is_lost =
            sought.is_some_and(|id| world.minds[who.index()].places[id.index()].is_none());
        let outcome = if is_lost {
            Some(Outcome::Failed)
        } else {
            self.advance(&task, action, world, frame)
        };
        if let Some(id) = sought {
            world.stage.things[id.index()].matters = true;
            if is_lost || (outcome.is_some() && mistake.is_some()) {
                world.minds[who.index()].places[id.index()] = None;
                frame
                    .mind
                    .iter()
                    .for_each(|mind| world.minds[mind.index()].missed = Some(id));
            }
        }
        let Some(outcome) = outcome.map(|outcome| {
            if mistake.is_some() {
                Outcome::Failed
            } else {
                outcome
            }
        }) else {
            frame
                .mind
                .iter()
                .for_each(|mind| world.board.owes_reason[mind.index()] = true);
            return Status::Running;
        };
        world.board.release(self.ticket, world.now);
        let story = frame.story;
        let object = task.object.map(|object| story.name_of(object).to_owned());
        world.emit(Happening::Action {
            who: story.character(who).id.clone(),
            action: task.verb,
            object,
            outcome,
        });
        if outcome == Outcome::Done || action.forgiving {
            Status::Done
        } else {
            Status::Failed
        }
    }

    fn advance(
        &mut self,
        task: &Task,
        action: &Action,
        world: &mut World,
        frame: &Frame,
    ) -> Option<Outcome> {
        let (story, now) = (frame.story, world.now);
        match self.phase {
            Phase::Starting => {
                if task.is_needless(story, &world.stage) {
                    return Some(Outcome::Done);
                }
                if task.mistake.is_none() && !task.is_possible(story, &world.stage) {
                    return Some(Outcome::Failed);
                }
                return self.set_out(task, action, world, frame);
            }
            Phase::Rising(ends) => {
                let seat = world
                    .stage
                    .body(task.who)
                    .seat
                    .map(|seat| story.thing(seat).stand);
                slide(task, seat, ends, world);
                if now >= ends {
                    world.stage.body_mut(task.who).seat = None;
                    self.phase = Phase::Starting;
                }
            }
            Phase::Walking { toward } => return self.walk(task, action, toward, world, frame),
            Phase::Reaching {
                halfway,
                ends,
                is_done,
            } => {
                if let (Verb::Sit, Some(Entity::Thing(seat))) = (task.verb, task.object) {
                    slide(task, Some(story.thing(seat).rest.xz()), ends, world);
                } else if !is_done && now >= halfway {
                    if task.mistake.is_some() || !task.is_possible(story, &world.stage) {
                        return Some(Outcome::Failed);
                    }
                    task.apply(story, &mut world.stage);
                    self.phase = Phase::Reaching {
                        halfway,
                        ends,
                        is_done: true,
                    };
                }
                return (now >= ends).then_some(Outcome::Done);
            }
        }
        None
    }

    fn set_out(
        &mut self,
        task: &Task,
        action: &Action,
        world: &mut World,
        frame: &Frame,
    ) -> Option<Outcome> {
        let (story, now, actor) = (frame.story, world.now, Entity::Character(task.who));
        let (spot, facing) = task.place(story, &world.stage);
        let body = world.stage.body(task.who);
        if body.seat.is_some() && (spot.is_some() || task.verb == Verb::Stand) {
            let ends = now + Verb::Stand.length();
            world.stage.body_mut(task.who).action = Some(Doing {
                what: Verb::Stand,
                object: None,
                point: None,
                manner: action.manner,
                started: now,
                ends,
            });
            self.phase = Phase::Rising(ends);
            return None;
        }
        let path = match spot.filter(|spot| (spot - body.position).norm() > ARRIVED_METRES) {
            Some(spot) => match world.stage.route(story, actor, spot) {
                Some(path) => path,
                None => return Some(Outcome::Failed),
            },
            None => Vec::new(),
        };
        if task.verb.needs_legs() {
            let body = world.stage.body_mut(task.who);
            body.walk.facing = facing.filter(|_| body.seat.is_none());
            (body.walk.path, body.walk.wanted) = (path, now);
            (body.walk.pace, body.walk.backward) =
                (action.manner.pace().powi(2), task.verb == Verb::StepBack);
        }
        self.phase = Phase::Walking {
            toward: goal_of(task).map(|goal| world.stage.position(goal)),
        };
        None
    }

    fn walk(
        &mut self,
        task: &Task,
        action: &Action,
        toward: Option<Point2<f32>>,
        world: &mut World,
        frame: &Frame,
    ) -> Option<Outcome> {
        let (story, now) = (frame.story, world.now);
        self.walked = self.walked + Time::STEP;
        if self.walked > LONGEST_WALK {
            return Some(Outcome::Failed);
        }
        if task.verb.needs_legs() {
            // A lapse means that this step was not run for a while, and the stage has dropped its path.
            let lapsed = world.stage.body(task.who).walk.wanted + Time::STEP < now;
            world.stage.body_mut(task.who).walk.wanted = now;
            let (stage, body) = (&world.stage, world.stage.body(task.who));
            let is_stale =
                || {
                    let drifted = goal_of(task).zip(toward).is_some_and(|(goal, was)| {
                        (stage.position(goal) - was).norm() > DRIFT_METRES
                    });
                    drifted
                        || body.walk.path.last().is_some_and(|next| {
                            stage.is_obstructed(Entity::Character(task.who), *next)
                        })
                };
            if lapsed || (self.walked.is_every(REPLAN) && task.verb != Verb::StepBack && is_stale())
            {
                return self.set_out(task, action, world, frame);
            }
            if !body.walk.path.is_empty()
                || body
                    .walk
                    .facing
                    .is_some_and(|point| body.angle_to(point).abs() > FACING_RADIANS)
            {
                return None;
            }
        }
        if task.verb.length() == Time::ZERO {
            return Some(Outcome::Done);
        }
        // Someone else may have got to the seat first.
        if task.verb == Verb::Sit && !task.is_possible(story, &world.stage) {
            return Some(Outcome::Failed);
        }
        let length = Time::from_seconds(task.verb.length().seconds() / action.manner.pace());
        let (point, ends) = (task.reach(story, &world.stage), now + length);
        let object = task
            .thing(story, &world.stage)
            .map(Entity::Thing)
            .or(task.object)
            .filter(|_| task.mistake.is_none());
        let body = world.stage.body_mut(task.who);
        body.action = Some(Doing {
            what: task.verb,
            object,
            point,
            manner: action.manner,
            started: now,
            ends,
        });
        if let (Verb::Sit, Some(Entity::Thing(seat))) = (task.verb, task.object) {
            body.seat = Some(seat);
            body.heading += set::turn(body.heading, story.thing(seat).heading);
        }
        self.phase = Phase::Reaching {
            halfway: now + Time(length.0 / 2),
            ends,
            is_done: false,
        };
        None
    }
}

/// Whom or what the actor walks to.
fn goal_of(task: &Task) -> Option<Entity> {
    match task.verb {
        _ if task.mistake.is_some() => None,
        Verb::Give | Verb::Put => task.to,
        _ => task.object,
    }
}

/// Moves a body into a seat or out of it, to arrive at `ends`.
fn slide(task: &Task, to: Option<Point2<f32>>, ends: Time, world: &mut World) {
    let share = STEP_SECONDS / (ends - world.now).seconds().max(STEP_SECONDS);
    let body = world.stage.body_mut(task.who);
    body.position += (to.unwrap_or(body.position) - body.position) * share;
}
