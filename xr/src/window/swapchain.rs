//! A window's surface and its images.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use ash::{khr, vk};
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle};

use crate::gpu::{Gpu, ImageShape, Instance, Owned};
use crate::render::Target;

pub(super) struct Surface {
    raw: vk::SurfaceKHR,
    functions: khr::surface::Instance,
    _instance: Arc<Instance>,
}

impl Drop for Surface {
    fn drop(&mut self) {
        // SAFETY: the swapchain owns this, and destroys itself first.
        unsafe { self.functions.destroy_surface(self.raw, None) };
    }
}

pub(super) struct Swapchain {
    raw: vk::SwapchainKHR,
    functions: khr::swapchain::Device,
    /// Each image, its view, and the semaphore that says it is drawn.
    images: Vec<(vk::Image, Owned<vk::ImageView>, Owned<vk::Semaphore>)>,
    acquired: Owned<vk::Semaphore>,
    pub shape: ImageShape,
    /// The size that was asked for, and whether the display sets the pace. `None` once the images no longer fit the window.
    built_for: Option<(vk::Extent2D, bool)>,
    surface: Surface,
    pub gpu: Arc<Gpu>,
}

fn semaphore(gpu: &Arc<Gpu>) -> Result<Owned<vk::Semaphore>> {
    // SAFETY: the create info is complete.
    Ok(gpu.own(unsafe { gpu.device.create_semaphore(&Default::default(), None) }?))
}

impl Swapchain {
    /// # Safety
    /// The window must outlive the swapchain.
    pub unsafe fn new(window: &winit::window::Window) -> Result<Swapchain> {
        let display = window.display_handle()?.as_raw();
        let instance = Instance::plain(ash_window::enumerate_required_extensions(display)?)?;
        // SAFETY: the caller's promise.
        let raw = unsafe {
            ash_window::create_surface(
                &instance.entry,
                &instance.raw,
                display,
                window.window_handle()?.as_raw(),
                None,
            )
        }?;
        let surface = Surface {
            raw,
            functions: khr::surface::Instance::new(&instance.entry, &instance.raw),
            _instance: instance.clone(),
        };
        // SAFETY: the devices and the surface belong to this instance.
        let choice = instance.best_device(|device, family| unsafe { surface.functions.get_physical_device_surface_support(device, family, raw) } == Ok(true))?;
        let gpu = Gpu::plain(instance.clone(), choice, &[khr::swapchain::NAME.as_ptr()])?;
        // SAFETY: as above.
        let offered = unsafe {
            surface
                .functions
                .get_physical_device_surface_formats(gpu.physical, raw)
        }?;
        let mut formats = [vk::Format::B8G8R8A8_SRGB, vk::Format::R8G8B8A8_SRGB].into_iter();
        let format = formats
            .find(|format| offered.iter().any(|offer| offer.format == *format))
            .context("the display offers no sRGB format")?;
        Ok(Swapchain {
            raw: vk::SwapchainKHR::null(),
            functions: khr::swapchain::Device::new(&instance.raw, &gpu.device),
            images: Vec::new(),
            acquired: semaphore(&gpu)?,
            shape: ImageShape {
                format,
                extent: vk::Extent2D::default(),
                layers: 1,
            },
            built_for: None,
            surface,
            gpu,
        })
    }

