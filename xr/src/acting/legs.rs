//! Joins the pelvis to wherever the feet are.

use nalgebra::{Point3, Vector3};

use super::feet::Foot;
use super::locomotion::Locomotion;
use crate::math::{at_height, pitch, yaw};
use crate::side::Side;
use crate::skeleton::{Reach, Skeleton};

/// A leg is never stretched beyond this share of its length.
const MOST_STRETCHED: f32 = 0.995;
/// However far off a foot is, its hip is not pulled lower than the root of this above it.
const LEAST_HEADROOM_SQUARED: f32 = 0.3;
/// A knee points this share of the way from its foot's heading to the body's, and a little up.
const KNEE_FOLLOWING_SHARE: f32 = 0.6;
const KNEE_RISE: f32 = 0.4;
/// As the heel lifts, the toes bend back by this share of the foot's pitch.
const TOE_BEND_SHARE: f32 = 0.6;

/// Lowers the pelvis as far as it must go for both feet to stay where they are.
pub(super) fn sink_to_feet(
    mut pelvis: Point3<f32>,
    skeleton: &Skeleton,
    locomotion: &Locomotion,
) -> Point3<f32> {
    let facing = yaw(locomotion.heading());
    for side in Side::BOTH {
        let leg = skeleton.rig.sides[side].leg;
        let hip = pelvis + facing * skeleton.rest_offset(skeleton.rig.pelvis, leg.root);
        let ankle = ankle_of(locomotion.feet.foot(side), skeleton);
        let longest = skeleton.length(leg) * MOST_STRETCHED;
        let headroom_squared = longest.powi(2) - (hip - ankle).xz().norm_squared();
        let headroom = headroom_squared.max(LEAST_HEADROOM_SQUARED).sqrt();
        pelvis.y -= (hip.y - ankle.y - headroom).max(0.0);
    }
    pelvis
}

/// The pelvis must be posed already.
pub(super) fn pose_legs(skeleton: &mut Skeleton, locomotion: &Locomotion) {
    let body_ahead = yaw(locomotion.heading()) * Vector3::z();
    for side in Side::BOTH {
        let leg = skeleton.rig.sides[side].leg;
        let ball = skeleton.rig.sides[side].ball;
        let foot = locomotion.feet.foot(side);
        let flat = yaw(foot.heading);
        let knee_ahead = (flat * Vector3::z()).lerp(&body_ahead, KNEE_FOLLOWING_SHARE);
        let reach = Reach {
            goal: ankle_of(foot, skeleton),
            pole: knee_ahead + Vector3::y() * KNEE_RISE,
            rest_pole: Vector3::z(),
            softness: 0.0,
        };
        skeleton.reach(leg, reach);
        skeleton.orient(leg.end, flat * pitch(foot.pitch));
        skeleton.bend(ball, pitch(-foot.pitch.max(0.0) * TOE_BEND_SHARE));
    }
}

fn ankle_of(foot: Foot, skeleton: &Skeleton) -> Point3<f32> {
    let rest_height = skeleton.rest(skeleton.rig.sides.left.leg.end).y;
    at_height(foot.position, rest_height + foot.lift)
}
