//! Carries out a physical action: gets up, walks over, turns, reaches, and has its effect.

use nalgebra::Point2;

use super::frame::{Frame, Status};
use crate::event::{Happening, Outcome};
use crate::set;
use crate::stage::{Activity, FACING_RADIANS, Stage, Task};
use crate::story::{Action, Entity, Resource, Story};
use crate::units::{RunId, STEP_SECONDS, ThingId, Time};
use crate::vocabulary::{Manner, Verb};
use crate::world::World;

/// Someone who has not arrived by now gives up.
const LONGEST_WALK: Time = Time::millis(20_000);
const REPLAN_PERIOD: Time = Time::millis(600);
const ARRIVED_METRES: f32 = 0.12;
/// A target that has moved further than this is walked to afresh.
const DRIFT_METRES: f32 = 0.5;

#[derive(Clone, Debug)]
pub(crate) struct Acting {
    run: RunId,
    manner: Manner,
    phase: Phase,
    walked: Time,
    pub is_suspended: bool,
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    Starting,
    Rising {
        ends: Time,
    },
    Walking {
        /// Where the destination was when the walk was planned.
        toward: Option<Point2<f32>>,
    },
    /// The effect comes halfway through the movement.
    Reaching {
        halfway: Time,
        ends: Time,
    },
    Withdrawing {
        ends: Time,
    },
}

impl Acting {
    pub(super) fn new(action: &Action, run: RunId) -> Acting {
        Acting {
            run,
            manner: action.manner,
            phase: Phase::Starting,
            walked: Time::ZERO,
            is_suspended: false,
        }
    }

    pub(super) fn has_taken_effect(&self) -> bool {
        matches!(self.phase, Phase::Withdrawing { .. })
    }

    pub(super) fn tick(&mut self, action: &Action, world: &mut World, frame: &Frame) -> Status {
        let Some(who) = action.who.character(frame.arguments) else {
            return Status::Failed;
        };
        let mut task = Task {
            who,
            verb: action.verb,
            object: action.object.map(|term| term.entity(frame.arguments)),
            to: action.to.map(|term| term.entity(frame.arguments)),
            mistake: None,
        };
        let body_parts = Resource::needed_for(task.verb).map(|resource| (who, resource));
        let lease = frame.lease(self.run, world.now);
        self.is_suspended = !world
            .board
            .claim(body_parts, lease, world.now, self.is_suspended);
        if self.is_suspended && !self.has_taken_effect() {
            self.phase = Phase::Starting;
            return Status::Running;
        }

        let outcome = match sought_prop(&task, frame) {
            Some(prop) => self.seek(prop, &mut task, world, frame),
            None => self.advance(&task, world, frame.story),
        };
        let Some(outcome) = outcome else {
            frame.note_visible_effort(world);
            return Status::Running;
        };
        world.board.release(self.run, world.now);
        world.emit(Happening::Action {
            who: frame.story.character(who).id.clone(),
            action: task.verb,
            object: task
                .object
                .map(|object| frame.story.name_of(object).to_owned()),
            outcome,
        });
        if outcome == Outcome::Done || action.forgiving {
            Status::Done
        } else {
            Status::Failed
        }
    }

    /// Goes for a prop where the actor believes it to be, and fails on finding that it is not there.
    fn seek(
        &mut self,
        prop: ThingId,
        task: &mut Task,
        world: &mut World,
        frame: &Frame,
    ) -> Option<Outcome> {
        world.stage.thing_mut(prop).matters = true;
        if !world.mind(task.who).has_lost(prop) {
            if !self.has_taken_effect() {
                task.mistake = world.mind(task.who).mistake(prop, &world.stage);
            }
            let outcome = self.advance(task, world, frame.story)?;
            if task.mistake.is_none() {
                return Some(outcome);
            }
        }
        world.mind_mut(task.who).lose(prop);
        if let Some(planner) = frame.mind {
            world.mind_mut(planner).missed = Some(prop);
        }
        Some(Outcome::Failed)
    }

    /// `None` while the action goes on.
    fn advance(&mut self, task: &Task, world: &mut World, story: &Story) -> Option<Outcome> {
        let now = world.now;
        match self.phase {
            Phase::Starting if task.is_needless(story, &world.stage) => Some(Outcome::Done),
            Phase::Starting if task.mistake.is_none() && !task.is_possible(story, &world.stage) => {
                Some(Outcome::Failed)
            }
            Phase::Starting => self.set_out(task, world, story),
            Phase::Rising { ends } => {
                if let Some(seat) = world.stage.body(task.who).seat {
                    slide(task, story.thing(seat).stand, ends, world);
                }
                if now >= ends {
                    world.stage.body_mut(task.who).seat = None;
                    self.phase = Phase::Starting;
                }
                None
            }
            Phase::Walking { toward } => self.walk(task, toward, world, story),
            Phase::Reaching { halfway, ends } => {
                if let Some(seat) = task.seat() {
                    slide(task, story.thing(seat).rest.xz(), ends, world);
                } else if now >= halfway {
                    if task.mistake.is_some() || !task.is_possible(story, &world.stage) {
                        return Some(Outcome::Failed);
                    }
                    task.apply(story, &mut world.stage);
                    self.phase = Phase::Withdrawing { ends };
                }
                (now >= ends).then_some(Outcome::Done)
            }
            Phase::Withdrawing { ends } => (now >= ends).then_some(Outcome::Done),
        }
    }

