//! A window's Vulkan surface, and what it can be given.

use std::sync::Arc;

use anyhow::{Context, Result};
use ash::{khr, vk};
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle};

use super::pacing::Pacing;
use crate::gpu::{DeviceChoice, Gpu, Instance};

/// A surface on an instance of its own. Its methods take only devices of that instance.
pub(super) struct Surface {
    pub raw: vk::SurfaceKHR,
    functions: khr::surface::Instance,
    pub instance: Arc<Instance>,
}

impl Surface {
    /// # Safety
    /// The window must outlive the surface.
    pub unsafe fn new(window: &winit::window::Window) -> Result<Surface> {
        let display = window.display_handle()?.as_raw();
        let instance = Instance::new(ash_window::enumerate_required_extensions(display)?)?;
        let handle = window.window_handle()?.as_raw();
        // SAFETY: the caller's promise; and the instance has the extensions that the display needs.
        let raw = unsafe {
            ash_window::create_surface(&instance.entry, &instance.raw, display, handle, None)
        }?;
        Ok(Surface {
            raw,
            functions: khr::surface::Instance::new(&instance.entry, &instance.raw),
            instance,
        })
    }

    /// Opens the best device that can present here.
    pub fn open_gpu(&self) -> Result<Arc<Gpu>> {
        let choice = self
            .instance
            .best_device(|choice| self.is_supported_by(choice))?;
        Gpu::new(&self.instance, choice, &[khr::swapchain::NAME.as_ptr()])
    }

    fn is_supported_by(&self, choice: DeviceChoice) -> bool {
        let DeviceChoice {
            physical,
            queue_family,
        } = choice;
        // SAFETY: the device and the surface belong to one instance.
        let support = unsafe {
            self.functions
                .get_physical_device_surface_support(physical, queue_family, self.raw)
        };
        support == Ok(true)
    }

    /// The shaders write linear light, so the format must encode it.
    pub fn srgb_format(&self, gpu: &Gpu) -> Result<vk::Format> {
        // SAFETY: the device and the surface belong to one instance.
        let offered = unsafe {
            self.functions
                .get_physical_device_surface_formats(gpu.physical, self.raw)
        }?;
        [vk::Format::B8G8R8A8_SRGB, vk::Format::R8G8B8A8_SRGB]
            .into_iter()
            .find(|format| offered.iter().any(|offer| offer.format == *format))
            .context("the display offers no sRGB format")
    }

    /// Its limits just now, which change with the window's size.
    pub fn capabilities(&self, gpu: &Gpu) -> Result<vk::SurfaceCapabilitiesKHR> {
        // SAFETY: the device and the surface belong to one instance.
        let capabilities = unsafe {
            self.functions
                .get_physical_device_surface_capabilities(gpu.physical, self.raw)
        }?;
        Ok(capabilities)
    }

    /// With FIFO, presenting can wait for the display, which a mirror must not do to a headset.
    pub fn present_mode(&self, gpu: &Gpu, pacing: Pacing) -> Result<vk::PresentModeKHR> {
        // SAFETY: the device and the surface belong to one instance.
        let offered = unsafe {
            self.functions
                .get_physical_device_surface_present_modes(gpu.physical, self.raw)
        }?;
        let preferred: &[vk::PresentModeKHR] = match pacing {
            Pacing::Display => &[],
            Pacing::Mirror => &[vk::PresentModeKHR::MAILBOX, vk::PresentModeKHR::IMMEDIATE],
        };
        let mode = preferred
            .iter()
            .copied()
            .find(|mode| offered.contains(mode));
        Ok(mode.unwrap_or(vk::PresentModeKHR::FIFO))
    }
}

impl Drop for Surface {
    fn drop(&mut self) {
        // SAFETY: the swapchain owns this, and destroys itself first.
        unsafe { self.functions.destroy_surface(self.raw, None) };
    }
}
