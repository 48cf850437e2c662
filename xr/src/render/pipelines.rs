//! A graphics pipeline for each pass. They share one layout and one shader module.

use std::io::Cursor;
use std::mem::offset_of;
use std::sync::Arc;

use anyhow::Result;
use ash::vk::{self, Format};

use super::descriptors::{SHADER_STAGES, SetLayouts};
use super::pass::Pass;
use super::quality::Quality;
use super::shader_data::{DrawData, VertexData};
use crate::gpu::{DEPTH_FORMAT, Gpu, ImageShape, Owned};
use crate::overlay::OverlayVertex;

/// `shaders.wgsl`, as the build script compiled it.
const SPIR_V: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/shaders.spv"));

const DYNAMIC_STATES: [vk::DynamicState; 3] = [
    vk::DynamicState::VIEWPORT,
    vk::DynamicState::SCISSOR,
    vk::DynamicState::CULL_MODE,
];

/// Each attribute's offset and format, in the order of the shaders' locations.
const MESH_ATTRIBUTES: [(usize, Format); 7] = [
    (offset_of!(VertexData, position), Format::R32G32B32_SFLOAT),
    (offset_of!(VertexData, normal), Format::R32G32B32_SFLOAT),
    (offset_of!(VertexData, uv), Format::R32G32B32A32_SFLOAT),
    (offset_of!(VertexData, light), Format::R32G32B32_SFLOAT),
    (offset_of!(VertexData, joints), Format::R8G8B8A8_UINT),
    (
        offset_of!(VertexData, joint_weights),
        Format::R32G32B32A32_SFLOAT,
    ),
    (offset_of!(VertexData, shifts), Format::R32G32_UINT),
];
const OVERLAY_ATTRIBUTES: [(usize, Format); 2] = [
    (
        offset_of!(OverlayVertex, position),
        Format::R32G32B32A32_SFLOAT,
    ),
    (
        offset_of!(OverlayVertex, colour),
        Format::R32G32B32A32_SFLOAT,
    ),
];

/// All the pipelines for targets of one format and number of layers.
pub(super) struct Pipelines {
    /// In the order of [`Pass::ALL`].
    by_pass: Vec<Owned<vk::Pipeline>>,
    pub layout: Owned<vk::PipelineLayout>,
    pub set_layouts: SetLayouts,
}

impl Pipelines {
    pub fn new(gpu: &Arc<Gpu>, target: ImageShape, quality: Quality) -> Result<Pipelines> {
        let set_layouts = SetLayouts::new(gpu)?;
        let layout = create_layout(gpu, &set_layouts)?;
        let shaders = load_shaders(gpu)?;
        let shared = SharedState {
            shaders: *shaders,
            layout: *layout,
            target,
            quality,
        };
        let mut by_pass = Vec::new();
        for pass in Pass::ALL {
            by_pass.push(create_pipeline(gpu, pass, &shared)?);
        }
        Ok(Pipelines {
            by_pass,
            layout,
            set_layouts,
        })
    }

    pub fn of(&self, pass: Pass) -> vk::Pipeline {
        *self.by_pass[pass as usize]
    }
}

/// What is the same in every pass.
struct SharedState {
    shaders: vk::ShaderModule,
    layout: vk::PipelineLayout,
    target: ImageShape,
    quality: Quality,
}

fn create_layout(gpu: &Arc<Gpu>, set_layouts: &SetLayouts) -> Result<Owned<vk::PipelineLayout>> {
    let sets = [*set_layouts.frame, *set_layouts.texture];
    let push_constants = [vk::PushConstantRange {
        stage_flags: SHADER_STAGES,
        offset: 0,
        size: size_of::<DrawData>() as u32,
    }];
    let info = vk::PipelineLayoutCreateInfo::default()
        .set_layouts(&sets)
        .push_constant_ranges(&push_constants);
    // SAFETY: the create info is complete.
    let layout = unsafe { gpu.device.create_pipeline_layout(&info, None) }?;
    Ok(Owned::new(gpu, layout))
}

fn load_shaders(gpu: &Arc<Gpu>) -> Result<Owned<vk::ShaderModule>> {
    let code = ash::util::read_spv(&mut Cursor::new(SPIR_V))?;
    let info = vk::ShaderModuleCreateInfo::default().code(&code);
    // SAFETY: naga has validated the code.
    let module = unsafe { gpu.device.create_shader_module(&info, None) }?;
    Ok(Owned::new(gpu, module))
}

