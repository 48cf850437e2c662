//! The pelvis and the spine: breathing, shifting weight, sitting, and bending to reach.

use std::f32::consts::TAU;

use nalgebra::Vector3;
use nightcap_drama::Verb;

use super::action::{reach_point, reaching};
use super::keys::Keys;
use super::legs::{pose_legs, sink_to_feet};
use super::locomotion::Locomotion;
use super::situation::Situation;
use super::stoop::{HIPS_BACK_METRES_A_DEGREE, Stoop};
use crate::math::{Spring, at_height, degrees_about, wander, yaw};
use crate::side::Side;
use crate::skeleton::{Joint, Skeleton};

const CARRIAGE_RATE: f32 = 8.5;

const BREATH_SECONDS: f32 = 4.2;
/// How far a breath raises the shoulders, and straightens each bone of the spine.
const BREATH_SHRUG_DEGREES: f32 = 0.6;
const BREATH_SPINE_DEGREES: f32 = 0.25;

/// Someone who stands shifts their weight about this often.
const SWAY_SECONDS: f32 = 5.0;
const SWAY_SEED: u32 = 10;
/// How far that moves and rolls the pelvis, and rolls each bone of the spine back.
const SWAY_METRES: f32 = 0.022;
const SWAY_PELVIS_DEGREES: f32 = 2.2;
const SWAY_SPINE_DEGREES: f32 = 1.1;

/// From a seat's surface up to the pelvis.
const SEAT_METRES: f32 = 0.11;
/// Standing, the pelvis is this much lower than at rest, so that the knees are not locked.
const SLACK_METRES: f32 = 0.006;

/// For each metre a second.
const WALKING_LEAN_DEGREES: f32 = 3.0;
const SEATED_LEAN_DEGREES: f32 = -4.0;
/// For this share of sitting down or getting up, the weight is brought over the feet.
const SHIFTING_LEAN_DEGREES: f32 = 30.0;
const SHIFTING_SHARE: f32 = 0.65;
/// The shares of a lean that the pelvis makes, and each bone of the spine.
const PELVIS_LEAN_SHARE: f32 = 0.4;
const SPINE_LEAN_SHARE: f32 = 0.2;

/// For each metre of stride the hips turn with the legs, and the spine turns back further.
const STRIDE_HIPS_DEGREES: f32 = 14.0;
const STRIDE_SPINE_DEGREES: f32 = 22.0;
const MOST_LOOK_TWIST_DEGREES: f32 = 25.0;
/// A shoulder that reaches comes forward by this, and by a share of any stoop.
const REACH_TWIST_DEGREES: f32 = 10.0;
const STOOP_TWIST_SHARE: f32 = 0.2;

/// What the trunk answers to.
pub(super) struct Demands<'a> {
    pub situation: &'a Situation<'a>,
    pub locomotion: &'a Locomotion,
    pub keys: &'a Keys<'a>,
    /// Where a look has turned the torso to.
    pub torso_heading: f32,
    /// The hand that is busy with an action.
    pub acting_side: Option<Side>,
}

impl Demands<'_> {
    /// From -1, breathed out, to 1.
    fn breath(&self) -> f32 {
        (self.situation.time / BREATH_SECONDS * TAU + self.situation.seed() as f32).sin()
    }

    /// From -1, with the weight on the right foot, to 1. It rests at each end, and fades in a walk.
    fn sway(&self) -> f32 {
        if self.situation.is_seated() {
            return 0.0;
        }
        let noise = wander(
            self.situation.seed() + SWAY_SEED,
            self.situation.time / SWAY_SECONDS,
        );
        let stillness = (1.0 - self.locomotion.speed() * 3.0).max(0.0);
        (noise * 2.0).clamp(-1.0, 1.0) * stillness
    }

    fn stride(&self) -> f32 {
        if self.situation.is_seated() {
            0.0
        } else {
            self.locomotion.stride()
        }
    }

    /// The lean that comes of having a seat, or of taking or leaving one.
    fn seat_lean_degrees(&self) -> f32 {
        let is_shifting = self.situation.body.action.is_some_and(|action| {
            matches!(action.what, Verb::Sit | Verb::Stand)
                && self.situation.progress(&action) < SHIFTING_SHARE
        });
        if is_shifting {
            SHIFTING_LEAN_DEGREES
        } else if self.situation.is_seated() {
            SEATED_LEAN_DEGREES
        } else {
            0.0
        }
    }
}

/// How an actor carries themselves.
pub(super) struct Trunk {
    pelvis_height: Spring<1>,
    lean_degrees: Spring<1>,
    shrug_degrees: Spring<1>,
    /// The twist that brings a reaching shoulder forward.
    twist_degrees: Spring<1>,
}

