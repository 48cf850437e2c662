//! What is to be drawn in one frame. The scene fills it in, and the renderer reads it.

use nalgebra::{Matrix4, Point3, Vector3};

use crate::math::AffineRows;
use crate::overlay::Overlay;
use crate::side::PerSide;

/// A set's further lamps light only what is baked.
pub(crate) const MOST_LAMPS: usize = 8;

/// One frame, ready for a headset, a window or an image.
pub struct Picture {
    /// What is written over it. The scene leaves this to its caller.
    pub overlay: Overlay,
    /// From 0, black, to 1. It does not dim the overlay.
    pub brightness: f32,
    pub(crate) draws: Vec<Draw>,
    /// The skinning matrices of every skeleton, one skeleton after another.
    pub(crate) bones: Vec<AffineRows>,
    /// The face shapes' weights, for one person after another.
    pub(crate) shape_weights: Vec<f32>,
    pub(crate) shadow_casters: Vec<ShadowCaster>,
    pub(crate) grading: Grading,
    /// Takes what is life-size beside the visitor onto the set.
    pub(crate) visitor_to_set: Matrix4<f32>,
}

/// One mesh, in one place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Draw {
    /// Its index among all the assets' meshes.
    pub mesh: usize,
    pub transform: Matrix4<f32>,
    pub skin: Option<Skin>,
    pub light: LocalLight,
    /// How brightly it is marked as something that matters.
    pub glow: f32,
}

/// Where a skinned mesh finds its pose.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skin {
    /// An index into [`Picture::bones`].
    pub first_bone: u32,
    /// An index into [`Picture::shape_weights`].
    pub first_weight: u32,
    /// A point within about a metre of all of it, for culling and sorting.
    pub centre: Point3<f32>,
}

/// How a moving thing is lit where it is.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct LocalLight {
    /// The colour of the light that is bounced down onto it.
    pub from_above: [f32; 3],
    /// The colour of the light that is bounced up onto it.
    pub from_below: [f32; 3],
    /// How much of each lamp reaches it, from 0 to 1.
    pub lamp_shares: [f32; MOST_LAMPS],
}

/// The points of a person from which the shader makes their soft shadow.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ShadowCaster {
    pub feet: PerSide<Point3<f32>>,
    pub head: Point3<f32>,
}

/// The mood of the whole picture, which is applied after lighting.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grading {
    /// Multiplies red, green and blue.
    pub tint: Vector3<f32>,
    /// From 0, soft, to 1, with deep shadows.
    pub contrast: f32,
    /// A point that stays fully lit.
    pub focus: Point3<f32>,
    /// The share of the light that is taken from what is far from the focus.
    pub dimming: f32,
}
