//! The images that a frame is drawn into on its way to the target.

use std::sync::Arc;

use anyhow::Result;
use ash::vk::{self, ImageLayout, ImageUsageFlags};

use super::dynamic_resolution::DynamicResolution;
use super::quality::Quality;
use super::target::Target;
use crate::gpu::{Commands, Gpu, Image, ImageHandles, ImageShape};

const COLOUR_LAYOUT: ImageLayout = ImageLayout::COLOR_ATTACHMENT_OPTIMAL;
const DEPTH_LAYOUT: ImageLayout = ImageLayout::DEPTH_STENCIL_ATTACHMENT_OPTIMAL;
const BLACK: vk::ClearValue = vk::ClearValue {
    color: vk::ClearColorValue {
        float32: [0.0, 0.0, 0.0, 1.0],
    },
};
const FURTHEST: vk::ClearValue = vk::ClearValue {
    depth_stencil: vk::ClearDepthStencilValue {
        depth: 1.0,
        stencil: 0,
    },
};

/// What happens to the target's colour when rendering begins.
#[derive(Clone, Copy)]
pub(super) enum ColourLoad {
    /// It starts black.
    Clear,
    /// It is drawn over.
    Keep,
}

/// The renderer's own images, for targets of one size.
pub(super) struct Attachments {
    depth: Image,
    /// At fine quality the colour is drawn here, and resolved into the target.
    multisampled: Option<Image>,
    /// At plain quality, but not in a headset.
    dynamic_resolution: Option<DynamicResolution>,
}

impl Attachments {
    pub fn new(gpu: &Arc<Gpu>, shape: ImageShape, quality: Quality) -> Result<Attachments> {
        let image = |shape, usage| Image::attachment(gpu, shape, quality.samples(), usage);
        let multisampled = match quality {
            Quality::Fine => Some(image(shape, ImageUsageFlags::COLOR_ATTACHMENT)?),
            Quality::Plain => None,
        };
        let depth = image(shape.for_depth(), ImageUsageFlags::DEPTH_STENCIL_ATTACHMENT)?;
        let dynamic_resolution = match quality {
            Quality::Plain if shape.layers == 1 => Some(DynamicResolution::new(gpu, shape)?),
            _ => None,
        };
        Ok(Attachments {
            depth,
            multisampled,
            dynamic_resolution,
        })
    }

    /// Whether they can serve a target of this shape.
    pub fn fit(&self, shape: ImageShape) -> bool {
        self.depth.shape.extent == shape.extent
    }

    /// Call once a frame. Returns a smaller target for the scene, if frames are too slow.
    pub fn reduced_target(&mut self) -> Option<Target> {
        self.dynamic_resolution.as_mut()?.next_target()
    }

    /// Begins rendering toward a target, over all of it, with the depth cleared.
    ///
    /// # Safety
    /// No rendering may be under way, and the target must match the pipelines.
    pub unsafe fn begin_rendering(&self, commands: &Commands, target: &Target, load: ColourLoad) {
        let colours = [match load {
            ColourLoad::Clear => self.cleared_colour(commands, target),
            ColourLoad::Keep => attachment(target.colour, COLOUR_LAYOUT),
        }];
        let depth = self.cleared_depth(commands, target);
        let extent = target.shape.extent;
        let info = vk::RenderingInfo::default()
            .render_area(extent.into())
            .layer_count(1)
            .view_mask(target.shape.view_mask())
            .color_attachments(&colours)
            .depth_attachment(&depth);
        let viewport = vk::Viewport::default()
            .width(extent.width as f32)
            .height(extent.height as f32)
            .max_depth(1.0);
        let device = commands.device;
        // SAFETY: the caller's promise; and the images are in the layouts given.
        unsafe {
            device.cmd_begin_rendering(commands.raw, &info);
            device.cmd_set_viewport(commands.raw, 0, &[viewport]);
            device.cmd_set_scissor(commands.raw, 0, &[extent.into()]);
        }
    }

    fn cleared_colour(&self, commands: &Commands, target: &Target) -> AttachmentInfo {
        let route = match &self.multisampled {
            Some(own) => Route::Resolved {
                from: own.handles(),
                into: target.colour,
                mode: vk::ResolveModeFlags::AVERAGE,
            },
            None => Route::Stored(target.colour),
        };
        route.cleared(commands, target.shape, COLOUR_LAYOUT, BLACK)
    }

    fn cleared_depth(&self, commands: &Commands, target: &Target) -> AttachmentInfo {
        let route = match target.depth {
            Some(into) if self.multisampled.is_some() => Route::Resolved {
                from: self.depth.handles(),
                into,
                mode: vk::ResolveModeFlags::SAMPLE_ZERO,
            },
            Some(wanted) => Route::Stored(wanted),
            None => Route::Discarded(self.depth.handles()),
        };
        route.cleared(commands, self.depth.shape, DEPTH_LAYOUT, FURTHEST)
    }
}

type AttachmentInfo = vk::RenderingAttachmentInfo<'static>;

/// Which image the colour or the depth is drawn into, and what becomes of it.
enum Route {
    /// It is drawn straight into the target's image.
    Stored(ImageHandles),
    /// It is needed only while drawing.
    Discarded(ImageHandles),
    /// It is drawn with several samples, which are then made into one.
    Resolved {
        from: ImageHandles,
        into: ImageHandles,
        mode: vk::ResolveModeFlags,
    },
}

impl Route {
    /// Brings its images into `layout`, and describes them as an attachment that starts cleared.
    fn cleared(
        self,
        commands: &Commands,
        shape: ImageShape,
        layout: ImageLayout,
        value: vk::ClearValue,
    ) -> AttachmentInfo {
        let prepare = |handles: ImageHandles| {
            commands.change_layout(handles.image, shape.whole(), ImageLayout::UNDEFINED, layout);
        };
        let info = match self {
            Route::Stored(image) => {
                prepare(image);
                attachment(image, layout).store_op(vk::AttachmentStoreOp::STORE)
            }
            Route::Discarded(image) => {
                prepare(image);
                attachment(image, layout).store_op(vk::AttachmentStoreOp::DONT_CARE)
            }
            Route::Resolved { from, into, mode } => {
                prepare(from);
                prepare(into);
                attachment(from, layout)
                    .store_op(vk::AttachmentStoreOp::DONT_CARE)
                    .resolve_mode(mode)
                    .resolve_image_view(into.view)
                    .resolve_image_layout(layout)
            }
        };
        info.load_op(vk::AttachmentLoadOp::CLEAR).clear_value(value)
    }
}

/// By default an attachment is loaded and stored.
fn attachment(handles: ImageHandles, layout: ImageLayout) -> AttachmentInfo {
    AttachmentInfo::default()
        .image_view(handles.view)
        .image_layout(layout)
}
