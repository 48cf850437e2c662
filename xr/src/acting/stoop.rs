//! How far someone bends toward a thing that is low or far.

use nalgebra::{Point2, Point3};

use crate::math::least_by;
use crate::skeleton::Skeleton;

/// The hips go back as the chest leans forward, to keep the balance.
pub(super) const HIPS_BACK_METRES_A_DEGREE: f32 = 0.002;
/// This many stoops are tried, evenly spaced up to the deepest.
const DEPTHS: u8 = 24;
const MOST_LEAN_DEGREES: f32 = 75.0;
/// The knees bend only for what is below this, by a share of how far below it is, up to a limit.
const WAIST_METRES: f32 = 0.95;
const SINKING_SHARE: f32 = 0.9;
const FURTHEST_BELOW_METRES: f32 = 0.62;
/// The spine curves, so the shoulders go less far than the last bone's lean would take them.
const SHOULDER_LEAN_SHARE: f32 = 0.72;
const SHOULDER_ASIDE_METRES: f32 = 0.15;
/// The arm is not to be quite straight, and the grip is beyond the wrist.
const COMFORTABLE_ARM_SHARE: f32 = 0.94;
const HAND_METRES: f32 = 0.05;

/// A bend at the waist and at the knees.
#[derive(Clone, Copy, Default)]
pub(super) struct Stoop {
    pub lean_degrees: f32,
    pub sink_metres: f32,
}

impl Stoop {
    /// The least stoop that brings a hand to the point, or else the one that brings it nearest.
    pub fn to_reach(point: Point3<f32>, from: Point2<f32>, skeleton: &Skeleton) -> Stoop {
        let below_waist = (WAIST_METRES - point.y).clamp(0.0, FURTHEST_BELOW_METRES);
        let stoops = (0..=DEPTHS).map(|depth| {
            let share = f32::from(depth) / f32::from(DEPTHS);
            Stoop {
                lean_degrees: share * MOST_LEAN_DEGREES,
                sink_metres: share * below_waist * SINKING_SHARE,
            }
        });
        least_by(stoops, |stoop| stoop.shortfall(point, from, skeleton)).unwrap_or_default()
    }

    /// By how many metres the hand would still miss the point.
    fn shortfall(&self, point: Point3<f32>, from: Point2<f32>, skeleton: &Skeleton) -> f32 {
        let arm = skeleton.rig.sides.right.arm;
        let hip_height = skeleton.rest(skeleton.rig.pelvis).y;
        let back_length = skeleton.rest(arm.root).y - hip_height;

        let (sine, cosine) = (self.lean_degrees * SHOULDER_LEAN_SHARE)
            .to_radians()
            .sin_cos();
        let shoulder_ahead = back_length * sine - self.lean_degrees * HIPS_BACK_METRES_A_DEGREE;
        let shoulder_height = hip_height - self.sink_metres + back_length * cosine;

        let ahead = (point.xz() - from).norm() - shoulder_ahead;
        let distance = ahead
            .hypot(point.y - shoulder_height)
            .hypot(SHOULDER_ASIDE_METRES);
        (distance - skeleton.length(arm) * COMFORTABLE_ARM_SHARE - HAND_METRES).max(0.0)
    }
}