    fn rebuild(&mut self, size: vk::Extent2D, is_paced: bool) -> Result<()> {
        use vk::{CompositeAlphaFlagsKHR as Alpha, PresentModeKHR as Mode};
        self.gpu.wait_idle();
        self.images.clear();
        // SAFETY: the device is idle, so the old swapchain is unused; and the create info follows the surface's limits.
        let images = unsafe {
            let limits = self
                .surface
                .functions
                .get_physical_device_surface_capabilities(self.gpu.physical, self.surface.raw)?;
            self.shape.extent = if limits.current_extent.width == u32::MAX {
                size
            } else {
                limits.current_extent
            };
            // A window that has just been minimised has no size.
            if self.shape.extent.width.min(self.shape.extent.height) == 0 {
                self.built_for = None;
                return Ok(());
            }
            // With FIFO, presenting can wait for the display, which a mirror must not do to a headset.
            let modes = self
                .surface
                .functions
                .get_physical_device_surface_present_modes(self.gpu.physical, self.surface.raw)?;
            let mode = [Mode::MAILBOX, Mode::IMMEDIATE]
                .into_iter()
                .find(|mode| !is_paced && modes.contains(mode));
            let alpha = [Alpha::OPAQUE, Alpha::INHERIT]
                .into_iter()
                .find(|alpha| limits.supported_composite_alpha.contains(*alpha));
            let info = vk::SwapchainCreateInfoKHR::default()
                .surface(self.surface.raw)
                .min_image_count(limits.min_image_count.max(2))
                .image_format(self.shape.format)
                .image_extent(self.shape.extent)
                .image_array_layers(1)
                .image_usage(
                    vk::ImageUsageFlags::COLOR_ATTACHMENT
                        | (vk::ImageUsageFlags::TRANSFER_DST & limits.supported_usage_flags),
                )
                .pre_transform(limits.current_transform)
                .composite_alpha(alpha.unwrap_or(Alpha::PRE_MULTIPLIED))
                .present_mode(mode.unwrap_or(Mode::FIFO))
                .clipped(true)
                .old_swapchain(self.raw);
            let new = self.functions.create_swapchain(&info, None)?;
            self.functions
                .destroy_swapchain(std::mem::replace(&mut self.raw, new), None);
            self.functions.get_swapchain_images(self.raw)?
        };
        self.images = images
            .into_iter()
            .map(|image| {
                Ok((
                    image,
                    self.shape.view(&self.gpu, image, 1)?,
                    semaphore(&self.gpu)?,
                ))
            })
            .collect::<Result<_>>()?;
        self.built_for = Some((size, is_paced));
        Ok(())
    }

    /// Calls `draw` and shows the result, unless the window is changing its size. The last frame must be finished.
    pub fn show(
        &mut self,
        size: vk::Extent2D,
        patience: Duration,
        draw: impl FnOnce(&Target) -> Result<()>,
    ) -> Result<()> {
        let is_paced = !patience.is_zero();
        if self.built_for != Some((size, is_paced)) {
            self.rebuild(size, is_paced)?;
        }
        if self.built_for.is_none() {
            return Ok(());
        }
        // SAFETY: the last frame is finished, so nothing waits on the semaphore.
        let shown = match unsafe {
            self.functions.acquire_next_image(
                self.raw,
                patience.as_nanos() as u64,
                *self.acquired,
                vk::Fence::null(),
            )
        } {
            Err(error) => Err(error),
            Ok((index, _)) => {
                let (image, view, drawn) = &self.images[index as usize];
                let semaphores = Some([*self.acquired, **drawn]);
                draw(&Target {
                    image: *image,
                    view: **view,
                    shape: self.shape,
                    final_layout: vk::ImageLayout::PRESENT_SRC_KHR,
                    depth: None,
                    semaphores,
                })?;
                // SAFETY: `draw` has submitted work that signals the semaphore, and leaves the image ready to present.
                unsafe {
                    self.functions.queue_present(
                        self.gpu.queue,
                        &vk::PresentInfoKHR::default()
                            .wait_semaphores(&[**drawn])
                            .swapchains(&[self.raw])
                            .image_indices(&[index]),
                    )
                }
            }
        };
        match shown {
            Ok(true) | Err(vk::Result::ERROR_OUT_OF_DATE_KHR) => self.built_for = None,
            Ok(false) | Err(vk::Result::TIMEOUT | vk::Result::NOT_READY) => {}
            Err(error) => return Err(error.into()),
        }
        Ok(())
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
