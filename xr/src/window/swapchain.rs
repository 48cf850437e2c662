//! The images that a window shows, which are made again whenever its size changes.

use std::sync::Arc;

use anyhow::Result;
use ash::khr;
use ash::prelude::VkResult;
use ash::vk::{self, CompositeAlphaFlagsKHR as CompositeAlpha};

use super::pacing::Pacing;
use super::surface::Surface;
use crate::gpu::{Gpu, ImageHandles, ImageShape, Owned};
use crate::render::{Semaphores, Target};

struct SwapchainImage {
    raw: vk::Image,
    view: Owned<vk::ImageView>,
    /// Signalled when the image is ready to be presented.
    drawn: Owned<vk::Semaphore>,
}

/// What a swapchain was asked for when it was built.
#[derive(Clone, Copy, PartialEq)]
struct Request {
    size: vk::Extent2D,
    pacing: Pacing,
}

/// A window's images, with the surface and the device that they belong to.
pub(super) struct Swapchain {
    raw: vk::SwapchainKHR,
    functions: khr::swapchain::Device,
    images: Vec<SwapchainImage>,
    /// Signalled when the image that was last acquired may be drawn into.
    acquired: Owned<vk::Semaphore>,
    pub shape: ImageShape,
    /// `None` while there are no images that fit the window.
    built_for: Option<Request>,
    surface: Surface,
    pub gpu: Arc<Gpu>,
}

impl Swapchain {
    /// Opens a device for the window. The images are made when they are first needed.
    ///
    /// # Safety
    /// The window must outlive the swapchain.
    pub unsafe fn new(window: &winit::window::Window) -> Result<Swapchain> {
        // SAFETY: the caller's promise.
        let surface = unsafe { Surface::new(window) }?;
        let gpu = surface.open_gpu()?;
        let shape = ImageShape {
            format: surface.srgb_format(&gpu)?,
            extent: vk::Extent2D::default(),
            layers: 1,
        };
        Ok(Swapchain {
            raw: vk::SwapchainKHR::null(),
            functions: khr::swapchain::Device::new(&surface.instance.raw, &gpu.device),
            images: Vec::new(),
            acquired: create_semaphore(&gpu)?,
            shape,
            built_for: None,
            surface,
            gpu,
        })
    }

