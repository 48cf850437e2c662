//! The places at which light is measured.

use nalgebra::{Point3, Vector3};

/// Samples float this far off a surface, so that their rays do not meet it.
pub const CLEARANCE_METRES: f32 = 0.004;

/// Linear red, green and blue.
pub type Light = Vector3<f32>;

/// A point whose light is wanted, and the way that its surface faces.
#[derive(Clone, Copy)]
pub struct Sample {
    pub point: Point3<f32>,
    pub normal: Vector3<f32>,
}

/// A weighted mean of light, so far.
#[derive(Clone, Copy)]
pub struct Mean {
    sum: Light,
    weight: f32,
}

impl Mean {
    pub fn starting_with(light: Light, weight: f32) -> Mean {
        Mean {
            sum: light * weight,
            weight,
        }
    }

    pub fn add(&mut self, light: Light, weight: f32) {
        self.sum += light * weight;
        self.weight += weight;
    }

    pub fn light(self) -> Light {
        self.sum / self.weight
    }
}
