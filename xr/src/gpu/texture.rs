//! Uploads pictures for shaders to sample.

use std::sync::Arc;

use anyhow::Result;
use ash::vk::{self, ImageLayout};
use image::RgbaImage;

use super::buffer::Buffer;
use super::commands::{Commands, run_now};
use super::device::Gpu;
use super::image::{Image, ImageShape};

const READING: ImageLayout = ImageLayout::TRANSFER_SRC_OPTIMAL;
const WRITING: ImageLayout = ImageLayout::TRANSFER_DST_OPTIMAL;

/// What a texture's bytes mean.
#[derive(Clone, Copy)]
pub(crate) enum TextureKind {
    /// Colours in sRGB. It gets mipmaps.
    Colour,
    /// Baked light, which the shader decodes. It gets no mipmaps.
    Lightmap,
}

/// Copies the pixels to the device, and leaves them ready to be sampled.
pub(crate) fn upload_texture(
    gpu: &Arc<Gpu>,
    pixels: &RgbaImage,
    kind: TextureKind,
) -> Result<Image> {
    let (width, height) = pixels.dimensions();
    let format = match kind {
        TextureKind::Colour => vk::Format::R8G8B8A8_SRGB,
        TextureKind::Lightmap => vk::Format::R8G8B8A8_UNORM,
    };
    let level_count = match kind {
        TextureKind::Colour => width.max(height).ilog2() + 1,
        TextureKind::Lightmap => 1,
    };
    let shape = ImageShape {
        format,
        extent: vk::Extent2D { width, height },
        layers: 1,
    };
    let usage = vk::ImageUsageFlags::TRANSFER_SRC
        | vk::ImageUsageFlags::TRANSFER_DST
        | vk::ImageUsageFlags::SAMPLED;
    let texture = Image::new(gpu, shape, level_count, vk::SampleCountFlags::TYPE_1, usage)?;
    let staging = Buffer::staging(gpu, pixels)?;

    let image = texture.handles().image;
    let all_levels = shape.levels(0..level_count);
    run_now(gpu, |commands| {
        commands.change_layout(image, all_levels, ImageLayout::UNDEFINED, WRITING);
        for level in 0..level_count {
            if level == 0 {
                copy_top_level(commands, &staging, &texture);
            } else {
                shrink_into_level(commands, &texture, level);
            }
            commands.change_layout(image, shape.levels(level..level + 1), WRITING, READING);
        }
        commands.change_layout(
            image,
            all_levels,
            READING,
            ImageLayout::SHADER_READ_ONLY_OPTIMAL,
        );
    })?;
    Ok(texture)
}

fn copy_top_level(commands: &Commands, staging: &Buffer, texture: &Image) {
    let device = commands.device;
    let image = texture.handles().image;
    let region = texture.shape.buffer_copy();
    // SAFETY: the buffer holds the whole level, which is in the layout given.
    unsafe {
        device.cmd_copy_buffer_to_image(commands.raw, *staging.raw, image, WRITING, &[region])
    }
}

/// Makes a mipmap from the one above it.
fn shrink_into_level(commands: &Commands, texture: &Image, level: u32) {
    let image = texture.handles().image;
    let shape = texture.shape;
    let blit = vk::ImageBlit::default()
        .src_subresource(shape.level(level - 1))
        .src_offsets(shape.corners(level - 1))
        .dst_subresource(shape.level(level))
        .dst_offsets(shape.corners(level));
    // SAFETY: each region lies within its level, which is in the layout given.
    unsafe {
        commands.device.cmd_blit_image(
            commands.raw,
            image,
            READING,
            image,
            WRITING,
            &[blit],
            vk::Filter::LINEAR,
        );
    }
}
