//! A software renderer's time goes on pixels. So it draws the scene as small as it must, and enlarges it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use ash::vk::{self, ImageLayout as Layout};

use super::Target;
use crate::gpu::{Gpu, Image, ImageShape, transition};

/// The picture shrinks while frames take longer than the second, and grows while they beat the first.
const FRAME_TIMES: [Duration; 2] = [Duration::from_millis(82), Duration::from_millis(97)];
const LEAST_SCALE: f32 = 0.35;

pub(super) struct Reduction {
    image: Image,
    scale: f32,
    last_frame: Option<Instant>,
}

impl Reduction {
    pub fn new(gpu: &Arc<Gpu>, shape: ImageShape) -> Result<Reduction> {
        let usage = vk::ImageUsageFlags::COLOR_ATTACHMENT | vk::ImageUsageFlags::TRANSFER_SRC;
        let image = Image::new(gpu, shape, 1, vk::SampleCountFlags::TYPE_1, usage)?;
        Ok(Reduction {
            image,
            scale: 1.0,
            last_frame: None,
        })
    }

    /// Call once a frame. Returns where to draw the scene, unless there is time to draw it whole.
    pub fn target(&mut self) -> Option<Target> {
        let factor = match self
            .last_frame
            .replace(Instant::now())
            .map(|last| last.elapsed())
        {
            Some(time) if time > FRAME_TIMES[1] => 0.92,
            Some(time) if time < FRAME_TIMES[0] => 1.03,
            _ => 1.0,
        };
        self.scale = (self.scale * factor).clamp(LEAST_SCALE, 1.0);
        let (
            Image {
                raw, view, shape, ..
            },
            scale,
        ) = (&self.image, self.scale);
        let [width, height] = [shape.extent.width, shape.extent.height]
            .map(|side| (side as f32 * scale).ceil() as u32);
        (scale < 1.0).then(|| Target {
            image: **raw,
            view: **view,
            shape: ImageShape {
                extent: vk::Extent2D { width, height },
                ..*shape
            },
            final_layout: Layout::TRANSFER_SRC_OPTIMAL,
            depth: None,
            semaphores: None,
        })
    }
}

/// Leaves `whole` ready to be drawn on.
///
/// # Safety
/// The command buffer must be recording, just after the rendering into `small` has ended.
pub(super) unsafe fn enlarge(
    gpu: &Gpu,
    commands: vk::CommandBuffer,
    small: &Target,
    whole: &Target,
) {
    let change = |target: &Target, layouts| {
        transition(gpu, commands, target.image, target.shape.whole(), layouts)
    };
    let corners = |Target {
                       shape: ImageShape { extent, .. },
                       ..
                   }: &Target| {
        [
            vk::Offset3D::default(),
            vk::Offset3D {
                x: extent.width as i32,
                y: extent.height as i32,
                z: 1,
            },
        ]
    };
    let region = vk::ImageBlit::default()
        .src_subresource(small.shape.level(0))
        .src_offsets(corners(small))
        .dst_subresource(whole.shape.level(0))
        .dst_offsets(corners(whole));
    change(
        small,
        [Layout::COLOR_ATTACHMENT_OPTIMAL, small.final_layout],
    );
    change(whole, [Layout::UNDEFINED, Layout::TRANSFER_DST_OPTIMAL]);
    // SAFETY: the caller's promise; and both images are in these layouts, and hold their regions.
    unsafe {
        gpu.device.cmd_blit_image(
            commands,
            small.image,
            small.final_layout,
            whole.image,
            Layout::TRANSFER_DST_OPTIMAL,
            &[region],
            vk::Filter::LINEAR,
        );
    }
    change(
        whole,
        [
            Layout::TRANSFER_DST_OPTIMAL,
            Layout::COLOR_ATTACHMENT_OPTIMAL,
        ],
    );
}
