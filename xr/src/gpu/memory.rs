//! Buffers and images, each with its memory.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use ash::vk;
use gpu_allocator::MemoryLocation;
use gpu_allocator::vulkan::{Allocation, AllocationCreateDesc, AllocationScheme};
use image::RgbaImage;

use super::{Gpu, Owned};

struct Memory(Allocation, Arc<Gpu>);

impl Memory {
    fn new(
        gpu: &Arc<Gpu>,
        requirements: vk::MemoryRequirements,
        location: MemoryLocation,
        linear: bool,
    ) -> Result<Memory> {
        let wish = AllocationCreateDesc {
            name: "",
            requirements,
            location,
            linear,
            allocation_scheme: AllocationScheme::GpuAllocatorManaged,
        };
        Ok(Memory(
            gpu.allocator
                .lock()
                .map_err(|_| anyhow!("the allocator is broken"))?
                .allocate(&wish)?,
            gpu.clone(),
        ))
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        if let Ok(mut allocator) = self.1.allocator.lock() {
            let _ = allocator.free(std::mem::take(&mut self.0));
        }
    }
}

pub(crate) struct Buffer {
    pub raw: Owned<vk::Buffer>,
    memory: Memory,
    size: usize,
}

impl Buffer {
    pub fn new(
        gpu: &Arc<Gpu>,
        size: usize,
        usage: vk::BufferUsageFlags,
        location: MemoryLocation,
    ) -> Result<Buffer> {
        let (device, size) = (&gpu.device, size.max(64));
        // SAFETY: the buffer is new, and is bound once, to memory that meets its requirements.
        unsafe {
            let raw = gpu.own(
                device.create_buffer(
                    &vk::BufferCreateInfo::default()
                        .size(size as u64)
                        .usage(usage),
                    None,
                )?,
            );
            let memory = Memory::new(
                gpu,
                device.get_buffer_memory_requirements(*raw),
                location,
                true,
            )?;
            device.bind_buffer_memory(*raw, memory.0.memory(), memory.0.offset())?;
            Ok(Buffer { raw, memory, size })
        }
    }

    fn staged(gpu: &Arc<Gpu>, bytes: &[u8]) -> Result<Buffer> {
        let mut buffer = Buffer::new(
            gpu,
            bytes.len(),
            vk::BufferUsageFlags::TRANSFER_SRC,
            MemoryLocation::CpuToGpu,
        )?;
        buffer.write(bytes)?;
        Ok(buffer)
    }

    /// A buffer on the device that never changes.
    pub fn constant(gpu: &Arc<Gpu>, bytes: &[u8], usage: vk::BufferUsageFlags) -> Result<Buffer> {
        let (source, buffer) = (
            Buffer::staged(gpu, bytes)?,
            Buffer::new(
                gpu,
                bytes.len(),
                usage | vk::BufferUsageFlags::TRANSFER_DST,
                MemoryLocation::GpuOnly,
            )?,
        );
        let whole = [vk::BufferCopy::default().size(source.size as u64)];
        // SAFETY: the two buffers have the same size, and outlive the commands.
        gpu.run_now(|commands| unsafe {
            gpu.device
                .cmd_copy_buffer(commands, *source.raw, *buffer.raw, &whole)
        })?;
        Ok(buffer)
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let mapped = self
            .memory
            .0
            .mapped_slice_mut()
            .and_then(|mapped| mapped[..self.size].get_mut(..bytes.len()));
        mapped
            .context("a buffer is too small for the frame")?
            .copy_from_slice(bytes);
        Ok(())
    }

