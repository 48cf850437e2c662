//! The Vulkan instance and device, and owners for the objects made on them.

mod memory;

use std::ffi::{CStr, c_char};
use std::mem::ManuallyDrop;
use std::ops::Deref;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use ash::vk;
use gpu_allocator::vulkan::{Allocator, AllocatorCreateDesc};

pub(crate) use memory::{Buffer, Image, ImageShape, transition};

pub(crate) struct Instance {
    pub raw: ash::Instance,
    pub entry: ash::Entry,
}

impl Instance {
    /// `create` makes the instance itself, since OpenXR wants to do that for a headset.
    pub fn new(
        extensions: &[*const c_char],
        create: impl FnOnce(&ash::Entry, &vk::InstanceCreateInfo) -> Result<vk::Instance>,
    ) -> Result<Arc<Instance>> {
        // SAFETY: this loads the system's Vulkan loader, which the entry keeps loaded.
        let entry = unsafe { ash::Entry::load() }.context("the Vulkan loader is not installed")?;
        let application = vk::ApplicationInfo::default()
            .application_name(c"Nightcap")
            .api_version(vk::API_VERSION_1_3);
        let handle = create(
            &entry,
            &vk::InstanceCreateInfo::default()
                .application_info(&application)
                .enabled_extension_names(extensions),
        )?;
        // SAFETY: the handle was just made through this entry.
        let raw = unsafe { ash::Instance::load(entry.static_fn(), handle) };
        Ok(Arc::new(Instance { raw, entry }))
    }

    pub fn plain(extensions: &[*const c_char]) -> Result<Arc<Instance>> {
        Instance::new(extensions, |entry, info| {
            // SAFETY: the create info is complete, and outlives the call.
            Ok(unsafe { entry.create_instance(info, None) }
                .context("no Vulkan driver answers")?
                .handle())
        })
    }

    fn properties(&self, physical: vk::PhysicalDevice) -> vk::PhysicalDeviceProperties {
        // SAFETY: the device belongs to this instance.
        unsafe { self.raw.get_physical_device_properties(physical) }
    }

    pub fn graphics_family(
        &self,
        physical: vk::PhysicalDevice,
        is_usable: impl Fn(u32) -> bool,
    ) -> Option<u32> {
        // SAFETY: the device belongs to this instance.
        let families = unsafe {
            self.raw
                .get_physical_device_queue_family_properties(physical)
        };
        (0..)
            .zip(families)
            .find(|(index, family)| {
                family.queue_flags.contains(vk::QueueFlags::GRAPHICS) && is_usable(*index)
            })
            .map(|(index, _)| index)
    }

    /// The fastest kind of device with Vulkan 1.3, and its queue family.
    pub fn best_device(
        &self,
        is_usable: impl Fn(vk::PhysicalDevice, u32) -> bool,
    ) -> Result<(vk::PhysicalDevice, u32)> {
        use vk::PhysicalDeviceType as Kind;
        // SAFETY: the instance is alive.
        let devices =
            unsafe { self.raw.enumerate_physical_devices() }.context("Vulkan finds no device")?;
        let modern = devices
            .into_iter()
            .filter(|device| self.properties(*device).api_version >= vk::API_VERSION_1_3);
        let usable = modern.filter_map(|device| {
            Some((
                device,
                self.graphics_family(device, |family| is_usable(device, family))?,
            ))
        });
        let rank = |kind| {
            [Kind::DISCRETE_GPU, Kind::INTEGRATED_GPU, Kind::VIRTUAL_GPU]
                .iter()
                .position(|best| *best == kind)
                .unwrap_or(3)
        };
        usable
            .min_by_key(|(device, _)| rank(self.properties(*device).device_type))
            .context("no device has Vulkan 1.3")
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        // SAFETY: everything made from the instance holds it, and so is gone.
        unsafe { self.raw.destroy_instance(None) };
    }
}

pub(crate) struct Gpu {
    pub device: ash::Device,
    pub physical: vk::PhysicalDevice,
    pub family: u32,
    pub queue: vk::Queue,
    pub properties: vk::PhysicalDeviceProperties,
    pub has_anisotropy: bool,
    allocator: ManuallyDrop<Mutex<Allocator>>,
    pub instance: Arc<Instance>,
}

impl Gpu {
    pub fn new(
        instance: Arc<Instance>,
        (physical, family): (vk::PhysicalDevice, u32),
        extensions: &[*const c_char],
        create: impl FnOnce(&vk::DeviceCreateInfo) -> Result<vk::Device>,
    ) -> Result<Arc<Gpu>> {
        let properties = instance.properties(physical);
        anyhow::ensure!(
            properties.api_version >= vk::API_VERSION_1_3,
            "{} does not have Vulkan 1.3; update its driver",
            properties
                .device_name_as_c_str()
                .unwrap_or_default()
                .to_string_lossy()
        );
        // SAFETY: the device belongs to this instance.
        let has_anisotropy = unsafe { instance.raw.get_physical_device_features(physical) }
            .sampler_anisotropy
            == vk::TRUE;
        let queues = [vk::DeviceQueueCreateInfo::default()
            .queue_family_index(family)
            .queue_priorities(&[1.0])];
        let features = vk::PhysicalDeviceFeatures::default().sampler_anisotropy(has_anisotropy);
        let mut multiview = vk::PhysicalDeviceVulkan11Features::default().multiview(true);
        let mut modern = vk::PhysicalDeviceVulkan13Features::default()
            .dynamic_rendering(true)
            .synchronization2(true);
        let info = vk::DeviceCreateInfo::default()
            .queue_create_infos(&queues)
            .enabled_extension_names(extensions)
            .enabled_features(&features);
        let handle = create(&info.push_next(&mut multiview).push_next(&mut modern))?;
        // SAFETY: the handle was just made from this instance, with one queue in this family.
        let (device, queue) = unsafe {
            let device = ash::Device::load(instance.raw.fp_v1_0(), handle);
            let queue = device.get_device_queue(family, 0);
            (device, queue)
        };
        let allocator = Allocator::new(&AllocatorCreateDesc {
            instance: instance.raw.clone(),
            device: device.clone(),
            physical_device: physical,
            debug_settings: Default::default(),
            buffer_device_address: false,
            allocation_sizes: Default::default(),
        })?;
        let allocator = ManuallyDrop::new(Mutex::new(allocator));
        Ok(Arc::new(Gpu {
            device,
            physical,
            family,
            queue,
            properties,
            has_anisotropy,
            allocator,
            instance,
        }))
    }

