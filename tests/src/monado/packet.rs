//! A posture as Monado's remote driver reads it: the bytes of its C struct `r_remote_data`.

use std::f32::consts::TAU;

use super::posture::{Hands, Posture, START};

pub(super) const PACKET_BYTES: usize = 376;
/// Names version 3 of the protocol.
const HEADER: &[u8] = b"mndrmt3\0";
const NO_ROTATION: [f32; 4] = [0.0, 0.0, 0.0, 1.0];

const SWAY_METRES: f32 = 0.004;
const SWAY_PERIOD_SECONDS: f32 = 3.0;

/// The packet for a posture, so many seconds after the wearer connected.
pub(super) fn encode(posture: &Posture, seconds: f32) -> Vec<u8> {
    let sway = if posture.is_worn {
        SWAY_METRES * (seconds * TAU / SWAY_PERIOD_SECONDS).sin()
    } else {
        0.0
    };
    let [x, y, z] = posture.head;
    let [left, right] = posture.palms;

    let mut packet = Packet(HEADER.to_vec());
    packet.add_head([x + sway, y, z]);
    packet.add_hand(left, posture.hands, false);
    packet.add_hand(right, posture.hands, posture.is_closed);
    assert_eq!(packet.0.len(), PACKET_BYTES);
    packet.0
}

struct Packet(Vec<u8>);

impl Packet {
    fn add_head(&mut self, place: [f32; 3]) {
        // Each eye's own view, which is not given.
        self.add_zeros(96);
        self.add_pose(place);
        // The flag that says so, and padding.
        self.add_zeros(4);
    }

    fn add_hand(&mut self, palm: [f32; 3], hands: Hands, is_closed: bool) {
        let finger_curl = f32::from(is_closed && hands == Hands::Tracked);
        let trigger = f32::from(is_closed && hands == Hands::Controllers);
        let is_tracked = hands == Hands::Tracked;
        let is_active = hands != Hands::Lost;

        self.add_pose(palm);
        // The linear and the angular velocity.
        self.add_floats(&[0.0; 6]);
        self.add_floats(&[finger_curl; 5]);
        self.add_floats(&[trigger]);
        // The squeeze, the thumbstick and the trackpad.
        self.add_floats(&[0.0; 7]);
        self.0.extend([u8::from(is_tracked), u8::from(is_active)]);
        // The buttons, and padding.
        self.add_zeros(14);
    }

    /// The runtime's origin is where the visitor starts.
    fn add_pose(&mut self, [x, y, z]: [f32; 3]) {
        let [start_x, start_z] = START;
        self.add_floats(&NO_ROTATION);
        self.add_floats(&[x - start_x, y, z - start_z]);
    }

    fn add_floats(&mut self, values: &[f32]) {
        for value in values {
            self.0.extend(value.to_le_bytes());
        }
    }

    fn add_zeros(&mut self, bytes: usize) {
        self.0.resize(self.0.len() + bytes, 0);
    }
}
