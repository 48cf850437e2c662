//! Meshes, materials, skeletons and baked light, as plain data: what the builder makes and the
//! renderer draws. It knows nothing of Vulkan or of stories.
//!
//! Lengths are metres, and `y` points up. Colours and light are linear RGB.

#![warn(missing_docs)]

mod bounds;
mod lighting;
mod material;
mod mesh;
mod model;

pub use bounds::Bounds;
pub use lighting::{LIGHTMAP_RANGE, Lamp, Lighting, Probes};
pub use material::{Material, Shading};
pub use mesh::{FaceShape, Mesh, Shift, Vertex};
pub use model::{Bone, Model};
