//! Footwork. A foot is either planted, and does not move at all, or on its way to its next place.

use std::f32::consts::PI;

use nalgebra::{Point2, Vector2};
use nightcap_drama::set;

use crate::math::{easing, left_of, smoothstep};
use crate::side::{PerSide, Side};

const HALF_STANCE_METRES: f32 = 0.095;
const TOES_OUT_RADIANS: f32 = 0.12;
const SEATED_REACH_METRES: f32 = 0.44;
const STEP_SECONDS: f32 = 0.46;
const WALKING_METRES_A_SECOND: f32 = 0.2;
/// A standing foot is moved when it will soon be this far from its place, or turned this far.
const MISPLACED_METRES: f32 = 0.09;
const MISTURNED_RADIANS: f32 = 0.5;
const SOON_SECONDS: f32 = 0.15;
/// How quickly a foot that has just left the ground can change where it is going.
const RETHINKING_RATE: f32 = 30.0;

/// Even a shuffle lifts the foot this much.
const LEAST_LIFT_METRES: f32 = 0.015;
/// For each metre of a step, up to the longest, the foot is lifted and pitched this much more.
const LIFT_PER_METRE: f32 = 0.075;
const PITCH_RADIANS_PER_METRE: f32 = 1.9;
const LONGEST_STEP_METRES: f32 = 0.9;
/// The toes trail until this share of a step. Then they rise, so that the heel lands first.
const LEVEL_AT: f32 = 0.62;

#[derive(Clone, Copy, Debug)]
pub(super) struct Foot {
    pub position: Point2<f32>,
    pub heading: f32,
    /// Above the floor, in metres.
    pub lift: f32,
    /// In radians, with the toes down.
    pub pitch: f32,
}

/// Where the body is, and where it is going.
pub(super) struct Course {
    pub position: Point2<f32>,
    pub velocity: Vector2<f32>,
    pub heading: f32,
    pub is_seated: bool,
    /// Without this, a step that is under way is finished and no other is begun.
    pub may_step: bool,
}

impl Course {
    fn standing(position: Point2<f32>, heading: f32) -> Course {
        Course {
            position,
            velocity: Vector2::zeros(),
            heading,
            is_seated: false,
            may_step: true,
        }
    }

    /// Where a foot belongs, this many seconds from now.
    fn place(&self, side: Side, seconds_ahead: f32) -> Foot {
        let ahead = set::forward(self.heading);
        let aside = left_of(ahead) * side.sign() * HALF_STANCE_METRES;
        let travel = if self.is_seated {
            ahead * SEATED_REACH_METRES
        } else {
            self.velocity * seconds_ahead
        };
        Foot {
            position: self.position + aside + travel,
            heading: self.heading + side.sign() * TOES_OUT_RADIANS,
            lift: 0.0,
            pitch: 0.0,
        }
    }
}

/// A foot in the air.
struct Step {
    side: Side,
    from: Foot,
    /// Where it is making for.
    landing: Option<Foot>,
    /// From 0 to 1.
    done: f32,
}

impl Step {
    /// Goes on for a frame. Returns where the foot now is.
    fn advance(&mut self, course: &Course, seconds: f32) -> Foot {
        self.done = (self.done + seconds / STEP_SECONDS).min(1.0);
        let landing = self.steer(course, seconds);
        self.landing = Some(landing);
        if self.done >= 1.0 {
            return landing;
        }
        let length = (landing.position - self.from.position)
            .norm()
            .min(LONGEST_STEP_METRES);
        let arch = (self.done * PI).sin();
        // A foot is at its highest early in its swing.
        let early = 1.3 - self.done;
        Foot {
            lift: arch * (LEAST_LIFT_METRES + length * LIFT_PER_METRE * early),
            pitch: arch * length * (LEVEL_AT - self.done) * PITCH_RADIANS_PER_METRE,
            ..between(self.from, landing, smoothstep(self.done))
        }
    }

