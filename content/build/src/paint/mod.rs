//! Colours, noise, and the textures that are generated rather than fetched.
//!
//! A texture is a function from a place, (0, 0) at its top left and (1, 1) at its bottom right, to
//! a colour. The numbers in those functions were chosen by eye.

pub mod colour;
pub mod noise;
mod paintings;
mod skyline;
mod surfaces;
mod textures;

pub use textures::{PORTRAIT, generate_texture};
