//! The images that a frame is drawn into on its way to the target.

use std::sync::Arc;

use anyhow::Result;
use ash::vk;

use super::Target;
use super::pipelines::{DEPTH_FORMAT, view_mask};
use super::reduction::Reduction;
use crate::gpu::{Gpu, Image, ImageShape, transition};

pub(super) struct Attachments {
    depth: Image,
    multisampled: Option<Image>,
    pub reduction: Option<Reduction>,
}

impl Attachments {
    pub fn new(
        gpu: &Arc<Gpu>,
        shape: ImageShape,
        samples: vk::SampleCountFlags,
    ) -> Result<Attachments> {
        use vk::ImageUsageFlags as Usage;
        let colour = (samples != vk::SampleCountFlags::TYPE_1)
            .then(|| Image::new(gpu, shape, 1, samples, Usage::COLOR_ATTACHMENT));
        Ok(Attachments {
            depth: Image::new(
                gpu,
                ImageShape {
                    format: DEPTH_FORMAT,
                    ..shape
                },
                1,
                samples,
                Usage::DEPTH_STENCIL_ATTACHMENT,
            )?,
            reduction: (colour.is_none() && shape.layers == 1)
                .then(|| Reduction::new(gpu, shape))
                .transpose()?,
            multisampled: colour.transpose()?,
        })
    }

    pub fn fit(&self, shape: ImageShape) -> bool {
        self.depth.shape.extent == shape.extent
    }

    /// With `keeps_colour`, it draws over what the target already holds.
    ///
    /// # Safety
    /// The command buffer must be recording, outside any rendering.
    pub unsafe fn begin(
        &self,
        gpu: &Gpu,
        commands: vk::CommandBuffer,
        target: &Target,
        keeps_colour: bool,
    ) {
        use vk::ImageLayout as Layout;
        // Draws into our own image and resolves into theirs, or draws into whichever of the two there is.
        let attach = |own: Option<&Image>,
                      theirs: Option<(vk::Image, vk::ImageView)>,
                      shape: ImageShape,
                      layout,
                      mode,
                      clear| {
            let own = own.map(|image| (*image.raw, *image.view));
            own.iter().chain(&theirs).for_each(|(image, _)| {
                transition(
                    gpu,
                    commands,
                    *image,
                    shape.whole(),
                    [Layout::UNDEFINED, layout],
                )
            });
            let info = vk::RenderingAttachmentInfo::default()
                .load_op(vk::AttachmentLoadOp::CLEAR)
                .clear_value(clear)
                .image_layout(layout);
            let Some((_, view)) = own else {
                return info
                    .image_view(theirs.unwrap_or_default().1)
                    .store_op(vk::AttachmentStoreOp::STORE);
            };
            let info = info
                .image_view(view)
                .store_op(vk::AttachmentStoreOp::DONT_CARE);
            theirs.map_or(info, |(_, view)| {
                info.resolve_mode(mode)
                    .resolve_image_view(view)
                    .resolve_image_layout(layout)
            })
        };
        let black = vk::ClearValue {
            color: vk::ClearColorValue {
                float32: [0.0, 0.0, 0.0, 1.0],
            },
        };
        let far = vk::ClearValue {
            depth_stencil: vk::ClearDepthStencilValue {
                depth: 1.0,
                stencil: 0,
            },
        };
        let (multisampled, extent) = (self.multisampled.as_ref(), target.shape.extent);
        let (theirs, layout) = (
            Some((target.image, target.view)),
            Layout::COLOR_ATTACHMENT_OPTIMAL,
        );
        let colours = [if keeps_colour {
            vk::RenderingAttachmentInfo::default()
                .image_view(target.view)
                .image_layout(layout)
        } else {
            attach(
                multisampled,
                theirs,
                target.shape,
                layout,
                vk::ResolveModeFlags::AVERAGE,
                black,
            )
        }];
        let own_depth =
            Some(&self.depth).filter(|_| multisampled.is_some() || target.depth.is_none());
        let depth = attach(
            own_depth,
            target.depth,
            self.depth.shape,
            Layout::DEPTH_STENCIL_ATTACHMENT_OPTIMAL,
            vk::ResolveModeFlags::SAMPLE_ZERO,
            far,
        );
        let info = vk::RenderingInfo::default()
            .render_area(extent.into())
            .layer_count(1)
            .view_mask(view_mask(target.shape));
        let viewport = vk::Viewport::default()
            .width(extent.width as f32)
            .height(extent.height as f32)
            .max_depth(1.0);
        // SAFETY: the caller's promise; and the attachments match the pipelines.
        unsafe {
            gpu.device.cmd_begin_rendering(
                commands,
                &info.color_attachments(&colours).depth_attachment(&depth),
            );
            gpu.device.cmd_set_viewport(commands, 0, &[viewport]);
            gpu.device.cmd_set_scissor(commands, 0, &[extent.into()]);
        }
    }
}
