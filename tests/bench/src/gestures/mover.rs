//! A synthetic visitor, who walks up, makes one movement, and walks back.
//!
//! Places are in metres from the feet of whom or what the visitor faces: x to the visitor's leading
//! side, y up, and z onward. The numbers here draw the movements, as a key pose's would, and
//! nothing in play is tuned by them.

use std::f32::consts::TAU;

use nalgebra::Vector3;
use nightcap_xr::{Hand, chance, smoothstep, wander};

use super::movement::Movement;

/// How long a whole movement takes at the usual pace.
pub(super) const MOVEMENT_SECONDS: f32 = 4.5;
const START_METRES: f32 = 1.2;
/// The lengths of arms are given for a visitor with eyes at this height.
const USUAL_EYES_METRES: f32 = 1.6;
/// What goes to and fro starts at the first, and goes on for the second.
const SWINGING_FROM_SECONDS: f32 = 1.7;
const SWINGING_SECONDS: f32 = 1.5;
const RELAXED_GRASP: f32 = 0.1;

/// A hand by its part in the movement. A trial decides which side leads.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Arm {
    Leading = 0,
    Other = 1,
}

impl Arm {
    fn sign(self) -> f32 {
        match self {
            Arm::Leading => 1.0,
            Arm::Other => -1.0,
        }
    }
}

/// The ways in which one visitor's movement differs from another's. Each is a draw of its own.
#[derive(Clone, Copy)]
enum Habit {
    Tempo = 1,
    Distance,
    Aside,
    ShoulderHeight,
    BackHeight,
    /// Two that each movement uses in its own way.
    Extent,
    Variation,
    LostFrom,
    /// How tight a fist is, or how far to the side a finger points.
    Fingers,
    FingersUp,
}

/// Where a head is, and how it is turned.
pub(super) struct Head {
    pub position: Vector3<f32>,
    /// In radians, to the leading side.
    yaw: f32,
    /// In radians, upward.
    pitch: f32,
}

impl Head {
    pub fn gaze(&self) -> Vector3<f32> {
        let level = self.pitch.cos();
        Vector3::new(
            self.yaw.sin() * level,
            self.pitch.sin(),
            self.yaw.cos() * level,
        )
    }
}

/// One movement by one visitor.
pub(super) struct Mover {
    pub movement: Movement,
    pub seed: u32,
    /// The heights of the visitor's eyes, and of the host's.
    pub eyes: f32,
    pub host_eyes: f32,
    /// What is pointed at.
    pub mark: Vector3<f32>,
}

impl Mover {
    /// The head, so many seconds into the movement.
    pub fn head(&self, time: f32) -> Head {
        let arrived = arrived(time);
        let mut head = self.approaching_head(time);
        match self.movement {
            Movement::Hug | Movement::HugWithHandsLost | Movement::OneArmedHug => {
                head.position.x -= 0.14 * arrived;
                head.yaw = -0.4 * arrived;
            }
            // Tall visitors stoop, and short ones stretch as far as they can.
            Movement::Kiss => head.position.y += (self.host_eyes - self.eyes).min(0.12) * arrived,
            Movement::LeanInToListen => {
                head.position.x = 0.2 * arrived;
                head.yaw = 0.7 * arrived;
            }
            Movement::Nod => {
                head.pitch += self.swing(time) * self.between(Habit::Extent, 0.05, 0.16)
            }
            Movement::Shake => head.yaw += self.swing(time) * self.between(Habit::Extent, 0.1, 0.3),
            Movement::LookBetweenHosts => {
                let hertz = self.between(Habit::Extent, 0.25, 0.6);
                head.yaw += 0.5 * (time * TAU * hertz).sin();
            }
            Movement::GlanceAtFeet => {
                head.pitch -= 0.9 * ease(time, 1.6, 0.4) * (1.0 - ease(time, 2.3, 0.4))
            }
            Movement::WalkPast => {
                let aside = self.between(Habit::Extent, 0.38, 0.6);
                let speed = self.between(Habit::Variation, 0.6, 1.2);
                head.position = Vector3::new(aside, self.eyes, -1.6 + time * speed);
            }
            _ => {}
        }
        head
    }

