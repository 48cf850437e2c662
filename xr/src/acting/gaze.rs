//! Turns toward a point: the eyes lead, the head follows, and the torso comes last.

use nalgebra::{Point3, Vector2, Vector3};
use nightcap_drama::set;

use super::keys::Keys;
use super::situation::Situation;
use crate::math::{self, Rotation, Spring, blend, degrees_about, wander};
use crate::side::Side;
use crate::skeleton::{Joint, Skeleton};

const EYES_RATE: f32 = 55.0;
const HEAD_RATE: f32 = 10.0;
const TORSO_RATE: f32 = 4.0;
const NOD_RATE: f32 = 16.0;

/// The shares of a look that the head and the torso make.
const HEAD_YAW_SHARE: f32 = 0.85;
const HEAD_PITCH_SHARE: f32 = 0.62;
const TORSO_YAW_SHARE: f32 = 0.22;
/// The neck is this share of the way from the chest's rotation to the head's.
const NECK_SHARE: f32 = 0.45;

/// From the body's heading.
const MOST_YAW_RADIANS: f32 = 1.7;
const MOST_HEAD_YAW_RADIANS: f32 = 1.15;
/// From straight ahead of the head.
const MOST_EYE_YAW_RADIANS: f32 = 0.55;
const MOST_EYE_DOWN_RADIANS: f32 = 0.6;
const MOST_EYE_UP_RADIANS: f32 = 0.5;
/// The eyes do not cross for anything nearer.
const NEAREST_FOCUS_METRES: f32 = 0.25;
const LONG_JUMP_RADIANS: f32 = 0.5;

/// The head dips on a stressed word, and to show that it has heard.
const DIP_DEGREES: f32 = 4.5;
/// A speaker's head is never still. A listener's drifts by a share of that.
const DRIFT_DEGREES: f32 = 2.6;
const LISTENER_DRIFT_SHARE: f32 = 0.3;
/// For its nod, its turn and its tilt.
const DRIFTS_A_SECOND: [f32; 3] = [2.3, 1.1, 0.6];
const DRIFT_SEED: u32 = 20;

/// Where each part is turned to: a heading in the world, and a pitch upward.
pub(super) struct Look {
    eyes: Spring<2>,
    head: Spring<2>,
    torso_heading: Spring<1>,
    /// A nod, a turn and a tilt on top of the look, in degrees.
    nod: Spring<3>,
    /// The eyes had a long way to go in the last update.
    pub has_jumped: bool,
    /// How far up the eyes are turned in the head, in radians.
    pub eye_pitch: f32,
}

impl Look {
    pub fn new(heading: f32) -> Look {
        Look {
            eyes: Spring::at([heading, 0.0]),
            head: Spring::at([heading, 0.0]),
            torso_heading: Spring::at([heading]),
            nod: Spring::default(),
            has_jumped: false,
            eye_pitch: 0.0,
        }
    }

    pub fn torso_heading(&self) -> f32 {
        self.torso_heading.scalar()
    }

    /// Turns toward a point at this offset from the eyes. `heading` is the body's.
    pub fn turn_toward(&mut self, offset: Vector3<f32>, heading: f32, seconds: f32) {
        let yaw = set::turn(heading, set::heading(offset.xz()));
        let yaw = yaw.clamp(-MOST_YAW_RADIANS, MOST_YAW_RADIANS);
        let pitch = elevation(offset);
        let head_yaw = (yaw * HEAD_YAW_SHARE).clamp(-MOST_HEAD_YAW_RADIANS, MOST_HEAD_YAW_RADIANS);

        self.has_jumped = (heading + yaw - self.eyes.value.x).abs() > LONG_JUMP_RADIANS;
        self.eyes.chase([heading + yaw, pitch], EYES_RATE, seconds);
        self.head.chase(
            [heading + head_yaw, pitch * HEAD_PITCH_SHARE],
            HEAD_RATE,
            seconds,
        );
        self.torso_heading
            .chase_scalar(heading + yaw * TORSO_YAW_SHARE, TORSO_RATE, seconds);
    }