    /// Gets up if need be, or else plans the walk.
    fn set_out(&mut self, task: &Task, world: &mut World, story: &Story) -> Option<Outcome> {
        let stance = task.stance(story, &world.stage);
        let body = world.stage.body(task.who);
        if body.seat.is_some() && (stance.spot.is_some() || task.verb == Verb::Stand) {
            self.rise(task, world);
            return None;
        }
        let mut path = Vec::new();
        if let Some(spot) = stance.spot
            && (spot - body.position).norm() > ARRIVED_METRES
        {
            let Some(route) = world.stage.route(story, task.actor(), spot) else {
                return Some(Outcome::Failed);
            };
            path = route;
        }
        if task.verb.needs_legs() {
            let body = world.stage.body_mut(task.who);
            body.walk.facing = stance.facing.filter(|_| body.seat.is_none());
            body.walk.path = path;
            body.walk.last_wanted = world.now;
            body.walk.pace = self.manner.pace().powi(2);
            body.walk.is_backward = task.verb == Verb::StepBack;
        }
        let toward = task
            .destination()
            .map(|destination| world.stage.position(destination));
        self.phase = Phase::Walking { toward };
        None
    }

    fn rise(&mut self, task: &Task, world: &mut World) {
        let ends = world.now + Verb::Stand.length();
        world.stage.body_mut(task.who).action = Some(Activity {
            what: Verb::Stand,
            object: None,
            point: None,
            manner: self.manner,
            started: world.now,
            ends,
        });
        self.phase = Phase::Rising { ends };
    }

    fn walk(
        &mut self,
        task: &Task,
        toward: Option<Point2<f32>>,
        world: &mut World,
        story: &Story,
    ) -> Option<Outcome> {
        self.walked += Time::STEP;
        if self.walked > LONGEST_WALK {
            return Some(Outcome::Failed);
        }
        if task.verb.needs_legs() {
            let walk = &mut world.stage.body_mut(task.who).walk;
            // If this step was not run for a while, the stage has dropped its path.
            let has_lapsed = walk.last_wanted + Time::STEP < world.now;
            walk.last_wanted = world.now;
            let may_replan = self.walked.is_every(REPLAN_PERIOD) && task.verb != Verb::StepBack;
            if has_lapsed || (may_replan && is_route_stale(task, toward, &world.stage)) {
                return self.set_out(task, world, story);
            }
            let body = world.stage.body(task.who);
            let is_turning = body
                .walk
                .facing
                .is_some_and(|point| body.angle_to(point).abs() > FACING_RADIANS);
            if !body.walk.path.is_empty() || is_turning {
                return None;
            }
        }
        self.reach(task, world, story)
    }

    /// Starts the movement itself, once the actor is in place.
    fn reach(&mut self, task: &Task, world: &mut World, story: &Story) -> Option<Outcome> {
        if task.verb.length() == Time::ZERO {
            return Some(Outcome::Done);
        }
        // Someone else may have got to the seat first.
        if task.verb == Verb::Sit && !task.is_possible(story, &world.stage) {
            return Some(Outcome::Failed);
        }
        let now = world.now;
        let length = Time::from_seconds(task.verb.length().seconds() / self.manner.pace());
        let handled = task.thing(story, &world.stage).map(Entity::Thing);
        let activity = Activity {
            what: task.verb,
            object: handled.or(task.object).filter(|_| task.mistake.is_none()),
            point: task.reach(story, &world.stage),
            manner: self.manner,
            started: now,
            ends: now + length,
        };
        let body = world.stage.body_mut(task.who);
        body.action = Some(activity);
        if let Some(seat) = task.seat() {
            body.seat = Some(seat);
            body.heading += set::turn(body.heading, story.thing(seat).heading);
        }
        self.phase = Phase::Reaching {
            halfway: now + Time(length.0 / 2),
            ends: activity.ends,
        };
        None
    }
}

/// The prop that a character who acts on their own beliefs must find first.
fn sought_prop(task: &Task, frame: &Frame) -> Option<ThingId> {
    let thing = task.object?.thing()?;
    let goes_to_it = matches!(task.verb, Verb::Go | Verb::Take | Verb::Pour);
    (goes_to_it && frame.mind.is_some() && frame.story.is_portable(thing)).then_some(thing)
}

/// Whether the destination has moved from where it was, or someone has stepped in the way.
fn is_route_stale(task: &Task, was: Option<Point2<f32>>, stage: &Stage) -> bool {
    if let (Some(destination), Some(was)) = (task.destination(), was)
        && (stage.position(destination) - was).norm() > DRIFT_METRES
    {
        return true;
    }
    let corner = stage.body(task.who).walk.path.last();
    corner.is_some_and(|corner| stage.is_obstructed(task.actor(), *corner))
}

/// Moves a body into a seat or out of it, to arrive at `ends`.
fn slide(task: &Task, to: Point2<f32>, ends: Time, world: &mut World) {
    let share = STEP_SECONDS / (ends - world.now).seconds().max(STEP_SECONDS);
    let body = world.stage.body_mut(task.who);
    body.position += (to - body.position) * share;
}
