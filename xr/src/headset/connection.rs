//! An OpenXR session, with its device, its swapchains and its spaces.

use std::ptr;
use std::sync::Arc;

use anyhow::{Context, Result};
use ash::vk::{self, Handle};
use openxr::{self as xr, ReferenceSpaceType, SwapchainUsageFlags, ViewStateFlags};

use super::runtime::Runtime;
use super::swapchain::Swapchain;
use super::wearer::Origin;
use crate::gpu::{DEPTH_FORMAT, Gpu, ImageShape};
use crate::render::Target;
use crate::side::{PerSide, Side};
use crate::view::{FAR_METRES, NEAR_METRES};

pub(super) const STEREO: xr::ViewConfigurationType = xr::ViewConfigurationType::PRIMARY_STEREO;
const OPAQUE: xr::EnvironmentBlendMode = xr::EnvironmentBlendMode::OPAQUE;

/// Its fields are dropped in this order: the images before the session, and that before the device.
pub(super) struct Connection {
    colour: Swapchain,
    /// Where the runtime takes depth, which helps it to fill in a late frame.
    depth: Option<Swapchain>,
    /// The wearer's room, in which everything is located.
    pub space: xr::Space,
    head_space: xr::Space,
    waiter: xr::FrameWaiter,
    stream: xr::FrameStream<xr::Vulkan>,
    pub session: xr::Session<xr::Vulkan>,
    pub gpu: Arc<Gpu>,
    pub runtime: Runtime,
    /// Where the origin of `space` is.
    pub origin: Origin,
}

impl Connection {
    pub fn new(runtime: Runtime) -> Result<Connection> {
        let gpu = runtime.open_gpu()?;
        let binding = xr::vulkan::SessionCreateInfo {
            instance: gpu.instance.raw.handle().as_raw() as _,
            physical_device: gpu.physical.as_raw() as _,
            device: gpu.device.handle().as_raw() as _,
            queue_family_index: gpu.queue_family,
            queue_index: 0,
        };
        // SAFETY: the runtime made these handles, and the device outlives the session.
        let (session, waiter, stream) = unsafe {
            runtime
                .instance
                .create_session::<xr::Vulkan>(runtime.system, &binding)
        }?;

        let space_type = best_space(&session.enumerate_reference_spaces()?);
        let origin = match space_type {
            ReferenceSpaceType::LOCAL => Origin::Anywhere,
            _ => Origin::OnFloor,
        };
        let formats = session.enumerate_swapchain_formats()?;
        let shape = eye_shape(&runtime, &formats)?;
        let colour = Swapchain::new(&session, &gpu, shape, SwapchainUsageFlags::COLOR_ATTACHMENT)?;
        let has_depth_layers = runtime
            .instance
            .exts()
            .khr_composition_layer_depth
            .is_some();
        let depth = if has_depth_layers && offers(&formats, DEPTH_FORMAT) {
            let usage = SwapchainUsageFlags::DEPTH_STENCIL_ATTACHMENT;
            Swapchain::new(&session, &gpu, shape.for_depth(), usage).ok()
        } else {
            None
        };
        let create_space = |kind| session.create_reference_space(kind, xr::Posef::IDENTITY);
        Ok(Connection {
            colour,
            depth,
            space: create_space(space_type)?,
            head_space: create_space(ReferenceSpaceType::VIEW)?,
            waiter,
            stream,
            session,
            gpu,
            runtime,
            origin,
        })
    }

    /// The shape of the images that the eyes are drawn into.
    pub fn shape(&self) -> ImageShape {
        self.colour.shape
    }

    /// Whether the runtime is given depth as well as colour.
    pub fn has_depth(&self) -> bool {
        self.depth.is_some()
    }

    /// Waits for the runtime's next frame, and begins it. It must then be ended.
    pub fn begin_frame(&mut self) -> Result<xr::FrameState> {
        let frame = self.waiter.wait()?;
        self.stream.begin()?;
        Ok(frame)
    }

    /// The head's pose in the wearer's room, unless tracking is lost.
    pub fn locate_head(&self, time: xr::Time) -> Result<Option<xr::Posef>> {
        let valid =
            xr::SpaceLocationFlags::POSITION_VALID | xr::SpaceLocationFlags::ORIENTATION_VALID;
        let location = self.head_space.locate(&self.space, time)?;
        Ok(location
            .location_flags
            .contains(valid)
            .then_some(location.pose))
    }