    /// Moves the head on top of the look, for gestures and for talk.
    pub fn nod(&mut self, keys: &Keys, situation: &Situation, seconds: f32) {
        let mut degrees = keys.head_degrees();
        if situation.is_stressing() || situation.is_acknowledging() {
            degrees.x += DIP_DEGREES;
        }
        self.nod
            .chase(degrees + drift(situation), NOD_RATE, seconds);
    }

    /// Poses the neck, the head and the eyes. The spine must be posed already.
    pub fn pose(&mut self, skeleton: &mut Skeleton, target: Point3<f32>) {
        let nod = self.nod.value;
        let head = aimed(self.head.value)
            * degrees_about(Vector3::y_axis(), nod.y)
            * degrees_about(Vector3::x_axis(), nod.x)
            * degrees_about(Vector3::z_axis(), nod.z);
        let chest = skeleton.joint(skeleton.rig.chest()).rotation;
        skeleton.orient(skeleton.rig.neck, blend(chest, head, NECK_SHARE));
        skeleton.orient(skeleton.rig.head, head);
        self.pose_eyes(skeleton, head, target);
    }

    /// Both eyes meet where they are looking, at the target's distance.
    fn pose_eyes(&mut self, skeleton: &mut Skeleton, head: Rotation, target: Point3<f32>) {
        let eyes = Side::BOTH.map(|side| skeleton.rig.sides[side].eye);
        for eye in eyes {
            skeleton.orient(eye, head);
        }
        let distance = (target - skeleton.eyes()).norm().max(NEAREST_FOCUS_METRES);
        let focus = skeleton.eyes() + aimed(self.eyes.value) * Vector3::z() * distance;
        for eye in eyes {
            let position = skeleton.joint(eye).position;
            let in_head = head.inverse() * (focus - position);
            let yaw = in_head
                .x
                .atan2(in_head.z)
                .clamp(-MOST_EYE_YAW_RADIANS, MOST_EYE_YAW_RADIANS);
            self.eye_pitch = elevation(in_head).clamp(-MOST_EYE_DOWN_RADIANS, MOST_EYE_UP_RADIANS);
            let rotation = head * aimed(Vector2::new(yaw, self.eye_pitch));
            skeleton.place(eye, Joint { position, rotation });
        }
    }
}

/// The angle of a direction above the level.
fn elevation(direction: Vector3<f32>) -> f32 {
    direction.y.atan2(direction.xz().norm())
}

/// The rotation for a yaw, and then a pitch upward.
fn aimed(angles: Vector2<f32>) -> Rotation {
    math::yaw(angles.x) * math::pitch(-angles.y)
}

fn drift(situation: &Situation) -> Vector3<f32> {
    let share = if situation.body.speech.is_some() {
        1.0
    } else {
        LISTENER_DRIFT_SHARE
    };
    Vector3::from_fn(|axis, _| {
        let seed = situation.seed() + DRIFT_SEED + axis as u32;
        wander(seed, situation.time * DRIFTS_A_SECOND[axis]) * share * DRIFT_DEGREES
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_eyes_lead_and_the_torso_comes_last() {
        let mut look = Look::new(0.0);
        look.turn_toward(Vector3::new(1.0, 0.0, 1.0), 0.0, 0.1);
        assert!(look.has_jumped);
        assert!(look.eyes.value.x > look.head.value.x);
        assert!(look.head.value.x > look.torso_heading());
        assert!(look.torso_heading() > 0.0);
    }

    #[test]
    fn the_head_does_not_turn_to_what_is_behind() {
        let mut look = Look::new(0.0);
        look.turn_toward(Vector3::new(0.1, 0.0, -1.0), 0.0, 10.0);
        assert_eq!(look.head.value.x, MOST_HEAD_YAW_RADIANS);
    }
}
