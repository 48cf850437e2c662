//! Presents into memory, for screenshots and benchmarks.

use std::sync::Arc;

use anyhow::{Context, Result};
use ash::vk;
use gpu_allocator::MemoryLocation;
use image::{GenericImage, RgbaImage};

use crate::gpu::{Buffer, Gpu, Image, ImageShape, Instance};
use crate::picture::{Assets, Picture, View};
use crate::render::{FrameCost, Renderer, Target};

pub struct Offscreen {
    renderer: Renderer,
    image: Image,
    gpu: Arc<Gpu>,
}

impl Offscreen {
    /// `is_live` gives the quality that a window would have on this device.
    pub fn new(assets: &Assets, [width, height]: [u32; 2], is_live: bool) -> Result<Offscreen> {
        let instance = Instance::plain(&[])?;
        let gpu = Gpu::plain(instance.clone(), instance.best_device(|_, _| true)?, &[])?;
        let shape = ImageShape {
            format: vk::Format::R8G8B8A8_SRGB,
            extent: vk::Extent2D { width, height },
            layers: 1,
        };
        let image = Image::new(
            &gpu,
            shape,
            1,
            vk::SampleCountFlags::TYPE_1,
            vk::ImageUsageFlags::COLOR_ATTACHMENT
                | vk::ImageUsageFlags::TRANSFER_SRC
                | vk::ImageUsageFlags::TRANSFER_DST,
        )?;
        Ok(Offscreen {
            renderer: Renderer::new(&gpu, shape, assets, !(is_live && gpu.is_software()))?,
            image,
            gpu,
        })
    }

    /// Returns once the frame is drawn.
    pub fn draw(&mut self, picture: &Picture, eye: View) -> Result<FrameCost> {
        let Image {
            raw, view, shape, ..
        } = &self.image;
        let target = Target {
            image: **raw,
            view: **view,
            shape: *shape,
            final_layout: vk::ImageLayout::TRANSFER_SRC_OPTIMAL,
            depth: None,
            semaphores: None,
        };
        let cost = self
            .renderer
            .draw(picture, &picture.overlay, &[eye], &target)?;
        self.renderer.wait()?;
        Ok(cost)
    }

    /// Draws each view, and returns them side by side. They are drawn in turn, because Debian 12's
    /// software renderer sends the clipped triangles of a multiview pass to the wrong eye.
    pub fn photograph(&mut self, picture: &Picture, views: &[View]) -> Result<RgbaImage> {
        let shape = self.image.shape;
        let vk::Extent2D { width, height } = shape.extent;
        let buffer = Buffer::new(
            &self.gpu,
            width as usize * height as usize * 4,
            vk::BufferUsageFlags::TRANSFER_DST,
            MemoryLocation::GpuToCpu,
        )?;
        let whole = [vk::BufferImageCopy::default()
            .image_subresource(shape.level(0))
            .image_extent(shape.extent.into())];
        let to_host = [vk::MemoryBarrier2::default()
            .src_stage_mask(vk::PipelineStageFlags2::COPY)
            .src_access_mask(vk::AccessFlags2::TRANSFER_WRITE)
            .dst_stage_mask(vk::PipelineStageFlags2::HOST)
            .dst_access_mask(vk::AccessFlags2::HOST_READ)];
        let mut photograph = RgbaImage::new(width * views.len() as u32, height);
        for (index, view) in (0..).zip(views) {
            self.draw(picture, *view)?;
            self.gpu.run_now(|commands| {
                let layout = vk::ImageLayout::TRANSFER_SRC_OPTIMAL;
                // SAFETY: the image has just been drawn and left in this layout, and the buffer holds all of it.
                unsafe {
                    self.gpu.device.cmd_copy_image_to_buffer(
                        commands,
                        *self.image.raw,
                        layout,
                        *buffer.raw,
                        &whole,
                    );
                    self.gpu.device.cmd_pipeline_barrier2(
                        commands,
                        &vk::DependencyInfo::default().memory_barriers(&to_host),
                    );
                }
            })?;
            photograph.copy_from(
                &RgbaImage::from_raw(width, height, buffer.read()?.to_vec())
                    .context("a view is cut short")?,
                index * width,
                0,
            )?;
        }
        Ok(photograph)
    }
}
