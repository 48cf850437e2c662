//! The runtime's images, for colour or for depth. Each has a layer for each eye.

use std::sync::Arc;

use anyhow::Result;
use ash::vk::{self, Handle};
use openxr as xr;

use crate::gpu::{Gpu, ImageHandles, ImageShape, Owned};
use crate::side::Side;

struct SwapchainImage {
    raw: vk::Image,
    view: Owned<vk::ImageView>,
}

/// An OpenXR swapchain, with a view of each image. The views are dropped before their images.
pub(super) struct Swapchain {
    images: Vec<SwapchainImage>,
    raw: xr::Swapchain<xr::Vulkan>,
    pub shape: ImageShape,
}

impl Swapchain {
    pub fn new(
        session: &xr::Session<xr::Vulkan>,
        gpu: &Arc<Gpu>,
        shape: ImageShape,
        usage: xr::SwapchainUsageFlags,
    ) -> Result<Swapchain> {
        let raw = session.create_swapchain(&xr::SwapchainCreateInfo {
            create_flags: xr::SwapchainCreateFlags::EMPTY,
            usage_flags: usage | xr::SwapchainUsageFlags::SAMPLED,
            format: shape.format.as_raw() as u32,
            sample_count: 1,
            width: shape.extent.width,
            height: shape.extent.height,
            face_count: 1,
            array_size: shape.layers,
            mip_count: 1,
        })?;
        let mut images = Vec::new();
        for handle in raw.enumerate_images()? {
            let image = vk::Image::from_raw(handle);
            images.push(SwapchainImage {
                raw: image,
                view: shape.create_view(gpu, image, 1)?,
            });
        }
        Ok(Swapchain { images, raw, shape })
    }

    /// Takes the next image, and waits until the runtime has finished reading it.
    pub fn acquire(&mut self) -> Result<ImageHandles> {
        let index = self.raw.acquire_image()?;
        self.raw.wait_image(xr::Duration::INFINITE)?;
        let image = &self.images[index as usize];
        Ok(ImageHandles {
            image: image.raw,
            view: *image.view,
        })
    }

    /// Gives the image back. Its drawing must have been submitted, but need not be finished.
    pub fn release(&mut self) -> Result<()> {
        Ok(self.raw.release_image()?)
    }

    /// One eye's layer of the image that was last released.
    pub fn layer_of(&self, eye: Side) -> xr::SwapchainSubImage<'_, xr::Vulkan> {
        let whole = xr::Rect2Di {
            offset: xr::Offset2Di::default(),
            extent: xr::Extent2Di {
                width: self.shape.extent.width as i32,
                height: self.shape.extent.height as i32,
            },
        };
        let layer = match eye {
            Side::Left => 0,
            Side::Right => 1,
        };
        xr::SwapchainSubImage::new()
            .swapchain(&self.raw)
            .image_array_index(layer)
            .image_rect(whole)
    }
}
