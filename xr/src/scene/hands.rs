//! Poses the visitor's own hands, joint by joint where they are tracked.

use nalgebra::Point3;

use crate::acting::rig::{Pose, Rig, Turn};
use crate::visitor::hand::{Hand, joint};

const PALM_METRES: f32 = 0.055;

pub(super) fn pose_hand(rig: &Rig, pose: &mut Pose, side: usize, hand: &Hand) {
    let side = &rig.sides[side];
    let turn = rig.hand_turn(side, hand.fingers, hand.normal);
    let wrist: Point3<f32> = hand.joints.map_or(
        hand.palm - hand.fingers * PALM_METRES - hand.normal * 0.025,
        |joints| joints[joint::WRIST],
    );
    pose.0[side.arm[2]] = (wrist, turn);
    // The stub of the forearm goes with the hand.
    pose.0[side.arm[1]] = (
        wrist + turn * (rig.rest(side.arm[1]) - rig.rest(side.arm[2])),
        turn,
    );
    let curls = if hand.is_pointing {
        [0.05, 0.85]
    } else {
        [0.2 + hand.grasp * 0.6; 2]
    };
    let Some(joints) = hand.joints else {
        return rig.curl(pose, side, curls);
    };
    for (finger, knuckle) in side.fingers.iter().zip(joint::KNUCKLES) {
        let mut turn = turn;
        for (index, pair) in finger.windows(2).enumerate() {
            let tracked = joints[knuckle + index + 1] - joints[knuckle + index];
            turn =
                Turn::rotation_between(&(turn * (rig.rest(pair[1]) - rig.rest(pair[0]))), &tracked)
                    .unwrap_or_default()
                    * turn;
            rig.set(pose, pair[0], turn);
        }
    }
}
