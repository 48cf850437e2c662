//! One character's body: where it is, what it is doing, and how it walks and turns.

use nalgebra::{Point2, Point3};

use crate::event::Cause;
use crate::set;
use crate::story::Entity;
use crate::units::{LineId, RunId, STEP_SECONDS, ThingId, Time, Turn};
use crate::vocabulary::{Expression, Face, Gesture, Manner, Verb};

pub(crate) const WALKING_METRES_A_SECOND: f32 = 0.95;
/// A body that is turned no further than this from a point faces it.
pub(crate) const FACING_RADIANS: f32 = 0.15;
/// In metres a second, each second.
const ACCELERATION: f32 = 2.2;
/// A walker slows down this many times as fast as they speed up.
const BRAKING: f32 = 1.5;
const CREEPING_METRES_A_SECOND: f32 = 0.12;
/// This near the end of a walk, the body starts to turn to what it came for.
const ARRIVING_METRES: f32 = 0.35;
const TURNING_RADIANS_A_SECOND: f32 = 3.2;
/// A standing body turns once its gaze is this far round, and stops when it is this near.
const TURN_START_RADIANS: f32 = 0.95;
const TURN_STOP_RADIANS: f32 = 0.3;

/// A character as an animator needs them.
#[derive(Clone, Debug)]
pub struct Body {
    /// Where they are on the floor.
    pub position: Point2<f32>,
    /// In radians; see [`set::forward`].
    pub heading: f32,
    /// What they sit on.
    pub seat: Option<ThingId>,
    /// Where they look now.
    pub gaze: Gaze,
    /// What their face shows now.
    pub face: Face,
    /// Their latest gestures, which may be over.
    pub gestures: Gestures,
    /// The physical action that is under way, once they are in place for it.
    pub action: Option<Activity<Verb>>,
    /// The line that they are saying.
    pub speech: Option<Speech>,
    pub(crate) walk: Walk,
    pub(crate) look: Option<Timed<Gaze>>,
    /// Over the look, which comes back afterwards.
    pub(crate) glance: Option<Timed<Gaze>>,
    pub(crate) mood: Option<Timed<Face>>,
    /// Over the mood, likewise.
    pub(crate) reflex: Option<Timed<Face>>,
}

/// The head and the arms can each make a gesture at the same time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gestures {
    /// Such as a nod.
    pub head: Option<Activity<Gesture>>,
    /// Such as a shrug.
    pub arms: Option<Activity<Gesture>>,
}

/// Something that holds for a while.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timed<T> {
    value: T,
    until: Time,
}

impl<T> Timed<T> {
    pub fn until(value: T, until: Time) -> Option<Timed<T>> {
        Some(Timed { value, until })
    }

    /// The value, unless its time is over.
    pub fn current(timed: Option<Timed<T>>, now: Time) -> Option<T> {
        let timed = timed?;
        (now < timed.until).then_some(timed.value)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Walk {
    /// The corners still to come, the next one last.
    pub path: Vec<Point2<f32>>,
    /// A share of the usual speed.
    pub pace: f32,
    pub speed: f32,
    /// Where to face once there, or all the way when going backward.
    pub facing: Option<Point2<f32>>,
    pub is_backward: bool,
    /// The last step in which a behaviour wanted this walk.
    pub last_wanted: Time,
    pub is_turning: bool,
}

/// Where a character looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gaze {
    /// At someone's eyes, or at the middle of a thing.
    At(Entity),
    /// At nothing in particular.
    Away,
    /// Down.
    Floor,
}

/// A gesture or an action under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Activity<What> {
    /// Which gesture, or which verb.
    pub what: What,
    /// Whom or what it is aimed at.
    pub object: Option<Entity>,
    /// Where the hand goes.
    pub point: Option<Point3<f32>>,
    /// How it is done.
    pub manner: Manner,
    /// When it began.
    pub started: Time,
    /// When it is over.
    pub ends: Time,
}

/// A line that is being said.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speech {
    /// Which of the story's lines.
    pub line: LineId,
    /// When it began.
    pub started: Time,
    /// Moves earlier when the line is cut.
    pub ends: Time,
    /// It will stop before its last word.
    pub is_cut: bool,
    /// Whom it is for.
    pub to: Entity,
    pub(crate) cause: Cause,
    pub(crate) owner: RunId,
    pub(crate) turn: Turn,
    /// The last step in which its owner ran.
    pub(crate) last_wanted: Time,
    /// It is said to its end even if nothing wants it any more.
    pub(crate) runs_on: bool,
}

