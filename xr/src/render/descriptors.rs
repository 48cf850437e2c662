//! How buffers, textures and samplers are bound: set 0 is the frame's, and set 1 is one texture.

use std::slice;
use std::sync::Arc;

use anyhow::Result;
use ash::vk::{self, DescriptorType};

use super::quality::Quality;
use crate::gpu::{Buffer, Gpu, Image, Owned};

pub(super) const FRAME_SET: u32 = 0;
pub(super) const TEXTURE_SET: u32 = 1;
/// The stages that may read a binding or a push constant.
pub(super) const SHADER_STAGES: vk::ShaderStageFlags = vk::ShaderStageFlags::from_raw(
    vk::ShaderStageFlags::VERTEX.as_raw() | vk::ShaderStageFlags::FRAGMENT.as_raw(),
);
const MOST_ANISOTROPY: f32 = 8.0;

/// In the order of the fields of [`FrameBindings`], and of `@group(0)` in the shaders.
const FRAME_BINDING_TYPES: [DescriptorType; 7] = [
    DescriptorType::UNIFORM_BUFFER,
    DescriptorType::STORAGE_BUFFER,
    DescriptorType::STORAGE_BUFFER,
    DescriptorType::STORAGE_BUFFER,
    DescriptorType::SAMPLED_IMAGE,
    DescriptorType::SAMPLER,
    DescriptorType::SAMPLER,
];

/// What the frame's set points to.
pub(super) struct FrameBindings<'a> {
    pub frame: &'a Buffer,
    pub bones: &'a Buffer,
    pub shape_weights: &'a Buffer,
    pub shifts: &'a Buffer,
    pub lightmap: &'a Image,
    pub samplers: &'a Samplers,
}

/// The layouts of the two kinds of set.
pub(super) struct SetLayouts {
    pub frame: Owned<vk::DescriptorSetLayout>,
    pub texture: Owned<vk::DescriptorSetLayout>,
}

impl SetLayouts {
    pub fn new(gpu: &Arc<Gpu>) -> Result<SetLayouts> {
        Ok(SetLayouts {
            frame: create_set_layout(gpu, &FRAME_BINDING_TYPES)?,
            texture: create_set_layout(gpu, &[DescriptorType::SAMPLED_IMAGE])?,
        })
    }
}

fn create_set_layout(
    gpu: &Arc<Gpu>,
    types: &[DescriptorType],
) -> Result<Owned<vk::DescriptorSetLayout>> {
    let mut bindings = Vec::new();
    for (index, descriptor_type) in (0..).zip(types) {
        let binding = vk::DescriptorSetLayoutBinding::default()
            .binding(index)
            .descriptor_type(*descriptor_type)
            .descriptor_count(1)
            .stage_flags(SHADER_STAGES);
        bindings.push(binding);
    }
    let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
    // SAFETY: the create info is complete.
    let layout = unsafe { gpu.device.create_descriptor_set_layout(&info, None) }?;
    Ok(Owned::new(gpu, layout))
}

/// The two ways in which textures are read.
pub(super) struct Samplers {
    /// For the lightmap.
    clamped: Owned<vk::Sampler>,
    /// For everything else: it repeats, and uses mipmaps.
    tiled: Owned<vk::Sampler>,
}

impl Samplers {
    pub fn new(gpu: &Arc<Gpu>, quality: Quality) -> Result<Samplers> {
        let bilinear = vk::SamplerCreateInfo::default()
            .mag_filter(vk::Filter::LINEAR)
            .min_filter(vk::Filter::LINEAR);
        let clamped = bilinear
            .address_mode_u(vk::SamplerAddressMode::CLAMP_TO_EDGE)
            .address_mode_v(vk::SamplerAddressMode::CLAMP_TO_EDGE);
        let mipmap_mode = match quality {
            Quality::Fine => vk::SamplerMipmapMode::LINEAR,
            Quality::Plain => vk::SamplerMipmapMode::NEAREST,
        };
        let tiled = bilinear
            .mipmap_mode(mipmap_mode)
            .max_lod(vk::LOD_CLAMP_NONE)
            .anisotropy_enable(gpu.has_anisotropy && !gpu.is_software())
            .max_anisotropy(MOST_ANISOTROPY);
        // SAFETY: the create infos are complete.
        unsafe {
            Ok(Samplers {
                clamped: Owned::new(gpu, gpu.device.create_sampler(&clamped, None)?),
                tiled: Owned::new(gpu, gpu.device.create_sampler(&tiled, None)?),
            })
        }
    }
}

