//! Moves one arm toward the goal that its hand has been given.

use nalgebra::{Point3, Unit, Vector3};

use crate::math::{Rotation, Spring, blend, degrees_about, easing, one_if};
use crate::repertoire::HandKey;
use crate::side::Side;
use crate::skeleton::{Curl, Joint, Reach, Skeleton};

/// The length of the arm that the keys are written for.
const KEY_ARM_METRES: f32 = 0.5;
/// From the wrist to the middle of what the hand holds: along the fingers, and out of the palm.
const GRIP_ALONG_METRES: f32 = 0.095;
const GRIP_OUT_METRES: f32 = 0.04;
/// The first frame is taken to be this long, so that the arm starts at its goal.
const SETTLING_SECONDS: f32 = 60.0;

const PIN_RATE: f32 = 7.0;
/// A pin that is weaker than this can jump to a new place unseen.
const LOOSE_PIN: f32 = 0.03;
const SWIVEL_RATE: f32 = 18.0;
/// The fingers are this much quicker than the arm.
const FINGER_QUICKNESS: f32 = 1.3;
/// The share of an arm's reach over which it straightens gently.
const SOFTNESS: f32 = 0.07;
/// The forearm takes this share of the hand's twist, so that the wrist does not wring.
const FOREARM_TWIST_SHARE: f32 = 0.6;

/// The shoulders are raised at rest, and sink this far as the arms hang.
const SHOULDER_SLUMP_DEGREES: f32 = 11.0;
/// A shoulder rises with a wrist that is less than this far below it.
const SHOULDER_RISES_WITHIN_METRES: f32 = 0.25;
const SHOULDER_RISE_DEGREES_A_METRE: f32 = 14.0;
/// It comes forward with a wrist that is more than this far ahead.
const SHOULDER_FOLLOWS_BEYOND_METRES: f32 = 0.2;
const SHOULDER_FORWARD_DEGREES_A_METRE: f32 = 22.0;

/// What a hand makes for.
#[derive(Clone, Copy)]
pub(super) struct HandGoal {
    pub key: HandKey,
    /// Added to the key's wrist.
    pub nudge: Vector3<f32>,
    /// A place in the world for the hand's grip, in place of the key's own.
    pub grip: Option<Point3<f32>>,
    /// Of the springs that take it there.
    rate: f32,
}

impl HandGoal {
    pub fn new(key: HandKey, rate: f32) -> HandGoal {
        HandGoal {
            key,
            nudge: Vector3::zeros(),
            grip: None,
            rate,
        }
    }
}

/// Draws a reaching hand onto its place in the world. A spring alone would lag behind a chest
/// that is bending.
#[derive(Default)]
struct Pin {
    place: Point3<f32>,
    /// From 0 to 1.
    strength: Spring<1>,
}

impl Pin {
    fn follow(&mut self, goal: Option<Point3<f32>>, seconds: f32) {
        let strength = self
            .strength
            .chase_scalar(one_if(goal.is_some()), PIN_RATE, seconds);
        if let Some(goal) = goal {
            let lag = (self.place - goal) * (1.0 - easing(PIN_RATE * 2.0, seconds));
            self.place = goal + lag * one_if(strength > LOOSE_PIN);
        }
    }
}

/// One arm's motion. It is kept in the chest's own space, so that the hand goes with the body.
pub(super) struct Arm {
    side: Side,
    wrist: Spring<3>,
    /// The way that the elbow is to point.
    elbow: Spring<3>,
    /// The way that the elbow does point, square to the arm.
    swivel: Vector3<f32>,
    curl: Spring<2>,
    /// The hand's rotation follows this, which follows the goal, so that a turn eases in and out.
    leading_rotation: Rotation,
    rotation: Rotation,
    pin: Pin,
    has_settled: bool,
}

impl Arm {
    pub fn new(side: Side) -> Arm {
        Arm {
            side,
            wrist: Spring::default(),
            elbow: Spring::default(),
            swivel: -Vector3::z(),
            curl: Spring::default(),
            leading_rotation: Rotation::identity(),
            rotation: Rotation::identity(),
            pin: Pin::default(),
            has_settled: false,
        }
    }

