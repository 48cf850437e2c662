//! One of the visitor's hands, from its tracked joints or from a controller.

use nalgebra::{Point3, Vector3};

/// OpenXR's numbering of a hand's joints.
pub(crate) mod joint {
    pub const PALM: usize = 0;
    pub const WRIST: usize = 1;
    /// Of the thumb, then the index finger, and so on. The three joints after each lead to its tip.
    pub const KNUCKLES: [usize; 5] = [2, 7, 12, 17, 22];
}

const CLOSED: f32 = 0.7;

#[derive(Clone, Copy, Debug)]
pub struct Hand {
    pub(crate) palm: Point3<f32>,
    /// From the wrist to the knuckles.
    pub(crate) fingers: Vector3<f32>,
    /// Out of the palm.
    pub(crate) normal: Vector3<f32>,
    /// From 0, open, to 1, a fist or a pinch.
    pub(crate) grasp: f32,
    /// The index finger is out, and the rest are curled.
    pub(crate) is_pointing: bool,
    pub(crate) joints: Option<[Point3<f32>; 26]>,
}

impl Hand {
    pub(crate) fn open(palm: Point3<f32>, fingers: Vector3<f32>, normal: Vector3<f32>) -> Hand {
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

    /// `side` is 0 for the left. `trigger` is that of a controller in the same hand.
    pub(crate) fn from_joints(side: usize, joints: [Point3<f32>; 26], trigger: f32) -> Hand {
        let [thumb, index, middle, ring, little] = joint::KNUCKLES;
        let along = joints[middle] - joints[joint::WRIST];
        let normal =
            along.cross(&(joints[index] - joints[little])) * if side == 0 { 1.0 } else { -1.0 };
        let curl = |knuckle: usize| {
            (1.8 - (joints[knuckle + 3] - joints[joint::WRIST]).norm() / along.norm().max(0.01))
                / 0.6
        };
        let rest = (curl(middle) + curl(ring) + curl(little)) / 3.0;
        let pinch = (0.05 - (joints[thumb + 3] - joints[index + 3]).norm()) / 0.035;
        Hand {
            grasp: curl(index)
                .min(rest)
                .max(pinch)
                .max(trigger)
                .clamp(0.0, 1.0),
            is_pointing: curl(index) < 0.25 && rest > 0.55,
            joints: Some(joints),
            ..Hand::open(joints[joint::PALM], along, normal)
        }
    }

    /// Where a thing that it holds is.
    pub(crate) fn grip(&self) -> Point3<f32> {
        self.palm + self.normal * 0.04 + self.fingers * 0.03
    }

    /// The tip of the index finger.
    pub(crate) fn tip(&self) -> Point3<f32> {
        self.joints
            .map_or(self.palm + self.fingers * 0.12, |joints| {
                joints[joint::KNUCKLES[1] + 3]
            })
    }

    /// The way that the index finger points.
    pub(crate) fn aim(&self) -> Vector3<f32> {
        let along = self
            .joints
            .and_then(|joints| (self.tip() - joints[joint::KNUCKLES[1]]).try_normalize(1e-4));
        along.unwrap_or(self.fingers)
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.grasp > CLOSED
    }
}

/// A hand as it was last seen, with the tracker's jitter taken out.
#[derive(Clone, Copy)]
pub(super) struct Trace {
    pub hand: Hand,
    pub at: Point3<f32>,
    pub velocity: Vector3<f32>,
    /// For how many seconds it has been out of view.
    pub lost: f32,
}

impl Trace {
    pub fn follow(trace: &mut Option<Trace>, hand: Option<Hand>, seconds: f32) {
        use crate::acting::spring::easing;
        /// A hand that comes back after this long has not moved there in one frame.
        const BRIEF_SECONDS: f32 = 0.25;
        match (trace.as_mut(), hand) {
            (Some(old), None) => old.lost += seconds,
            (Some(old), Some(hand)) if old.lost < BRIEF_SECONDS => {
                let elapsed = (seconds + old.lost).max(1e-3);
                let step = (hand.palm - old.at) * easing(35.0, elapsed);
                let velocity = old.velocity.lerp(&(step / elapsed), easing(25.0, elapsed));
                *old = Trace {
                    hand,
                    at: old.at + step,
                    velocity,
                    lost: 0.0,
                };
            }
            (_, hand) => {
                *trace = hand.map(|hand| Trace {
                    hand,
                    at: hand.palm,
                    velocity: Vector3::zeros(),
                    lost: 0.0,
                })
            }
        }
    }
}
