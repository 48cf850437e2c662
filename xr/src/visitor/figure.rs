//! A character's body as the visitor meets it, and where on it the visitor's head and hands are.

use std::ops::Range;

use nalgebra::{Point2, Point3, Vector2, Vector3};
use nightcap_drama::set;

use super::contact::FLICKER_SECONDS;
use super::trace::Trace;
use super::tracking::Tracking;
use crate::side::PerSide;

/// Hands that went round someone are remembered this long.
pub(super) const MEMORY_SECONDS: f32 = 2.5;
/// A hand that is lost is taken to go on as it was going, for this long.
const COASTING_SECONDS: f32 = 0.15;

/// In a hug, the visitor's head is this near.
const HUG_HEAD_METRES: f32 = 0.62;
/// With a hand out of view, only a head this near shows that the hug went on.
const BLIND_HUG_HEAD_METRES: f32 = 0.48;
/// A hugging hand is between these heights, below and above the eyes.
const HUG_BELOW_METRES: f32 = 1.05;
const HUG_ABOVE_METRES: f32 = 0.1;
/// It is at most this far short of the body's middle, and this far from it.
const HUG_SHORT_METRES: f32 = 0.07;
const HUG_HAND_METRES: f32 = 0.42;
/// The same for one that was lost on its way there, which must also be well to one side.
const LOST_HUG_SHORT_METRES: f32 = 0.34;
const LOST_HUG_HAND_METRES: f32 = 0.6;
const LOST_HUG_ASIDE_METRES: f32 = 0.14;
/// A hand is held out if it is this far ahead of the visitor's head, or was lost going this fast.
const HELD_OUT_METRES: f32 = 0.1;
const GOING_OUT_METRES_A_SECOND: f32 = 0.2;
/// A hand on the back is this far beyond the body's middle, and no further from it than that.
const BACK_BEYOND_METRES: f32 = 0.04;
const BACK_METRES: f32 = 0.26;

/// Each shoulder is this far to the side, and runs down the upper arm, so far below the eyes.
const SHOULDER_ASIDE_METRES: f32 = 0.2;
const UPPER_ARM_BELOW_METRES: Range<f32> = 0.16..0.5;
/// A comforting hand is this near to it. A miss in front or behind counts only by a share.
const COMFORT_METRES: f32 = 0.125;
const COMFORT_DEPTH_SHARE: f32 = 0.85;
const COMFORT_METRES_A_SECOND: f32 = 0.4;
const COMFORT_LOST_SECONDS: f32 = 1.0;

/// In a kiss, the visitor's eyes are this near a point just below the other's, and face it.
const KISS_METRES: f32 = 0.23;
const KISS_BELOW_METRES: f32 = 0.03;
const KISS_COSINE: f32 = 0.45;

const TORSO_RADIUS_METRES: f32 = 0.2;
const TORSO_HALF_WIDTH_METRES: f32 = 0.13;
/// Below the eyes: the whole torso, the chest, and where the hips start.
const TORSO_BELOW_METRES: Range<f32> = 0.1..0.95;
const CHEST_BELOW_METRES: Range<f32> = 0.3..0.47;
const HIPS_BELOW_METRES: f32 = 0.7;
/// A shove is this fast, with the palm facing the way that it goes.
const SHOVE_METRES_A_SECOND: f32 = 0.95;
const SHOVE_COSINE: f32 = 0.5;

/// One of the cast, in one frame.
pub(super) struct Figure {
    position: Point2<f32>,
    eyes: Point3<f32>,
    /// The way that they face.
    front: Vector2<f32>,
    /// The way from the visitor to them.
    onward: Vector2<f32>,
}

impl Figure {
    pub fn new(
        position: Point2<f32>,
        heading: f32,
        eyes: Point3<f32>,
        visitor: Point3<f32>,
    ) -> Figure {
        let front = set::forward(heading);
        let onward = (position - visitor.xz())
            .try_normalize(1e-3)
            .unwrap_or(-front);
        Figure {
            position,
            eyes,
            front,
            onward,
        }
    }

    pub fn is_hugged(&self, hands: &PerSide<Option<Trace>>, tracking: &Tracking) -> bool {
        let distance = (self.position - tracking.head.xz()).norm();
        let round = |trace: &Trace| {
            self.aside_if_round(trace)
                .filter(|_| self.is_held_out(trace, tracking))
        };
        let is_embraced = match (&hands.left, &hands.right) {
            (Some(left), Some(right)) => {
                let Some((left_aside, right_aside)) = round(left).zip(round(right)) else {
                    return false;
                };
                let are_on_both_sides = left_aside * right_aside < 0.0;
                are_on_both_sides || (self.is_on_back(left) && self.is_on_back(right))
            }
            // A visitor who uses one hand hugs with it flat on the back.
            (Some(only), None) | (None, Some(only)) => {
                round(only).is_some() && self.is_on_back(only) && distance < BLIND_HUG_HEAD_METRES
            }
            (None, None) => false,
        };
        let is_blind = hands
            .values()
            .flatten()
            .any(|trace| trace.lost_seconds > FLICKER_SECONDS);
        let furthest = if is_blind {
            BLIND_HUG_HEAD_METRES
        } else {
            HUG_HEAD_METRES
        };
        is_embraced && distance < furthest
    }

    /// Whether a hand rests on a shoulder, or on the upper arm below it.
    pub fn is_comforted(&self, trace: &Trace) -> bool {
        let offset = self.offset_to(trace);
        let aside = offset.perp(&self.front).abs() - SHOULDER_ASIDE_METRES;
        let ahead = offset.dot(&self.front) * COMFORT_DEPTH_SHARE;
        let below = self.eyes.y - trace.position.y;
        let off_arm = below - below.clamp(UPPER_ARM_BELOW_METRES.start, UPPER_ARM_BELOW_METRES.end);
        trace.lost_seconds < COMFORT_LOST_SECONDS
            && trace.velocity.xz().norm() < COMFORT_METRES_A_SECOND
            && aside.hypot(ahead).hypot(off_arm) < COMFORT_METRES
    }

