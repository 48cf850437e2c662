//! From the floor plan into space. The plan's `y` is space's `z`.

use nalgebra::{Point2, Point3, Vector2, Vector3};

/// The point at a height above one on the plan.
pub fn above(point: Point2<f32>, height: f32) -> Point3<f32> {
    Point3::new(point.x, height, point.y)
}

/// The level vector for one on the plan.
pub fn level(vector: Vector2<f32>) -> Vector3<f32> {
    Vector3::new(vector.x, 0.0, vector.y)
}