    pub fn plain(
        instance: Arc<Instance>,
        choice: (vk::PhysicalDevice, u32),
        extensions: &[*const c_char],
    ) -> Result<Arc<Gpu>> {
        Gpu::new(instance.clone(), choice, extensions, |info| {
            // SAFETY: the create info is complete, and outlives the call.
            Ok(unsafe { instance.raw.create_device(choice.0, info, None) }?.handle())
        })
    }

    pub fn is_software(&self) -> bool {
        self.properties.device_type == vk::PhysicalDeviceType::CPU
    }

    pub fn name(&self) -> String {
        self.properties
            .device_name_as_c_str()
            .map(CStr::to_string_lossy)
            .unwrap_or_default()
            .into_owned()
    }

    /// A lost device is as idle as it will ever be, so that is no error.
    pub fn wait_idle(&self) {
        // SAFETY: only one thread uses the queue.
        let _ = unsafe { self.device.device_wait_idle() };
    }

    pub fn own<T: Destroy>(self: &Arc<Self>, handle: T) -> Owned<T> {
        Owned {
            handle,
            gpu: self.clone(),
        }
    }

    /// A pool with one command buffer, which goes with it.
    pub fn commands(self: &Arc<Self>) -> Result<(Owned<vk::CommandPool>, vk::CommandBuffer)> {
        let info = vk::CommandPoolCreateInfo::default()
            .queue_family_index(self.family)
            .flags(vk::CommandPoolCreateFlags::RESET_COMMAND_BUFFER);
        // SAFETY: the create infos are complete.
        unsafe {
            let pool = self.own(self.device.create_command_pool(&info, None)?);
            let buffers = self.device.allocate_command_buffers(
                &vk::CommandBufferAllocateInfo::default()
                    .command_pool(*pool)
                    .command_buffer_count(1),
            )?;
            Ok((pool, buffers[0]))
        }
    }

    /// Records commands, runs them, and waits.
    pub fn run_now(self: &Arc<Self>, record: impl FnOnce(vk::CommandBuffer)) -> Result<()> {
        let (_pool, commands) = self.commands()?;
        // SAFETY: the buffer is new, and the queue is idle again before its pool is dropped.
        unsafe {
            self.device
                .begin_command_buffer(commands, &Default::default())?;
            record(commands);
            self.device.end_command_buffer(commands)?;
            self.device.queue_submit(
                self.queue,
                &[vk::SubmitInfo::default().command_buffers(&[commands])],
                vk::Fence::null(),
            )?;
            Ok(self.device.queue_wait_idle(self.queue)?)
        }
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        // SAFETY: everything made from the device holds it, and so is gone. The allocator is not used again.
        unsafe {
            ManuallyDrop::drop(&mut self.allocator);
            self.device.destroy_device(None);
        }
    }
}

/// The device that would draw a window, and whether it is a software renderer.
pub fn describe_vulkan() -> Result<(String, bool)> {
    let instance = Instance::plain(&[])?;
    let gpu = Gpu::plain(instance.clone(), instance.best_device(|_, _| true)?, &[])?;
    Ok((gpu.name(), gpu.is_software()))
}

pub(crate) trait Destroy: Copy {
    /// # Safety
    /// The handle must belong to the device, and be in use no longer.
    unsafe fn destroy(self, device: &ash::Device);
}

macro_rules! destroyed_by {
    ($($handle:ident => $function:ident),* $(,)?) => {$(
        impl Destroy for vk::$handle {
            unsafe fn destroy(self, device: &ash::Device) {
                // SAFETY: the caller's promise.
                unsafe { device.$function(self, None) }
            }
        }
    )*};
}

destroyed_by! {
    Buffer => destroy_buffer, CommandPool => destroy_command_pool, DescriptorPool => destroy_descriptor_pool,
    DescriptorSetLayout => destroy_descriptor_set_layout, Fence => destroy_fence, Image => destroy_image,
    ImageView => destroy_image_view, Pipeline => destroy_pipeline, PipelineLayout => destroy_pipeline_layout,
    QueryPool => destroy_query_pool, Sampler => destroy_sampler, Semaphore => destroy_semaphore, ShaderModule => destroy_shader_module,
}

/// A handle's one owner. Whoever holds one waits for the device before dropping it.
pub(crate) struct Owned<T: Destroy> {
    handle: T,
    gpu: Arc<Gpu>,
}

impl<T: Destroy> Deref for Owned<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.handle
    }
}

impl<T: Destroy> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: the handle was made on this device, and has no other owner.
        unsafe { self.handle.destroy(&self.gpu.device) }
    }
}