    pub fn is_kissed(&self, tracking: &Tracking) -> bool {
        let offset = self.eyes - Vector3::y() * KISS_BELOW_METRES - tracking.head;
        offset.norm() < KISS_METRES && offset.normalize().dot(&tracking.gaze) > KISS_COSINE
    }

    pub fn is_shoved(&self, trace: &Trace) -> bool {
        self.below_eyes_on_torso(trace).is_some()
            && trace.velocity.xz().dot(&self.onward) > SHOVE_METRES_A_SECOND
            && trace.hand.normal.xz().dot(&self.onward) > SHOVE_COSINE
    }

    /// Whether a hand is on the chest or the hips.
    pub fn is_touched_intimately(&self, trace: &Trace) -> bool {
        let is_private = |below| CHEST_BELOW_METRES.contains(&below) || below > HIPS_BELOW_METRES;
        self.below_eyes_on_torso(trace).is_some_and(is_private)
    }

    /// Across the floor, from the body's middle.
    fn offset_to(&self, trace: &Trace) -> Vector2<f32> {
        trace.position.xz() - self.position
    }

    /// A hand that hangs at the visitor's side is no part of a hug, however close they stand.
    fn is_held_out(&self, trace: &Trace, tracking: &Tracking) -> bool {
        let ahead = (trace.position - tracking.head).xz().dot(&self.onward);
        let speed = trace.velocity.xz().dot(&self.onward);
        ahead > HELD_OUT_METRES || (trace.is_lost() && speed > GOING_OUT_METRES_A_SECOND)
    }

    fn is_on_back(&self, trace: &Trace) -> bool {
        let offset = self.offset_to(trace);
        offset.dot(&self.onward) > BACK_BEYOND_METRES && offset.norm() < BACK_METRES
    }

    /// How far to one side of the body a hand is, if it has come round it.
    fn aside_if_round(&self, trace: &Trace) -> Option<f32> {
        let axis = self.hugging_axis();
        let coasted = trace.position + trace.velocity * trace.lost_seconds.min(COASTING_SECONDS);
        let offset = coasted.xz() - self.position;
        let along = offset.dot(&axis);
        let aside = offset.perp(&axis);
        let is_round = if trace.is_lost() {
            along > -LOST_HUG_SHORT_METRES
                && aside.abs() > LOST_HUG_ASIDE_METRES
                && offset.norm() < LOST_HUG_HAND_METRES
        } else {
            along > -HUG_SHORT_METRES && offset.norm() < HUG_HAND_METRES
        };
        let heights = self.eyes.y - HUG_BELOW_METRES..self.eyes.y + HUG_ABOVE_METRES;
        let is_remembered = trace.lost_seconds < MEMORY_SECONDS;
        (is_round && heights.contains(&coasted.y) && is_remembered).then_some(aside)
    }

    /// In a hug the head goes over one shoulder, while the arms stay square to the body. From
    /// behind, the two directions cancel, and the visitor's own is kept.
    fn hugging_axis(&self) -> Vector2<f32> {
        const CANCELLED_LENGTH: f32 = 0.8;
        let squared_up = self.onward - self.front * self.front.dot(&self.onward).abs();
        squared_up
            .try_normalize(CANCELLED_LENGTH)
            .unwrap_or(self.onward)
    }

    /// How far below the eyes a hand is, if it is seen on the near side of the torso.
    fn below_eyes_on_torso(&self, trace: &Trace) -> Option<f32> {
        let offset = self.offset_to(trace);
        let below = self.eyes.y - trace.position.y;
        let is_on_torso = offset.norm() < TORSO_RADIUS_METRES
            && offset.perp(&self.onward).abs() < TORSO_HALF_WIDTH_METRES
            && offset.dot(&self.onward) < 0.0
            && TORSO_BELOW_METRES.contains(&below);
        (is_on_torso && !trace.is_lost()).then_some(below)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::visitor::hand::Hand;

    const VISITOR: Point3<f32> = Point3::new(0.0, 1.6, 0.35);

    /// At the origin, facing the visitor.
    fn host() -> Figure {
        Figure::new(Point2::origin(), 0.0, Point3::new(0.0, 1.6, 0.08), VISITOR)
    }

    fn hand_at(x: f32, y: f32, z: f32) -> Trace {
        Trace::at_rest(Hand::open(
            Point3::new(x, y, z),
            -Vector3::z(),
            Vector3::x(),
        ))
    }

    fn is_hug(left: Trace, right: Trace) -> bool {
        let tracking = Tracking::new(VISITOR, -Vector3::z(), PerSide::both(None));
        host().is_hugged(&PerSide { left, right }.map(Some), &tracking)
    }

    #[test]
    fn standing_close_is_a_hug_only_with_the_arms_round() {
        assert!(is_hug(hand_at(-0.2, 1.2, -0.05), hand_at(0.2, 1.2, -0.05)));
        assert!(!is_hug(hand_at(-0.2, 0.8, 0.33), hand_at(0.2, 0.8, 0.33)));
    }

    #[test]
    fn a_shoulder_is_told_from_the_chest() {
        let on_shoulder = hand_at(0.2, 1.35, 0.03);
        let on_chest = hand_at(0.0, 1.22, 0.12);
        assert!(host().is_comforted(&on_shoulder) && !host().is_touched_intimately(&on_shoulder));
        assert!(host().is_touched_intimately(&on_chest) && !host().is_comforted(&on_chest));
    }
}
