//! Dynamic resolution. A software renderer's time goes on pixels, so it draws the scene as small as
//! it must, and enlarges it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use ash::vk::{self, ImageLayout};

use super::target::Target;
use crate::gpu::{Commands, Gpu, Image, ImageShape};

/// After a frame that took longer than this, the scale is multiplied by [`SHRINKING`].
const SLOW_FRAME: Duration = Duration::from_millis(97);
const SHRINKING: f32 = 0.92;
/// After a frame that took less than this, the scale is multiplied by [`GROWING`].
const QUICK_FRAME: Duration = Duration::from_millis(82);
const GROWING: f32 = 1.03;
const LEAST_SCALE: f32 = 0.35;

/// A full-size image, of which a corner is drawn into, and the present size of that corner.
pub(super) struct DynamicResolution {
    image: Image,
    scale: f32,
    last_frame: Option<Instant>,
}

impl DynamicResolution {
    pub fn new(gpu: &Arc<Gpu>, shape: ImageShape) -> Result<DynamicResolution> {
        let usage = vk::ImageUsageFlags::COLOR_ATTACHMENT | vk::ImageUsageFlags::TRANSFER_SRC;
        Ok(DynamicResolution {
            image: Image::attachment(gpu, shape, vk::SampleCountFlags::TYPE_1, usage)?,
            scale: 1.0,
            last_frame: None,
        })
    }

    /// Call once a frame. Returns where to draw the scene, unless there is time to draw it whole.
    pub fn next_target(&mut self) -> Option<Target> {
        if let Some(last_frame) = self.last_frame.replace(Instant::now()) {
            self.scale = adjusted(self.scale, last_frame.elapsed());
        }
        if self.scale >= 1.0 {
            return None;
        }
        let scaled = |pixels: u32| (pixels as f32 * self.scale).ceil() as u32;
        let mut shape = self.image.shape;
        shape.extent.width = scaled(shape.extent.width);
        shape.extent.height = scaled(shape.extent.height);
        Some(Target::new(
            self.image.handles(),
            shape,
            ImageLayout::TRANSFER_SRC_OPTIMAL,
        ))
    }
}

/// The scale for the next frame, given how long the last one took.
fn adjusted(scale: f32, frame_time: Duration) -> f32 {
    let factor = if frame_time > SLOW_FRAME {
        SHRINKING
    } else if frame_time < QUICK_FRAME {
        GROWING
    } else {
        1.0
    };
    (scale * factor).clamp(LEAST_SCALE, 1.0)
}

/// Stretches `small` over `full`, and leaves that ready to be drawn on.
///
/// # Safety
/// The rendering into `small` must just have ended.
pub(super) unsafe fn enlarge(commands: &Commands, small: &Target, full: &Target) {
    const DRAWING: ImageLayout = ImageLayout::COLOR_ATTACHMENT_OPTIMAL;
    const WRITING: ImageLayout = ImageLayout::TRANSFER_DST_OPTIMAL;
    let change_layout = |target: &Target, from, to| {
        commands.change_layout(target.colour.image, target.shape.whole(), from, to);
    };
    let region = vk::ImageBlit::default()
        .src_subresource(small.shape.level(0))
        .src_offsets(small.shape.corners(0))
        .dst_subresource(full.shape.level(0))
        .dst_offsets(full.shape.corners(0));

    change_layout(small, DRAWING, small.final_layout);
    change_layout(full, ImageLayout::UNDEFINED, WRITING);
    // SAFETY: the caller's promise; and both images are in these layouts, and hold their regions.
    unsafe {
        commands.device.cmd_blit_image(
            commands.raw,
            small.colour.image,
            small.final_layout,
            full.colour.image,
            WRITING,
            &[region],
            vk::Filter::LINEAR,
        );
    }
    change_layout(full, WRITING, DRAWING);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_many_frames(milliseconds: u64) -> f32 {
        let frame_time = Duration::from_millis(milliseconds);
        (0..100).fold(0.6, |scale, _| adjusted(scale, frame_time))
    }

    #[test]
    fn the_scale_follows_the_frame_time_within_its_limits() {
        assert_eq!(after_many_frames(500), LEAST_SCALE);
        assert_eq!(after_many_frames(90), 0.6);
        assert_eq!(after_many_frames(10), 1.0);
    }
}
