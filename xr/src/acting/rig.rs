//! A human skeleton, and the ways of posing it: bone by bone, by a limb's end, or by a hand's curl.

use anyhow::{Context, Result};
use nalgebra::{Isometry3, Point3, Unit, UnitQuaternion, Vector3};

use crate::model::Bone;

pub(crate) type Turn = UnitQuaternion<f32>;
const FINGERS: [&str; 5] = ["thumb", "index", "middle", "ring", "pinky"];

/// The turn that takes +z to `along`, and +y as near to `up` as it can.
pub(crate) fn frame(along: Vector3<f32>, up: Vector3<f32>) -> Turn {
    let up = if along.cross(&up).norm_squared() > 1e-10 {
        up
    } else {
        along.yzx() + Vector3::x()
    };
    Turn::face_towards(&along, &up)
}

pub(crate) fn about(axis: Unit<Vector3<f32>>, degrees: f32) -> Turn {
    Turn::from_axis_angle(&axis, degrees.to_radians())
}

/// The bones of one side of the body.
#[derive(Clone)]
pub(crate) struct Side {
    /// 1 for the left, which is toward +x, and -1 for the right.
    pub sign: f32,
    pub clavicle: usize,
    pub arm: [usize; 3],
    /// Three joints and the tip, for each finger from the thumb.
    pub fingers: [[usize; 4]; 5],
    pub leg: [usize; 3],
    pub ball: usize,
    pub eye: usize,
}

#[derive(Clone)]
pub(crate) struct Rig {
    bones: Vec<Bone>,
    pub pelvis: usize,
    pub spine: [usize; 3],
    pub neck: usize,
    pub head: usize,
    pub sides: [Side; 2],
}

/// Where each bone's head is, and how it is turned from rest.
pub(crate) struct Pose(pub Vec<(Point3<f32>, Turn)>);

impl Rig {
    pub fn new(bones: &[Bone]) -> Result<Rig> {
        let find = |name: &str| {
            bones
                .iter()
                .position(|bone| bone.name == name)
                .with_context(|| format!("the skeleton has no bone `{name}`"))
        };
        let side = |suffix: &str, sign: f32| -> Result<Side> {
            let find = |name: &str| find(&format!("{name}_{suffix}"));
            let mut fingers = [[0; 4]; 5];
            for (finger, name) in fingers.iter_mut().zip(FINGERS) {
                for (joint, number) in finger.iter_mut().zip(1..) {
                    *joint = find(&format!("{name}_0{number}"))?;
                }
            }
            let (arm, leg) = (
                [find("upperarm")?, find("lowerarm")?, find("hand")?],
                [find("thigh")?, find("calf")?, find("foot")?],
            );
            Ok(Side {
                sign,
                clavicle: find("clavicle")?,
                arm,
                fingers,
                leg,
                ball: find("ball")?,
                eye: find("eye")?,
            })
        };
        let (spine, sides) = (
            [find("spine_01")?, find("spine_02")?, find("spine_03")?],
            [side("l", 1.0)?, side("r", -1.0)?],
        );
        Ok(Rig {
            bones: bones.to_vec(),
            pelvis: find("pelvis")?,
            spine,
            neck: find("neck_01")?,
            head: find("head")?,
            sides,
        })
    }

    pub fn rest(&self, bone: usize) -> Point3<f32> {
        self.bones[bone].head
    }

    pub fn rest_pose(&self) -> Pose {
        Pose(
            self.bones
                .iter()
                .map(|bone| (bone.head, Turn::identity()))
                .collect(),
        )
    }

    pub fn length(&self, [root, middle, end]: [usize; 3]) -> f32 {
        (self.rest(middle) - self.rest(root)).norm() + (self.rest(end) - self.rest(middle)).norm()
    }

    /// Hangs a bone from its parent, and gives it this turn in the world.
    pub fn set(&self, pose: &mut Pose, bone: usize, turn: Turn) {
        let parent = self.bones[bone].parent.unwrap_or(bone);
        pose.0[bone] = (
            pose.0[parent].0 + pose.0[parent].1 * (self.rest(bone) - self.rest(parent)),
            turn,
        );
    }

    /// Hangs a bone from its parent, turned this much further than the parent.
    pub fn bend(&self, pose: &mut Pose, bone: usize, by: Turn) {
        self.set(
            pose,
            bone,
            pose.0[self.bones[bone].parent.unwrap_or(bone)].1 * by,
        );
    }

