//! The recipe for a set. The floor plan and the picture are both made from it.
//!
//! Lengths are metres. `x` runs east, `y` up and `z` south. A `facing` is in degrees: 0 faces
//! south, 90 east.

mod geometry;
mod recipe;
mod validation;

pub use geometry::{Area, forward, heading, turn};
pub use recipe::{Finish, Lamp, Mark, Opening, OpeningKind, Piece, PieceKind, Room, Set};