    /// Where a thing that this hand holds is.
    pub fn grip(&self, skeleton: &Skeleton) -> Point3<f32> {
        let hand = skeleton.joint(skeleton.rig.sides[self.side].arm.end);
        hand.position + hand.rotation * self.wrist_to_grip(skeleton)
    }

    /// Poses the arm from the clavicle to the fingertips. The spine must be posed already.
    pub fn update(
        &mut self,
        skeleton: &mut Skeleton,
        goal: &HandGoal,
        shrug_degrees: f32,
        seconds: f32,
    ) {
        let seconds = if self.has_settled {
            seconds
        } else {
            SETTLING_SECONDS
        };
        self.has_settled = true;

        let chest = self.between_shoulders(skeleton);
        self.follow(skeleton, chest, goal, seconds);
        let wrist = self.pinned_wrist(skeleton, chest);
        self.swing_elbow(skeleton, wrist, seconds);

        self.pose_clavicle(skeleton, wrist, shrug_degrees);
        self.pose_limb(skeleton, chest, wrist);
        self.pose_hand(skeleton, chest.rotation * self.rotation);
    }

    /// The origin and the rotation of the space that the keys are given in.
    fn between_shoulders(&self, skeleton: &Skeleton) -> Joint {
        let chest = skeleton.joint(skeleton.rig.chest());
        let shoulder = skeleton.rest(skeleton.rig.sides[self.side].arm.root);
        let offset = Point3::new(0.0, shoulder.y, shoulder.z) - skeleton.rest(skeleton.rig.chest());
        Joint {
            position: chest.position + chest.rotation * offset,
            rotation: chest.rotation,
        }
    }

    /// A key's +x is outward, whichever the side.
    fn mirrored(&self, vector: impl Into<Vector3<f32>>) -> Vector3<f32> {
        let vector = vector.into();
        Vector3::new(vector.x * self.side.sign(), vector.y, vector.z)
    }

    fn wrist_to_grip(&self, skeleton: &Skeleton) -> Vector3<f32> {
        let hand = skeleton.rest_hand(self.side);
        hand.fingers * GRIP_ALONG_METRES + hand.palm * GRIP_OUT_METRES
    }

    /// Where the wrist must be for a hand with this rotation to have its grip at a place in the world.
    fn wrist_for(
        &self,
        grip: Point3<f32>,
        rotation: Rotation,
        skeleton: &Skeleton,
        chest: Joint,
    ) -> Vector3<f32> {
        chest.rotation.inverse() * (grip - chest.position) - rotation * self.wrist_to_grip(skeleton)
    }

    fn follow(&mut self, skeleton: &Skeleton, chest: Joint, goal: &HandGoal, seconds: f32) {
        let key = goal.key;
        let rotation = skeleton.hand_rotation(
            self.side,
            self.mirrored(key.fingers),
            self.mirrored(key.palm),
        );
        let wrist = match goal.grip {
            Some(grip) => self.wrist_for(grip, rotation, skeleton, chest),
            None => {
                let length = skeleton.length(skeleton.rig.sides[self.side].arm);
                self.mirrored(Vector3::from(key.wrist) + goal.nudge) * length / KEY_ARM_METRES
            }
        };
        self.wrist.chase(wrist, goal.rate, seconds);
        self.elbow
            .chase(self.mirrored(key.elbow), goal.rate, seconds);
        self.curl
            .chase(key.curl, goal.rate * FINGER_QUICKNESS, seconds);
        self.pin.follow(goal.grip, seconds);

        let share = easing(goal.rate, seconds);
        self.leading_rotation = blend(self.leading_rotation, rotation, share);
        self.rotation = blend(self.rotation, self.leading_rotation, share);
    }

    fn pinned_wrist(&self, skeleton: &Skeleton, chest: Joint) -> Vector3<f32> {
        let exact = self.wrist_for(self.pin.place, self.rotation, skeleton, chest);
        let strength = self.pin.strength.scalar();
        self.wrist.value.lerp(&exact, strength * strength)
    }

