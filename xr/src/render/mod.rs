//! Draws a picture into an image of one layer or two. Every presenter uses this.

mod attachments;
mod pipelines;
mod queue;
mod reduction;
mod store;

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use ash::vk;
use bytemuck::Zeroable;
use nalgebra::Matrix4;

use crate::gpu::{Gpu, ImageShape, Owned, transition};
use crate::model::{Lamp, Shading};
use crate::overlay::Overlay;
use crate::picture::{Assets, Draw, MOST_LAMPS, Picture, View};
use attachments::Attachments;
pub(crate) use pipelines::DEPTH_FORMAT;
use pipelines::{DrawData, FrameData, MOST_FIGURES, Pass, Pipelines, STAGES};
use store::{FONT, Store};

/// What one frame asked of the machine.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameCost {
    pub draws: usize,
    /// For one view.
    pub triangles: usize,
    /// As many as a GPU is given, where a software renderer gets simpler meshes.
    pub whole_triangles: usize,
    /// The share of the target's width at which the scene was drawn.
    pub scale: f32,
    /// The time spent filling buffers and recording commands.
    pub recording: Duration,
    /// The time that the device spent on the frame before, where it can say.
    pub drawing: Option<Duration>,
}

/// The image to draw into, and what is to happen round the drawing.
pub(crate) struct Target {
    pub image: vk::Image,
    pub view: vk::ImageView,
    pub shape: ImageShape,
    pub final_layout: vk::ImageLayout,
    /// Where the depth is wanted too.
    pub depth: Option<(vk::Image, vk::ImageView)>,
    /// One to wait for first, and one to signal afterwards.
    pub semaphores: Option<[vk::Semaphore; 2]>,
}

pub(crate) struct Renderer {
    store: Store,
    pipelines: Pipelines,
    attachments: Option<Attachments>,
    samples: vk::SampleCountFlags,
    lamps: Vec<Lamp>,
    /// Each visible draw's pass, its distance, its index, and whether it has all its triangles.
    queue: Vec<(Pass, u32, usize, bool)>,
    /// The rooms are seen from above, without their ceilings or their near walls.
    is_cut_away: bool,
    /// For the start and the end of a frame.
    clock: Option<Owned<vk::QueryPool>>,
    has_drawn: bool,
    finished: Owned<vk::Fence>,
    commands: (Owned<vk::CommandPool>, vk::CommandBuffer),
    gpu: Arc<Gpu>,
}

pub(crate) fn rows(matrix: &Matrix4<f32>) -> [[f32; 4]; 3] {
    std::array::from_fn(|row| std::array::from_fn(|column| matrix[(row, column)]))
}

fn with([x, y, z]: [f32; 3], w: f32) -> [f32; 4] {
    [x, y, z, w]
}

impl Renderer {
    /// Only the format and the layers of `shape` are fixed. Without `is_fine`, edges and highlights are plainer.
    pub fn new(
        gpu: &Arc<Gpu>,
        shape: ImageShape,
        assets: &Assets,
        is_fine: bool,
    ) -> Result<Renderer> {
        let samples = if is_fine {
            vk::SampleCountFlags::TYPE_4
        } else {
            vk::SampleCountFlags::TYPE_1
        };
        let pipelines = Pipelines::new(gpu, shape, samples)?;
        // SAFETY: the create info is complete.
        let finished = gpu.own(unsafe {
            gpu.device.create_fence(
                &vk::FenceCreateInfo::default().flags(vk::FenceCreateFlags::SIGNALED),
                None,
            )
        }?);
        // Two are used. After a stereo pass, lavapipe 25 writes one more, and crashes if it is not there.
        let queries = vk::QueryPoolCreateInfo::default()
            .query_type(vk::QueryType::TIMESTAMP)
            .query_count(3);
        // SAFETY: the create info is complete.
        let clock = (gpu.properties.limits.timestamp_compute_and_graphics == vk::TRUE)
            .then(|| unsafe { gpu.device.create_query_pool(&queries, None) });
        Ok(Renderer {
            clock: clock.transpose()?.map(|clock| gpu.own(clock)),
            has_drawn: false,
            is_cut_away: false,
            store: Store::new(gpu, &pipelines, assets, is_fine)?,
            pipelines,
            attachments: None,
            samples,
            lamps: assets
                .set
                .lighting
                .lamps
                .iter()
                .copied()
                .take(MOST_LAMPS)
                .collect(),
            queue: Vec::with_capacity(assets.meshes().count() * 2),
            finished,
            commands: gpu.commands()?,
            gpu: gpu.clone(),
        })
    }

