//! The visitor's hands, from hand tracking or else from controllers, whichever each frame has.

use anyhow::Result;
use nalgebra::{Isometry3, Point3, Vector3};
use openxr::{self as xr, SpaceLocationFlags as Flags};

use super::isometry;
use crate::visitor::{Hand, Tracking};

const SIDES: [&str; 2] = ["left", "right"];
const PULSE_NANOSECONDS: i64 = 40_000_000;

/// A controller's inputs.
struct Profile {
    name: &'static str,
    /// Either closes the hand. Squeezing without the trigger points, where there are both.
    trigger: &'static str,
    squeeze: Option<&'static str>,
    stick: Option<&'static str>,
    /// On the left, and on the right.
    talk: [&'static str; 2],
}

const PROFILES: [Profile; 4] = [
    Profile {
        name: "khr/simple_controller",
        trigger: "select/click",
        squeeze: None,
        stick: None,
        talk: ["menu/click"; 2],
    },
    Profile {
        name: "oculus/touch_controller",
        trigger: "trigger/value",
        squeeze: Some("squeeze/value"),
        stick: Some("thumbstick"),
        talk: ["x/click", "a/click"],
    },
    Profile {
        name: "valve/index_controller",
        trigger: "trigger/value",
        squeeze: Some("squeeze/value"),
        stick: Some("thumbstick"),
        talk: ["a/click"; 2],
    },
    Profile {
        name: "htc/vive_controller",
        trigger: "trigger/value",
        squeeze: Some("squeeze/click"),
        stick: Some("trackpad"),
        talk: ["menu/click"; 2],
    },
];

struct Side {
    path: xr::Path,
    grip: xr::Space,
    tracker: Option<xr::HandTracker>,
}

pub(super) struct Controls {
    sides: Vec<Side>,
    set: xr::ActionSet,
    trigger: xr::Action<f32>,
    squeeze: xr::Action<f32>,
    stick: xr::Action<xr::Vector2f>,
    talk: xr::Action<bool>,
    haptic: xr::Action<xr::Haptic>,
    _pose: xr::Action<xr::Posef>,
}

impl Controls {
    pub fn new(instance: &xr::Instance, session: &xr::Session<xr::Vulkan>) -> Result<Controls> {
        let paths = [
            instance.string_to_path("/user/hand/left")?,
            instance.string_to_path("/user/hand/right")?,
        ];
        let set = instance.create_action_set("visitor", "Visitor", 0)?;
        let (pose, haptic) = (
            set.create_action("hand", "Hand", &paths)?,
            set.create_action("touch", "Touch", &paths)?,
        );
        let (trigger, squeeze) = (
            set.create_action("grasp", "Grasp", &paths)?,
            set.create_action("point", "Point", &paths)?,
        );
        let (stick, talk) = (
            set.create_action("step", "Step and turn", &[])?,
            set.create_action("talk", "Talk", &[])?,
        );
        for profile in PROFILES {
            let mut bindings = Vec::new();
            for (side, talk_input) in SIDES.into_iter().zip(profile.talk) {
                let input = |name: &str| {
                    instance.string_to_path(&format!("/user/hand/{side}/input/{name}"))
                };
                bindings.extend([
                    xr::Binding::new(&pose, input("grip/pose")?),
                    xr::Binding::new(&trigger, input(profile.trigger)?),
                    xr::Binding::new(&talk, input(talk_input)?),
                    xr::Binding::new(
                        &haptic,
                        instance.string_to_path(&format!("/user/hand/{side}/output/haptic"))?,
                    ),
                ]);
                bindings.extend(
                    profile
                        .squeeze
                        .map(input)
                        .transpose()?
                        .map(|path| xr::Binding::new(&squeeze, path)),
                );
                bindings.extend(
                    profile
                        .stick
                        .map(input)
                        .transpose()?
                        .map(|path| xr::Binding::new(&stick, path)),
                );
            }
            // A runtime need not know every controller.
            let _ = instance.suggest_interaction_profile_bindings(
                instance.string_to_path(&format!("/interaction_profiles/{}", profile.name))?,
                &bindings,
            );
        }
        session.attach_action_sets(&[&set])?;
        let sides = paths
            .into_iter()
            .zip([xr::Hand::LEFT, xr::Hand::RIGHT])
            .map(|(path, hand)| {
                // Some runtimes list hand tracking, and then cannot make a tracker.
                let tracker = instance
                    .exts()
                    .ext_hand_tracking
                    .and_then(|_| session.create_hand_tracker(hand).ok());
                Ok(Side {
                    path,
                    grip: pose.create_space(session, path, xr::Posef::IDENTITY)?,
                    tracker,
                })
            });
        Ok(Controls {
            sides: sides.collect::<Result<_>>()?,
            set,
            trigger,
            squeeze,
            stick,
            talk,
            haptic,
            _pose: pose,
        })
    }

