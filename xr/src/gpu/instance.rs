//! The Vulkan instance, and the choice of a device.

use std::ffi::c_char;
use std::sync::Arc;

use anyhow::{Context, Result};
use ash::vk;

/// A physical device, and a queue family of it that can draw.
#[derive(Clone, Copy)]
pub(crate) struct DeviceChoice {
    pub physical: vk::PhysicalDevice,
    pub queue_family: u32,
}

/// A Vulkan instance, with the loader that it came from.
pub(crate) struct Instance {
    pub raw: ash::Instance,
    pub entry: ash::Entry,
}

impl Instance {
    /// An instance with these extensions, made by the system's loader.
    pub fn new(extensions: &[*const c_char]) -> Result<Arc<Instance>> {
        Instance::created_by(extensions, |entry, info| {
            // SAFETY: the create info is complete, and outlives the call.
            let created = unsafe { entry.create_instance(info, None) };
            Ok(created.context("no Vulkan driver answers")?.handle())
        })
    }

    /// Leaves the call that makes the instance to `create`, since OpenXR must make a headset's.
    pub fn created_by(
        extensions: &[*const c_char],
        create: impl FnOnce(&ash::Entry, &vk::InstanceCreateInfo) -> Result<vk::Instance>,
    ) -> Result<Arc<Instance>> {
        // SAFETY: this loads the system's Vulkan loader, which the entry keeps loaded.
        let entry = unsafe { ash::Entry::load() }.context("the Vulkan loader is not installed")?;
        let application = vk::ApplicationInfo::default()
            .application_name(c"Nightcap")
            .api_version(vk::API_VERSION_1_3);
        let info = vk::InstanceCreateInfo::default()
            .application_info(&application)
            .enabled_extension_names(extensions);
        let handle = create(&entry, &info)?;
        // SAFETY: the handle was just made through this entry.
        let raw = unsafe { ash::Instance::load(entry.static_fn(), handle) };
        Ok(Arc::new(Instance { raw, entry }))
    }

    pub(super) fn properties(&self, physical: vk::PhysicalDevice) -> vk::PhysicalDeviceProperties {
        // SAFETY: the device belongs to this instance.
        unsafe { self.raw.get_physical_device_properties(physical) }
    }

    /// The device's first queue family that can draw, and that `is_usable` accepts.
    pub fn graphics_queue(
        &self,
        physical: vk::PhysicalDevice,
        is_usable: impl Fn(DeviceChoice) -> bool,
    ) -> Option<DeviceChoice> {
        // SAFETY: the device belongs to this instance.
        let families = unsafe {
            self.raw
                .get_physical_device_queue_family_properties(physical)
        };
        for (queue_family, family) in (0..).zip(families) {
            let choice = DeviceChoice {
                physical,
                queue_family,
            };
            if family.queue_flags.contains(vk::QueueFlags::GRAPHICS) && is_usable(choice) {
                return Some(choice);
            }
        }
        None
    }

    /// The fastest kind of device that has Vulkan 1.3, and that `is_usable` accepts.
    pub fn best_device(&self, is_usable: impl Fn(DeviceChoice) -> bool) -> Result<DeviceChoice> {
        // SAFETY: the instance is alive.
        let devices = unsafe { self.raw.enumerate_physical_devices() };
        devices
            .context("Vulkan finds no device")?
            .into_iter()
            .filter(|device| self.properties(*device).api_version >= vk::API_VERSION_1_3)
            .filter_map(|device| self.graphics_queue(device, &is_usable))
            .min_by_key(|choice| slowness(self.properties(choice.physical).device_type))
            .context("no device has Vulkan 1.3")
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        // SAFETY: everything made from the instance holds it, and so is gone.
        unsafe { self.raw.destroy_instance(None) };
    }
}

/// Ranks the kinds of device, with 0 for the fastest.
fn slowness(kind: vk::PhysicalDeviceType) -> u8 {
    match kind {
        vk::PhysicalDeviceType::DISCRETE_GPU => 0,
        vk::PhysicalDeviceType::INTEGRATED_GPU => 1,
        vk::PhysicalDeviceType::VIRTUAL_GPU => 2,
        _ => 3,
    }
}
