//! Boxes round points.

use nalgebra::{Point3, Vector3};

/// The smallest box, aligned with the axes, that holds some points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    /// The corner that is least on every axis.
    pub min: Point3<f32>,
    /// The opposite corner.
    pub max: Point3<f32>,
}

impl Bounds {
    /// The box round these points, or `None` if there are none.
    pub fn of(points: impl IntoIterator<Item = [f32; 3]>) -> Option<Bounds> {
        let mut points = points.into_iter().map(Point3::from);
        let first = points.next()?;
        let mut bounds = Bounds {
            min: first,
            max: first,
        };
        for point in points {
            bounds.min = bounds.min.inf(&point);
            bounds.max = bounds.max.sup(&point);
        }
        Some(bounds)
    }

    /// The point halfway between its corners.
    pub fn centre(&self) -> Point3<f32> {
        nalgebra::center(&self.min, &self.max)
    }

    /// Its width, height and depth.
    pub fn size(&self) -> Vector3<f32> {
        self.max - self.min
    }

    /// The radius of the sphere through its corners.
    pub fn radius(&self) -> f32 {
        self.size().norm() / 2.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_axis_is_bounded_on_its_own() {
        let bounds = Bounds::of([[1.0, 6.0, -2.0], [3.0, 2.0, 2.0], [2.0, 3.0, 0.0]]).unwrap();

        assert_eq!(bounds.min, Point3::new(1.0, 2.0, -2.0));
        assert_eq!(bounds.max, Point3::new(3.0, 6.0, 2.0));
        assert_eq!(bounds.centre(), Point3::new(2.0, 4.0, 0.0));
        assert_eq!(bounds.radius(), 3.0);
    }

    #[test]
    fn no_points_have_no_bounds() {
        assert_eq!(Bounds::of([]), None);
    }
}
