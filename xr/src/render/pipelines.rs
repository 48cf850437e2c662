//! The pipelines, and the layout of what the shaders are given.

use std::ffi::CStr;
use std::mem::offset_of;
use std::sync::Arc;

use anyhow::Result;
use ash::vk;
use bytemuck::{Pod, Zeroable};

use crate::gpu::{Gpu, ImageShape, Owned};
use crate::overlay::Corner;
use crate::picture::MOST_LAMPS;

pub(crate) const DEPTH_FORMAT: vk::Format = vk::Format::D32_SFLOAT;
pub(super) const MOST_FIGURES: usize = 4;
pub(super) const STAGES: vk::ShaderStageFlags = vk::ShaderStageFlags::from_raw(
    vk::ShaderStageFlags::VERTEX.as_raw() | vk::ShaderStageFlags::FRAGMENT.as_raw(),
);
pub(super) const FRAME_BINDINGS: [vk::DescriptorType; 7] = {
    use vk::DescriptorType as Type;
    [
        Type::UNIFORM_BUFFER,
        Type::STORAGE_BUFFER,
        Type::STORAGE_BUFFER,
        Type::STORAGE_BUFFER,
        Type::SAMPLED_IMAGE,
        Type::SAMPLER,
        Type::SAMPLER,
    ]
};

/// The shaders' `Frame`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct FrameData {
    pub clip_from_world: [[[f32; 4]; 4]; 2],
    pub eyes: [[f32; 4]; 2],
    pub lamps: [[[f32; 4]; 2]; MOST_LAMPS],
    pub figures: [[[f32; 4]; 3]; MOST_FIGURES],
    pub tint: [f32; 4],
    pub focus: [f32; 4],
    pub counts: [u32; 4],
}

/// The shaders' `Draw`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct DrawData {
    pub rows: [[f32; 4]; 3],
    pub colour: [f32; 4],
    pub surface: [f32; 4],
    pub indices: [u32; 4],
    pub ambient: [[f32; 4]; 2],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct VertexData {
    pub position: [f32; 3],
    pub normal: [f32; 3],
    pub uv: [[f32; 2]; 2],
    pub light: [f32; 3],
    pub joints: [u8; 4],
    pub shares: [f32; 4],
    /// Its range in the buffer of shifts.
    pub shapes: [u32; 2],
}

/// In the order of drawing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pass {
    Bodies,
    HairCore,
    Props,
    Room,
    HairEdges,
    Glass,
    Canvas,
}

pub(super) struct Pipelines {
    pipelines: Vec<Owned<vk::Pipeline>>,
    pub layout: Owned<vk::PipelineLayout>,
    /// For the frame, and for a texture.
    pub set_layouts: [Owned<vk::DescriptorSetLayout>; 2],
}

impl Pipelines {
    pub fn new(
        gpu: &Arc<Gpu>,
        target: ImageShape,
        samples: vk::SampleCountFlags,
    ) -> Result<Pipelines> {
        let code = ash::util::read_spv(&mut std::io::Cursor::new(include_bytes!(concat!(
            env!("OUT_DIR"),
            "/shaders.spv"
        ))))?;
        let set_layout = |types: &[vk::DescriptorType]| -> Result<_> {
            let binding = |(index, kind): (u32, &_)| {
                vk::DescriptorSetLayoutBinding::default()
                    .binding(index)
                    .descriptor_type(*kind)
                    .descriptor_count(1)
                    .stage_flags(STAGES)
            };
            let bindings: Vec<_> = (0..).zip(types).map(binding).collect();
            // SAFETY: the create info is complete.
            Ok(gpu.own(unsafe {
                gpu.device.create_descriptor_set_layout(
                    &vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings),
                    None,
                )
            }?))
        };
        let set_layouts = [
            set_layout(&FRAME_BINDINGS)?,
            set_layout(&[vk::DescriptorType::SAMPLED_IMAGE])?,
        ];
        let (sets, constants) = (
            set_layouts.each_ref().map(|layout| **layout),
            [vk::PushConstantRange {
                stage_flags: STAGES,
                offset: 0,
                size: size_of::<DrawData>() as u32,
            }],
        );
        // SAFETY: the create infos are complete, and naga has validated the code.
        let (layout, module) = unsafe {
            let layout = gpu.own(
                gpu.device.create_pipeline_layout(
                    &vk::PipelineLayoutCreateInfo::default()
                        .set_layouts(&sets)
                        .push_constant_ranges(&constants),
                    None,
                )?,
            );
            (
                layout,
                gpu.own(gpu.device.create_shader_module(
                    &vk::ShaderModuleCreateInfo::default().code(&code),
                    None,
                )?),
            )
        };
        let passes = [
            (Pass::Bodies, [c"skinned", c"lit"]),
            (Pass::HairCore, [c"skinned", c"cutout"]),
            (Pass::Props, [c"rigid", c"lit"]),
            (Pass::Room, [c"rigid", c"baked"]),
            (Pass::HairEdges, [c"skinned", c"lit"]),
            (Pass::Glass, [c"rigid", c"lit"]),
            (Pass::Canvas, [c"canvas", c"ink"]),
        ];
        let pipelines = passes
            .into_iter()
            .map(|(pass, entries)| pipeline(gpu, pass, entries, *module, *layout, target, samples))
            .collect::<Result<_>>()?;
        Ok(Pipelines {
            pipelines,
            layout,
            set_layouts,
        })
    }

    pub fn get(&self, pass: Pass) -> vk::Pipeline {
        *self.pipelines[pass as usize]
    }
}

