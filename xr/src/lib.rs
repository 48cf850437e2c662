//! The picture: one Vulkan renderer with three presenters, animated bodies, and the visitor's hands.
//!
//! A [`Scene`] gives the story's stage a body, and makes a [`Picture`] of it. A [`Headset`], a
//! [`Window`] or an [`Offscreen`] shows that. None of them knows of beats or words.

mod acting;
mod font;
mod gltf_file;
mod gpu;
mod headset;
pub mod model;
mod offscreen;
mod overlay;
mod picture;
mod render;
mod scene;
mod visitor;
mod window;

pub use acting::Repertoire;
pub use font::Font;
pub use gpu::describe_vulkan;
pub use headset::Headset;
pub use offscreen::Offscreen;
pub use overlay::{Align, Colour, Overlay, TextStyle};
pub use picture::{Assets, Picture, View};
pub use render::FrameCost;
pub use scene::{Camera, Moment, Scene, Scrutiny};
pub use visitor::{
    Grasp, Hand, Palm, Setting, Touch, Tracking, Travel, Walker, overlook, try_gestures,
};
pub use window::{Input, Key, Window};
