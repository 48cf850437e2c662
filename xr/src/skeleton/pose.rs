//! A skeleton's pose in the world, set bone by bone from the root outward.

use anyhow::Result;
use nalgebra::{Isometry3, Point3, Vector3};
use nightcap_model::Bone;

use super::rig::{BoneId, Rig};
use crate::math::{AffineRows, Rotation, affine_rows};
use crate::side::Side;

/// Where a bone starts, and how it is turned from rest. Both are in the world.
#[derive(Clone, Copy)]
pub(crate) struct Joint {
    pub position: Point3<f32>,
    pub rotation: Rotation,
}

/// A model's bones, and their pose.
///
/// Posing a bone does not move its children, so a parent must be posed before them.
pub(crate) struct Skeleton {
    pub rig: Rig,
    bones: Vec<Bone>,
    joints: Vec<Joint>,
}

impl Skeleton {
    /// A skeleton at rest.
    pub fn new(bones: &[Bone]) -> Result<Skeleton> {
        let joints = bones.iter().map(|bone| Joint {
            position: bone.head,
            rotation: Rotation::identity(),
        });
        Ok(Skeleton {
            rig: Rig::find(bones)?,
            bones: bones.to_vec(),
            joints: joints.collect(),
        })
    }

    /// Where a bone starts at rest.
    pub fn rest(&self, bone: BoneId) -> Point3<f32> {
        self.bones[bone.0].head
    }

    /// At rest, from the start of one bone to the start of another.
    pub fn rest_offset(&self, from: BoneId, to: BoneId) -> Vector3<f32> {
        self.rest(to) - self.rest(from)
    }

    pub fn joint(&self, bone: BoneId) -> Joint {
        self.joints[bone.0]
    }

    /// In the order of the model's bones.
    pub fn joints(&self) -> &[Joint] {
        &self.joints
    }

    /// The point between the eyes.
    pub fn eyes(&self) -> Point3<f32> {
        let eye = |side: Side| self.joint(self.rig.sides[side].eye).position;
        nalgebra::center(&eye(Side::Left), &eye(Side::Right))
    }

    /// Puts a bone anywhere, whatever its parent does.
    pub fn place(&mut self, bone: BoneId, joint: Joint) {
        self.joints[bone.0] = joint;
    }

    /// Hangs a bone from its parent, and gives it this rotation in the world.
    pub fn orient(&mut self, bone: BoneId, rotation: Rotation) {
        let parent = self.parent(bone);
        let above = self.joint(parent);
        let position = above.position + above.rotation * self.rest_offset(parent, bone);
        self.place(bone, Joint { position, rotation });
    }

    /// Hangs a bone from its parent, turned this much further than the parent.
    pub fn bend(&mut self, bone: BoneId, by: Rotation) {
        let inherited = self.joint(self.parent(bone)).rotation;
        self.orient(bone, inherited * by);
    }

    /// For each bone, the transform that takes a vertex at rest to where the bone carries it.
    pub fn skinning(&self) -> impl Iterator<Item = AffineRows> {
        self.bones.iter().zip(&self.joints).map(|(bone, joint)| {
            let translation = joint.position - joint.rotation * bone.head;
            let transform = Isometry3::from_parts(translation.into(), joint.rotation);
            affine_rows(&transform.to_homogeneous())
        })
    }

    /// The root is its own parent.
    fn parent(&self, bone: BoneId) -> BoneId {
        self.bones[bone.0].parent.map_or(bone, BoneId)
    }
}