    pub fn read(&self) -> Result<&[u8]> {
        Ok(&self
            .memory
            .0
            .mapped_slice()
            .context("a buffer cannot be read")?[..self.size])
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct ImageShape {
    pub format: vk::Format,
    pub extent: vk::Extent2D,
    pub layers: u32,
}

impl ImageShape {
    fn range(&self, levels: std::ops::Range<u32>) -> vk::ImageSubresourceRange {
        let aspect = if self.format == vk::Format::D32_SFLOAT {
            vk::ImageAspectFlags::DEPTH
        } else {
            vk::ImageAspectFlags::COLOR
        };
        vk::ImageSubresourceRange::default()
            .aspect_mask(aspect)
            .base_mip_level(levels.start)
            .level_count(levels.len() as u32)
            .layer_count(self.layers)
    }

    pub fn whole(&self) -> vk::ImageSubresourceRange {
        self.range(0..1)
    }

    pub fn level(&self, level: u32) -> vk::ImageSubresourceLayers {
        vk::ImageSubresourceLayers::default()
            .aspect_mask(vk::ImageAspectFlags::COLOR)
            .mip_level(level)
            .layer_count(self.layers)
    }

    /// A view of an image of this shape, which must outlive it.
    pub fn view(
        &self,
        gpu: &Arc<Gpu>,
        image: vk::Image,
        levels: u32,
    ) -> Result<Owned<vk::ImageView>> {
        let kind = if self.layers > 1 {
            vk::ImageViewType::TYPE_2D_ARRAY
        } else {
            vk::ImageViewType::TYPE_2D
        };
        let info = vk::ImageViewCreateInfo::default()
            .image(image)
            .format(self.format)
            .view_type(kind)
            .subresource_range(self.range(0..levels));
        // SAFETY: the create info is complete, and matches the image.
        Ok(gpu.own(unsafe { gpu.device.create_image_view(&info, None) }?))
    }
}

/// Changes an image's layout, after all that came before and before all that follows.
pub(crate) fn transition(
    gpu: &Gpu,
    commands: vk::CommandBuffer,
    image: vk::Image,
    range: vk::ImageSubresourceRange,
    [from, to]: [vk::ImageLayout; 2],
) {
    let barrier = vk::ImageMemoryBarrier2::default()
        .image(image)
        .subresource_range(range)
        .old_layout(from)
        .new_layout(to)
        .src_stage_mask(vk::PipelineStageFlags2::ALL_COMMANDS)
        .src_access_mask(vk::AccessFlags2::MEMORY_WRITE)
        .dst_stage_mask(vk::PipelineStageFlags2::ALL_COMMANDS)
        .dst_access_mask(vk::AccessFlags2::MEMORY_READ | vk::AccessFlags2::MEMORY_WRITE);
    // SAFETY: callers pass a buffer that is recording, and an image of this device.
    unsafe {
        gpu.device.cmd_pipeline_barrier2(
            commands,
            &vk::DependencyInfo::default().image_memory_barriers(&[barrier]),
        )
    }
}

pub(crate) struct Image {
    pub view: Owned<vk::ImageView>,
    pub raw: Owned<vk::Image>,
    pub shape: ImageShape,
    _memory: Memory,
}

impl Image {
    pub fn new(
        gpu: &Arc<Gpu>,
        shape: ImageShape,
        levels: u32,
        samples: vk::SampleCountFlags,
        usage: vk::ImageUsageFlags,
    ) -> Result<Image> {
        let info = vk::ImageCreateInfo::default()
            .image_type(vk::ImageType::TYPE_2D)
            .format(shape.format)
            .extent(shape.extent.into());
        let info = info
            .mip_levels(levels)
            .array_layers(shape.layers)
            .samples(samples)
            .usage(usage);
        // SAFETY: the image is new, and is bound once, to memory that meets its requirements.
        let (raw, memory) = unsafe {
            let raw = gpu.own(gpu.device.create_image(&info, None)?);
            let memory = Memory::new(
                gpu,
                gpu.device.get_image_memory_requirements(*raw),
                MemoryLocation::GpuOnly,
                false,
            )?;
            gpu.device
                .bind_image_memory(*raw, memory.0.memory(), memory.0.offset())?;
            (raw, memory)
        };
        Ok(Image {
            view: shape.view(gpu, *raw, levels)?,
            raw,
            shape,
            _memory: memory,
        })
    }

    /// A texture for shaders. One of colours is in sRGB and has mipmaps; a lightmap has neither.
    pub fn texture(gpu: &Arc<Gpu>, pixels: &RgbaImage, is_colour: bool) -> Result<Image> {
        use vk::ImageLayout as Layout;
        let extent = vk::Extent2D {
            width: pixels.width(),
            height: pixels.height(),
        };
        let (format, levels) = if is_colour {
            (
                vk::Format::R8G8B8A8_SRGB,
                extent.width.max(extent.height).ilog2() + 1,
            )
        } else {
            (vk::Format::R8G8B8A8_UNORM, 1)
        };
        let (shape, usage) = (
            ImageShape {
                format,
                extent,
                layers: 1,
            },
            vk::ImageUsageFlags::TRANSFER_SRC | vk::ImageUsageFlags::TRANSFER_DST,
        );
        let (image, source) = (
            Image::new(
                gpu,
                shape,
                levels,
                vk::SampleCountFlags::TYPE_1,
                usage | vk::ImageUsageFlags::SAMPLED,
            )?,
            Buffer::staged(gpu, pixels)?,
        );
        let corners = |level: u32| {
            [
                vk::Offset3D::default(),
                vk::Offset3D {
                    x: (extent.width >> level).max(1) as i32,
                    y: (extent.height >> level).max(1) as i32,
                    z: 1,
                },
            ]
        };
        let (raw, [reading, writing]) = (
            *image.raw,
            [Layout::TRANSFER_SRC_OPTIMAL, Layout::TRANSFER_DST_OPTIMAL],
        );
        gpu.run_now(|commands| {
            transition(
                gpu,
                commands,
                raw,
                shape.range(0..levels),
                [Layout::UNDEFINED, writing],
            );
            for level in 0..levels {
                // SAFETY: every region lies within its level, which is in the layout given.
                unsafe {
                    if level == 0 {
                        let whole = vk::BufferImageCopy::default()
                            .image_subresource(shape.level(0))
                            .image_extent(extent.into());
                        gpu.device.cmd_copy_buffer_to_image(
                            commands,
                            *source.raw,
                            raw,
                            writing,
                            &[whole],
                        );
                    } else {
                        let blit = vk::ImageBlit::default()
                            .src_subresource(shape.level(level - 1))
                            .src_offsets(corners(level - 1));
                        let blit = blit
                            .dst_subresource(shape.level(level))
                            .dst_offsets(corners(level));
                        gpu.device.cmd_blit_image(
                            commands,
                            raw,
                            reading,
                            raw,
                            writing,
                            &[blit],
                            vk::Filter::LINEAR,
                        );
                    }
                }
                transition(
                    gpu,
                    commands,
                    raw,
                    shape.range(level..level + 1),
                    [writing, reading],
                );
            }
            transition(
                gpu,
                commands,
                raw,
                shape.range(0..levels),
                [reading, Layout::SHADER_READ_ONLY_OPTIMAL],
            );
        })?;
        Ok(image)
    }
}
