//! Images, each with its memory, and the descriptions of their parts that commands need.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use ash::vk;
use gpu_allocator::MemoryLocation;

use super::device::Gpu;
use super::memory::{Memory, Tiling};
use super::owned::Owned;

/// The format of every depth buffer.
pub(crate) const DEPTH_FORMAT: vk::Format = vk::Format::D32_SFLOAT;

/// An image's format and size.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct ImageShape {
    pub format: vk::Format,
    pub extent: vk::Extent2D,
    /// One, or one for each eye.
    pub layers: u32,
}

impl ImageShape {
    /// The shape of a depth buffer to go with it.
    pub fn for_depth(self) -> ImageShape {
        ImageShape {
            format: DEPTH_FORMAT,
            ..self
        }
    }

    /// These mip levels of every layer.
    pub(super) fn levels(&self, levels: Range<u32>) -> vk::ImageSubresourceRange {
        let aspect = if self.format == DEPTH_FORMAT {
            vk::ImageAspectFlags::DEPTH
        } else {
            vk::ImageAspectFlags::COLOR
        };
        vk::ImageSubresourceRange::default()
            .aspect_mask(aspect)
            .base_mip_level(levels.start)
            .level_count(levels.len() as u32)
            .layer_count(self.layers)
    }

    /// All of an image that has no mipmaps.
    pub fn whole(&self) -> vk::ImageSubresourceRange {
        self.levels(0..1)
    }

    /// One mip level of a colour image, as a copy or a blit names it.
    pub fn level(&self, level: u32) -> vk::ImageSubresourceLayers {
        vk::ImageSubresourceLayers::default()
            .aspect_mask(vk::ImageAspectFlags::COLOR)
            .mip_level(level)
            .layer_count(self.layers)
    }

    /// The opposite corners of one mip level, for a blit.
    pub fn corners(&self, level: u32) -> [vk::Offset3D; 2] {
        let far_corner = vk::Offset3D {
            x: (self.extent.width >> level).max(1) as i32,
            y: (self.extent.height >> level).max(1) as i32,
            z: 1,
        };
        [vk::Offset3D::default(), far_corner]
    }

    /// The region for copying the top level to or from a tightly packed buffer.
    pub fn buffer_copy(&self) -> vk::BufferImageCopy {
        vk::BufferImageCopy::default()
            .image_subresource(self.level(0))
            .image_extent(self.extent.into())
    }

    /// The multiview mask that draws into every layer at once. It is 0, off, for one layer.
    pub fn view_mask(&self) -> u32 {
        if self.layers > 1 {
            (1 << self.layers) - 1
        } else {
            0
        }
    }

    /// A view of an image of this shape. The image must outlive it.
    pub fn create_view(
        &self,
        gpu: &Arc<Gpu>,
        image: vk::Image,
        level_count: u32,
    ) -> Result<Owned<vk::ImageView>> {
        let view_type = if self.layers > 1 {
            vk::ImageViewType::TYPE_2D_ARRAY
        } else {
            vk::ImageViewType::TYPE_2D
        };
        let info = vk::ImageViewCreateInfo::default()
            .image(image)
            .format(self.format)
            .view_type(view_type)
            .subresource_range(self.levels(0..level_count));
        // SAFETY: the create info is complete, and matches the image.
        let view = unsafe { gpu.device.create_image_view(&info, None) }?;
        Ok(Owned::new(gpu, view))
    }
}

/// An image and its view, which something else owns.
#[derive(Clone, Copy)]
pub(crate) struct ImageHandles {
    pub image: vk::Image,
    pub view: vk::ImageView,
}

/// An image on the device. Its fields are dropped in this order: the view, the image, the memory.
pub(crate) struct Image {
    view: Owned<vk::ImageView>,
    raw: Owned<vk::Image>,
    pub shape: ImageShape,
    _memory: Memory,
}

impl Image {
    /// An image to draw into, with no mipmaps.
    pub fn attachment(
        gpu: &Arc<Gpu>,
        shape: ImageShape,
        samples: vk::SampleCountFlags,
        usage: vk::ImageUsageFlags,
    ) -> Result<Image> {
        Image::new(gpu, shape, 1, samples, usage)
    }

    pub(super) fn new(
        gpu: &Arc<Gpu>,
        shape: ImageShape,
        level_count: u32,
        samples: vk::SampleCountFlags,
        usage: vk::ImageUsageFlags,
    ) -> Result<Image> {
        let device = &gpu.device;
        let info = vk::ImageCreateInfo::default()
            .image_type(vk::ImageType::TYPE_2D)
            .format(shape.format)
            .extent(shape.extent.into())
            .mip_levels(level_count)
            .array_layers(shape.layers)
            .samples(samples)
            .usage(usage);
        // SAFETY: the create info is complete.
        let raw = Owned::new(gpu, unsafe { device.create_image(&info, None) }?);
        // SAFETY: the image belongs to this device.
        let requirements = unsafe { device.get_image_memory_requirements(*raw) };
        let memory = Memory::allocate(gpu, requirements, MemoryLocation::GpuOnly, Tiling::Optimal)?;
        let allocation = &memory.allocation;
        // SAFETY: the image is bound once, to memory that meets its requirements.
        unsafe { device.bind_image_memory(*raw, allocation.memory(), allocation.offset()) }?;
        Ok(Image {
            view: shape.create_view(gpu, *raw, level_count)?,
            raw,
            shape,
            _memory: memory,
        })
    }

    /// They are valid for as long as the image lives.
    pub fn handles(&self) -> ImageHandles {
        ImageHandles {
            image: *self.raw,
            view: *self.view,
        }
    }
}
