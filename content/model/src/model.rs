//! A whole person, pair of hands or set.

use image::RgbaImage;
use nalgebra::Point3;

use crate::lighting::Lighting;
use crate::mesh::Mesh;

/// A joint of a skeleton. At rest no bone is turned.
#[derive(Clone, Debug, PartialEq)]
pub struct Bone {
    /// The rig's name for it, such as `lowerarm_l`.
    pub name: String,
    /// An index into the model's bones. The root has none.
    pub parent: Option<usize>,
    /// The point that it turns about, at rest and in the model's space.
    pub head: Point3<f32>,
}

/// What one glTF file holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Model {
    /// All that is drawn. A person's body comes first.
    pub meshes: Vec<Mesh>,
    /// The materials' textures, and the lightmap.
    pub images: Vec<RgbaImage>,
    /// Parents come before their children. A set has none.
    pub bones: Vec<Bone>,
    /// Empty, except in a set.
    pub lighting: Lighting,
}
