//! Finds the parts of a human body among a model's bones, which are named as in a game-engine rig.

use anyhow::{Context, Result};
use nightcap_model::Bone;

use crate::finger::{Finger, PerFinger};
use crate::side::{PerSide, Side};

/// An index into a model's bones.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BoneId(pub(super) usize);

/// An arm or a leg.
#[derive(Clone, Copy)]
pub(crate) struct Limb {
    /// The bone that starts at the shoulder or the hip.
    pub root: BoneId,
    /// The bone that starts at the elbow or the knee.
    pub middle: BoneId,
    /// The hand or the foot.
    pub end: BoneId,
}

/// The bones of one side of the body.
#[derive(Clone, Copy)]
pub(crate) struct SideBones {
    pub clavicle: BoneId,
    pub arm: Limb,
    /// Three joints from the knuckle outward, and the tip.
    pub fingers: PerFinger<[BoneId; 4]>,
    pub leg: Limb,
    /// The ball of the foot.
    pub ball: BoneId,
    pub eye: BoneId,
}

/// Which bone is which.
#[derive(Clone, Copy)]
pub(crate) struct Rig {
    pub pelvis: BoneId,
    /// From the lowest up to the chest.
    pub spine: [BoneId; 3],
    pub neck: BoneId,
    pub head: BoneId,
    pub sides: PerSide<SideBones>,
}

impl Rig {
    /// The error names the first bone that is missing.
    pub fn find(bones: &[Bone]) -> Result<Rig> {
        let find = |name| find_bone(bones, name);
        Ok(Rig {
            spine: [find("spine_01")?, find("spine_02")?, find("spine_03")?],
            sides: PerSide::try_from_fn(|side| find_side(bones, side))?,
            pelvis: find("pelvis")?,
            neck: find("neck_01")?,
            head: find("head")?,
        })
    }

    /// The top of the spine, from which the arms and the neck hang.
    pub fn chest(&self) -> BoneId {
        let [.., chest] = self.spine;
        chest
    }
}

fn find_bone(bones: &[Bone], name: &str) -> Result<BoneId> {
    let index = bones.iter().position(|bone| bone.name == name);
    index
        .map(BoneId)
        .with_context(|| format!("the skeleton has no bone `{name}`"))
}

fn find_side(bones: &[Bone], side: Side) -> Result<SideBones> {
    let suffix = match side {
        Side::Left => "l",
        Side::Right => "r",
    };
    let find = |name: &str| find_bone(bones, &format!("{name}_{suffix}"));

    let mut fingers = PerFinger::<[BoneId; 4]>::default();
    for finger in Finger::ALL {
        for (joint, number) in fingers[finger].iter_mut().zip(1..) {
            *joint = find(&format!("{}_0{number}", bone_name(finger)))?;
        }
    }
    Ok(SideBones {
        fingers,
        arm: Limb {
            root: find("upperarm")?,
            middle: find("lowerarm")?,
            end: find("hand")?,
        },
        leg: Limb {
            root: find("thigh")?,
            middle: find("calf")?,
            end: find("foot")?,
        },
        clavicle: find("clavicle")?,
        ball: find("ball")?,
        eye: find("eye")?,
    })
}

fn bone_name(finger: Finger) -> &'static str {
    match finger {
        Finger::Thumb => "thumb",
        Finger::Index => "index",
        Finger::Middle => "middle",
        Finger::Ring => "ring",
        Finger::Little => "pinky",
    }
}
