//! Rectangles and headings on the floor. A point's `y` there is the set's `z`.

use std::f32::consts::{PI, TAU};

use nalgebra::{Point2, Vector2};
use serde::Deserialize;

/// An upright rectangle on the floor: `[west, north, east, south]`.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Area(pub [f32; 4]);

impl Area {
    /// The north-west corner.
    pub fn min(self) -> Point2<f32> {
        Point2::new(self.0[0], self.0[1])
    }

    /// The south-east corner.
    pub fn max(self) -> Point2<f32> {
        Point2::new(self.0[2], self.0[3])
    }

    /// The point halfway between its corners.
    pub fn centre(self) -> Point2<f32> {
        nalgebra::center(&self.min(), &self.max())
    }

    /// Its extent from west to east, and from north to south.
    pub fn size(self) -> Vector2<f32> {
        self.max() - self.min()
    }

    /// Whether the point is inside it, or on its edge.
    pub fn contains(self, point: Point2<f32>) -> bool {
        self.min() <= point && point <= self.max()
    }

    /// The area with each side moved outward by so many metres.
    pub fn grown(self, by: f32) -> Area {
        let [west, north, east, south] = self.0;
        Area([west - by, north - by, east + by, south + by])
    }

    /// The unit vector across the shorter side: the way through an opening.
    pub fn across(self) -> Vector2<f32> {
        if self.size().x < self.size().y {
            Vector2::x()
        } else {
            Vector2::y()
        }
    }
}

/// The direction on the floor that a heading, in radians, faces.
pub fn forward(heading: f32) -> Vector2<f32> {
    Vector2::new(libm::sinf(heading), libm::cosf(heading))
}

/// The heading, in radians, that faces a direction on the floor.
pub fn heading(direction: Vector2<f32>) -> f32 {
    libm::atan2f(direction.x, direction.y)
}

/// The shortest turn from one heading to another.
pub fn turn(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}
