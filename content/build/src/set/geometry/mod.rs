//! Plain shapes, and the operations on meshes that building a set needs.

mod edit;
mod rectangle;
mod shapes;

pub use edit::{drop_unused_vertices, subdivide, transform};
pub use rectangle::{CORNERS, Mapping, Rectangle, add_box, box_faces};
pub use shapes::{curtain, cushion, lathe};
