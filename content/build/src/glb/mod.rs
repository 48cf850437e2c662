//! Writes a model as binary glTF 2.0.
//!
//! Any glTF viewer can open the result. What only Nightcap's renderer needs (the shading, the baked
//! light and the coarse triangles) is in `extras`.

mod buffer;
mod document;
mod meshes;

pub use document::write;
