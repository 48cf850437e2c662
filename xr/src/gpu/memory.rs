//! Device memory that goes back to the allocator when it is dropped.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use ash::vk;
use gpu_allocator::MemoryLocation;
use gpu_allocator::vulkan::{Allocation, AllocationCreateDesc, AllocationScheme};

use super::device::Gpu;

/// How a resource lies in memory. Vulkan needs the two kinds kept apart.
#[derive(PartialEq)]
pub(super) enum Tiling {
    /// A buffer.
    Linear,
    /// An image, in whatever order the driver likes.
    Optimal,
}

/// The memory behind one buffer or image.
pub(super) struct Memory {
    pub allocation: Allocation,
    gpu: Arc<Gpu>,
}

impl Memory {
    pub fn allocate(
        gpu: &Arc<Gpu>,
        requirements: vk::MemoryRequirements,
        location: MemoryLocation,
        tiling: Tiling,
    ) -> Result<Memory> {
        let description = AllocationCreateDesc {
            name: "",
            requirements,
            location,
            linear: tiling == Tiling::Linear,
            allocation_scheme: AllocationScheme::GpuAllocatorManaged,
        };
        let mut allocator = gpu
            .allocator
            .lock()
            .map_err(|_| anyhow!("the allocator is broken"))?;
        Ok(Memory {
            allocation: allocator.allocate(&description)?,
            gpu: gpu.clone(),
        })
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        if let Ok(mut allocator) = self.gpu.allocator.lock() {
            let _ = allocator.free(std::mem::take(&mut self.allocation));
        }
    }
}
