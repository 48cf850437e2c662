//! Where a visitor whose hands are not tracked carries a prop.

use nalgebra::Vector3;

use crate::side::Side;

const ASIDE_METRES: f32 = 0.2;
const BELOW_METRES: f32 = 0.15;
const AHEAD_METRES: f32 = 0.46;

/// From the eyes to what a hand carries: to the left, up, and ahead.
pub(crate) fn carrying_offset(side: Side) -> Vector3<f32> {
    Vector3::new(side.sign() * ASIDE_METRES, -BELOW_METRES, AHEAD_METRES)
}
