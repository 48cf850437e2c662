//! Poses the visitor's own hands, joint by joint where they are tracked.

use crate::finger::Finger;
use crate::math::Rotation;
use crate::side::Side;
use crate::skeleton::{Curl, Joint, Skeleton};
use crate::visitor::{Hand, HandJoints};

/// Where the joints are not tracked, an open hand is curled this much, and a closed one this much more.
const OPEN_CURL: f32 = 0.2;
const GRASPING_CURL: f32 = 0.6;
const POINTING: Curl = Curl {
    index: 0.05,
    others: 0.85,
};

pub(super) fn pose_hand(skeleton: &mut Skeleton, side: Side, hand: &Hand) {
    let arm = skeleton.rig.sides[side].arm;
    let rotation = skeleton.hand_rotation(side, hand.fingers, hand.normal);
    let wrist = hand.wrist();
    skeleton.place(
        arm.end,
        Joint {
            position: wrist,
            rotation,
        },
    );
    // The stub of the forearm goes with the hand.
    let elbow = wrist + rotation * skeleton.rest_offset(arm.end, arm.middle);
    skeleton.place(
        arm.middle,
        Joint {
            position: elbow,
            rotation,
        },
    );

    match &hand.joints {
        Some(joints) => copy_fingers(skeleton, side, joints, rotation),
        None if hand.is_pointing => skeleton.curl(side, POINTING),
        None => {
            let curl = OPEN_CURL + hand.grasp * GRASPING_CURL;
            skeleton.curl(
                side,
                Curl {
                    index: curl,
                    others: curl,
                },
            );
        }
    }
}

/// Points each bone as the tracked one points. The model keeps its own lengths.
fn copy_fingers(skeleton: &mut Skeleton, side: Side, joints: &HandJoints, hand_rotation: Rotation) {
    for finger in Finger::ALL {
        let bones = skeleton.rig.sides[side].fingers[finger];
        let points = joints.finger(finger);
        let mut rotation = hand_rotation;
        for (bones, points) in bones.windows(2).zip(points.windows(2)) {
            let unbent = rotation * skeleton.rest_offset(bones[0], bones[1]);
            let tracked = points[1] - points[0];
            let bend = Rotation::rotation_between(&unbent, &tracked).unwrap_or_default();
            rotation = bend * rotation;
            skeleton.orient(bones[0], rotation);
        }
    }
}
