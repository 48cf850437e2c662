//! What a presenter gives the renderer to draw into.

use ash::vk;

use crate::gpu::{ImageHandles, ImageShape};

/// The image to draw into, and what is to happen round the drawing.
pub(crate) struct Target {
    pub colour: ImageHandles,
    pub shape: ImageShape,
    /// The layout that the colour image is left in.
    pub final_layout: vk::ImageLayout,
    /// Where the depth is wanted too.
    pub depth: Option<ImageHandles>,
    pub semaphores: Option<Semaphores>,
}

impl Target {
    /// A target that takes no depth, and that nothing else on the device waits for.
    pub fn new(colour: ImageHandles, shape: ImageShape, final_layout: vk::ImageLayout) -> Target {
        Target {
            colour,
            shape,
            final_layout,
            depth: None,
            semaphores: None,
        }
    }
}

/// They order the drawing between a swapchain's acquiring and its presenting.
#[derive(Clone, Copy)]
pub(crate) struct Semaphores {
    /// The drawing waits for this.
    pub acquired: vk::Semaphore,
    /// The drawing signals this.
    pub drawn: vk::Semaphore,
}
