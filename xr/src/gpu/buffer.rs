//! Buffers, each with its memory.

use std::sync::Arc;

use anyhow::{Context, Result};
use ash::vk;
use gpu_allocator::MemoryLocation;

use super::commands::run_now;
use super::device::Gpu;
use super::memory::{Memory, Tiling};
use super::owned::Owned;

/// Vulkan has no empty buffers, but a cast may have no face shapes.
const SMALLEST_BYTES: usize = 64;

/// A buffer of a fixed size.
pub(crate) struct Buffer {
    pub raw: Owned<vk::Buffer>,
    memory: Memory,
    size: usize,
}

impl Buffer {
    /// A buffer that the processor fills, with [`Buffer::write`].
    pub fn writable(gpu: &Arc<Gpu>, size: usize, usage: vk::BufferUsageFlags) -> Result<Buffer> {
        Buffer::new(gpu, size, usage, MemoryLocation::CpuToGpu)
    }

    /// A buffer that the device copies into, for [`Buffer::read`].
    pub fn readable(gpu: &Arc<Gpu>, size: usize) -> Result<Buffer> {
        let usage = vk::BufferUsageFlags::TRANSFER_DST;
        Buffer::new(gpu, size, usage, MemoryLocation::GpuToCpu)
    }

    /// A buffer on the device that never changes.
    pub fn constant(gpu: &Arc<Gpu>, bytes: &[u8], usage: vk::BufferUsageFlags) -> Result<Buffer> {
        let staging = Buffer::staging(gpu, bytes)?;
        let usage = usage | vk::BufferUsageFlags::TRANSFER_DST;
        let buffer = Buffer::new(gpu, bytes.len(), usage, MemoryLocation::GpuOnly)?;
        let whole = vk::BufferCopy::default().size(staging.size as u64);
        run_now(gpu, |commands| {
            let device = commands.device;
            // SAFETY: the two buffers have the same size, and outlive the commands.
            unsafe { device.cmd_copy_buffer(commands.raw, *staging.raw, *buffer.raw, &[whole]) }
        })?;
        Ok(buffer)
    }

    /// Holds bytes on their way to the device.
    pub(super) fn staging(gpu: &Arc<Gpu>, bytes: &[u8]) -> Result<Buffer> {
        let mut buffer = Buffer::writable(gpu, bytes.len(), vk::BufferUsageFlags::TRANSFER_SRC)?;
        buffer.write(bytes)?;
        Ok(buffer)
    }

    fn new(
        gpu: &Arc<Gpu>,
        size: usize,
        usage: vk::BufferUsageFlags,
        location: MemoryLocation,
    ) -> Result<Buffer> {
        let device = &gpu.device;
        let size = size.max(SMALLEST_BYTES);
        let info = vk::BufferCreateInfo::default()
            .size(size as u64)
            .usage(usage);
        // SAFETY: the buffer is new, and is bound once, to memory that meets its requirements.
        unsafe {
            let raw = Owned::new(gpu, device.create_buffer(&info, None)?);
            let requirements = device.get_buffer_memory_requirements(*raw);
            let memory = Memory::allocate(gpu, requirements, location, Tiling::Linear)?;
            let allocation = &memory.allocation;
            device.bind_buffer_memory(*raw, allocation.memory(), allocation.offset())?;
            Ok(Buffer { raw, memory, size })
        }
    }

    /// Overwrites the start of a writable buffer, which the device must not be reading.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let mapped = self.memory.allocation.mapped_slice_mut();
        let room = mapped
            .and_then(|mapped| mapped[..self.size].get_mut(..bytes.len()))
            .context("a buffer is too small for the frame")?;
        room.copy_from_slice(bytes);
        Ok(())
    }

    /// All of a readable buffer.
    pub fn read(&self) -> Result<&[u8]> {
        let mapped = self.memory.allocation.mapped_slice();
        let mapped = mapped.context("a buffer cannot be read")?;
        Ok(&mapped[..self.size])
    }
}
