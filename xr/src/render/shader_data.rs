//! What the shaders are given, laid out as `shaders.wgsl` declares it.

use bytemuck::{Pod, Zeroable};
use nalgebra::Matrix4;
use nightcap_model::{Lamp, Material};

use super::quality::Quality;
use crate::math::{AffineRows, affine_rows};
use crate::overlay::SheetSpace;
use crate::picture::{Draw, MOST_LAMPS, Picture};
use crate::view::View;

/// One for each eye.
const MOST_VIEWS: usize = 2;
/// A larger cast's further members cast no shadow.
const MOST_SHADOW_CASTERS: usize = 4;

/// The shaders' `Frame`: what all the draws of a frame share.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct FrameData {
    clip_from_world: [[[f32; 4]; 4]; MOST_VIEWS],
    eyes: [PaddedVector; MOST_VIEWS],
    lamps: [LampData; MOST_LAMPS],
    shadow_casters: [ShadowCasterData; MOST_SHADOW_CASTERS],
    tint: [f32; 3],
    brightness: f32,
    focus: [f32; 3],
    dimming: f32,
    lamp_count: u32,
    shadow_caster_count: u32,
    is_fine: u32,
    contrast: f32,
}

impl FrameData {
    /// There must be no more lamps than [`MOST_LAMPS`].
    pub fn new(picture: &Picture, views: &[View], lamps: &[Lamp], quality: Quality) -> FrameData {
        let grading = &picture.grading;
        let mut frame = FrameData {
            tint: grading.tint.into(),
            brightness: picture.brightness,
            focus: grading.focus.into(),
            dimming: grading.dimming,
            lamp_count: lamps.len() as u32,
            shadow_caster_count: picture.shadow_casters.len().min(MOST_SHADOW_CASTERS) as u32,
            is_fine: u32::from(quality == Quality::Fine),
            contrast: grading.contrast,
            ..FrameData::zeroed()
        };
        for (index, view) in views.iter().enumerate() {
            frame.clip_from_world[index] = view.clip_from_world().into();
            frame.eyes[index] = padded(view.position());
        }
        for (slot, lamp) in frame.lamps.iter_mut().zip(lamps) {
            *slot = LampData {
                position: lamp.position,
                downward: lamp.downward,
                colour: lamp.colour,
                radius: lamp.radius,
            };
        }
        for (slot, caster) in frame.shadow_casters.iter_mut().zip(&picture.shadow_casters) {
            *slot = ShadowCasterData {
                left_foot: padded(caster.feet.left),
                right_foot: padded(caster.feet.right),
                head: padded(caster.head),
            };
        }
        frame
    }
}

/// The shaders' `Lamp`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct LampData {
    position: [f32; 3],
    downward: f32,
    colour: [f32; 3],
    radius: f32,
}

/// The shaders' `ShadowCaster`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct ShadowCasterData {
    left_foot: PaddedVector,
    right_foot: PaddedVector,
    head: PaddedVector,
}

/// The shaders' `Draw`. It fills the 128 bytes of push constants that every device has.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct DrawData {
    transform: AffineRows,
    colour: [f32; 4],
    roughness: f32,
    metal: f32,
    glow: f32,
    shading: f32,
    /// For a sheet of the overlay, which has no bones, 1 if it is in the world.
    first_bone: u32,
    first_weight: u32,
    lamp_shares: [u8; MOST_LAMPS],
    light_from_above: PaddedVector,
    light_from_below: PaddedVector,
}

const _: () = assert!(size_of::<DrawData>() == 128);

impl DrawData {
    pub fn for_mesh(draw: &Draw, material: &Material) -> DrawData {
        DrawData {
            transform: affine_rows(&draw.transform),
            colour: material.colour,
            roughness: material.roughness,
            metal: material.metal,
            glow: material.glow + draw.glow,
            shading: f32::from(material.shading as u8),
            first_bone: draw.skin.map_or(0, |skin| skin.first_bone),
            first_weight: draw.skin.map_or(0, |skin| skin.first_weight),
            lamp_shares: draw.light.lamp_shares.map(|share| (share * 255.0) as u8),
            light_from_above: padded(draw.light.from_above),
            light_from_below: padded(draw.light.from_below),
        }
    }

    pub fn for_sheet(transform: &Matrix4<f32>, space: SheetSpace) -> DrawData {
        DrawData {
            transform: affine_rows(transform),
            first_bone: u32::from(space == SheetSpace::World),
            ..DrawData::zeroed()
        }
    }
}

/// The shaders' `Vertex`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct VertexData {
    pub position: [f32; 3],
    pub normal: [f32; 3],
    /// The shader reads this and `light_uv` as one attribute.
    pub uv: [f32; 2],
    pub light_uv: [f32; 2],
    pub light: [f32; 3],
    pub joints: [u8; 4],
    pub joint_weights: [f32; 4],
    /// The start and the end of its run in the buffer of shifts.
    pub shifts: [u32; 2],
}

/// The shaders' `Shift`: how one face shape moves one vertex.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct ShiftData {
    pub position: [f32; 3],
    /// Which of its person's weights scales it.
    pub slot: u32,
    pub normal: PaddedVector,
}

/// A `vec3f` with no scalar after it, which takes the room of four.
type PaddedVector = [f32; 4];

pub(super) fn padded(vector: impl Into<[f32; 3]>) -> PaddedVector {
    let [x, y, z] = vector.into();
    [x, y, z, 0.0]
}
