//! The logical device, with its one queue and its allocator.

use std::ffi::c_char;
use std::mem::ManuallyDrop;
use std::sync::{Arc, Mutex};

use anyhow::{Result, ensure};
use ash::vk;
use gpu_allocator::vulkan::{Allocator, AllocatorCreateDesc};

use super::instance::{DeviceChoice, Instance};

/// A Vulkan device with all the features that the renderer needs. Only one thread uses its queue.
pub(crate) struct Gpu {
    pub device: ash::Device,
    pub physical: vk::PhysicalDevice,
    pub queue_family: u32,
    pub queue: vk::Queue,
    pub properties: vk::PhysicalDeviceProperties,
    pub has_anisotropy: bool,
    /// It is dropped by hand, before the device is destroyed.
    pub(super) allocator: ManuallyDrop<Mutex<Allocator>>,
    pub instance: Arc<Instance>,
}

impl Gpu {
    /// The best device, for drawing with no window or headset.
    pub fn headless() -> Result<Arc<Gpu>> {
        let instance = Instance::new(&[])?;
        let choice = instance.best_device(|_| true)?;
        Gpu::new(&instance, choice, &[])
    }

    /// The chosen device, with these extensions.
    pub fn new(
        instance: &Arc<Instance>,
        choice: DeviceChoice,
        extensions: &[*const c_char],
    ) -> Result<Arc<Gpu>> {
        Gpu::created_by(instance, choice, extensions, |info| {
            // SAFETY: the create info is complete, and outlives the call.
            let device = unsafe { instance.raw.create_device(choice.physical, info, None) }?;
            Ok(device.handle())
        })
    }

    /// Leaves the call that makes the device to `create`, since OpenXR must make a headset's.
    pub fn created_by(
        instance: &Arc<Instance>,
        choice: DeviceChoice,
        extensions: &[*const c_char],
        create: impl FnOnce(&vk::DeviceCreateInfo) -> Result<vk::Device>,
    ) -> Result<Arc<Gpu>> {
        let properties = instance.properties(choice.physical);
        ensure!(
            properties.api_version >= vk::API_VERSION_1_3,
            "{} does not have Vulkan 1.3; update its driver",
            name_in(&properties)
        );
        // SAFETY: the device belongs to this instance.
        let offered = unsafe { instance.raw.get_physical_device_features(choice.physical) };
        let has_anisotropy = offered.sampler_anisotropy == vk::TRUE;

        let queues = [vk::DeviceQueueCreateInfo::default()
            .queue_family_index(choice.queue_family)
            .queue_priorities(&[1.0])];
        let features = vk::PhysicalDeviceFeatures::default().sampler_anisotropy(has_anisotropy);
        let mut features_1_1 = vk::PhysicalDeviceVulkan11Features::default().multiview(true);
        let mut features_1_3 = vk::PhysicalDeviceVulkan13Features::default()
            .dynamic_rendering(true)
            .synchronization2(true);
        let info = vk::DeviceCreateInfo::default()
            .queue_create_infos(&queues)
            .enabled_extension_names(extensions)
            .enabled_features(&features)
            .push_next(&mut features_1_1)
            .push_next(&mut features_1_3);
        let handle = create(&info)?;
        // SAFETY: the handle was just made from this instance.
        let device = unsafe { ash::Device::load(instance.raw.fp_v1_0(), handle) };
        // SAFETY: the device was made with one queue in this family.
        let queue = unsafe { device.get_device_queue(choice.queue_family, 0) };
        let allocator = create_allocator(instance, &device, choice.physical)?;

        Ok(Arc::new(Gpu {
            device,
            physical: choice.physical,
            queue_family: choice.queue_family,
            queue,
            properties,
            has_anisotropy,
            allocator: ManuallyDrop::new(Mutex::new(allocator)),
            instance: instance.clone(),
        }))
    }

    /// Whether it draws on the processor, as lavapipe does.
    pub fn is_software(&self) -> bool {
        self.properties.device_type == vk::PhysicalDeviceType::CPU
    }

    /// Waits for all its work. A lost device is as idle as it will ever be, so that is no error.
    pub fn wait_idle(&self) {
        // SAFETY: only one thread uses the queue.
        let _ = unsafe { self.device.device_wait_idle() };
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        // SAFETY: everything made from the device holds it, and so is gone. The allocator is not
        // used again.
        unsafe {
            ManuallyDrop::drop(&mut self.allocator);
            self.device.destroy_device(None);
        }
    }
}

fn create_allocator(
    instance: &Instance,
    device: &ash::Device,
    physical: vk::PhysicalDevice,
) -> Result<Allocator> {
    let description = AllocatorCreateDesc {
        instance: instance.raw.clone(),
        device: device.clone(),
        physical_device: physical,
        debug_settings: Default::default(),
        buffer_device_address: false,
        allocation_sizes: Default::default(),
    };
    Ok(Allocator::new(&description)?)
}

fn name_in(properties: &vk::PhysicalDeviceProperties) -> String {
    let name = properties.device_name_as_c_str().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

/// What a report needs to know of a graphics device.
#[derive(Clone, Debug)]
pub struct VulkanDevice {
    /// As its driver gives it.
    pub name: String,
    /// It draws on the processor, and so slowly.
    pub is_software: bool,
}

/// Opens the device that would draw a window, to show that it works, and describes it.
pub fn describe_vulkan() -> Result<VulkanDevice> {
    let gpu = Gpu::headless()?;
    Ok(VulkanDevice {
        name: name_in(&gpu.properties),
        is_software: gpu.is_software(),
    })
}
