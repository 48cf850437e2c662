//! From OpenXR's types to this crate's.

use nalgebra::{Isometry3, Point3, Quaternion, Translation3, UnitQuaternion};
use openxr::{self as xr, SpaceLocationFlags};

use crate::view::FieldOfView;
use crate::visitor::HandJoints;

pub(super) fn isometry(pose: xr::Posef) -> Isometry3<f32> {
    let xr::Vector3f { x, y, z } = pose.position;
    let translation = Translation3::new(x, y, z);
    let xr::Quaternionf { x, y, z, w } = pose.orientation;
    let rotation = UnitQuaternion::new_normalize(Quaternion::new(w, x, y, z));
    Isometry3::from_parts(translation, rotation)
}

pub(super) fn field_of_view(angles: xr::Fovf) -> FieldOfView {
    FieldOfView {
        left: angles.angle_left.tan(),
        right: angles.angle_right.tan(),
        up: angles.angle_up.tan(),
        down: angles.angle_down.tan(),
    }
}

/// Takes a hand's joints onto the set. A hand can be active and yet have joints that are not valid.
pub(super) fn hand_joints(
    locations: &xr::HandJointLocations,
    to_set: &Isometry3<f32>,
) -> Option<HandJoints> {
    let are_valid = locations.iter().all(|joint| {
        joint
            .location_flags
            .contains(SpaceLocationFlags::POSITION_VALID)
    });
    let points = locations.map(|joint| Point3::from(isometry(joint.pose).translation.vector));
    let are_finite = points.iter().all(|point| point.coords.sum().is_finite());
    (are_valid && are_finite).then(|| HandJoints(points.map(|point| to_set * point)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_joint_that_is_not_valid_is_no_hand() {
        let joint = xr::HandJointLocation {
            location_flags: SpaceLocationFlags::POSITION_VALID,
            pose: xr::Posef::IDENTITY,
            radius: 0.01,
        };
        let mut locations = [joint; xr::HAND_JOINT_COUNT];
        assert!(hand_joints(&locations, &Isometry3::identity()).is_some());
        locations[9].location_flags = SpaceLocationFlags::EMPTY;
        assert!(hand_joints(&locations, &Isometry3::identity()).is_none());
    }
}