    /// Eases the elbow round. An arm that swept past its pole would flip it over in a frame.
    fn swing_elbow(&mut self, skeleton: &Skeleton, wrist: Vector3<f32>, seconds: f32) {
        let half_width = skeleton
            .rest(skeleton.rig.sides[self.side].arm.root)
            .x
            .abs();
        let along = (wrist - self.mirrored(Vector3::x() * half_width)).normalize();
        let wanted = self.elbow.value.normalize();
        let eased = self.swivel.lerp(&wanted, easing(SWIVEL_RATE, seconds));
        let square = eased - along * eased.dot(&along);
        self.swivel = square.try_normalize(1e-4).unwrap_or(self.swivel);
    }

    fn pose_clavicle(&self, skeleton: &mut Skeleton, wrist: Vector3<f32>, shrug_degrees: f32) {
        let height = (wrist.y + SHOULDER_RISES_WITHIN_METRES).max(0.0);
        let raised =
            shrug_degrees - SHOULDER_SLUMP_DEGREES + SHOULDER_RISE_DEGREES_A_METRE * height;
        let ahead = (wrist.z - SHOULDER_FOLLOWS_BEYOND_METRES).max(0.0);
        let forward = SHOULDER_FORWARD_DEGREES_A_METRE * ahead;
        let bend = degrees_about(Vector3::z_axis(), raised * self.side.sign())
            * degrees_about(Vector3::y_axis(), forward * -self.side.sign());
        skeleton.bend(skeleton.rig.sides[self.side].clavicle, bend);
    }

    fn pose_limb(&self, skeleton: &mut Skeleton, chest: Joint, wrist: Vector3<f32>) {
        let arm = skeleton.rig.sides[self.side].arm;
        let upper_arm = skeleton.rest_offset(arm.root, arm.middle).normalize();
        let forearm = skeleton.rest_offset(arm.middle, arm.end).normalize();
        let reach = Reach {
            goal: chest.position + chest.rotation * wrist,
            pole: chest.rotation * self.swivel,
            rest_pole: upper_arm - forearm,
            softness: SOFTNESS,
        };
        skeleton.reach(arm, reach);
    }

    /// `rotation` is the hand's in the world.
    fn pose_hand(&self, skeleton: &mut Skeleton, rotation: Rotation) {
        let arm = skeleton.rig.sides[self.side].arm;
        let forearm = skeleton.joint(arm.middle).rotation;
        let axis = Unit::new_normalize(skeleton.rest_offset(arm.middle, arm.end));
        let twist = twist_about(axis, forearm.inverse() * rotation) * FOREARM_TWIST_SHARE;
        skeleton.orient(
            arm.middle,
            forearm * Rotation::from_axis_angle(&axis, twist),
        );
        skeleton.orient(arm.end, rotation);

        let [index, others] = self.curl.value.into();
        skeleton.curl(self.side, Curl { index, others });
    }
}

/// The radians of a rotation that are about one axis: the twist of a swing-twist decomposition.
fn twist_about(axis: Unit<Vector3<f32>>, rotation: Rotation) -> f32 {
    let half_sine = rotation.vector().dot(&axis) * rotation.w.signum();
    2.0 * half_sine.atan2(rotation.w.abs())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{pitch, yaw};

    #[test]
    fn a_swing_adds_no_twist() {
        let twist = twist_about(Vector3::y_axis(), pitch(0.5) * yaw(-0.8));
        assert!((twist + 0.8).abs() < 1e-5);
    }

    #[test]
    fn a_pin_jumps_only_while_it_is_loose() {
        let mut pin = Pin::default();
        let first = Point3::new(1.0, 1.0, 1.0);
        pin.follow(Some(first), 0.01);
        assert_eq!(pin.place, first);

        pin.follow(Some(first), 1.0);
        pin.follow(Some(Point3::origin()), 0.01);
        assert!((pin.place - first).norm() < 0.3);
    }
}