    /// Waits until the last frame has been drawn.
    pub fn wait(&self) -> Result<()> {
        // SAFETY: the fence belongs to this device.
        Ok(unsafe {
            self.gpu
                .device
                .wait_for_fences(&[*self.finished], true, u64::MAX)
        }?)
    }

    pub fn is_ready(&self) -> Result<bool> {
        // SAFETY: the fence belongs to this device.
        Ok(unsafe { self.gpu.device.get_fence_status(*self.finished) }?)
    }

    /// How long the device took over the last frame, which must be finished.
    fn drawing_time(&self) -> Option<Duration> {
        let (clock, mut ticks) = (self.clock.as_ref().filter(|_| self.has_drawn)?, [0_u64; 2]);
        // SAFETY: the last frame wrote both queries.
        unsafe {
            self.gpu.device.get_query_pool_results(
                **clock,
                0,
                &mut ticks,
                vk::QueryResultFlags::TYPE_64,
            )
        }
        .ok()?;
        Some(Duration::from_nanos(
            (ticks[1].checked_sub(ticks[0])? as f64
                * f64::from(self.gpu.properties.limits.timestamp_period)) as u64,
        ))
    }

    /// Submits a frame, with one view for each of the target's layers.
    pub fn draw(
        &mut self,
        picture: &Picture,
        overlay: &Overlay,
        views: &[View],
        target: &Target,
    ) -> Result<FrameCost> {
        self.wait()?;
        let (started, drawing) = (Instant::now(), self.drawing_time());
        self.attachments
            .take_if(|attachments| !attachments.fit(target.shape));
        if self.attachments.is_none() {
            self.attachments = Some(Attachments::new(&self.gpu, target.shape, self.samples)?);
        }
        self.is_cut_away = views[0].pose.translation.y > self.store.ceiling;
        self.upload(picture, overlay, views)?;
        self.sort(picture, views);
        let small = self
            .attachments
            .as_mut()
            .and_then(|attachments| attachments.reduction.as_mut()?.target());
        let (device, commands) = (&self.gpu.device, self.commands.1);
        // SAFETY: the fence shows that the command buffer and all that it used are free again.
        unsafe {
            device.begin_command_buffer(
                commands,
                &vk::CommandBufferBeginInfo::default()
                    .flags(vk::CommandBufferUsageFlags::ONE_TIME_SUBMIT),
            )?;
            if let Some(clock) = &self.clock {
                device.cmd_reset_query_pool(commands, **clock, 0, 3);
                device.cmd_write_timestamp(
                    commands,
                    vk::PipelineStageFlags::TOP_OF_PIPE,
                    **clock,
                    0,
                );
            }
            let begin = |target: &Target, keeps_colour: bool| {
                self.attachments
                    .iter()
                    .for_each(|own| own.begin(&self.gpu, commands, target, keeps_colour))
            };
            begin(small.as_ref().unwrap_or(target), false);
            self.bind();
            let cost = self.record(picture, overlay, || {
                // Words are always drawn at full size.
                if let Some(small) = &small {
                    device.cmd_end_rendering(commands);
                    reduction::enlarge(&self.gpu, commands, small, target);
                    begin(target, true);
                }
            });
            device.cmd_end_rendering(commands);
            if let Some(clock) = &self.clock {
                device.cmd_write_timestamp(
                    commands,
                    vk::PipelineStageFlags::BOTTOM_OF_PIPE,
                    **clock,
                    1,
                );
            }
            transition(
                &self.gpu,
                commands,
                target.image,
                target.shape.whole(),
                [
                    vk::ImageLayout::COLOR_ATTACHMENT_OPTIMAL,
                    target.final_layout,
                ],
            );
            device.end_command_buffer(commands)?;
            let (recording, buffers) = (started.elapsed(), [commands]);
            let mut submit = vk::SubmitInfo::default().command_buffers(&buffers);
            if let Some(semaphores) = &target.semaphores {
                submit = submit
                    .wait_semaphores(&semaphores[..1])
                    .wait_dst_stage_mask(&[vk::PipelineStageFlags::ALL_COMMANDS])
                    .signal_semaphores(&semaphores[1..]);
            }
            device.reset_fences(&[*self.finished])?;
            device.queue_submit(self.gpu.queue, &[submit], *self.finished)?;
            self.has_drawn = true;
            let scale = small.as_ref().unwrap_or(target).shape.extent.width as f32
                / target.shape.extent.width as f32;
            Ok(FrameCost {
                recording,
                drawing,
                scale,
                ..cost
            })
        }
    }

