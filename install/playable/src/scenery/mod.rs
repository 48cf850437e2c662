//! A story's cast and set: built from their recipes on first use, and kept in the cache.

mod assets;
mod model_cache;
mod png;
mod portrait;

pub use assets::{assets, assets_with, build_built_in, font};
pub use png::save_picture;

/// The height of a window's view.
pub const WINDOW_DEGREES: f32 = 52.0;
