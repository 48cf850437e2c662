//! Draws a picture into an image of one layer or two. Every presenter uses this.
//!
//! It is a forward renderer with one pass. The assets are uploaded once, and a frame only rewrites
//! a few buffers and records its draws. One frame is in flight at a time.

mod attachments;
mod descriptors;
mod dynamic_resolution;
mod frame_cost;
mod geometry;
mod pass;
mod pipelines;
mod quality;
mod queue;
mod recorder;
mod renderer;
mod shader_data;
mod store;
mod target;
mod timer;

pub use frame_cost::FrameCost;
pub(crate) use quality::Quality;
pub(crate) use renderer::Renderer;
pub(crate) use target::{Semaphores, Target};