    fn is_fine(&self) -> bool {
        self.samples != vk::SampleCountFlags::TYPE_1
    }

    fn upload(&mut self, picture: &Picture, overlay: &Overlay, views: &[View]) -> Result<()> {
        let mut frame = FrameData::zeroed();
        for (index, view) in views.iter().enumerate() {
            (frame.clip_from_world[index], frame.eyes[index]) = (
                view.clip_from_world().into(),
                with(view.pose.translation.into(), 1.0),
            );
        }
        frame
            .lamps
            .iter_mut()
            .zip(&self.lamps)
            .for_each(|(slot, lamp)| {
                *slot = [
                    with(lamp.position, lamp.downward),
                    with(lamp.colour, lamp.radius),
                ]
            });
        frame
            .figures
            .iter_mut()
            .zip(&picture.figures)
            .for_each(|(slot, figure)| *slot = figure.map(|point| with(point.into(), 0.0)));
        (frame.tint, frame.focus) = (
            with(picture.tint.into(), picture.brightness),
            with(picture.focus.0.into(), picture.focus.1),
        );
        frame.counts = [
            self.lamps.len() as u32,
            picture.figures.len().min(MOST_FIGURES) as u32,
            self.is_fine().into(),
            picture.contrast.to_bits(),
        ];
        self.store.frame.write(bytemuck::bytes_of(&frame))?;
        self.store
            .bones
            .write(bytemuck::cast_slice(&picture.bones))?;
        self.store
            .weights
            .write(bytemuck::cast_slice(&picture.weights))?;
        self.store
            .corners
            .write(bytemuck::cast_slice(&overlay.corners))
    }

    /// # Safety
    /// The command buffer must be recording.
    unsafe fn bind(&self) {
        let (device, commands) = (&self.gpu.device, self.commands.1);
        // SAFETY: the caller's promise; and the set matches the layout.
        unsafe {
            device.cmd_bind_descriptor_sets(
                commands,
                vk::PipelineBindPoint::GRAPHICS,
                *self.pipelines.layout,
                0,
                &[self.store.frame_set],
                &[],
            );
            device.cmd_bind_vertex_buffers(commands, 0, &[*self.store.vertices.raw], &[0]);
            device.cmd_bind_index_buffer(
                commands,
                *self.store.indices.raw,
                0,
                vk::IndexType::UINT32,
            );
        }
    }

