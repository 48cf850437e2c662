//! The assets on the device, and the buffers that each frame rewrites.

use std::sync::Arc;

use anyhow::Result;
use ash::vk;
use bytemuck::{Pod, Zeroable};
use gpu_allocator::MemoryLocation;
use image::{Rgba, RgbaImage};
use nalgebra::Point3;

use super::pipelines::{FRAME_BINDINGS, FrameData, Pipelines, VertexData};
use crate::gpu::{Buffer, Gpu, Image, Owned};
use crate::model::{Material, Mesh};
use crate::overlay::{Corner, MOST_CORNERS};
use crate::picture::{Assets, SHAPE_SLOTS};

const WHITE: usize = 0;
pub(super) const FONT: usize = 1;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct ShiftData {
    position: [f32; 3],
    slot: u32,
    normal: [f32; 3],
    padding: u32,
}

pub(super) struct StoredMesh {
    pub indices: std::ops::Range<u32>,
    pub coarse: std::ops::Range<u32>,
    /// Of a room's shell, which is only ever seen from the front.
    pub is_panel: bool,
    pub first_vertex: i32,
    pub material: Material,
    pub texture: usize,
    pub centre: Point3<f32>,
    pub radius: f32,
}

pub(super) struct Store {
    pub meshes: Vec<StoredMesh>,
    /// The height of the rooms.
    pub ceiling: f32,
    pub vertices: Buffer,
    pub indices: Buffer,
    pub frame: Buffer,
    pub bones: Buffer,
    pub weights: Buffer,
    pub corners: Buffer,
    pub frame_set: vk::DescriptorSet,
    pub texture_sets: Vec<vk::DescriptorSet>,
    _kept: (
        Owned<vk::DescriptorPool>,
        [Owned<vk::Sampler>; 2],
        Vec<Image>,
        Image,
        Buffer,
    ),
}

/// Adds a mesh's vertices, each with its own run of shifts.
fn pack(mesh: &Mesh, slots: &[&str], vertices: &mut Vec<VertexData>, shifts: &mut Vec<ShiftData>) {
    let named = mesh.shapes.iter().filter_map(|(name, shifts)| {
        Some((slots.iter().position(|slot| slot == name)? as u32, shifts))
    });
    let mut all: Vec<_> = named
        .flat_map(|(slot, shifts)| shifts.iter().map(move |shift| (slot, shift)))
        .collect();
    all.sort_by_key(|(_, shift)| shift.vertex);
    let mut all = all.into_iter().peekable();
    for (index, vertex) in (0..).zip(&mesh.vertices) {
        let start = shifts.len() as u32;
        while let Some((slot, shift)) = all.next_if(|(_, shift)| shift.vertex == index) {
            shifts.push(ShiftData {
                position: shift.position,
                slot,
                normal: shift.normal,
                padding: 0,
            });
        }
        let crate::model::Vertex {
            position,
            normal,
            uv,
            light_uv,
            light,
            joints,
            weights,
        } = *vertex;
        vertices.push(VertexData {
            position,
            normal,
            uv: [uv, light_uv],
            light,
            joints,
            shares: weights,
            shapes: [start, shifts.len() as u32],
        });
    }
}

fn bounds(mesh: &Mesh) -> (Point3<f32>, f32) {
    let points = mesh
        .vertices
        .iter()
        .map(|vertex| Point3::from(vertex.position));
    let (least, most) = points.fold(
        (Point3::from([f32::MAX; 3]), Point3::from([f32::MIN; 3])),
        |(least, most), point| (least.inf(&point), most.sup(&point)),
    );
    (nalgebra::center(&least, &most), (most - least).norm() / 2.0)
}

