//! Finds the OpenXR runtime and its headset, and has it make a Vulkan device.

use std::ptr;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use ash::vk::{self, Handle};
use openxr as xr;
use openxr::sys::platform::VkGetInstanceProcAddr;

use crate::gpu::{Gpu, Instance};

/// An OpenXR instance that has a headset.
pub(super) struct Runtime {
    pub instance: xr::Instance,
    pub system: xr::SystemId,
}

impl Runtime {
    /// The error says which of the loader, the runtime and the headset is missing.
    pub fn find() -> Result<Runtime> {
        // SAFETY: this loads the system's OpenXR loader, which the entry keeps loaded.
        let entry = unsafe { xr::Entry::load(&()) }
            .map_err(|_| anyhow!("the OpenXR loader is not installed"))?;
        let offered = entry
            .enumerate_extensions()
            .map_err(|_| anyhow!("no OpenXR runtime is installed"))?;
        ensure!(
            offered.khr_vulkan_enable2,
            "the OpenXR runtime does not offer Vulkan"
        );

        let mut wanted = xr::ExtensionSet::default();
        wanted.khr_vulkan_enable2 = true;
        wanted.ext_hand_tracking = offered.ext_hand_tracking;
        wanted.ext_local_floor = offered.ext_local_floor;
        wanted.ext_user_presence = offered.ext_user_presence;
        wanted.khr_composition_layer_depth = offered.khr_composition_layer_depth;
        let application = xr::ApplicationInfo {
            application_name: "Nightcap",
            application_version: 1,
            engine_name: "Nightcap",
            engine_version: 1,
            api_version: xr::Version::new(1, 0, 0),
        };
        let instance = entry
            .create_instance(&application, &wanted, &[], &())
            .context("the OpenXR runtime is not running")?;
        let system = instance
            .system(xr::FormFactor::HEAD_MOUNTED_DISPLAY)
            .context("the OpenXR runtime finds no headset")?;
        Ok(Runtime { instance, system })
    }

    /// Names the headset, the runtime and its version.
    pub fn describe(&self) -> Result<String> {
        let runtime = self.instance.properties()?;
        let headset = self.instance.system_properties(self.system)?;
        Ok(format!(
            "{}, through {} {}",
            headset.system_name, runtime.runtime_name, runtime.runtime_version
        ))
    }

    /// Opens the device that drives the headset. Under `XR_KHR_vulkan_enable2` the runtime makes
    /// the Vulkan instance and device itself, so that it can add the extensions that it needs.
    pub fn open_gpu(&self) -> Result<Arc<Gpu>> {
        // The specification demands this call before a session is made.
        self.instance
            .graphics_requirements::<xr::Vulkan>(self.system)?;
        let vulkan = Instance::created_by(&[], |entry, info| self.create_instance(entry, info))?;

        let vulkan_handle = vulkan.raw.handle().as_raw() as _;
        // SAFETY: the runtime has just made this instance.
        let physical = unsafe {
            self.instance
                .vulkan_graphics_device(self.system, vulkan_handle)
        }?;
        let physical = vk::PhysicalDevice::from_raw(physical as u64);
        let choice = vulkan
            .graphics_queue(physical, |_| true)
            .context("the headset's device cannot draw")?;
        Gpu::created_by(&vulkan, choice, &[], |info| {
            self.create_device(&vulkan.entry, physical, info)
        })
    }

    fn create_instance(
        &self,
        entry: &ash::Entry,
        info: &vk::InstanceCreateInfo,
    ) -> Result<vk::Instance> {
        let info = ptr::from_ref(info).cast();
        // SAFETY: the create info is complete, and outlives the call.
        let created = unsafe {
            self.instance
                .create_vulkan_instance(self.system, function_loader(entry), info)
        }?;
        let handle = created.map_err(vk::Result::from_raw)?;
        Ok(vk::Instance::from_raw(handle as u64))
    }

    fn create_device(
        &self,
        entry: &ash::Entry,
        physical: vk::PhysicalDevice,
        info: &vk::DeviceCreateInfo,
    ) -> Result<vk::Device> {
        let physical = physical.as_raw() as _;
        let info = ptr::from_ref(info).cast();
        // SAFETY: the runtime chose this device, and the create info outlives the call.
        let created = unsafe {
            self.instance
                .create_vulkan_device(self.system, function_loader(entry), physical, info)
        }?;
        let handle = created.map_err(vk::Result::from_raw)?;
        Ok(vk::Device::from_raw(handle as u64))
    }
}

/// `vkGetInstanceProcAddr`, through which the runtime reaches Vulkan.
fn function_loader(entry: &ash::Entry) -> VkGetInstanceProcAddr {
    let loader = entry.static_fn().get_instance_proc_addr;
    // SAFETY: both types are that function, as the two crates spell it.
    unsafe { std::mem::transmute::<vk::PFN_vkGetInstanceProcAddr, VkGetInstanceProcAddr>(loader) }
}