    /// A hand at the same moment, unless the tracker cannot see it.
    pub fn hand(&self, arm: Arm, time: f32) -> Option<Hand> {
        let idle = self.idle_palm(arm, time);
        let palm = match self.goal(arm, time) {
            Some(goal) => idle.lerp(&goal, arrived(time)),
            None => idle,
        };
        if self.is_lost(arm, palm, time) {
            return None;
        }
        let is_busy = arm == Arm::Leading && arrived(time) > 0.6;
        let mut hand = Hand::open(palm.into(), self.fingers(palm), self.palm_normal());
        hand.is_pointing = self.movement == Movement::Point && is_busy;
        hand.grasp = match self.movement {
            Movement::Knock if is_busy => self.between(Habit::Fingers, 0.3, 1.0),
            _ => RELAXED_GRASP,
        };
        Some(hand)
    }

    fn between(&self, habit: Habit, least: f32, most: f32) -> f32 {
        least + (most - least) * chance(self.seed, habit as u32)
    }

    /// Of the visitor's body, where 1 is usual.
    fn size(&self) -> f32 {
        self.eyes / USUAL_EYES_METRES
    }

    /// From -1 to 1 while something goes to and fro, and otherwise 0.
    fn swing(&self, time: f32) -> f32 {
        let elapsed = (time - SWINGING_FROM_SECONDS).max(0.0);
        let hertz = self.between(Habit::Tempo, 1.8, 2.8);
        if elapsed < SWINGING_SECONDS {
            (elapsed * TAU * hertz).sin()
        } else {
            0.0
        }
    }

    /// How near the visitor comes.
    fn distance(&self) -> f32 {
        let between = |least, most| self.between(Habit::Distance, least, most);
        match self.movement {
            Movement::Hug | Movement::HugWithHandsLost | Movement::OneArmedHug => {
                between(0.24, 0.42)
            }
            Movement::Kiss => between(0.2, 0.28),
            Movement::LeanInToListen | Movement::StandClose | Movement::ReachBehind => {
                between(0.4, 0.55)
            }
            Movement::HandOnShoulder
            | Movement::Pat
            | Movement::Shove
            | Movement::Knock
            | Movement::HandOnDoor => between(0.4, 0.62) * self.size().min(1.0),
            _ => between(0.7, 1.2),
        }
    }

    /// The head of someone who only walks up, and looks at the host. The arms hang from this.
    fn approaching_head(&self, time: f32) -> Head {
        let distance = self.distance();
        let aside = self.between(Habit::Aside, -0.06, 0.06);
        let onward = -START_METRES + (START_METRES - distance) * arrived(time);
        let to_host_eyes = ((self.host_eyes - self.eyes) / distance.max(0.6)).atan();
        Head {
            position: Vector3::new(aside, self.eyes, onward),
            yaw: 0.0,
            pitch: to_host_eyes * 0.6 * arrived(time),
        }
    }

    /// A hand with nothing to do hangs, or swings in a walk.
    fn idle_palm(&self, arm: Arm, time: f32) -> Vector3<f32> {
        let hanging = |head: Head, ahead| {
            head.position + Vector3::new(arm.sign() * 0.22, -0.8, ahead) * self.size()
        };
        if self.movement == Movement::WalkPast {
            let phase = f32::from(arm as u8) * 3.1;
            hanging(self.head(time), 0.15 * (time * 5.5 + phase).sin())
        } else {
            hanging(self.approaching_head(time), 0.03)
        }
    }