    /// Where to land. Late in a step, the foot is less and less free to change its mind.
    fn steer(&self, course: &Course, seconds: f32) -> Foot {
        // It lands as far ahead of the body as it will be behind when it next leaves the ground.
        let left_to_do = 1.0 - self.done;
        let ideal = course.place(self.side, (left_to_do + 0.5) * STEP_SECONDS);
        let Some(planned) = self.landing else {
            return ideal;
        };
        let freedom = if course.may_step {
            easing(RETHINKING_RATE * left_to_do, seconds)
        } else {
            0.0
        };
        between(planned, ideal, freedom)
    }
}

/// A foot flat on the floor, this share of the way from one place to another.
fn between(from: Foot, to: Foot, share: f32) -> Foot {
    Foot {
        position: from.position.lerp(&to.position, share),
        heading: from.heading + set::turn(from.heading, to.heading) * share,
        lift: 0.0,
        pitch: 0.0,
    }
}

/// Both feet, of which at most one is in the air.
pub(super) struct Feet {
    feet: PerSide<Foot>,
    step: Option<Step>,
    last_moved: Side,
}

impl Feet {
    /// Side by side under someone who stands still.
    pub fn new(position: Point2<f32>, heading: f32) -> Feet {
        let course = Course::standing(position, heading);
        Feet {
            feet: PerSide::from_fn(|side| course.place(side, 0.0)),
            step: None,
            last_moved: Side::Left,
        }
    }

    pub fn foot(&self, side: Side) -> Foot {
        self.feet[side]
    }

    pub fn is_planted(&self, side: Side) -> bool {
        self.step.as_ref().is_none_or(|step| step.side != side)
    }

    /// How far the left foot is ahead of the right, in metres.
    pub fn stride(&self, heading: f32) -> f32 {
        (self.feet.left.position - self.feet.right.position).dot(&set::forward(heading))
    }

    pub fn update(&mut self, course: &Course, seconds: f32) {
        if self.step.is_none() && course.may_step {
            self.step = self.next_to_move(course).map(|side| Step {
                side,
                from: self.feet[side],
                landing: None,
                done: 0.0,
            });
        }
        let Some(step) = &mut self.step else {
            return;
        };
        self.feet[step.side] = step.advance(course, seconds);
        if step.done >= 1.0 {
            self.last_moved = step.side;
            self.step = None;
        }
    }

    /// In a walk the feet take turns. Otherwise a foot moves only if it must.
    fn next_to_move(&self, course: &Course) -> Option<Side> {
        let rested = self.last_moved.other();
        if course.velocity.norm() > WALKING_METRES_A_SECOND && !course.is_seated {
            return Some(rested);
        }
        [rested, self.last_moved]
            .into_iter()
            .find(|side| self.is_misplaced(*side, course))
    }

    fn is_misplaced(&self, side: Side, course: &Course) -> bool {
        let foot = self.feet[side];
        let place = course.place(side, SOON_SECONDS);
        let by_distance = (place.position - foot.position).norm() / MISPLACED_METRES;
        let by_angle = set::turn(foot.heading, place.heading).abs() / MISTURNED_RADIANS;
        by_distance.max(by_angle) > 1.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAME_SECONDS: f32 = 0.01;

    #[test]
    fn a_walker_never_slides_a_planted_foot() {
        let mut feet = Feet::new(Point2::origin(), 0.0);
        let mut course = Course::standing(Point2::origin(), 0.0);
        course.velocity = Vector2::y();
        for _ in 0..300 {
            let before = feet.feet;
            course.position += course.velocity * FRAME_SECONDS;
            feet.update(&course, FRAME_SECONDS);
            let has_moved = |side: Side| feet.foot(side).position != before[side].position;
            assert!(!(has_moved(Side::Left) && has_moved(Side::Right)));
        }
        for side in Side::BOTH {
            assert!((feet.foot(side).position - course.position).norm() < 0.6);
        }
    }

    #[test]
    fn only_a_large_turn_on_the_spot_takes_a_step() {
        for (heading, takes_step) in [(0.2, false), (1.0, true)] {
            let mut feet = Feet::new(Point2::origin(), 0.0);
            feet.update(&Course::standing(Point2::origin(), heading), FRAME_SECONDS);
            assert_eq!(feet.step.is_some(), takes_step);
        }
    }
}
