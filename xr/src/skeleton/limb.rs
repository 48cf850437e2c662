//! Two-bone inverse kinematics, solved exactly by the law of cosines.

use nalgebra::{Point3, Vector3};

use super::pose::Skeleton;
use super::rig::Limb;
use crate::math::{Rotation, facing};

/// The shares of its length to which a limb can fold, and stretch.
const MOST_FOLDED: f32 = 0.2;
const MOST_STRETCHED: f32 = 0.999;

/// What is asked of an arm or a leg.
pub(crate) struct Reach {
    /// Where the wrist or the ankle is to go.
    pub goal: Point3<f32>,
    /// The way that the elbow or the knee is to point.
    pub pole: Vector3<f32>,
    /// The way that it points at rest.
    pub rest_pole: Vector3<f32>,
    /// The share of the limb's length over which it straightens gently.
    pub softness: f32,
}

impl Skeleton {
    /// From the shoulder to the wrist, or from the hip to the ankle, when straight.
    pub fn length(&self, limb: Limb) -> f32 {
        let upper = self.rest_offset(limb.root, limb.middle);
        let lower = self.rest_offset(limb.middle, limb.end);
        upper.norm() + lower.norm()
    }

    /// Brings a limb's end as near to the goal as it can go. The end bone is left to the caller.
    pub fn reach(&mut self, limb: Limb, reach: Reach) {
        self.orient(limb.root, Rotation::identity());
        let upper = self.rest_offset(limb.root, limb.middle);
        let lower = self.rest_offset(limb.middle, limb.end);
        let to_goal = reach.goal - self.joint(limb.root).position;
        let distance = extension(to_goal.norm(), self.length(limb), reach.softness);

        // The triangle is solved in a space whose +z leads to the goal, and whose +y is the pole.
        let to_world = facing(to_goal, reach.pole);
        let middle = middle_joint(upper.norm_squared(), lower.norm_squared(), distance);
        let end = Vector3::z() * distance;

        let hinge = to_world * Vector3::x();
        let rest_hinge = reach.rest_pole.cross(&(upper + lower));
        let rotation_of = |at_rest: Vector3<f32>, solved: Vector3<f32>| {
            facing(to_world * solved, hinge) * facing(at_rest, rest_hinge).inverse()
        };
        self.orient(limb.root, rotation_of(upper, middle));
        self.orient(limb.middle, rotation_of(lower, end - middle));
    }
}

/// How far a limb of this length extends toward a goal at the `wanted` distance.
///
/// A joint snaps as a limb comes straight, so the last of the reach is given slowly ("soft IK").
fn extension(wanted: f32, length: f32, softness: f32) -> f32 {
    let soft_from = length * (MOST_STRETCHED - softness);
    let give = length * softness;
    if wanted > soft_from && give > 0.0 {
        soft_from + give * ((wanted - soft_from) / give).tanh()
    } else {
        wanted.clamp(length * MOST_FOLDED, length * MOST_STRETCHED)
    }
}

/// The third corner of a triangle whose base runs from the origin to `distance` along +z.
fn middle_joint(upper_squared: f32, lower_squared: f32, distance: f32) -> Vector3<f32> {
    let along = (upper_squared - lower_squared + distance * distance) / (2.0 * distance);
    let out = (upper_squared - along * along).max(0.0).sqrt();
    Vector3::new(0.0, out, along)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_bones_keep_their_lengths() {
        let middle = middle_joint(0.3 * 0.3, 0.25 * 0.25, 0.4);
        assert!((middle.norm() - 0.3).abs() < 1e-6);
        assert!(((Vector3::z() * 0.4 - middle).norm() - 0.25).abs() < 1e-6);
    }

    #[test]
    fn a_soft_limb_slows_as_it_straightens_and_never_locks() {
        assert_eq!(extension(0.5, 1.0, 0.1), 0.5);
        assert!(extension(0.98, 1.0, 0.1) < extension(0.98, 1.0, 0.0));
        assert!(extension(5.0, 1.0, 0.1) < 1.0);
    }
}
