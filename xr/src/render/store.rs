//! The assets on the device, and the buffers that each frame rewrites.

use std::sync::Arc;

use anyhow::Result;
use ash::vk::BufferUsageFlags as Usage;
use bytemuck::cast_slice;
use image::{Rgba, RgbaImage};

use super::descriptors::{DescriptorSets, FrameBindings, Samplers, SetLayouts};
use super::geometry::{Geometry, PackedMesh};
use super::quality::Quality;
use super::shader_data::FrameData;
use crate::assets::{Assets, SHAPE_SLOTS};
use crate::gpu::{Buffer, Gpu, Image, TextureKind, upload_texture};
use crate::math::AffineRows;
use crate::overlay::{MOST_VERTICES, Overlay, OverlayVertex};
use crate::picture::Picture;

/// The texture of a material that has none.
const WHITE_TEXTURE: usize = 0;
/// The texture that holds the font's atlas. The models' own come after it.
pub(super) const FONT_TEXTURE: usize = 1;

/// Everything on the device that the draws of a frame read.
pub(super) struct Store {
    /// In the order of [`Assets::meshes`].
    pub meshes: Vec<PackedMesh>,
    /// The height of the rooms.
    pub ceiling: f32,
    pub vertices: Buffer,
    pub indices: Buffer,
    frame: Buffer,
    bones: Buffer,
    shape_weights: Buffer,
    pub overlay_vertices: Buffer,
    pub sets: DescriptorSets,
    // Only the descriptor sets refer to the rest.
    _samplers: Samplers,
    _textures: Vec<Image>,
    _lightmap: Image,
    _shifts: Buffer,
}

impl Store {
    /// Uploads the assets, and waits for that.
    pub fn new(
        gpu: &Arc<Gpu>,
        set_layouts: &SetLayouts,
        assets: &Assets,
        quality: Quality,
    ) -> Result<Store> {
        let white = RgbaImage::from_pixel(1, 1, Rgba([255; 4]));
        let mut textures = vec![
            upload_texture(gpu, &white, TextureKind::Colour)?,
            upload_texture(gpu, assets.font.atlas(), TextureKind::Colour)?,
        ];
        let baked_light = lightmap_of(assets).unwrap_or(&white);
        let lightmap = upload_texture(gpu, baked_light, TextureKind::Lightmap)?;
        let geometry = pack_models(gpu, assets, &mut textures)?;

        let frame = Buffer::writable(gpu, size_of::<FrameData>(), Usage::UNIFORM_BUFFER)?;
        let bones = Buffer::writable(gpu, bone_bytes(assets), Usage::STORAGE_BUFFER)?;
        let weight_bytes = assets.cast.len() * SHAPE_SLOTS * size_of::<f32>();
        let shape_weights = Buffer::writable(gpu, weight_bytes, Usage::STORAGE_BUFFER)?;
        let shifts = Buffer::constant(gpu, cast_slice(&geometry.shifts), Usage::STORAGE_BUFFER)?;
        let samplers = Samplers::new(gpu, quality)?;
        let bindings = FrameBindings {
            frame: &frame,
            bones: &bones,
            shape_weights: &shape_weights,
            shifts: &shifts,
            lightmap: &lightmap,
            samplers: &samplers,
        };
        let sets = DescriptorSets::new(gpu, set_layouts, &bindings, &textures)?;

        let overlay_bytes = MOST_VERTICES * size_of::<OverlayVertex>();
        Ok(Store {
            ceiling: geometry.ceiling(),
            meshes: geometry.meshes,
            vertices: Buffer::constant(gpu, cast_slice(&geometry.vertices), Usage::VERTEX_BUFFER)?,
            indices: Buffer::constant(gpu, cast_slice(&geometry.indices), Usage::INDEX_BUFFER)?,
            overlay_vertices: Buffer::writable(gpu, overlay_bytes, Usage::VERTEX_BUFFER)?,
            frame,
            bones,
            shape_weights,
            sets,
            _samplers: samplers,
            _textures: textures,
            _lightmap: lightmap,
            _shifts: shifts,
        })
    }

    /// Fills the buffers that change. The device must have finished the last frame.
    pub fn write_frame(
        &mut self,
        frame: &FrameData,
        picture: &Picture,
        overlay: &Overlay,
    ) -> Result<()> {
        self.frame.write(bytemuck::bytes_of(frame))?;
        self.bones.write(cast_slice(&picture.bones))?;
        self.shape_weights
            .write(cast_slice(&picture.shape_weights))?;
        self.overlay_vertices.write(cast_slice(overlay.vertices()))
    }
}

fn lightmap_of(assets: &Assets) -> Option<&RgbaImage> {
    assets.set.images.get(assets.set.lighting.lightmap?)
}

/// Room for the skinning matrices of every model.
fn bone_bytes(assets: &Assets) -> usize {
    let bone_count: usize = assets.models().map(|(_, model)| model.bones.len()).sum();
    bone_count * size_of::<AffineRows>()
}

/// Packs every model's meshes, and uploads its images onto the end of `textures`.
fn pack_models(gpu: &Arc<Gpu>, assets: &Assets, textures: &mut Vec<Image>) -> Result<Geometry> {
    let mut geometry = Geometry::default();
    for (_, model) in assets.models() {
        let first_texture = textures.len();
        for image in &model.images {
            textures.push(upload_texture(gpu, image, TextureKind::Colour)?);
        }
        let shape_slots = crate::assets::shape_slots(model);
        for mesh in &model.meshes {
            let texture = match mesh.material.texture {
                Some(index) => first_texture + index,
                None => WHITE_TEXTURE,
            };
            geometry.add(mesh, &shape_slots, texture);
        }
    }
    Ok(geometry)
}