    /// Calls `draw` and shows the result, unless the window is changing its size or has no image
    /// free. The last frame must be finished.
    pub fn show(
        &mut self,
        size: vk::Extent2D,
        pacing: Pacing,
        draw: impl FnOnce(&Target) -> Result<()>,
    ) -> Result<()> {
        let request = Request { size, pacing };
        if self.built_for != Some(request) {
            self.rebuild(request)?;
        }
        if self.built_for.is_none() {
            return Ok(());
        }
        let is_suboptimal = match self.acquire(pacing) {
            Ok(index) => {
                draw(&self.target(index))?;
                self.present(index)
            }
            Err(error) => Err(error),
        };
        match is_suboptimal {
            Ok(true) | Err(vk::Result::ERROR_OUT_OF_DATE_KHR) => self.built_for = None,
            Ok(false) | Err(vk::Result::TIMEOUT | vk::Result::NOT_READY) => {}
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    /// Returns the index of the image to draw into.
    fn acquire(&self, pacing: Pacing) -> VkResult<u32> {
        let timeout = pacing.patience().as_nanos() as u64;
        let no_fence = vk::Fence::null();
        // SAFETY: the last frame is finished, so nothing waits on the semaphore.
        let (index, _is_suboptimal) = unsafe {
            self.functions
                .acquire_next_image(self.raw, timeout, *self.acquired, no_fence)
        }?;
        Ok(index)
    }

    fn target(&self, index: u32) -> Target {
        let image = &self.images[index as usize];
        Target {
            colour: ImageHandles {
                image: image.raw,
                view: *image.view,
            },
            shape: self.shape,
            final_layout: vk::ImageLayout::PRESENT_SRC_KHR,
            depth: None,
            semaphores: Some(Semaphores {
                acquired: *self.acquired,
                drawn: *image.drawn,
            }),
        }
    }

    /// Returns true if the images no longer suit the window.
    fn present(&self, index: u32) -> VkResult<bool> {
        let drawn = [*self.images[index as usize].drawn];
        let swapchains = [self.raw];
        let indices = [index];
        let info = vk::PresentInfoKHR::default()
            .wait_semaphores(&drawn)
            .swapchains(&swapchains)
            .image_indices(&indices);
        // SAFETY: work has been submitted that signals the semaphore, and leaves the image ready.
        unsafe { self.functions.queue_present(self.gpu.queue, &info) }
    }

    fn rebuild(&mut self, request: Request) -> Result<()> {
        self.gpu.wait_idle();
        self.images.clear();
        let limits = self.surface.capabilities(&self.gpu)?;
        let is_size_free = limits.current_extent.width == u32::MAX;
        self.shape.extent = if is_size_free {
            request.size
        } else {
            limits.current_extent
        };
        // A window that has just been minimised has no size.
        if self.shape.extent.width.min(self.shape.extent.height) == 0 {
            self.built_for = None;
            return Ok(());
        }

        let mode = self.surface.present_mode(&self.gpu, request.pacing)?;
        let info = self.create_info(&limits, mode);
        // SAFETY: the device is idle, so the old swapchain is unused; and the create info follows
        // the surface's limits.
        let images = unsafe {
            let new = self.functions.create_swapchain(&info, None)?;
            let old = std::mem::replace(&mut self.raw, new);
            self.functions.destroy_swapchain(old, None);
            self.functions.get_swapchain_images(self.raw)?
        };
        let images = images.into_iter().map(|raw| self.adopt(raw));
        self.images = images.collect::<Result<_>>()?;
        self.built_for = Some(request);
        Ok(())
    }

    fn create_info(
        &self,
        limits: &vk::SurfaceCapabilitiesKHR,
        mode: vk::PresentModeKHR,
    ) -> vk::SwapchainCreateInfoKHR<'static> {
        let alpha = [CompositeAlpha::OPAQUE, CompositeAlpha::INHERIT]
            .into_iter()
            .find(|alpha| limits.supported_composite_alpha.contains(*alpha))
            .unwrap_or(CompositeAlpha::PRE_MULTIPLIED);
        // A scene that was drawn small is copied in.
        let copying = vk::ImageUsageFlags::TRANSFER_DST & limits.supported_usage_flags;
        vk::SwapchainCreateInfoKHR::default()
            .surface(self.surface.raw)
            .min_image_count(limits.min_image_count.max(2))
            .image_format(self.shape.format)
            .image_extent(self.shape.extent)
            .image_array_layers(1)
            .image_usage(vk::ImageUsageFlags::COLOR_ATTACHMENT | copying)
            .pre_transform(limits.current_transform)
            .composite_alpha(alpha)
            .present_mode(mode)
            .clipped(true)
            .old_swapchain(self.raw)
    }

    fn adopt(&self, raw: vk::Image) -> Result<SwapchainImage> {
        Ok(SwapchainImage {
            raw,
            view: self.shape.create_view(&self.gpu, raw, 1)?,
            drawn: create_semaphore(&self.gpu)?,
        })
    }
}

impl Drop for Swapchain {
    fn drop(&mut self) {
        self.gpu.wait_idle();
        self.images.clear();
        // SAFETY: the device is idle, and the images' views are gone.
        unsafe { self.functions.destroy_swapchain(self.raw, None) };
    }
}

fn create_semaphore(gpu: &Arc<Gpu>) -> Result<Owned<vk::Semaphore>> {
    // SAFETY: the create info is complete.
    let semaphore = unsafe { gpu.device.create_semaphore(&Default::default(), None) }?;
    Ok(Owned::new(gpu, semaphore))
}
