//! Where a prop is held, by the cast and the visitor alike.

use nalgebra::Vector3;
use nightcap_drama::{Story, ThingId};

/// A prop is held this share of the way up.
pub(crate) const GRIP_HEIGHT: f32 = 0.45;

/// From the middle of an upright prop's base to where a hand holds it.
pub fn grip_offset(story: &Story, prop: ThingId) -> Vector3<f32> {
    Vector3::y() * story.size_of(prop).y * GRIP_HEIGHT
}
