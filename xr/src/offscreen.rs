//! Presents into memory, for screenshots and benchmarks.

use std::sync::Arc;

use anyhow::{Context, Result};
use ash::vk;
use image::{GenericImage, RgbaImage};

use crate::assets::Assets;
use crate::gpu::{Buffer, Commands, Gpu, Image, ImageShape, run_now};
use crate::picture::Picture;
use crate::render::{FrameCost, Quality, Renderer, Target};
use crate::view::View;

const BYTES_PER_PIXEL: usize = 4;
/// The layout that each frame leaves the image in.
const READING: vk::ImageLayout = vk::ImageLayout::TRANSFER_SRC_OPTIMAL;

/// A renderer with an image of its own, which needs no display.
pub struct Offscreen {
    renderer: Renderer,
    image: Image,
    gpu: Arc<Gpu>,
}

impl Offscreen {
    /// Draws at the best quality, however slow the device. The size is in pixels.
    pub fn for_stills(assets: &Assets, size: [u32; 2]) -> Result<Offscreen> {
        Offscreen::new(Gpu::headless()?, assets, size, Quality::Fine)
    }

    /// Draws as a window of this size would on this device.
    pub fn like_a_window(assets: &Assets, size: [u32; 2]) -> Result<Offscreen> {
        let gpu = Gpu::headless()?;
        let quality = Quality::live_on(&gpu);
        Offscreen::new(gpu, assets, size, quality)
    }

    fn new(
        gpu: Arc<Gpu>,
        assets: &Assets,
        [width, height]: [u32; 2],
        quality: Quality,
    ) -> Result<Offscreen> {
        let shape = ImageShape {
            format: vk::Format::R8G8B8A8_SRGB,
            extent: vk::Extent2D { width, height },
            layers: 1,
        };
        let usage = vk::ImageUsageFlags::COLOR_ATTACHMENT
            | vk::ImageUsageFlags::TRANSFER_SRC
            | vk::ImageUsageFlags::TRANSFER_DST;
        let image = Image::attachment(&gpu, shape, vk::SampleCountFlags::TYPE_1, usage)?;
        let renderer = Renderer::new(&gpu, shape, assets, quality)?;
        Ok(Offscreen {
            renderer,
            image,
            gpu,
        })
    }

    /// Draws a frame, and returns once the device has finished it.
    pub fn draw(&mut self, picture: &Picture, view: View) -> Result<FrameCost> {
        let target = Target::new(self.image.handles(), self.image.shape, READING);
        let cost = self
            .renderer
            .draw(picture, &picture.overlay, &[view], &target)?;
        self.renderer.wait()?;
        Ok(cost)
    }

    /// Draws each view, and returns them side by side.
    ///
    /// They are drawn in turn, because Debian 12's software renderer sends the clipped triangles of
    /// a multiview pass to the wrong eye.
    pub fn photograph(&mut self, picture: &Picture, views: &[View]) -> Result<RgbaImage> {
        let vk::Extent2D { width, height } = self.image.shape.extent;
        let pixel_count = width as usize * height as usize;
        let buffer = Buffer::readable(&self.gpu, pixel_count * BYTES_PER_PIXEL)?;
        let mut photograph = RgbaImage::new(width * views.len() as u32, height);
        for (index, view) in (0..).zip(views) {
            self.draw(picture, *view)?;
            run_now(&self.gpu, |commands| self.copy_to_host(commands, &buffer))?;
            let pixels = RgbaImage::from_raw(width, height, buffer.read()?.to_vec());
            let pixels = pixels.context("a view is cut short")?;
            photograph.copy_from(&pixels, index * width, 0)?;
        }
        Ok(photograph)
    }

    fn copy_to_host(&self, commands: &Commands, buffer: &Buffer) {
        let device = commands.device;
        let image = self.image.handles().image;
        let region = self.image.shape.buffer_copy();
        let before_reading = [vk::MemoryBarrier2::default()
            .src_stage_mask(vk::PipelineStageFlags2::COPY)
            .src_access_mask(vk::AccessFlags2::TRANSFER_WRITE)
            .dst_stage_mask(vk::PipelineStageFlags2::HOST)
            .dst_access_mask(vk::AccessFlags2::HOST_READ)];
        let dependency = vk::DependencyInfo::default().memory_barriers(&before_reading);
        // SAFETY: the image has just been drawn and left in this layout, and the buffer holds it all.
        unsafe {
            device.cmd_copy_image_to_buffer(commands.raw, image, READING, *buffer.raw, &[region]);
            device.cmd_pipeline_barrier2(commands.raw, &dependency);
        }
    }
}
