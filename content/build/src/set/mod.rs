//! Builds a set from its recipe: the rooms, what stands in them, and their light.
//!
//! Rooms and pieces add their meshes to a `SetBuilder`. The light is baked once all are in place.

mod assembly;
mod bake;
mod builder;
mod furniture;
mod geometry;
mod join;
mod pieces;
mod rooms;
mod trial;

pub use assembly::assemble;
pub use trial::set_faults;
