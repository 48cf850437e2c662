//! Turns a hand, and curls its fingers.

use nalgebra::{Unit, Vector3};

use super::pose::Skeleton;
use crate::finger::Finger;
use crate::math::{Rotation, degrees_about, facing};
use crate::side::Side;

/// At rest the fingers are already curled this much.
const REST_CURL: f32 = 0.14;
/// Each finger beyond the middle one curls this much more than its neighbour.
const CASCADE: f32 = 0.04;
/// At rest the fingers are spread. These are the shares of the spread that are taken out.
const THUMB_CLOSING: f32 = 0.35;
const FINGER_CLOSING: f32 = 0.6;
/// How far the thumb curls toward the fingers, for each unit that it curls out of the palm.
const THUMB_OPPOSITION: f32 = 1.5;

/// How far the fingers are bent, from 0, straight, to 1, a fist. The thumb follows.
#[derive(Clone, Copy)]
pub(crate) struct Curl {
    pub index: f32,
    pub others: f32,
}

impl Curl {
    fn of(self, finger: Finger) -> f32 {
        match finger {
            Finger::Thumb => self.index.max(self.others),
            Finger::Index => self.index,
            Finger::Middle => self.others,
            Finger::Ring => self.others + CASCADE,
            Finger::Little => self.others + CASCADE * 2.0,
        }
    }
}

/// How a hand lies at rest.
pub(crate) struct HandAxes {
    /// From the wrist to the knuckles.
    pub fingers: Vector3<f32>,
    /// Out of the palm.
    pub palm: Vector3<f32>,
}

impl Skeleton {
    pub fn rest_hand(&self, side: Side) -> HandAxes {
        let bones = &self.rig.sides[side];
        let knuckle = |finger: Finger| bones.fingers[finger][0];
        let fingers = self
            .rest_offset(bones.arm.end, knuckle(Finger::Middle))
            .normalize();
        let across = self.rest_offset(knuckle(Finger::Little), knuckle(Finger::Index));
        let palm = fingers.cross(&across).normalize() * side.sign();
        HandAxes { fingers, palm }
    }

    /// The hand's rotation from rest, for fingers and a palm that point these ways.
    pub fn hand_rotation(&self, side: Side, fingers: Vector3<f32>, palm: Vector3<f32>) -> Rotation {
        let rest = self.rest_hand(side);
        facing(fingers, palm) * facing(rest.fingers, rest.palm).inverse()
    }

    /// The hand must be posed already.
    pub fn curl(&mut self, side: Side, curl: Curl) {
        let hand = self.rest_hand(side);
        for finger in Finger::ALL {
            self.curl_finger(side, finger, &hand, curl.of(finger));
        }
    }

    fn curl_finger(&mut self, side: Side, finger: Finger, hand: &HandAxes, curl: f32) {
        let bones = self.rig.sides[side].fingers[finger];
        let direction = self.rest_offset(bones[0], bones[1]).normalize();
        let closing = closing(finger, direction, hand);
        let toward = match finger {
            Finger::Thumb => hand.palm + (hand.fingers - direction) * THUMB_OPPOSITION,
            _ => hand.palm,
        };
        let axis = Unit::new_normalize(direction.cross(&toward));

        let mut bends =
            fist_degrees(finger).map(|full| degrees_about(axis, full * (curl - REST_CURL)));
        bends[0] = closing * bends[0];
        for (bone, bend) in bones.into_iter().zip(bends) {
            self.bend(bone, bend);
        }
    }
}

/// The turn in the plane of the palm that brings a spread finger in toward the others.
fn closing(finger: Finger, direction: Vector3<f32>, hand: &HandAxes) -> Rotation {
    let share = match finger {
        Finger::Thumb => THUMB_CLOSING,
        _ => FINGER_CLOSING,
    };
    let flattened = direction - hand.palm * direction.dot(&hand.palm);
    Rotation::scaled_rotation_between(&flattened, &hand.fingers, share).unwrap_or_default()
}

/// How far each of a finger's bones is bent in a fist.
fn fist_degrees(finger: Finger) -> [f32; 4] {
    match finger {
        Finger::Thumb => [14.0, 28.0, 38.0, 0.0],
        Finger::Index => [74.0, 92.0, 52.0, 0.0],
        Finger::Middle | Finger::Ring | Finger::Little => [78.0, 92.0, 52.0, 0.0],
    }
}
