//! Small tools for motion: easing, springs, repeatable noise and rotations.

mod curves;
mod noise;
mod search;
mod spring;
mod vectors;

pub use curves::smoothstep;
pub(crate) use curves::{easing, one_if};
pub use noise::{chance, wander};
pub(crate) use search::least_by;
pub(crate) use spring::Spring;
pub(crate) use vectors::{
    AffineRows, Rotation, affine_rows, at_height, blend, degrees_about, facing, left_of, pitch, yaw,
};