impl Trunk {
    pub fn new(skeleton: &Skeleton) -> Trunk {
        Trunk {
            pelvis_height: Spring::at([skeleton.rest(skeleton.rig.pelvis).y]),
            lean_degrees: Spring::default(),
            shrug_degrees: Spring::default(),
            twist_degrees: Spring::default(),
        }
    }

    pub fn lean_degrees(&self) -> f32 {
        self.lean_degrees.scalar()
    }

    pub fn shrug_degrees(&self) -> f32 {
        self.shrug_degrees.scalar()
    }

    /// Poses the pelvis, the legs and the spine.
    pub fn update(&mut self, skeleton: &mut Skeleton, demands: &Demands, seconds: f32) {
        self.follow(skeleton, demands, seconds);
        self.pose_pelvis(skeleton, demands);
        pose_legs(skeleton, demands.locomotion);
        self.pose_spine(skeleton, demands);
    }

    fn follow(&mut self, skeleton: &Skeleton, demands: &Demands, seconds: f32) {
        let Demands {
            situation,
            locomotion,
            keys,
            ..
        } = *demands;
        let reach = reaching(situation).and_then(|action| reach_point(&action, situation));
        let stoop = match reach {
            Some(point) => Stoop::to_reach(point, locomotion.destination, skeleton),
            None => Stoop::default(),
        };

        let height = match situation.body.seat {
            Some(seat) if situation.is_seated() => situation.story.rest_of(seat).y + SEAT_METRES,
            _ => skeleton.rest(skeleton.rig.pelvis).y - SLACK_METRES - stoop.sink_metres,
        };
        let own_lean = if stoop.lean_degrees > 0.0 {
            stoop.lean_degrees
        } else {
            keys.lean_degrees()
        };
        let lean =
            own_lean + locomotion.speed() * WALKING_LEAN_DEGREES + demands.seat_lean_degrees();
        let shrug = keys.shrug_degrees() + demands.breath() * BREATH_SHRUG_DEGREES;
        let twist = match reach.and(demands.acting_side) {
            Some(side) => {
                -side.sign() * (REACH_TWIST_DEGREES + stoop.lean_degrees * STOOP_TWIST_SHARE)
            }
            None => 0.0,
        };

        self.pelvis_height
            .chase_scalar(height, CARRIAGE_RATE, seconds);
        self.lean_degrees.chase_scalar(lean, CARRIAGE_RATE, seconds);
        self.shrug_degrees
            .chase_scalar(shrug, CARRIAGE_RATE, seconds);
        self.twist_degrees
            .chase_scalar(twist, CARRIAGE_RATE, seconds);
    }

    fn pose_pelvis(&self, skeleton: &mut Skeleton, demands: &Demands) {
        let pelvis = skeleton.rig.pelvis;
        let facing = yaw(demands.locomotion.heading());
        let sway = demands.sway();
        let lean = self.lean_degrees();

        let centre = at_height(demands.locomotion.position(), self.pelvis_height.scalar());
        let ahead = skeleton.rest(pelvis).z - lean.max(0.0) * HIPS_BACK_METRES_A_DEGREE;
        let wanted = centre + facing * Vector3::new(sway * SWAY_METRES, 0.0, ahead);
        let position = sink_to_feet(wanted, skeleton, demands.locomotion);
        let rotation = facing
            * degrees_about(Vector3::y_axis(), -demands.stride() * STRIDE_HIPS_DEGREES)
            * degrees_about(Vector3::z_axis(), sway * SWAY_PELVIS_DEGREES)
            * degrees_about(Vector3::x_axis(), lean * PELVIS_LEAN_SHARE);
        skeleton.place(pelvis, Joint { position, rotation });
    }

    fn pose_spine(&self, skeleton: &mut Skeleton, demands: &Demands) {
        let spine = skeleton.rig.spine;
        let to_look = (demands.torso_heading - demands.locomotion.heading()).to_degrees();
        let twist = to_look.clamp(-MOST_LOOK_TWIST_DEGREES, MOST_LOOK_TWIST_DEGREES)
            + self.twist_degrees.scalar()
            + demands.stride() * STRIDE_SPINE_DEGREES;
        let lean = self.lean_degrees() * SPINE_LEAN_SHARE - demands.breath() * BREATH_SPINE_DEGREES;
        let bend = degrees_about(Vector3::y_axis(), twist / spine.len() as f32)
            * degrees_about(Vector3::x_axis(), lean)
            * degrees_about(Vector3::z_axis(), -demands.sway() * SWAY_SPINE_DEGREES);
        for bone in spine {
            skeleton.bend(bone, bend);
        }
    }
}