    /// # Safety
    /// Rendering must have been begun.
    unsafe fn record(
        &self,
        picture: &Picture,
        overlay: &Overlay,
        after_scene: impl FnOnce(),
    ) -> FrameCost {
        let (device, commands, layout) =
            (&self.gpu.device, self.commands.1, *self.pipelines.layout);
        let (mut cost, mut bound) = (FrameCost::default(), None);
        let mut prepare = |pass: Pass,
                           texture: usize,
                           culling: vk::CullModeFlags,
                           data: &DrawData| {
            // SAFETY: the caller's promise; and the sets and constants match the layout.
            unsafe {
                if bound.replace(pass) != Some(pass) {
                    device.cmd_bind_pipeline(
                        commands,
                        vk::PipelineBindPoint::GRAPHICS,
                        self.pipelines.get(pass),
                    );
                }
                device.cmd_set_cull_mode(commands, culling);
                device.cmd_bind_descriptor_sets(
                    commands,
                    vk::PipelineBindPoint::GRAPHICS,
                    layout,
                    1,
                    &[self.store.texture_sets[texture]],
                    &[],
                );
                device.cmd_push_constants(commands, layout, STAGES, 0, bytemuck::bytes_of(data));
            }
        };
        for (pass, _, index, is_whole) in &self.queue {
            let (draw, mesh) = (
                &picture.draws[*index],
                &self.store.meshes[picture.draws[*index].mesh],
            );
            let indices = if *is_whole {
                &mesh.indices
            } else {
                &mesh.coarse
            };
            // Clothes, hair and furniture are often a single sheet, which is seen from both sides.
            let culling =
                if matches!(mesh.material.shading, Shading::Skin | Shading::Eye) || mesh.is_panel {
                    vk::CullModeFlags::BACK
                } else {
                    vk::CullModeFlags::NONE
                };
            prepare(*pass, mesh.texture, culling, &self.constants(draw));
            // SAFETY: the range and the vertices that it names lie within the buffers.
            unsafe {
                device.cmd_draw_indexed(
                    commands,
                    indices.len() as u32,
                    1,
                    indices.start,
                    mesh.first_vertex,
                    0,
                )
            };
            (cost.draws, cost.triangles) = (cost.draws + 1, cost.triangles + indices.len() / 3);
            cost.whole_triangles += mesh.indices.len() / 3;
        }
        after_scene();
        for (corners, transform, is_in_world) in overlay.canvases() {
            let data = DrawData {
                rows: rows(&if is_in_world {
                    picture.magnified * transform
                } else {
                    transform
                }),
                indices: [is_in_world.into(), 0, 0, 0],
                ..DrawData::zeroed()
            };
            prepare(Pass::Canvas, FONT, vk::CullModeFlags::NONE, &data);
            // SAFETY: `upload` has written this many corners.
            unsafe {
                device.cmd_bind_vertex_buffers(commands, 0, &[*self.store.corners.raw], &[0]);
                device.cmd_draw(commands, corners.len() as u32, 1, corners.start as u32, 0);
            }
            (cost.draws, cost.triangles) = (cost.draws + 1, cost.triangles + corners.len() / 3);
            cost.whole_triangles += corners.len() / 3;
        }
        cost
    }

    fn constants(&self, draw: &Draw) -> DrawData {
        let material = &self.store.meshes[draw.mesh].material;
        let (first_bone, first_weight) =
            draw.skin.map_or((0, 0), |(bone, weight, _)| (bone, weight));
        let [low, high]: [u32; 2] =
            bytemuck::cast(draw.surroundings.lamps.map(|reach| (reach * 255.0) as u8));
        DrawData {
            rows: rows(&draw.transform),
            colour: material.colour,
            surface: [
                material.roughness,
                material.metal,
                material.glow + draw.glow,
                f32::from(material.shading as u8),
            ],
            indices: [first_bone, first_weight, low, high],
            ambient: draw.surroundings.ambient.map(|light| with(light, 0.0)),
        }
    }
}

impl Drop for Renderer {
    fn drop(&mut self) {
        self.gpu.wait_idle();
    }
}
