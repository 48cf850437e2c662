//! Command buffers, and the barrier that orders work on an image.

use std::sync::Arc;

use anyhow::Result;
use ash::vk;

use super::device::Gpu;
use super::owned::Owned;

/// A command buffer in a pool of its own, which frees it.
pub(crate) struct CommandBuffer {
    pub raw: vk::CommandBuffer,
    _pool: Owned<vk::CommandPool>,
}

impl CommandBuffer {
    /// A buffer that can be recorded again and again.
    pub fn new(gpu: &Arc<Gpu>) -> Result<CommandBuffer> {
        let pool_info = vk::CommandPoolCreateInfo::default()
            .queue_family_index(gpu.queue_family)
            .flags(vk::CommandPoolCreateFlags::RESET_COMMAND_BUFFER);
        // SAFETY: the create info is complete.
        let pool = unsafe { gpu.device.create_command_pool(&pool_info, None) }?;
        let pool = Owned::new(gpu, pool);

        let buffer_info = vk::CommandBufferAllocateInfo::default()
            .command_pool(*pool)
            .command_buffer_count(1);
        // SAFETY: the pool belongs to this device.
        let buffers = unsafe { gpu.device.allocate_command_buffers(&buffer_info) }?;
        Ok(CommandBuffer {
            raw: buffers[0],
            _pool: pool,
        })
    }

    /// Starts recording afresh.
    ///
    /// # Safety
    /// The buffer must be this device's, which must have finished what it last held.
    pub unsafe fn begin<'a>(
        &self,
        gpu: &'a Gpu,
        usage: vk::CommandBufferUsageFlags,
    ) -> Result<Commands<'a>> {
        let info = vk::CommandBufferBeginInfo::default().flags(usage);
        // SAFETY: the caller's promise.
        unsafe { gpu.device.begin_command_buffer(self.raw, &info) }?;
        Ok(Commands {
            device: &gpu.device,
            raw: self.raw,
        })
    }
}

/// A command buffer that is recording, with its device.
pub(crate) struct Commands<'a> {
    pub device: &'a ash::Device,
    pub raw: vk::CommandBuffer,
}

impl Commands<'_> {
    /// Changes an image's layout, after all that came before and before all that follows.
    pub fn change_layout(
        &self,
        image: vk::Image,
        range: vk::ImageSubresourceRange,
        from: vk::ImageLayout,
        to: vk::ImageLayout,
    ) {
        let barriers = [vk::ImageMemoryBarrier2::default()
            .image(image)
            .subresource_range(range)
            .old_layout(from)
            .new_layout(to)
            .src_stage_mask(vk::PipelineStageFlags2::ALL_COMMANDS)
            .src_access_mask(vk::AccessFlags2::MEMORY_WRITE)
            .dst_stage_mask(vk::PipelineStageFlags2::ALL_COMMANDS)
            .dst_access_mask(vk::AccessFlags2::MEMORY_READ | vk::AccessFlags2::MEMORY_WRITE)];
        let dependency = vk::DependencyInfo::default().image_memory_barriers(&barriers);
        // SAFETY: the buffer is recording, and callers pass an image of its device.
        unsafe { self.device.cmd_pipeline_barrier2(self.raw, &dependency) }
    }

    /// Stops recording, so that the buffer can be submitted.
    pub fn end(self) -> Result<()> {
        // SAFETY: the buffer is recording.
        Ok(unsafe { self.device.end_command_buffer(self.raw) }?)
    }
}

/// Records commands, runs them, and waits. It is for loading and reading back, not for frames.
pub(crate) fn run_now(gpu: &Arc<Gpu>, record: impl FnOnce(&Commands)) -> Result<()> {
    let buffer = CommandBuffer::new(gpu)?;
    // SAFETY: the buffer is new.
    let commands = unsafe { buffer.begin(gpu, vk::CommandBufferUsageFlags::empty()) }?;
    record(&commands);
    commands.end()?;

    let buffers = [buffer.raw];
    let submit = vk::SubmitInfo::default().command_buffers(&buffers);
    // SAFETY: the buffer is recorded, and the queue is idle again before its pool is dropped.
    unsafe {
        gpu.device
            .queue_submit(gpu.queue, &[submit], vk::Fence::null())?;
        gpu.device.queue_wait_idle(gpu.queue)?;
    }
    Ok(())
}
