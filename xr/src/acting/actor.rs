//! One member of the cast: runs the layers of animation in order, and tells where they left the body.

use anyhow::Result;
use nalgebra::{Isometry3, Point3};
use nightcap_drama::{Body, CharacterId, ThingId};
use nightcap_model::Model;

use super::arm::Arm;
use super::attention::Attention;
use super::face::FaceLayers;
use super::face_shapes::{Slots, Weights};
use super::gaze::Look;
use super::hand_goals::Claims;
use super::hands::Hands;
use super::hug::Hug;
use super::keys::Keys;
use super::locomotion::Locomotion;
use super::situation::{Situation, seed_of};
use super::trunk::{Demands, Trunk};
use crate::assets::shape_slots;
use crate::repertoire::Repertoire;
use crate::side::{PerSide, Side};
use crate::skeleton::Skeleton;

/// A character's animated body. A scene moves it; others can see where its parts are in the world.
pub struct Actor {
    skeleton: Skeleton,
    shape_weights: Weights,
    locomotion: Locomotion,
    trunk: Trunk,
    look: Look,
    hands: Hands,
    arms: PerSide<Arm>,
    face: FaceLayers,
}

impl Actor {
    pub(crate) fn new(
        id: CharacterId,
        model: &Model,
        repertoire: &Repertoire,
        body: &Body,
    ) -> Result<Actor> {
        let skeleton = Skeleton::new(&model.bones)?;
        Ok(Actor {
            shape_weights: Weights::zeros(),
            locomotion: Locomotion::new(body),
            trunk: Trunk::new(&skeleton),
            look: Look::new(body.heading),
            hands: Hands::default(),
            arms: PerSide::from_fn(Arm::new),
            face: FaceLayers::new(repertoire, Slots(&shape_slots(model)), seed_of(id)),
            skeleton,
        })
    }

    /// Where each of the model's bones starts.
    pub fn joints(&self) -> impl Iterator<Item = Point3<f32>> {
        self.skeleton.joints().iter().map(|joint| joint.position)
    }

    /// The point between the hips.
    pub fn pelvis(&self) -> Point3<f32> {
        self.skeleton.joint(self.skeleton.rig.pelvis).position
    }

    /// Where a foot joins its leg.
    pub fn ankle(&self, side: Side) -> Point3<f32> {
        self.skeleton
            .joint(self.skeleton.rig.sides[side].leg.end)
            .position
    }

    /// Whether a foot is on the floor, where it should not move at all.
    pub fn is_planted(&self, side: Side) -> bool {
        self.locomotion.feet.is_planted(side)
    }

    /// An eyeball, which looks along its own +z.
    pub fn eye(&self, side: Side) -> Isometry3<f32> {
        let eye = self.skeleton.joint(self.skeleton.rig.sides[side].eye);
        Isometry3::from_parts(eye.position.into(), eye.rotation)
    }

    /// Where a thing that this hand holds is.
    pub fn grip(&self, side: Side) -> Point3<f32> {
        self.arms[side].grip(&self.skeleton)
    }

    /// The hand that is busy with an action.
    pub fn acting_side(&self) -> Option<Side> {
        self.hands.acting_side()
    }

    /// The weight of each face shape, in the order of [`shape_slots`].
    pub fn shape_weights(&self) -> &[f32] {
        self.shape_weights.as_slice()
    }

    pub(crate) fn skeleton(&self) -> &Skeleton {
        &self.skeleton
    }

    pub(crate) fn heading(&self) -> f32 {
        self.locomotion.heading()
    }

    pub(crate) fn side_holding(&self, prop: ThingId) -> Option<Side> {
        self.hands.side_holding(prop)
    }

    /// Moves on by one frame. Each part is posed after the one that it hangs from.
    pub(crate) fn update(&mut self, repertoire: &Repertoire, situation: &Situation, seconds: f32) {
        let keys = Keys::of(repertoire, situation, self.hands.full_side().is_some());
        let clasp =
            Hug::of(situation).filter(|hug| keys.is_embracing() && hug.is_clasped(situation));
        self.locomotion.update(situation, seconds);

        let attention = Attention {
            situation,
            locomotion: &self.locomotion,
            torso_heading: self.look.torso_heading(),
            raised_degrees: keys.eyes_raised_degrees(),
            is_clasping: clasp.is_some(),
        };
        let target = attention.target();
        self.look
            .turn_toward(target - self.skeleton.eyes(), self.heading(), seconds);

        let demands = Demands {
            situation,
            locomotion: &self.locomotion,
            keys: &keys,
            torso_heading: self.look.torso_heading(),
            acting_side: self.hands.acting_side(),
        };
        self.trunk.update(&mut self.skeleton, &demands, seconds);
        self.look.nod(&keys, situation, seconds);
        self.look.pose(&mut self.skeleton, target);

        self.hands.update(situation);
        let claims = Claims {
            repertoire,
            situation,
            keys: &keys,
            hands: &self.hands,
            locomotion: &self.locomotion,
            skeleton: &self.skeleton,
            lean_degrees: self.trunk.lean_degrees(),
            clasp,
        };
        let goals = claims.goals();
        let shrug = self.trunk.shrug_degrees();
        for side in Side::BOTH {
            self.arms[side].update(&mut self.skeleton, &goals[side], shrug, seconds);
        }

        self.shape_weights = self
            .face
            .update(situation, &self.look, clasp.is_some(), seconds);
    }
}