    /// Fills in the hands and the buttons. `world` takes the runtime's space to where the head is.
    pub fn read(
        &self,
        tracking: &mut Tracking,
        session: &xr::Session<xr::Vulkan>,
        space: &xr::Space,
        time: xr::Time,
        world: &Isometry3<f32>,
    ) -> xr::Result<()> {
        session.sync_actions(&[(&self.set).into()])?;
        let stick = self.stick.state(session, xr::Path::NULL)?.current_state;
        (tracking.stick, tracking.is_talk_held) = (
            [stick.x, stick.y],
            self.talk.state(session, xr::Path::NULL)?.current_state,
        );
        for (index, side) in self.sides.iter().enumerate() {
            let joints = side
                .tracker
                .as_ref()
                .and_then(|tracker| space.locate_hand_joints(tracker, time).ok()?);
            let (grip, grasp) = (
                side.grip.locate(space, time)?,
                self.trigger.state(session, side.path)?.current_state,
            );
            let is_pointing =
                self.squeeze.state(session, side.path)?.current_state > 0.5 && grasp < 0.2;
            let held = grip
                .location_flags
                .contains(Flags::POSITION_TRACKED | Flags::ORIENTATION_VALID)
                .then(|| {
                    // In a grip pose, -y runs from the wrist to the knuckles, and +x to the right.
                    let (pose, inward) = (
                        world * isometry(grip.pose),
                        Vector3::x() * if index == 0 { 1.0 } else { -1.0 },
                    );
                    Hand {
                        grasp,
                        is_pointing,
                        ..Hand::open(
                            pose.translation.vector.into(),
                            pose * -Vector3::y(),
                            pose * inward,
                        )
                    }
                });
            let tracked = joints
                .as_ref()
                .and_then(places)
                .map(|places| Hand::from_joints(index, places.map(|place| world * place), grasp));
            // Some runtimes make up joints for a hand that holds a controller, whose buttons still count.
            let tracked = tracked.map(|hand| Hand {
                is_pointing: hand.is_pointing || is_pointing,
                ..hand
            });
            tracking.hands[index] = tracked.or(held);
        }
        Ok(())
    }

    /// A hand without a controller feels nothing, and that is no error.
    pub fn pulse(&self, session: &xr::Session<xr::Vulkan>, side: usize) {
        let pulse = xr::HapticVibration::new()
            .amplitude(0.5)
            .duration(xr::Duration::from_nanos(PULSE_NANOSECONDS))
            .frequency(xr::FREQUENCY_UNSPECIFIED);
        let _ = self
            .haptic
            .apply_feedback(session, self.sides[side].path, &pulse);
    }
}

/// A hand can be active and yet have joints that are not valid.
fn places(joints: &xr::HandJointLocations) -> Option<[Point3<f32>; 26]> {
    let places = joints.map(|joint| Point3::from(isometry(joint.pose).translation.vector));
    let is_valid = joints
        .iter()
        .all(|joint| joint.location_flags.contains(Flags::POSITION_VALID));
    (is_valid && places.iter().all(|place| place.coords.sum().is_finite())).then_some(places)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_joint_that_is_not_valid_is_no_hand() {
        let mut joints = [xr::HandJointLocation {
            location_flags: Flags::POSITION_VALID,
            pose: xr::Posef::IDENTITY,
            radius: 0.01,
        }; 26];
        assert!(places(&joints).is_some());
        joints[9].location_flags = Flags::EMPTY;
        assert!(places(&joints).is_none());
    }
}
