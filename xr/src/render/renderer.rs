//! The course of one frame: wait, upload, sort, record and submit.

use std::slice;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use ash::vk;
use nightcap_model::Lamp;

use super::attachments::{Attachments, ColourLoad};
use super::dynamic_resolution::enlarge;
use super::frame_cost::FrameCost;
use super::pipelines::Pipelines;
use super::quality::Quality;
use super::queue::DrawQueue;
use super::recorder::Recorder;
use super::shader_data::FrameData;
use super::store::Store;
use super::target::Target;
use super::timer::GpuTimer;
use crate::assets::Assets;
use crate::gpu::{CommandBuffer, Commands, Gpu, ImageShape, Owned};
use crate::overlay::Overlay;
use crate::picture::{MOST_LAMPS, Picture};
use crate::view::View;

/// Draws pictures of one story's assets, on one device.
pub(crate) struct Renderer {
    store: Store,
    pipelines: Pipelines,
    /// Made at the first frame, and again when the target's size changes.
    attachments: Option<Attachments>,
    quality: Quality,
    lamps: Vec<Lamp>,
    queue: DrawQueue,
    timer: Option<GpuTimer>,
    has_drawn: bool,
    /// Signalled whenever no frame is in flight.
    finished: Owned<vk::Fence>,
    command_buffer: CommandBuffer,
    gpu: Arc<Gpu>,
}

impl Renderer {
    /// Uploads the assets. Targets must have the format and layers of `shape`, but may be any size.
    pub fn new(
        gpu: &Arc<Gpu>,
        shape: ImageShape,
        assets: &Assets,
        quality: Quality,
    ) -> Result<Renderer> {
        let pipelines = Pipelines::new(gpu, shape, quality)?;
        let fence_info = vk::FenceCreateInfo::default().flags(vk::FenceCreateFlags::SIGNALED);
        // SAFETY: the create info is complete.
        let finished = Owned::new(gpu, unsafe { gpu.device.create_fence(&fence_info, None) }?);
        let timer = GpuTimer::new(gpu)?;
        let store = Store::new(gpu, &pipelines.set_layouts, assets, quality)?;
        let lamps = assets.set.lighting.lamps.iter().take(MOST_LAMPS);
        Ok(Renderer {
            queue: DrawQueue::new(store.meshes.len(), quality, store.ceiling),
            store,
            pipelines,
            attachments: None,
            quality,
            lamps: lamps.copied().collect(),
            timer,
            has_drawn: false,
            finished,
            command_buffer: CommandBuffer::new(gpu)?,
            gpu: gpu.clone(),
        })
    }

    /// Waits until the last frame has been drawn.
    pub fn wait(&self) -> Result<()> {
        // SAFETY: the fence belongs to this device.
        unsafe {
            self.gpu
                .device
                .wait_for_fences(&[*self.finished], true, u64::MAX)
        }?;
        Ok(())
    }

    /// Whether [`Renderer::wait`] would return at once.
    pub fn is_ready(&self) -> Result<bool> {
        // SAFETY: the fence belongs to this device.
        Ok(unsafe { self.gpu.device.get_fence_status(*self.finished) }?)
    }

    /// Waits for the last frame and submits another, with one view for each of the target's layers.
    pub fn draw(
        &mut self,
        picture: &Picture,
        overlay: &Overlay,
        views: &[View],
        target: &Target,
    ) -> Result<FrameCost> {
        self.wait()?;
        let started = Instant::now();
        let drawing = self.last_drawing_time();

        let mut attachments = self.take_attachments(target.shape)?;
        let frame = FrameData::new(picture, views, &self.lamps, self.quality);
        self.store.write_frame(&frame, picture, overlay)?;
        self.queue.fill(&picture.draws, &self.store.meshes, views);

        let once = vk::CommandBufferUsageFlags::ONE_TIME_SUBMIT;
        // SAFETY: the fence shows that the command buffer and all that it used are free again.
        let commands = unsafe { self.command_buffer.begin(&self.gpu, once) }?;
        // SAFETY: as above; and the store has just been given this picture and overlay.
        let cost = unsafe { self.record(&commands, &mut attachments, picture, overlay, target) };
        self.attachments = Some(attachments);
        commands.end()?;
        let recording = started.elapsed();

        self.submit(target)?;
        Ok(FrameCost {
            recording,
            drawing,
            ..cost
        })
    }

    /// Call only after waiting for the last frame.
    fn last_drawing_time(&self) -> Option<Duration> {
        if !self.has_drawn {
            return None;
        }
        // SAFETY: the last frame started and stopped the timer, and is finished.
        unsafe { self.timer.as_ref()?.elapsed(&self.gpu) }
    }

    /// Those of the last frame if they fit. If not, they are freed before new ones are made.
    fn take_attachments(&mut self, shape: ImageShape) -> Result<Attachments> {
        let fitting = self.attachments.take().filter(|last| last.fit(shape));
        match fitting {
            Some(attachments) => Ok(attachments),
            None => Attachments::new(&self.gpu, shape, self.quality),
        }
    }

    /// Returns the counts and the scale of the frame's cost.
    ///
    /// # Safety
    /// The last frame must be finished, and the store must hold this picture and overlay.
    unsafe fn record(
        &self,
        commands: &Commands,
        attachments: &mut Attachments,
        picture: &Picture,
        overlay: &Overlay,
        target: &Target,
    ) -> FrameCost {
        let reduced = attachments.reduced_target();
        let scene_target = reduced.as_ref().unwrap_or(target);
        // SAFETY: the caller's promise; and each rendering is ended before anything else is begun.
        let cost = unsafe {
            if let Some(timer) = &self.timer {
                timer.start(commands);
            }
            attachments.begin_rendering(commands, scene_target, ColourLoad::Clear);
            let mut recorder = Recorder::new(commands, &self.pipelines, &self.store);
            recorder.draw_scene(picture, &self.queue);
            // Words are always drawn at full size.
            if let Some(reduced) = &reduced {
                commands.device.cmd_end_rendering(commands.raw);
                enlarge(commands, reduced, target);
                attachments.begin_rendering(commands, target, ColourLoad::Keep);
            }
            recorder.draw_overlay(picture, overlay);
            commands.device.cmd_end_rendering(commands.raw);
            if let Some(timer) = &self.timer {
                timer.stop(commands);
            }
            recorder.cost
        };
        commands.change_layout(
            target.colour.image,
            target.shape.whole(),
            vk::ImageLayout::COLOR_ATTACHMENT_OPTIMAL,
            target.final_layout,
        );
        let scale = scene_target.shape.extent.width as f32 / target.shape.extent.width as f32;
        FrameCost { scale, ..cost }
    }

    fn submit(&mut self, target: &Target) -> Result<()> {
        let buffers = [self.command_buffer.raw];
        let mut submit = vk::SubmitInfo::default().command_buffers(&buffers);
        if let Some(semaphores) = &target.semaphores {
            submit = submit
                .wait_semaphores(slice::from_ref(&semaphores.acquired))
                .wait_dst_stage_mask(&[vk::PipelineStageFlags::ALL_COMMANDS])
                .signal_semaphores(slice::from_ref(&semaphores.drawn));
        }
        let device = &self.gpu.device;
        // SAFETY: the buffer is recorded, and no submitted work refers to the fence.
        unsafe {
            device.reset_fences(&[*self.finished])?;
            device.queue_submit(self.gpu.queue, &[submit], *self.finished)?;
        }
        self.has_drawn = true;
        Ok(())
    }
}

impl Drop for Renderer {
    fn drop(&mut self) {
        self.gpu.wait_idle();
    }
}
