//! One of the visitor's hands, from its tracked joints or from a controller.

use nalgebra::{Point3, Vector3};

use crate::finger::Finger;
use crate::side::Side;

/// A grasp beyond this is a closed hand.
const CLOSED_GRASP: f32 = 0.7;
/// A straight finger's tip is this many palm lengths from the wrist, and a curled one's this much less.
const STRAIGHT_PALMS: f32 = 1.8;
const CURLING_PALMS: f32 = 0.6;
/// A pinch begins when the thumb is this near the index finger, and is whole this much nearer.
const PINCH_START_METRES: f32 = 0.05;
const PINCH_TRAVEL_METRES: f32 = 0.035;
/// In pointing, the index finger is curled less than the first, and the rest more than the second.
const POINTING_INDEX_CURL: f32 = 0.25;
const POINTING_OTHERS_CURL: f32 = 0.55;

/// From the middle of the palm to what it holds: out of the palm, and along the fingers.
const GRIP_OUT_METRES: f32 = 0.04;
const GRIP_ALONG_METRES: f32 = 0.03;
/// Where the joints are not tracked: from the middle of the palm to the fingertip and the wrist.
const FINGERTIP_METRES: f32 = 0.12;
const WRIST_BACK_METRES: f32 = 0.055;
const WRIST_INSIDE_METRES: f32 = 0.025;

/// Where a hand's joints are, in the order of OpenXR's `XrHandJointEXT`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HandJoints(pub [Point3<f32>; 26]);

impl HandJoints {
    /// A finger's three joints from the knuckle outward, and its tip.
    pub fn finger(&self, finger: Finger) -> [Point3<f32>; 4] {
        let knuckle = match finger {
            Finger::Thumb => 2,
            Finger::Index => 7,
            Finger::Middle => 12,
            Finger::Ring => 17,
            Finger::Little => 22,
        };
        std::array::from_fn(|joint| self.0[knuckle + joint])
    }

    fn palm(&self) -> Point3<f32> {
        self.0[0]
    }

    fn wrist(&self) -> Point3<f32> {
        self.0[1]
    }

    fn knuckle(&self, finger: Finger) -> Point3<f32> {
        let [knuckle, ..] = self.finger(finger);
        knuckle
    }

    fn tip(&self, finger: Finger) -> Point3<f32> {
        let [.., tip] = self.finger(finger);
        tip
    }

    /// From the wrist to the middle knuckle.
    fn along_palm(&self) -> Vector3<f32> {
        self.knuckle(Finger::Middle) - self.wrist()
    }

    /// About 0 for a straight finger, and about 1 in a fist, whatever the size of the hand.
    fn curl(&self, finger: Finger) -> f32 {
        let palm_length = self.along_palm().norm().max(0.01);
        let palms = (self.tip(finger) - self.wrist()).norm() / palm_length;
        (STRAIGHT_PALMS - palms) / CURLING_PALMS
    }

    fn pinch(&self) -> f32 {
        let gap = (self.tip(Finger::Thumb) - self.tip(Finger::Index)).norm();
        (PINCH_START_METRES - gap) / PINCH_TRAVEL_METRES
    }
}

/// Where a hand is, and how it is held.
#[derive(Clone, Copy, Debug)]
pub struct Hand {
    /// The middle of the palm.
    pub palm: Point3<f32>,
    /// The unit direction from the wrist to the knuckles.
    pub fingers: Vector3<f32>,
    /// The unit direction out of the palm.
    pub normal: Vector3<f32>,
    /// From 0, open, to 1, a fist or a pinch.
    pub grasp: f32,
    /// The index finger is out, and the rest are curled.
    pub is_pointing: bool,
    pub(crate) joints: Option<HandJoints>,
}

impl Hand {
    /// An open hand whose joints are not tracked. The directions may have any length.
    pub fn open(palm: Point3<f32>, fingers: Vector3<f32>, normal: Vector3<f32>) -> Hand {
        let unit = |vector: Vector3<f32>| vector.try_normalize(1e-6).unwrap_or(Vector3::y());
        Hand {
            palm,
            fingers: unit(fingers),
            normal: unit(normal),
            grasp: 0.0,
            is_pointing: false,
            joints: None,
        }
    }

    /// `trigger` is that of a controller in the same hand.
    pub(crate) fn from_joints(side: Side, joints: HandJoints, trigger: f32) -> Hand {
        let along = joints.along_palm();
        let across = joints.knuckle(Finger::Index) - joints.knuckle(Finger::Little);
        let normal = along.cross(&across) * side.sign();

        let curl = |finger| joints.curl(finger);
        let index = curl(Finger::Index);
        let others = (curl(Finger::Middle) + curl(Finger::Ring) + curl(Finger::Little)) / 3.0;
        let fist = index.min(others);
        Hand {
            grasp: fist.max(joints.pinch()).max(trigger).clamp(0.0, 1.0),
            is_pointing: index < POINTING_INDEX_CURL && others > POINTING_OTHERS_CURL,
            joints: Some(joints),
            ..Hand::open(joints.palm(), along, normal)
        }
    }

    pub(crate) fn wrist(&self) -> Point3<f32> {
        match &self.joints {
            Some(joints) => joints.wrist(),
            None => {
                self.palm - self.fingers * WRIST_BACK_METRES - self.normal * WRIST_INSIDE_METRES
            }
        }
    }

    /// Where a thing that it holds is.
    pub(super) fn grip(&self) -> Point3<f32> {
        self.palm + self.normal * GRIP_OUT_METRES + self.fingers * GRIP_ALONG_METRES
    }

    /// The tip of the index finger.
    pub(super) fn tip(&self) -> Point3<f32> {
        match &self.joints {
            Some(joints) => joints.tip(Finger::Index),
            None => self.palm + self.fingers * FINGERTIP_METRES,
        }
    }

    /// The way that the index finger points.
    pub(super) fn aim(&self) -> Vector3<f32> {
        let Some(joints) = &self.joints else {
            return self.fingers;
        };
        let along = joints.tip(Finger::Index) - joints.knuckle(Finger::Index);
        along.try_normalize(1e-4).unwrap_or(self.fingers)
    }

    pub(super) fn is_closed(&self) -> bool {
        self.grasp > CLOSED_GRASP
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A left hand, palm down, whose fingertips are so many metres ahead of the wrist.
    fn left_hand(index_metres: f32, others_metres: f32) -> Hand {
        let mut joints = [Point3::origin(); 26];
        joints[5] = Point3::new(-0.1, 0.0, 0.05);
        for (knuckle, x) in [(7, -0.02), (12, 0.0), (17, 0.02), (22, 0.04)] {
            let tip = if knuckle == 7 {
                index_metres
            } else {
                others_metres
            };
            joints[knuckle] = Point3::new(x, 0.0, 0.1);
            joints[knuckle + 3] = Point3::new(x, 0.0, tip);
        }
        Hand::from_joints(Side::Left, HandJoints(joints), 0.0)
    }

    #[test]
    fn a_flat_hand_is_open_and_faces_out_of_its_palm() {
        let hand = left_hand(0.18, 0.18);
        assert!(!hand.is_closed() && !hand.is_pointing);
        assert!(hand.normal.y < -0.99);
    }

    #[test]
    fn a_fist_is_closed_until_the_index_finger_comes_out() {
        assert!(left_hand(0.1, 0.1).is_closed());
        let pointing = left_hand(0.18, 0.1);
        assert!(pointing.is_pointing && !pointing.is_closed());
    }
}
