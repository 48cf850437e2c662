//! Records the draw calls of one frame, and counts them.

use ash::vk::{self, CullModeFlags, PipelineBindPoint};
use nightcap_model::Shading;

use super::descriptors::{FRAME_SET, SHADER_STAGES, TEXTURE_SET};
use super::frame_cost::FrameCost;
use super::geometry::PackedMesh;
use super::pass::Pass;
use super::pipelines::Pipelines;
use super::queue::{Detail, DrawQueue};
use super::shader_data::DrawData;
use super::store::{FONT_TEXTURE, Store};
use crate::gpu::Commands;
use crate::overlay::{Overlay, SheetSpace};
use crate::picture::Picture;

/// Draws the scene and then the overlay, and binds each pipeline only when the pass changes.
pub(super) struct Recorder<'a> {
    commands: &'a Commands<'a>,
    pipelines: &'a Pipelines,
    store: &'a Store,
    bound_pass: Option<Pass>,
    /// Only its counts are filled in.
    pub cost: FrameCost,
}

impl<'a> Recorder<'a> {
    /// Binds what all the meshes share.
    pub fn new(
        commands: &'a Commands<'a>,
        pipelines: &'a Pipelines,
        store: &'a Store,
    ) -> Recorder<'a> {
        let recorder = Recorder {
            commands,
            pipelines,
            store,
            bound_pass: None,
            cost: FrameCost::default(),
        };
        recorder.bind_set(FRAME_SET, store.sets.frame);
        let device = commands.device;
        // SAFETY: the buffers were made for these uses.
        unsafe {
            device.cmd_bind_vertex_buffers(commands.raw, 0, &[*store.vertices.raw], &[0]);
            device.cmd_bind_index_buffer(
                commands.raw,
                *store.indices.raw,
                0,
                vk::IndexType::UINT32,
            );
        }
        recorder
    }

    /// # Safety
    /// Rendering must be under way, and the overlay must not have been drawn yet.
    pub unsafe fn draw_scene(&mut self, picture: &Picture, queue: &DrawQueue) {
        let store = self.store;
        for entry in queue.entries() {
            let draw = &picture.draws[entry.draw];
            let mesh = &store.meshes[draw.mesh];
            let indices = match entry.detail {
                Detail::Whole => &mesh.whole,
                Detail::Coarse => &mesh.coarse,
            };
            let data = DrawData::for_mesh(draw, &mesh.material);
            self.set_state(entry.pass, mesh.texture, culling_of(mesh), &data);
            // SAFETY: the caller's promise; and the range and its vertices lie within the buffers.
            unsafe {
                self.commands.device.cmd_draw_indexed(
                    self.commands.raw,
                    indices.len() as u32,
                    1,
                    indices.start,
                    mesh.first_vertex,
                    0,
                );
            }
            self.count(indices.len(), mesh.whole.len());
        }
    }

    /// # Safety
    /// Rendering must be under way, and the store must hold this overlay's vertices.
    pub unsafe fn draw_overlay(&mut self, picture: &Picture, overlay: &Overlay) {
        let Commands { device, raw } = *self.commands;
        for sheet in overlay.sheets() {
            let transform = match sheet.space {
                SheetSpace::World => picture.visitor_to_set * sheet.transform,
                SheetSpace::Screen => sheet.transform,
            };
            let data = DrawData::for_sheet(&transform, sheet.space);
            self.set_state(Pass::Overlay, FONT_TEXTURE, CullModeFlags::NONE, &data);
            let vertex_count = sheet.vertices.len();
            // SAFETY: the caller's promise.
            unsafe {
                device.cmd_bind_vertex_buffers(raw, 0, &[*self.store.overlay_vertices.raw], &[0]);
                device.cmd_draw(raw, vertex_count as u32, 1, sheet.vertices.start as u32, 0);
            }
            self.count(vertex_count, vertex_count);
        }
    }

    fn set_state(&mut self, pass: Pass, texture: usize, culling: CullModeFlags, data: &DrawData) {
        let Commands { device, raw } = *self.commands;
        if self.bound_pass.replace(pass) != Some(pass) {
            let pipeline = self.pipelines.of(pass);
            // SAFETY: the buffer is recording, and the pipeline outlives the frame.
            unsafe { device.cmd_bind_pipeline(raw, PipelineBindPoint::GRAPHICS, pipeline) };
        }
        // SAFETY: every pipeline leaves the cull mode dynamic.
        unsafe { device.cmd_set_cull_mode(raw, culling) };
        self.bind_set(TEXTURE_SET, self.store.sets.textures[texture]);
        let constants = bytemuck::bytes_of(data);
        // SAFETY: the layout's range of push constants is one `DrawData`.
        unsafe {
            device.cmd_push_constants(raw, *self.pipelines.layout, SHADER_STAGES, 0, constants)
        };
    }

    fn bind_set(&self, index: u32, set: vk::DescriptorSet) {
        // SAFETY: the set was made with the layout's set layout for this index.
        unsafe {
            self.commands.device.cmd_bind_descriptor_sets(
                self.commands.raw,
                PipelineBindPoint::GRAPHICS,
                *self.pipelines.layout,
                index,
                &[set],
                &[],
            );
        }
    }

    fn count(&mut self, corners: usize, whole_corners: usize) {
        self.cost.draws += 1;
        self.cost.triangles += corners / 3;
        self.cost.whole_triangles += whole_corners / 3;
    }
}

/// Clothes, hair and furniture are often a single sheet, which is seen from both sides.
fn culling_of(mesh: &PackedMesh) -> CullModeFlags {
    let is_closed = matches!(mesh.material.shading, Shading::Skin | Shading::Eye);
    if is_closed || mesh.is_shell {
        CullModeFlags::BACK
    } else {
        CullModeFlags::NONE
    }
}
