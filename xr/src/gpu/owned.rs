//! Destroys Vulkan handles when their owners are dropped.

use std::ops::Deref;
use std::sync::Arc;

use ash::vk;

use super::device::Gpu;

/// A handle that its device destroys with one call.
pub(crate) trait Destroy: Copy {
    /// # Safety
    /// The handle must belong to the device, and be in use no longer.
    unsafe fn destroy(self, device: &ash::Device);
}

macro_rules! destroyed_by {
    ($($handle:ident => $function:ident,)*) => {$(
        impl Destroy for vk::$handle {
            unsafe fn destroy(self, device: &ash::Device) {
                // SAFETY: the caller's promise.
                unsafe { device.$function(self, None) }
            }
        }
    )*};
}

destroyed_by! {
    Buffer => destroy_buffer,
    CommandPool => destroy_command_pool,
    DescriptorPool => destroy_descriptor_pool,
    DescriptorSetLayout => destroy_descriptor_set_layout,
    Fence => destroy_fence,
    Image => destroy_image,
    ImageView => destroy_image_view,
    Pipeline => destroy_pipeline,
    PipelineLayout => destroy_pipeline_layout,
    QueryPool => destroy_query_pool,
    Sampler => destroy_sampler,
    Semaphore => destroy_semaphore,
    ShaderModule => destroy_shader_module,
}

/// A handle's one owner. Whoever holds one waits for the device before dropping it.
pub(crate) struct Owned<T: Destroy> {
    handle: T,
    gpu: Arc<Gpu>,
}

impl<T: Destroy> Owned<T> {
    /// Takes a handle that has just been made on this device.
    pub fn new(gpu: &Arc<Gpu>, handle: T) -> Owned<T> {
        Owned {
            handle,
            gpu: gpu.clone(),
        }
    }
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