fn create_pipeline(
    gpu: &Arc<Gpu>,
    pass: Pass,
    shared: &SharedState,
) -> Result<Owned<vk::Pipeline>> {
    let stages = shader_stages(pass, shared.shaders);
    let bindings = [vertex_binding(pass)];
    let attributes = vertex_attributes(pass);
    let vertex_input = vk::PipelineVertexInputStateCreateInfo::default()
        .vertex_binding_descriptions(&bindings)
        .vertex_attribute_descriptions(&attributes);
    let assembly = vk::PipelineInputAssemblyStateCreateInfo::default()
        .topology(vk::PrimitiveTopology::TRIANGLE_LIST);
    let viewport = vk::PipelineViewportStateCreateInfo::default()
        .viewport_count(1)
        .scissor_count(1);
    let rasterization = vk::PipelineRasterizationStateCreateInfo::default().line_width(1.0);
    let multisample = vk::PipelineMultisampleStateCreateInfo::default()
        .rasterization_samples(shared.quality.samples());
    let depth = depth_state(pass);
    let blend_attachments = [blend_state(pass)];
    let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&blend_attachments);
    let dynamic = vk::PipelineDynamicStateCreateInfo::default().dynamic_states(&DYNAMIC_STATES);
    let colour_formats = [shared.target.format];
    let mut rendering = vk::PipelineRenderingCreateInfo::default()
        .view_mask(shared.target.view_mask())
        .color_attachment_formats(&colour_formats)
        .depth_attachment_format(DEPTH_FORMAT);

    let info = vk::GraphicsPipelineCreateInfo::default()
        .stages(&stages)
        .vertex_input_state(&vertex_input)
        .input_assembly_state(&assembly)
        .viewport_state(&viewport)
        .rasterization_state(&rasterization)
        .multisample_state(&multisample)
        .depth_stencil_state(&depth)
        .color_blend_state(&blend)
        .dynamic_state(&dynamic)
        .layout(shared.layout)
        .push_next(&mut rendering);
    let no_cache = vk::PipelineCache::null();
    // SAFETY: the create info is complete, and all that it points to outlives the call.
    let created = unsafe {
        gpu.device
            .create_graphics_pipelines(no_cache, &[info], None)
    };
    let pipelines = created.map_err(|(_, error)| error)?;
    Ok(Owned::new(gpu, pipelines[0]))
}

fn shader_stages(
    pass: Pass,
    shaders: vk::ShaderModule,
) -> [vk::PipelineShaderStageCreateInfo<'static>; 2] {
    let any_stage = vk::PipelineShaderStageCreateInfo::default().module(shaders);
    [
        any_stage
            .stage(vk::ShaderStageFlags::VERTEX)
            .name(pass.vertex_shader()),
        any_stage
            .stage(vk::ShaderStageFlags::FRAGMENT)
            .name(pass.fragment_shader()),
    ]
}

fn vertex_binding(pass: Pass) -> vk::VertexInputBindingDescription {
    let stride = match pass {
        Pass::Overlay => size_of::<OverlayVertex>(),
        _ => size_of::<VertexData>(),
    };
    vk::VertexInputBindingDescription::default().stride(stride as u32)
}

fn vertex_attributes(pass: Pass) -> Vec<vk::VertexInputAttributeDescription> {
    let attributes: &[(usize, Format)] = match pass {
        Pass::Overlay => &OVERLAY_ATTRIBUTES,
        _ => &MESH_ATTRIBUTES,
    };
    let mut descriptions = Vec::new();
    for (location, &(offset, format)) in (0..).zip(attributes) {
        descriptions.push(vk::VertexInputAttributeDescription {
            location,
            binding: 0,
            format,
            offset: offset as u32,
        });
    }
    descriptions
}

fn depth_state(pass: Pass) -> vk::PipelineDepthStencilStateCreateInfo<'static> {
    vk::PipelineDepthStencilStateCreateInfo::default()
        .depth_test_enable(pass != Pass::Overlay)
        .depth_write_enable(!pass.is_blended())
        .depth_compare_op(vk::CompareOp::LESS)
}

/// "Over", with premultiplied alpha. The target's own alpha stays opaque.
fn blend_state(pass: Pass) -> vk::PipelineColorBlendAttachmentState {
    vk::PipelineColorBlendAttachmentState::default()
        .color_write_mask(vk::ColorComponentFlags::RGBA)
        .blend_enable(pass.is_blended())
        .src_color_blend_factor(vk::BlendFactor::ONE)
        .dst_color_blend_factor(vk::BlendFactor::ONE_MINUS_SRC_ALPHA)
        .dst_alpha_blend_factor(vk::BlendFactor::ONE)
}