impl Body {
    pub(super) fn standing(position: Point2<f32>, heading: f32) -> Body {
        Body {
            position,
            heading,
            seat: None,
            gaze: Gaze::Away,
            face: Face::of(Expression::Neutral),
            gestures: Gestures::default(),
            action: None,
            speech: None,
            walk: Walk::default(),
            look: None,
            glance: None,
            mood: None,
            reflex: None,
        }
    }

    /// How far it must turn to face a point, in signed radians.
    pub(crate) fn angle_to(&self, point: Point2<f32>) -> f32 {
        let offset = point - self.position;
        if offset.norm_squared() < 1e-4 {
            return 0.0;
        }
        set::turn(self.heading, set::heading(offset))
    }

    /// Moves on by one step. A body with nowhere to go may turn toward `interest`.
    pub(super) fn advance(&mut self, interest: Option<Point2<f32>>, now: Time) {
        let face = Timed::current(self.reflex, now).or(Timed::current(self.mood, now));
        self.face = face.unwrap_or(Face::of(Expression::Neutral));
        self.action.take_if(|action| action.ends <= now);
        self.speech.take_if(|speech| speech.ends <= now);
        if self.walk.last_wanted < now {
            self.walk.path.clear();
            self.walk.facing = None;
        }
        match self.walk.path.last() {
            Some(&corner) => self.stride(corner),
            None => self.stand(interest),
        }
    }

    /// Turns part of the way toward a point, and returns the angle that was left.
    fn turn_toward(&mut self, point: Point2<f32>) -> f32 {
        let left = self.angle_to(point);
        let rate = (left.abs() * 7.0).clamp(0.6, TURNING_RADIANS_A_SECOND);
        let most = rate * STEP_SECONDS;
        self.heading += left.clamp(-most, most);
        left.abs()
    }

    fn stride(&mut self, corner: Point2<f32>) {
        let distance = (corner - self.position).norm();
        let is_last = self.walk.path.len() == 1;
        let is_arriving = is_last && distance < ARRIVING_METRES;
        let facing = self
            .walk
            .facing
            .filter(|_| self.walk.is_backward || is_arriving);
        let askew = self.turn_toward(facing.unwrap_or(corner));

        let mut wanted_speed = WALKING_METRES_A_SECOND * self.walk.pace;
        if facing.is_none() {
            // Nobody walks at full speed before they have turned to where they are going.
            wanted_speed *= (1.25 - askew * 0.7).clamp(0.08, 1.0);
        }
        if is_last {
            let stopping_speed = (ACCELERATION * distance).sqrt();
            wanted_speed = wanted_speed.min(stopping_speed.max(CREEPING_METRES_A_SECOND));
        }
        let most_gain = ACCELERATION * STEP_SECONDS;
        self.walk.speed += (wanted_speed - self.walk.speed).clamp(-most_gain * BRAKING, most_gain);

        let length = self.walk.speed * STEP_SECONDS;
        if distance <= length {
            self.position = corner;
            self.walk.path.pop();
        } else {
            self.position += (corner - self.position) * (length / distance);
        }
    }

    fn stand(&mut self, interest: Option<Point2<f32>>) {
        self.walk.speed = 0.0;
        let is_free = self.seat.is_none() && self.action.is_none();
        if let Some(point) = self.walk.facing {
            self.turn_toward(point);
        } else if is_free && let Some(point) = interest {
            let limit = if self.walk.is_turning {
                TURN_STOP_RADIANS
            } else {
                TURN_START_RADIANS
            };
            self.walk.is_turning = self.angle_to(point).abs() > limit;
            if self.walk.is_turning {
                self.turn_toward(point);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn walker() -> Body {
        let mut body = Body::standing(Point2::origin(), 0.0);
        body.walk.path = vec![Point2::new(2.0, 1.0)];
        body.walk.pace = 1.0;
        body
    }

    #[test]
    fn a_walk_that_is_wanted_arrives_exactly() {
        let mut body = walker();
        for step in 0..400 {
            body.walk.last_wanted = Time(step);
            body.advance(None, Time(step));
        }
        assert_eq!(body.position, Point2::new(2.0, 1.0));
    }

    #[test]
    fn a_walk_that_nothing_wants_is_dropped() {
        let mut body = walker();
        body.advance(None, Time::STEP);
        assert!(body.walk.path.is_empty());
        assert_eq!(body.position, Point2::origin());
    }
}
