//! The picture: one Vulkan renderer with three presenters, animated bodies, and the visitor's hands.
//!
//! A [`Scene`] gives the story's stage a body, and makes a [`Picture`] of it. A [`Headset`], a
//! [`Window`] or an [`Offscreen`] shows that. In the other direction, a [`GestureReader`], a
//! [`Grasp`] or a [`Walker`] turns what the visitor does into the story's perceptions. None of them
//! knows of beats or words.
//!
//! Lengths are in metres, and +y is up. A place on the floor is a `Point2` of x and z. A heading is
//! in radians to the left of +z. A parameter called `seconds` is the length of the frame.

#![warn(missing_docs)]

mod acting;
mod assets;
mod finger;
mod gltf_file;
mod gpu;
mod grip;
mod headset;
mod input;
mod math;
mod offscreen;
mod overlay;
mod picture;
mod render;
mod repertoire;
mod scene;
mod side;
mod skeleton;
mod view;
mod visitor;
mod window;

pub use acting::Actor;
pub use assets::{Assets, shape_slots};
pub use gltf_file::read_glb;
pub use gpu::{VulkanDevice, describe_vulkan};
pub use grip::grip_offset;
pub use headset::Headset;
pub use input::{Input, Key};
pub use math::{chance, smoothstep, wander};
pub use offscreen::Offscreen;
pub use overlay::{Align, Colour, Font, Overlay, TextStyle};
pub use picture::Picture;
pub use render::FrameCost;
pub use repertoire::Repertoire;
pub use scene::{Camera, Moment, Scene};
pub use side::{PerSide, Side};
pub use view::View;
pub use visitor::{
    GestureReader, Grasp, Hand, PalmMenu, Placement, Posture, Press, Recognised, Surroundings,
    Tracking, Travel, Viewpoint, Walker,
};
pub use window::{Pacing, Window};
