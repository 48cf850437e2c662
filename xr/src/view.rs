//! A point of view, and its projection.

use nalgebra::{Isometry3, Matrix4, Point3, Translation3, Vector3};

use crate::math::facing;

/// Nothing nearer than this is drawn.
pub(crate) const NEAR_METRES: f32 = 0.05;
/// Nothing further than this is drawn.
pub(crate) const FAR_METRES: f32 = 200.0;

/// The tangents of the angles from straight ahead to each edge of a picture. As in OpenXR, those
/// to the left and down are negative. A headset's eye is not symmetric.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FieldOfView {
    pub left: f32,
    pub right: f32,
    pub up: f32,
    pub down: f32,
}

/// One eye, or a window's camera.
#[derive(Clone, Copy, Debug)]
pub struct View {
    /// Where it is on the set. It looks along its own -z.
    pub pose: Isometry3<f32>,
    pub(crate) field: FieldOfView,
}

impl View {
    /// An upright camera. `aspect` is the picture's width over its height.
    pub fn looking(
        position: Point3<f32>,
        gaze: Vector3<f32>,
        vertical_degrees: f32,
        aspect: f32,
    ) -> View {
        let up = (vertical_degrees.to_radians() / 2.0).tan();
        View {
            pose: upright_pose(position, gaze),
            field: FieldOfView {
                left: -up * aspect,
                right: up * aspect,
                up,
                down: -up,
            },
        }
    }

    /// The same view from this far to the right, as for one eye of a pair.
    pub fn shifted(self, metres: f32) -> View {
        View {
            pose: self.pose * Translation3::new(metres, 0.0, 0.0),
            ..self
        }
    }

    /// Where it looks from.
    pub(crate) fn position(&self) -> Point3<f32> {
        self.pose.translation.vector.into()
    }

    /// An off-axis perspective projection into Vulkan's clip space: y down, and depth from 0 to 1.
    pub(crate) fn clip_from_world(&self) -> Matrix4<f32> {
        let FieldOfView {
            left,
            right,
            up,
            down,
        } = self.field;
        let width = right - left;
        let height = down - up;
        let depth = FAR_METRES / (NEAR_METRES - FAR_METRES);
        let rows = [
            [2.0 / width, 0.0, (right + left) / width, 0.0],
            [0.0, 2.0 / height, (up + down) / height, 0.0],
            [0.0, 0.0, depth, depth * NEAR_METRES],
            [0.0, 0.0, -1.0, 0.0],
        ];
        Matrix4::from_row_slice(rows.as_flattened()) * self.pose.inverse().to_homogeneous()
    }

    /// Frustum culling: false only if the sphere lies wholly beyond one of the four side planes.
    pub(crate) fn may_see(&self, centre: Point3<f32>, radius: f32) -> bool {
        let local = self.pose.inverse_transform_point(&centre);
        let is_within =
            |offset: f32, tangent: f32| offset + local.z * tangent < radius * tangent.hypot(1.0);
        is_within(local.x, self.field.right)
            && is_within(-local.x, -self.field.left)
            && is_within(local.y, self.field.up)
            && is_within(-local.y, -self.field.down)
    }
}

/// The pose of an eye that is not rolled, and looks along its own -z.
pub(crate) fn upright_pose(position: Point3<f32>, gaze: Vector3<f32>) -> Isometry3<f32> {
    Isometry3::from_parts(position.into(), facing(-gaze, Vector3::y()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square_view() -> View {
        View::looking(Point3::origin(), -Vector3::z(), 90.0, 1.0)
    }

    #[test]
    fn the_near_top_right_corner_lands_on_vulkans() {
        let corner = Point3::new(1.0, 1.0, -1.0) * NEAR_METRES;
        let clip = square_view().clip_from_world().transform_point(&corner);
        assert!((clip - Point3::new(1.0, -1.0, 0.0)).norm() < 1e-5);
    }

    #[test]
    fn a_sphere_is_culled_only_when_all_of_it_is_outside() {
        let beside = Point3::new(3.0, 0.0, -2.0);
        assert!(square_view().may_see(beside, 0.8));
        assert!(!square_view().may_see(beside, 0.6));
        assert!(!square_view().may_see(Point3::new(0.0, 0.0, 2.0), 0.5));
    }
}
