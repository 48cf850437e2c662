//! Rotations and directions. The world's +y is up, and a body at rest faces +z.

use nalgebra::{Matrix4, Point2, Point3, Unit, UnitQuaternion, Vector2, Vector3};

/// A rotation in three dimensions.
pub(crate) type Rotation = UnitQuaternion<f32>;

/// The top three rows of a transform, as the shaders take it. The fourth is always `0 0 0 1`.
pub(crate) type AffineRows = [[f32; 4]; 3];

/// The rotation that takes +z to `along`, and +y as near to `up` as it can.
pub(crate) fn facing(along: Vector3<f32>, up: Vector3<f32>) -> Rotation {
    let are_apart = along.cross(&up).norm_squared() > 1e-10;
    let up = if are_apart {
        up
    } else {
        along.yzx() + Vector3::x()
    };
    Rotation::face_towards(&along, &up)
}

/// A right-handed rotation about any axis.
pub(crate) fn degrees_about(axis: Unit<Vector3<f32>>, degrees: f32) -> Rotation {
    Rotation::from_axis_angle(&axis, degrees.to_radians())
}

/// A turn to the left, in radians. It takes a body at rest to this heading.
pub(crate) fn yaw(radians: f32) -> Rotation {
    Rotation::from_axis_angle(&Vector3::y_axis(), radians)
}

/// A tip forward and down, in radians.
pub(crate) fn pitch(radians: f32) -> Rotation {
    Rotation::from_axis_angle(&Vector3::x_axis(), radians)
}

/// Spherical linear interpolation. Where that is not defined, it goes straight to the end.
pub(crate) fn blend(from: Rotation, to: Rotation, share: f32) -> Rotation {
    from.try_slerp(&to, share, 1e-6).unwrap_or(to)
}

/// On the floor, the direction to the left of someone who faces `ahead`.
pub(crate) fn left_of(ahead: Vector2<f32>) -> Vector2<f32> {
    Vector2::new(ahead.y, -ahead.x)
}

/// The point this far above a place on the floor.
pub(crate) fn at_height(place: Point2<f32>, height: f32) -> Point3<f32> {
    Point3::new(place.x, height, place.y)
}

/// Drops the last row of an affine transform.
pub(crate) fn affine_rows(matrix: &Matrix4<f32>) -> AffineRows {
    std::array::from_fn(|row| std::array::from_fn(|column| matrix[(row, column)]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn facing_straight_up_is_still_a_rotation() {
        let ahead = facing(Vector3::y(), Vector3::y()) * Vector3::z();
        assert!((ahead - Vector3::y()).norm() < 1e-6);
    }

    #[test]
    fn a_quarter_turn_faces_left() {
        let ahead = yaw(std::f32::consts::FRAC_PI_2) * Vector3::z();
        assert!((ahead.xz() - left_of(Vector3::z().xz())).norm() < 1e-6);
    }
}