    /// Each eye's pose in the wearer's room and its field of view, unless tracking is lost.
    pub fn locate_eyes(&self, time: xr::Time) -> Result<Option<PerSide<xr::View>>> {
        let valid = ViewStateFlags::POSITION_VALID | ViewStateFlags::ORIENTATION_VALID;
        let (flags, views) = self.session.locate_views(STEREO, time, &self.space)?;
        Ok(match views[..] {
            [left, right, ..] if flags.contains(valid) => Some(PerSide { left, right }),
            _ => None,
        })
    }

    /// Takes the images for this frame. They must be released before it is ended.
    pub fn acquire_images(&mut self) -> Result<Target> {
        let colour = self.colour.acquire()?;
        let mut target = Target::new(
            colour,
            self.shape(),
            vk::ImageLayout::COLOR_ATTACHMENT_OPTIMAL,
        );
        if let Some(depth) = &mut self.depth {
            target.depth = Some(depth.acquire()?);
        }
        Ok(target)
    }

    pub fn release_images(&mut self) -> Result<()> {
        self.colour.release()?;
        if let Some(depth) = &mut self.depth {
            depth.release()?;
        }
        Ok(())
    }

    /// Ends the frame with nothing to show.
    pub fn end_empty_frame(&mut self, time: xr::Time) -> Result<()> {
        Ok(self.stream.end(time, OPAQUE, &[])?)
    }

    /// Ends the frame with the released images, which were drawn from these eyes.
    /// `scale` is how many metres of their depth make one of the wearer's.
    pub fn end_frame(
        &mut self,
        time: xr::Time,
        eyes: &PerSide<xr::View>,
        scale: f32,
    ) -> Result<()> {
        let depths = PerSide::from_fn(|eye| Some(depth_info(self.depth.as_ref()?, eye, scale)));
        let views = Side::BOTH.map(|eye| {
            let mut view = xr::CompositionLayerProjectionView::new()
                .pose(eyes[eye].pose)
                .fov(eyes[eye].fov)
                .sub_image(self.colour.layer_of(eye))
                .into_raw();
            if let Some(depth) = &depths[eye] {
                view.next = ptr::from_ref(depth).cast();
            }
            // SAFETY: the swapchains and the depth records that it points to outlive the call that
            // ends the frame.
            unsafe { xr::CompositionLayerProjectionView::from_raw(view) }
        });
        let layer = xr::CompositionLayerProjection::new()
            .space(&self.space)
            .views(&views);
        Ok(self.stream.end(time, OPAQUE, &[&layer])?)
    }
}

/// One whose origin is on the floor, if there is one. Every runtime has `LOCAL`.
fn best_space(offered: &[ReferenceSpaceType]) -> ReferenceSpaceType {
    [ReferenceSpaceType::LOCAL_FLOOR, ReferenceSpaceType::STAGE]
        .into_iter()
        .find(|space| offered.contains(space))
        .unwrap_or(ReferenceSpaceType::LOCAL)
}

fn offers(formats: &[u32], format: vk::Format) -> bool {
    formats.contains(&(format.as_raw() as u32))
}

/// The size that the runtime recommends, in an sRGB format, with a layer for each eye.
fn eye_shape(runtime: &Runtime, formats: &[u32]) -> Result<ImageShape> {
    let eyes = runtime
        .instance
        .enumerate_view_configuration_views(runtime.system, STEREO)?;
    let eye = eyes.first().context("the headset has no eyes")?;
    let format = [vk::Format::R8G8B8A8_SRGB, vk::Format::B8G8R8A8_SRGB]
        .into_iter()
        .find(|format| offers(formats, *format))
        .context("the runtime offers no sRGB format")?;
    Ok(ImageShape {
        format,
        extent: vk::Extent2D {
            width: eye.recommended_image_rect_width,
            height: eye.recommended_image_rect_height,
        },
        layers: Side::BOTH.len() as u32,
    })
}

fn depth_info(depth: &Swapchain, eye: Side, scale: f32) -> xr::sys::CompositionLayerDepthInfoKHR {
    xr::sys::CompositionLayerDepthInfoKHR {
        ty: xr::sys::CompositionLayerDepthInfoKHR::TYPE,
        next: ptr::null(),
        sub_image: depth.layer_of(eye).into_raw(),
        min_depth: 0.0,
        max_depth: 1.0,
        near_z: NEAR_METRES / scale,
        far_z: FAR_METRES / scale,
    }
}
