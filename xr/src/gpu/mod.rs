//! The Vulkan instance and device, and owners for the objects that are made on them.
//!
//! Each object holds what it was made from, so dropping them destroys them in a valid order.

mod buffer;
mod commands;
mod device;
mod image;
mod instance;
mod memory;
mod owned;
mod texture;

pub(crate) use buffer::Buffer;
pub(crate) use commands::{CommandBuffer, Commands, run_now};
pub(crate) use device::Gpu;
pub use device::{VulkanDevice, describe_vulkan};
pub(crate) use image::{DEPTH_FORMAT, Image, ImageHandles, ImageShape};
pub(crate) use instance::{DeviceChoice, Instance};
pub(crate) use owned::Owned;
pub(crate) use texture::{TextureKind, upload_texture};