    /// Where a palm is once the visitor has arrived, if it has a part.
    fn goal(&self, arm: Arm, time: f32) -> Option<Vector3<f32>> {
        let head = self.approaching_head(time).position;
        let size = self.size();
        let swing = self.swing(time);
        let extent = |least, most| self.between(Habit::Extent, least, most);
        let variation = |least, most| self.between(Habit::Variation, least, most);
        let goal = match self.movement {
            Movement::Hug | Movement::HugWithHandsLost => self.round_host(arm, time),
            Movement::TalkWithHands => {
                let raised = Vector3::new(arm.sign() * 0.2, -0.45, 0.3);
                head + (raised + self.flourish(arm, time)) * size
            }
            _ if arm == Arm::Other => return None,
            Movement::OneArmedHug => {
                let on_back = Vector3::new(0.06, self.back_height(), 0.15);
                self.round_host(arm, time)
                    .lerp(&on_back, ease(time, 1.4, 0.5))
            }
            Movement::HandOnShoulder => Vector3::new(
                extent(0.16, 0.26),
                self.shoulder_height(),
                variation(-0.08, 0.03),
            ),
            Movement::Pat => {
                let lift = 0.04 * (1.0 + swing);
                Vector3::new(extent(0.16, 0.25), self.shoulder_height() + lift, -0.03)
            }
            Movement::Shove => {
                let thrust = ease(time, 1.9, extent(0.18, 0.28));
                Vector3::new(0.05, self.back_height(), -0.42 + 0.36 * thrust)
            }
            Movement::Knock => Vector3::new(0.1, self.eyes - 0.25, -0.09 - 0.04 * (1.0 + swing)),
            Movement::HandOnDoor => Vector3::new(0.1, self.eyes - 0.3, -0.07),
            Movement::Wave => {
                let aside = 0.28 + swing * extent(0.05, 0.13);
                head + Vector3::new(aside, variation(-0.25, 0.05), 0.3) * size
            }
            Movement::Point => {
                let shoulder = head + Vector3::new(0.12, -0.2, 0.0);
                shoulder + (self.mark - head).normalize() * 0.5 * size
            }
            Movement::ReachBehind => {
                let height = variation(0.85, 1.25).min(self.eyes);
                Vector3::new(extent(0.3, 0.42), height, 0.75 * size - self.distance())
            }
            _ => return None,
        };
        Some(goal)
    }

    /// Where the visitor touches the host's shoulder or arm, which is lower for a short visitor.
    fn shoulder_height(&self) -> f32 {
        let below_eyes = self.between(Habit::ShoulderHeight, 0.17, 0.42);
        self.host_eyes - below_eyes.max(self.host_eyes - self.eyes - 0.2)
    }

    /// Where the visitor's hands meet the host's torso.
    fn back_height(&self) -> f32 {
        let below_own_eyes = self.between(Habit::BackHeight, 0.25, 0.5) * self.size();
        (self.eyes - below_own_eyes).clamp(0.75, self.host_eyes - 0.15)
    }

    /// Arms go out wide, and then close behind.
    fn round_host(&self, arm: Arm, time: f32) -> Vector3<f32> {
        let closing = self.between(Habit::Extent, 0.15, 0.33) * ease(time, 1.3, 0.5);
        let behind = self.between(Habit::Variation, 0.0, 0.14) * self.size();
        Vector3::new(
            arm.sign() * (0.4 - closing),
            self.back_height() + arm.sign() * 0.05,
            behind,
        )
    }

    fn flourish(&self, arm: Arm, time: f32) -> Vector3<f32> {
        let seed = self.seed + arm as u32 * 3;
        Vector3::from_fn(|axis, _| wander(seed + axis as u32, time * 2.5) * 0.12)
    }

    fn is_lost(&self, arm: Arm, palm: Vector3<f32>, time: f32) -> bool {
        match self.movement {
            Movement::HugWithHandsLost => {
                let is_out_of_view = palm.z > self.between(Habit::LostFrom, -0.25, 0.0);
                is_out_of_view || (1.6..3.6).contains(&time)
            }
            Movement::OneArmedHug => arm == Arm::Other,
            _ => false,
        }
    }

    fn fingers(&self, palm: Vector3<f32>) -> Vector3<f32> {
        if self.movement != Movement::Point {
            return Vector3::z();
        }
        let error = |habit| self.between(habit, -0.12, 0.12);
        self.mark - palm + Vector3::new(error(Habit::Fingers), error(Habit::FingersUp), 0.0)
    }

    fn palm_normal(&self) -> Vector3<f32> {
        let inward = -Vector3::x();
        match self.movement {
            Movement::Pat => -Vector3::y(),
            Movement::Shove | Movement::Knock | Movement::HandOnDoor | Movement::Wave => {
                Vector3::z()
            }
            Movement::TalkWithHands => inward + Vector3::y(),
            _ => inward,
        }
    }
}

/// Goes smoothly from 0 to 1, over `seconds` from `start`.
fn ease(time: f32, start: f32, seconds: f32) -> f32 {
    smoothstep((time - start) / seconds)
}

/// 0 at the start and at the end, and 1 while the visitor is in place.
fn arrived(time: f32) -> f32 {
    ease(time, 0.5, 1.1) * (1.0 - ease(time, 3.6, 0.8))
}