/// The frame's set and one for each texture. None of them changes after it is made.
pub(super) struct DescriptorSets {
    pub frame: vk::DescriptorSet,
    pub textures: Vec<vk::DescriptorSet>,
    _pool: Owned<vk::DescriptorPool>,
}

impl DescriptorSets {
    /// The bindings and the textures must live for as long as the sets are used.
    pub fn new(
        gpu: &Arc<Gpu>,
        layouts: &SetLayouts,
        bindings: &FrameBindings,
        textures: &[Image],
    ) -> Result<DescriptorSets> {
        let sets = DescriptorSets::allocate(gpu, layouts, textures.len())?;
        sets.write(gpu, bindings, textures);
        Ok(sets)
    }

    fn allocate(
        gpu: &Arc<Gpu>,
        layouts: &SetLayouts,
        texture_count: usize,
    ) -> Result<DescriptorSets> {
        let mut set_layouts = vec![*layouts.frame];
        set_layouts.extend(std::iter::repeat_n(*layouts.texture, texture_count));
        let set_count = set_layouts.len() as u32;
        let sizes = FRAME_BINDING_TYPES.map(|ty| {
            // Every set has one image.
            let descriptor_count = match ty {
                DescriptorType::SAMPLED_IMAGE => set_count,
                _ => 1,
            };
            vk::DescriptorPoolSize {
                ty,
                descriptor_count,
            }
        });
        let pool_info = vk::DescriptorPoolCreateInfo::default()
            .max_sets(set_count)
            .pool_sizes(&sizes);
        // SAFETY: the create info is complete.
        let pool = unsafe { gpu.device.create_descriptor_pool(&pool_info, None) }?;
        let pool = Owned::new(gpu, pool);

        let sets_info = vk::DescriptorSetAllocateInfo::default()
            .descriptor_pool(*pool)
            .set_layouts(&set_layouts);
        // SAFETY: the pool has room for exactly these sets.
        let mut sets = unsafe { gpu.device.allocate_descriptor_sets(&sets_info) }?;
        Ok(DescriptorSets {
            frame: sets.remove(0),
            textures: sets,
            _pool: pool,
        })
    }

    fn write(&self, gpu: &Gpu, bindings: &FrameBindings, textures: &[Image]) {
        let frame_buffers = [
            buffer_info(bindings.frame),
            buffer_info(bindings.bones),
            buffer_info(bindings.shape_weights),
            buffer_info(bindings.shifts),
        ];
        let frame_images = [
            image_info(bindings.lightmap),
            vk::DescriptorImageInfo::default().sampler(*bindings.samplers.clamped),
            vk::DescriptorImageInfo::default().sampler(*bindings.samplers.tiled),
        ];
        let texture_images: Vec<_> = textures.iter().map(image_info).collect();

        let frame_write = |binding: usize| {
            vk::WriteDescriptorSet::default()
                .dst_set(self.frame)
                .dst_binding(binding as u32)
                .descriptor_type(FRAME_BINDING_TYPES[binding])
        };
        let mut writes = Vec::new();
        for (binding, buffer) in frame_buffers.iter().enumerate() {
            writes.push(frame_write(binding).buffer_info(slice::from_ref(buffer)));
        }
        for (binding, image) in (frame_buffers.len()..).zip(&frame_images) {
            writes.push(frame_write(binding).image_info(slice::from_ref(image)));
        }
        for (set, image) in self.textures.iter().zip(&texture_images) {
            let write = vk::WriteDescriptorSet::default()
                .dst_set(*set)
                .descriptor_type(DescriptorType::SAMPLED_IMAGE)
                .image_info(slice::from_ref(image));
            writes.push(write);
        }
        // SAFETY: the sets are new, and all that they are given lives as long as they are used.
        unsafe { gpu.device.update_descriptor_sets(&writes, &[]) };
    }
}

fn buffer_info(buffer: &Buffer) -> vk::DescriptorBufferInfo {
    vk::DescriptorBufferInfo::default()
        .buffer(*buffer.raw)
        .range(vk::WHOLE_SIZE)
}

fn image_info(image: &Image) -> vk::DescriptorImageInfo {
    vk::DescriptorImageInfo::default()
        .image_view(image.handles().view)
        .image_layout(vk::ImageLayout::SHADER_READ_ONLY_OPTIMAL)
}