impl Store {
    pub fn new(
        gpu: &Arc<Gpu>,
        pipelines: &Pipelines,
        assets: &Assets,
        is_fine: bool,
    ) -> Result<Store> {
        use vk::BufferUsageFlags as Usage;
        let white = RgbaImage::from_pixel(1, 1, Rgba([255; 4]));
        let mut textures = vec![
            Image::texture(gpu, &white, true)?,
            Image::texture(gpu, assets.font.atlas(), true)?,
        ];
        let lightmap = Image::texture(
            gpu,
            assets
                .set
                .lighting
                .lightmap
                .and_then(|index| assets.set.images.get(index))
                .unwrap_or(&white),
            false,
        )?;
        let (mut meshes, mut vertices, mut indices, mut shifts) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for model in assets.models() {
            let (first_texture, slots) = (textures.len(), model.shape_names());
            for image in &model.images {
                textures.push(Image::texture(gpu, image, true)?);
            }
            for mesh in &model.meshes {
                let ((centre, radius), start) = (bounds(mesh), indices.len() as u32);
                let texture = mesh
                    .material
                    .texture
                    .map_or(WHITE, |index| first_texture + index);
                indices.extend_from_slice(&mesh.indices);
                let whole = start..indices.len() as u32;
                indices.extend(mesh.coarse.iter().flatten());
                meshes.push(StoredMesh {
                    coarse: if mesh.coarse.is_some() {
                        whole.end..indices.len() as u32
                    } else {
                        whole.clone()
                    },
                    indices: whole,
                    is_panel: mesh
                        .vertices
                        .iter()
                        .any(|vertex| vertex.light_uv != [0.0; 2]),
                    first_vertex: vertices.len() as i32,
                    material: mesh.material.clone(),
                    texture,
                    centre,
                    radius,
                });
                pack(mesh, &slots, &mut vertices, &mut shifts);
            }
        }
        let changing = |size: usize, usage| Buffer::new(gpu, size, usage, MemoryLocation::CpuToGpu);
        let bone_count = assets
            .models()
            .map(|model| model.bones.len())
            .sum::<usize>()
            + assets.hands.bones.len();
        let frame = changing(size_of::<FrameData>(), Usage::UNIFORM_BUFFER)?;
        let bones = changing(
            bone_count * size_of::<[[f32; 4]; 3]>(),
            Usage::STORAGE_BUFFER,
        )?;
        let weights = changing(
            assets.cast.len() * SHAPE_SLOTS * size_of::<f32>(),
            Usage::STORAGE_BUFFER,
        )?;
        let shifts = Buffer::constant(gpu, bytemuck::cast_slice(&shifts), Usage::STORAGE_BUFFER)?;
        let samplers = samplers(gpu, is_fine)?;
        let (pool, mut texture_sets) = descriptor_sets(gpu, pipelines, textures.len())?;
        let frame_set = texture_sets.remove(0);
        let buffers = [&frame, &bones, &weights, &shifts].map(|buffer| {
            [vk::DescriptorBufferInfo::default()
                .buffer(*buffer.raw)
                .range(vk::WHOLE_SIZE)]
        });
        let sampled = |image: &Image| {
            [vk::DescriptorImageInfo::default()
                .image_view(*image.view)
                .image_layout(vk::ImageLayout::SHADER_READ_ONLY_OPTIMAL)]
        };
        let [clamped, tiled] = samplers
            .each_ref()
            .map(|sampler| [vk::DescriptorImageInfo::default().sampler(**sampler)]);
        let (images, patterns): (_, Vec<_>) = (
            [sampled(&lightmap), clamped, tiled],
            textures.iter().map(sampled).collect(),
        );
        let write = |set, binding: usize, kind| {
            vk::WriteDescriptorSet::default()
                .dst_set(set)
                .dst_binding(binding as u32)
                .descriptor_type(kind)
        };
        let of_frame = FRAME_BINDINGS
            .into_iter()
            .enumerate()
            .map(|(binding, kind)| match buffers.get(binding) {
                Some(buffer) => write(frame_set, binding, kind).buffer_info(buffer),
                None => {
                    write(frame_set, binding, kind).image_info(&images[binding - buffers.len()])
                }
            });
        let of_textures = texture_sets.iter().zip(&patterns).map(|(set, image)| {
            write(*set, 0, vk::DescriptorType::SAMPLED_IMAGE).image_info(image)
        });
        // SAFETY: the sets are new, and all that they are given lives as long as they do.
        unsafe {
            gpu.device
                .update_descriptor_sets(&of_frame.chain(of_textures).collect::<Vec<_>>(), &[])
        };
        Ok(Store {
            ceiling: meshes
                .iter()
                .filter(|mesh| mesh.is_panel)
                .map(|mesh| mesh.centre.y)
                .fold(0.0, f32::max),
            meshes,
            vertices: Buffer::constant(gpu, bytemuck::cast_slice(&vertices), Usage::VERTEX_BUFFER)?,
            indices: Buffer::constant(gpu, bytemuck::cast_slice(&indices), Usage::INDEX_BUFFER)?,
            corners: changing(MOST_CORNERS * size_of::<Corner>(), Usage::VERTEX_BUFFER)?,
            frame,
            bones,
            weights,
            frame_set,
            texture_sets,
            _kept: (pool, samplers, textures, lightmap, shifts),
        })
    }
}

/// One for the lightmap, and one for everything else.
fn samplers(gpu: &Arc<Gpu>, is_fine: bool) -> Result<[Owned<vk::Sampler>; 2]> {
    let (smooth, edge) = (
        vk::SamplerCreateInfo::default()
            .mag_filter(vk::Filter::LINEAR)
            .min_filter(vk::Filter::LINEAR),
        vk::SamplerAddressMode::CLAMP_TO_EDGE,
    );
    let mipmaps = if is_fine {
        vk::SamplerMipmapMode::LINEAR
    } else {
        vk::SamplerMipmapMode::NEAREST
    };
    let tiled = smooth
        .mipmap_mode(mipmaps)
        .max_lod(vk::LOD_CLAMP_NONE)
        .anisotropy_enable(gpu.has_anisotropy && !gpu.is_software())
        .max_anisotropy(8.0);
    let make = |info: vk::SamplerCreateInfo| {
        // SAFETY: the create info is complete, and outlives the call.
        unsafe { gpu.device.create_sampler(&info, None) }.map(|sampler| gpu.own(sampler))
    };
    Ok([
        make(smooth.address_mode_u(edge).address_mode_v(edge))?,
        make(tiled)?,
    ])
}

/// The frame's set, and then one for each texture.
fn descriptor_sets(
    gpu: &Arc<Gpu>,
    pipelines: &Pipelines,
    textures: usize,
) -> Result<(Owned<vk::DescriptorPool>, Vec<vk::DescriptorSet>)> {
    let layouts: Vec<_> = [*pipelines.set_layouts[0]]
        .into_iter()
        .chain(std::iter::repeat_n(*pipelines.set_layouts[1], textures))
        .collect();
    let sizes = FRAME_BINDINGS.map(|ty| vk::DescriptorPoolSize {
        ty,
        descriptor_count: if ty == vk::DescriptorType::SAMPLED_IMAGE {
            layouts.len() as u32
        } else {
            1
        },
    });
    // SAFETY: the pool has room for exactly these sets.
    unsafe {
        let pool = gpu.own(
            gpu.device.create_descriptor_pool(
                &vk::DescriptorPoolCreateInfo::default()
                    .max_sets(layouts.len() as u32)
                    .pool_sizes(&sizes),
                None,
            )?,
        );
        let sets = gpu.device.allocate_descriptor_sets(
            &vk::DescriptorSetAllocateInfo::default()
                .descriptor_pool(*pool)
                .set_layouts(&layouts),
        )?;
        Ok((pool, sets))
    }
}