    /// Brings a limb's end as near to the goal as it can go, with its middle joint toward `pole`.
    /// `rest_pole` is the way that joint points at rest, and `softness` is a share of the limb. The end bone is left to the caller.
    pub fn reach(
        &self,
        pose: &mut Pose,
        limb @ [root, middle, end]: [usize; 3],
        goal: Point3<f32>,
        pole: Vector3<f32>,
        rest_pole: Vector3<f32>,
        softness: f32,
    ) {
        self.set(pose, root, Turn::identity());
        let (upper, lower) = (
            self.rest(middle) - self.rest(root),
            self.rest(end) - self.rest(middle),
        );
        let offset = goal - pose.0[root].0;
        let distance = offset
            .norm()
            .clamp(self.length(limb) * 0.2, self.length(limb) * 0.999);
        // A joint snaps as a limb comes straight, so the last of the reach is given slowly.
        let (soft, give) = (
            self.length(limb) * (0.999 - softness),
            self.length(limb) * softness,
        );
        let distance = if offset.norm() > soft && give > 0.0 {
            soft + give * ((offset.norm() - soft) / give).tanh()
        } else {
            distance
        };
        let aim = frame(offset, pole);
        let along =
            (upper.norm_squared() - lower.norm_squared() + distance * distance) / (2.0 * distance);
        let joint = Vector3::new(
            0.0,
            (upper.norm_squared() - along * along).max(0.0).sqrt(),
            along,
        );
        let (hinge, rest_hinge) = (aim * Vector3::x(), rest_pole.cross(&(upper + lower)));
        self.set(
            pose,
            root,
            frame(aim * joint, hinge) * frame(upper, rest_hinge).inverse(),
        );
        self.set(
            pose,
            middle,
            frame(aim * (Vector3::z() * distance - joint), hinge)
                * frame(lower, rest_hinge).inverse(),
        );
    }

    /// The way the fingers point at rest, and the way the palm faces.
    pub fn rest_hand(&self, side: &Side) -> (Vector3<f32>, Vector3<f32>) {
        let [_, index, middle, _, little] = side.fingers.map(|finger| self.rest(finger[0]));
        let along = (middle - self.rest(side.arm[2])).normalize();
        (
            along,
            along.cross(&(index - little)).normalize() * side.sign,
        )
    }

    /// The hand's turn from rest, for fingers and a palm that point these ways.
    pub fn hand_turn(&self, side: &Side, fingers: Vector3<f32>, palm: Vector3<f32>) -> Turn {
        let (rest_fingers, rest_palm) = self.rest_hand(side);
        frame(fingers, palm) * frame(rest_fingers, rest_palm).inverse()
    }

    /// Curls the index finger and the other three, each from 0 to 1. The thumb follows.
    pub fn curl(&self, pose: &mut Pose, side: &Side, [index, others]: [f32; 2]) {
        let (along, palm) = self.rest_hand(side);
        for (number, finger) in side.fingers.iter().enumerate() {
            let direction = (self.rest(finger[1]) - self.rest(finger[0])).normalize();
            let (curl, degrees) = match number {
                0 => (index.max(others), [14.0, 28.0, 38.0, 0.0]),
                1 => (index, [74.0, 92.0, 52.0, 0.0]),
                _ => (others + 0.04 * (number - 2) as f32, [78.0, 92.0, 52.0, 0.0]),
            };
            // At rest the fingers are spread, and a little bent.
            let closing = Turn::scaled_rotation_between(
                &(direction - palm * direction.dot(&palm)),
                &along,
                if number == 0 { 0.35 } else { 0.6 },
            );
            let axis = Unit::new_normalize(direction.cross(&if number == 0 {
                palm + (along - direction) * 1.5
            } else {
                palm
            }));
            for (joint, (bone, degrees)) in finger.iter().zip(degrees).enumerate() {
                let bend = about(axis, degrees * (curl - 0.14));
                self.bend(
                    pose,
                    *bone,
                    if joint == 0 {
                        closing.unwrap_or_default() * bend
                    } else {
                        bend
                    },
                );
            }
        }
    }

    /// The top three rows of each bone's skinning matrix.
    pub fn skinning<'a>(&'a self, pose: &'a Pose) -> impl Iterator<Item = [[f32; 4]; 3]> + 'a {
        self.bones.iter().zip(&pose.0).map(|(bone, (head, turn))| {
            crate::render::rows(
                &Isometry3::from_parts((head - turn * bone.head).into(), *turn).to_homogeneous(),
            )
        })
    }
}
