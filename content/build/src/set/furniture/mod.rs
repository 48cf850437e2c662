//! The models that a piece can name: a few that are generated, and Sweet Home 3D's furniture.

mod archive;
mod catalogue;
mod generated;
mod obj;
mod part;

pub use catalogue::Catalogue;
pub use generated::{FRAME, generated_parts};
pub use part::Part;
