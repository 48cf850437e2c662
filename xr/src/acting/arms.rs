//! The arms: what each hand is to do, and how it gets there.

use nalgebra::{Point3, Unit, Vector3};

use super::repertoire::HandKey;
use super::rig::{Pose, Rig, Side, Turn, about};
use super::spring::{Spring, blend, easing};

const LOCK_RATE: f32 = 7.0;
const SWIVEL_RATE: f32 = 18.0;
/// The share of an arm's reach over which it straightens gently.
const SOFTNESS: f32 = 0.07;
const KEY_ARM_METRES: f32 = 0.5;
/// From the wrist to the middle of what the hand holds: along the fingers, and out of the palm.
const GRIP_METRES: [f32; 2] = [0.095, 0.04];
/// The forearm takes this share of the hand's twist, so that the wrist does not wring.
const FOREARM_TWIST: f32 = 0.6;

/// Everything is in the chest's own space, so the hands go with the body.
pub(super) struct Arm {
    wrist: Spring<3>,
    elbow: Spring<3>,
    /// The way that the elbow does point, square to the arm.
    swivel: Vector3<f32>,
    curl: Spring<2>,
    /// The second follows the first, so that a turn eases in as well as out.
    turns: [Turn; 2],
    /// How far it has gone over to a place in the world, and that place.
    lock: (Spring<1>, Point3<f32>),
    is_placed: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub key: HandKey,
    /// Added to the key's wrist.
    pub nudge: Vector3<f32>,
    /// A place in the world for the hand's grip, in place of the key's own.
    pub grip: Option<Point3<f32>>,
    pub rate: f32,
}

impl Arm {
    pub fn new() -> Arm {
        Arm {
            wrist: Spring::at([0.0; 3]),
            elbow: Spring::at([0.0; 3]),
            swivel: -Vector3::z(),
            curl: Spring::at([0.0; 2]),
            turns: [Turn::identity(); 2],
            lock: (Spring::at([0.0]), Point3::origin()),
            is_placed: false,
        }
    }

    fn grip_offset(rig: &Rig, side: &Side) -> Vector3<f32> {
        let (fingers, palm) = rig.rest_hand(side);
        fingers * GRIP_METRES[0] + palm * GRIP_METRES[1]
    }

    /// Where a thing that this hand holds is.
    pub fn grip(rig: &Rig, side: &Side, pose: &Pose) -> Point3<f32> {
        let (wrist, turn) = pose.0[side.arm[2]];
        wrist + turn * Arm::grip_offset(rig, side)
    }

    /// The spine must be posed already. `shrug` is in degrees.
    pub fn pose(
        &mut self,
        rig: &Rig,
        side: &Side,
        aim: Aim,
        shrug: f32,
        pose: &mut Pose,
        seconds: f32,
    ) {
        let [shoulder, elbow, hand] = side.arm;
        let (chest_at, chest) = pose.0[rig.spine[2]];
        let origin = chest_at
            + chest
                * (Vector3::new(0.0, rig.rest(shoulder).y, rig.rest(shoulder).z)
                    - rig.rest(rig.spine[2]).coords);
        let mirrored =
            |vector: Vector3<f32>| Vector3::new(vector.x * side.sign, vector.y, vector.z);
        let turn = rig.hand_turn(
            side,
            mirrored(aim.key.fingers.into()),
            mirrored(aim.key.palm.into()),
        );
        let wrist = match aim.grip {
            Some(grip) => chest.inverse() * (grip - origin) - turn * Arm::grip_offset(rig, side),
            None => {
                mirrored(Vector3::from(aim.key.wrist) + aim.nudge) * rig.length(side.arm)
                    / KEY_ARM_METRES
            }
        };
        let seconds = if std::mem::replace(&mut self.is_placed, true) {
            seconds
        } else {
            60.0
        };
        let wrist = self.wrist.chase(wrist, aim.rate, seconds);
        let pole = self
            .elbow
            .chase(mirrored(aim.key.elbow.into()), aim.rate, seconds);
        self.turns[0] = blend(self.turns[0], turn, easing(aim.rate, seconds));
        self.turns[1] = blend(self.turns[1], self.turns[0], easing(aim.rate, seconds));
        // The spring lags behind a chest that is bending, so a hand that reaches is drawn onto its mark.
        let lock = self
            .lock
            .0
            .chase(
                [f32::from(u8::from(aim.grip.is_some()))],
                LOCK_RATE,
                seconds,
            )
            .x;
        self.lock.1 = aim.grip.map_or(self.lock.1, |grip| {
            grip + (self.lock.1 - grip)
                * (1.0 - easing(LOCK_RATE * 2.0, seconds))
                * f32::from(u8::from(lock > 0.03))
        });
        let exact =
            chest.inverse() * (self.lock.1 - origin) - self.turns[1] * Arm::grip_offset(rig, side);
        let wrist = wrist.lerp(&exact, lock * lock);
        // The shoulders are raised at rest, and sink as the arms hang. They follow a hand that reaches forward.
        let raised = -11.0 + shrug + 14.0 * (wrist.y + 0.25).max(0.0);
        rig.bend(
            pose,
            side.clavicle,
            about(Vector3::z_axis(), raised * side.sign)
                * about(
                    Vector3::y_axis(),
                    -side.sign * 22.0 * (wrist.z - 0.2).max(0.0),
                ),
        );
        let rest_pole = (rig.rest(elbow) - rig.rest(shoulder)).normalize()
            - (rig.rest(hand) - rig.rest(elbow)).normalize();
        // An arm that sweeps past its pole would flip the elbow over in a frame.
        let along = (wrist - mirrored(Vector3::x() * rig.rest(shoulder).x.abs())).normalize();
        let swivel = self
            .swivel
            .lerp(&pole.normalize(), easing(SWIVEL_RATE, seconds));
        self.swivel = (swivel - along * swivel.dot(&along))
            .try_normalize(1e-4)
            .unwrap_or(self.swivel);
        rig.reach(
            pose,
            side.arm,
            origin + chest * wrist,
            chest * self.swivel,
            rest_pole,
            SOFTNESS,
        );
        let (turn, forearm) = (chest * self.turns[1], pose.0[elbow].1);
        let (axis, relative) = (
            Unit::new_normalize(rig.rest(hand) - rig.rest(elbow)),
            forearm.inverse() * turn,
        );
        let twist =
            2.0 * (relative.vector().dot(&axis) * relative.w.signum()).atan2(relative.w.abs());
        rig.set(
            pose,
            elbow,
            forearm * Turn::from_axis_angle(&axis, twist * FOREARM_TWIST),
        );
        rig.set(pose, hand, turn);
        rig.curl(
            pose,
            side,
            self.curl
                .chase(aim.key.curl, aim.rate * 1.3, seconds)
                .into(),
        );
    }
}
