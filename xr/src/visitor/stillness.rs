//! How long something has kept its place.

use nalgebra::Point3;

/// Less than a hand's breadth is no movement.
const MOVEMENT_METRES: f32 = 0.07;

/// Times how long a point has stayed near one place.
#[derive(Clone, Copy)]
pub(super) struct Stillness {
    place: Option<Point3<f32>>,
    seconds: f32,
}

impl Default for Stillness {
    /// What has not been seen to move has always been still.
    fn default() -> Stillness {
        Stillness {
            place: None,
            seconds: f32::MAX,
        }
    }
}

impl Stillness {
    /// Returns the seconds since the point last moved.
    pub fn follow(&mut self, point: Point3<f32>, seconds: f32) -> f32 {
        let place = self.place.get_or_insert(point);
        if (*place - point).norm() > MOVEMENT_METRES {
            *place = point;
            self.seconds = 0.0;
        } else {
            self.seconds += seconds;
        }
        self.seconds
    }
}
