//! How much a renderer spends on a picture.

use ash::vk;

use crate::gpu::Gpu;

/// The level of detail of a renderer, which is fixed when it is made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Quality {
    /// Multisampled, with every triangle and every lamp's highlight.
    Fine,
    /// What a software renderer can keep up: coarse meshes, plain edges, and fewer pixels.
    Plain,
}

impl Quality {
    /// The best that this device can draw live.
    pub fn live_on(gpu: &Gpu) -> Quality {
        if gpu.is_software() {
            Quality::Plain
        } else {
            Quality::Fine
        }
    }

    pub(super) fn samples(self) -> vk::SampleCountFlags {
        match self {
            Quality::Fine => vk::SampleCountFlags::TYPE_4,
            Quality::Plain => vk::SampleCountFlags::TYPE_1,
        }
    }
}