pub(super) fn view_mask(target: ImageShape) -> u32 {
    if target.layers > 1 {
        (1 << target.layers) - 1
    } else {
        0
    }
}

fn vertex_layout(pass: Pass) -> (usize, Vec<(usize, vk::Format)>) {
    use vk::Format as F;
    if pass == Pass::Canvas {
        return (
            size_of::<Corner>(),
            vec![
                (offset_of!(Corner, position), F::R32G32B32A32_SFLOAT),
                (offset_of!(Corner, colour), F::R32G32B32A32_SFLOAT),
            ],
        );
    }
    let attributes = vec![
        (offset_of!(VertexData, position), F::R32G32B32_SFLOAT),
        (offset_of!(VertexData, normal), F::R32G32B32_SFLOAT),
        (offset_of!(VertexData, uv), F::R32G32B32A32_SFLOAT),
        (offset_of!(VertexData, light), F::R32G32B32_SFLOAT),
        (offset_of!(VertexData, joints), F::R8G8B8A8_UINT),
        (offset_of!(VertexData, shares), F::R32G32B32A32_SFLOAT),
        (offset_of!(VertexData, shapes), F::R32G32_UINT),
    ];
    (size_of::<VertexData>(), attributes)
}

fn pipeline(
    gpu: &Arc<Gpu>,
    pass: Pass,
    [vertex, fragment]: [&CStr; 2],
    module: vk::ShaderModule,
    layout: vk::PipelineLayout,
    target: ImageShape,
    samples: vk::SampleCountFlags,
) -> Result<Owned<vk::Pipeline>> {
    let stages = [
        (vk::ShaderStageFlags::VERTEX, vertex),
        (vk::ShaderStageFlags::FRAGMENT, fragment),
    ];
    let stages = stages.map(|(stage, name)| {
        vk::PipelineShaderStageCreateInfo::default()
            .stage(stage)
            .module(module)
            .name(name)
    });
    let (stride, attributes) = vertex_layout(pass);
    let bindings = [vk::VertexInputBindingDescription::default().stride(stride as u32)];
    let attribute =
        |(location, (offset, format)): (u32, (usize, _))| vk::VertexInputAttributeDescription {
            location,
            binding: 0,
            format,
            offset: offset as u32,
        };
    let attributes: Vec<_> = (0..).zip(attributes).map(attribute).collect();
    let input = vk::PipelineVertexInputStateCreateInfo::default()
        .vertex_binding_descriptions(&bindings)
        .vertex_attribute_descriptions(&attributes);
    let assembly = vk::PipelineInputAssemblyStateCreateInfo::default()
        .topology(vk::PrimitiveTopology::TRIANGLE_LIST);
    let viewport = vk::PipelineViewportStateCreateInfo::default()
        .viewport_count(1)
        .scissor_count(1);
    let raster = vk::PipelineRasterizationStateCreateInfo::default().line_width(1.0);
    let multisample =
        vk::PipelineMultisampleStateCreateInfo::default().rasterization_samples(samples);
    let is_blended = pass >= Pass::HairEdges;
    let depth = vk::PipelineDepthStencilStateCreateInfo::default()
        .depth_test_enable(pass != Pass::Canvas)
        .depth_write_enable(!is_blended)
        .depth_compare_op(vk::CompareOp::LESS);
    let over = [vk::PipelineColorBlendAttachmentState::default()
        .color_write_mask(vk::ColorComponentFlags::RGBA)
        .blend_enable(is_blended)
        .src_color_blend_factor(vk::BlendFactor::ONE)
        .dst_color_blend_factor(vk::BlendFactor::ONE_MINUS_SRC_ALPHA)
        .dst_alpha_blend_factor(vk::BlendFactor::ONE)];
    let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&over);
    let dynamic = vk::PipelineDynamicStateCreateInfo::default().dynamic_states(&[
        vk::DynamicState::VIEWPORT,
        vk::DynamicState::SCISSOR,
        vk::DynamicState::CULL_MODE,
    ]);
    let formats = [target.format];
    let mut rendering = vk::PipelineRenderingCreateInfo::default()
        .view_mask(view_mask(target))
        .color_attachment_formats(&formats)
        .depth_attachment_format(DEPTH_FORMAT);
    let info = vk::GraphicsPipelineCreateInfo::default()
        .stages(&stages)
        .vertex_input_state(&input)
        .input_assembly_state(&assembly)
        .viewport_state(&viewport)
        .rasterization_state(&raster)
        .multisample_state(&multisample)
        .depth_stencil_state(&depth)
        .color_blend_state(&blend)
        .dynamic_state(&dynamic)
        .layout(layout)
        .push_next(&mut rendering);
    // SAFETY: the create info is complete, and all that it points to outlives the call.
    let made = unsafe {
        gpu.device
            .create_graphics_pipelines(vk::PipelineCache::null(), &[info], None)
    };
    Ok(gpu.own(made.map_err(|(_, error)| error)?[0]))
}
