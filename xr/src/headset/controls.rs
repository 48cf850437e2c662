//! The visitor's hands, from hand tracking or else from controllers, whichever each frame has.

use anyhow::Result;
use nalgebra::{Isometry3, Vector3};
use openxr::{self as xr, SpaceLocationFlags};

use super::actions::Actions;
use super::connection::Connection;
use super::convert::{hand_joints, isometry};
use crate::side::{PerSide, Side};
use crate::visitor::{Hand, Stick, Tracking};

const PULSE_NANOSECONDS: i64 = 40_000_000;
const PULSE_AMPLITUDE: f32 = 0.5;
/// A controller points while it is squeezed more than this, and its trigger is pulled less than that.
const POINTING_SQUEEZE: f32 = 0.5;
const POINTING_TRIGGER: f32 = 0.2;

/// The two ways in which one hand can be located.
struct HandSources {
    /// Of a controller.
    grip: xr::Space,
    tracker: Option<xr::HandTracker>,
}

/// Reads the hands and the buttons of one session.
pub(super) struct Controls {
    sources: PerSide<HandSources>,
    actions: Actions,
}

impl Controls {
    pub fn new(connection: &Connection) -> Result<Controls> {
        let actions = Actions::new(&connection.runtime.instance)?;
        let session = &connection.session;
        session.attach_action_sets(&[&actions.set])?;
        let sources = PerSide::try_from_fn(|side| -> Result<HandSources> {
            let tracker = create_tracker(connection, side);
            let path = actions.hands[side];
            let grip = actions
                .grip_pose
                .create_space(session, path, xr::Posef::IDENTITY)?;
            Ok(HandSources { grip, tracker })
        })?;
        Ok(Controls { sources, actions })
    }

    /// Fills in the hands and the buttons. `to_set` takes the wearer's room to where the head is.
    pub fn read(
        &self,
        tracking: &mut Tracking,
        connection: &Connection,
        time: xr::Time,
        to_set: &Isometry3<f32>,
    ) -> Result<()> {
        let session = &connection.session;
        let actions = &self.actions;
        session.sync_actions(&[(&actions.set).into()])?;
        let stick = actions.stick.state(session, xr::Path::NULL)?.current_state;
        tracking.stick = Stick {
            right: stick.x,
            ahead: stick.y,
        };
        tracking.is_talk_held = actions.talk.state(session, xr::Path::NULL)?.current_state;
        tracking.hands =
            PerSide::try_from_fn(|side| self.read_hand(side, connection, time, to_set))?;
        Ok(())
    }

    fn read_hand(
        &self,
        side: Side,
        connection: &Connection,
        time: xr::Time,
        to_set: &Isometry3<f32>,
    ) -> Result<Option<Hand>> {
        let Connection { session, space, .. } = connection;
        let sources = &self.sources[side];
        let path = self.actions.hands[side];
        let joints = match &sources.tracker {
            Some(tracker) => space.locate_hand_joints(tracker, time).ok().flatten(),
            None => None,
        };
        let grip = sources.grip.locate(space, time)?;
        let trigger = self.actions.trigger.state(session, path)?.current_state;
        let squeeze = self.actions.squeeze.state(session, path)?.current_state;
        let is_pointing = squeeze > POINTING_SQUEEZE && trigger < POINTING_TRIGGER;

        if let Some(joints) = joints.and_then(|joints| hand_joints(&joints, to_set)) {
            // Some runtimes make up joints for a hand that holds a controller, whose buttons count.
            let mut hand = Hand::from_joints(side, joints, trigger);
            hand.is_pointing |= is_pointing;
            return Ok(Some(hand));
        }
        let tracked = SpaceLocationFlags::POSITION_TRACKED | SpaceLocationFlags::ORIENTATION_VALID;
        if !grip.location_flags.contains(tracked) {
            return Ok(None);
        }
        let mut hand = hand_on_controller(side, to_set * isometry(grip.pose));
        hand.grasp = trigger;
        hand.is_pointing = is_pointing;
        Ok(Some(hand))
    }

    /// A hand without a controller feels nothing, and that is no error.
    pub fn pulse(&self, connection: &Connection, side: Side) {
        let pulse = xr::HapticVibration::new()
            .amplitude(PULSE_AMPLITUDE)
            .duration(xr::Duration::from_nanos(PULSE_NANOSECONDS))
            .frequency(xr::FREQUENCY_UNSPECIFIED);
        let path = self.actions.hands[side];
        let _ = self
            .actions
            .haptic
            .apply_feedback(&connection.session, path, &pulse);
    }
}

/// Some runtimes list hand tracking, and then cannot make a tracker.
fn create_tracker(connection: &Connection, side: Side) -> Option<xr::HandTracker> {
    connection.runtime.instance.exts().ext_hand_tracking?;
    let hand = match side {
        Side::Left => xr::Hand::LEFT,
        Side::Right => xr::Hand::RIGHT,
    };
    connection.session.create_hand_tracker(hand).ok()
}

/// In a grip pose, -y runs from the wrist to the knuckles, and +x to the right.
fn hand_on_controller(side: Side, grip: Isometry3<f32>) -> Hand {
    let fingers = grip * -Vector3::y();
    let normal = grip * (Vector3::x() * side.sign());
    Hand::open(grip.translation.vector.into(), fingers, normal)
}
