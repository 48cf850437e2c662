//! The OpenXR actions, and which input of each known controller they are bound to.

use anyhow::Result;
use openxr::{self as xr, Binding};

use crate::side::{PerSide, Side};

/// A controller's inputs, by their paths under `/user/hand/SIDE/input/`.
struct Profile {
    /// Under `/interaction_profiles/`.
    name: &'static str,
    /// It closes the hand.
    trigger: &'static str,
    /// Squeezing without the trigger points.
    squeeze: Option<&'static str>,
    stick: Option<&'static str>,
    /// Held to talk.
    talk: PerSide<&'static str>,
}

const PROFILES: [Profile; 4] = [
    Profile {
        name: "khr/simple_controller",
        trigger: "select/click",
        squeeze: None,
        stick: None,
        talk: PerSide::both("menu/click"),
    },
    Profile {
        name: "oculus/touch_controller",
        trigger: "trigger/value",
        squeeze: Some("squeeze/value"),
        stick: Some("thumbstick"),
        talk: PerSide {
            left: "x/click",
            right: "a/click",
        },
    },
    Profile {
        name: "valve/index_controller",
        trigger: "trigger/value",
        squeeze: Some("squeeze/value"),
        stick: Some("thumbstick"),
        talk: PerSide::both("a/click"),
    },
    Profile {
        name: "htc/vive_controller",
        trigger: "trigger/value",
        squeeze: Some("squeeze/click"),
        stick: Some("trackpad"),
        talk: PerSide::both("menu/click"),
    },
];

/// The program's one action set. The stick and the talk button count from either hand, and the
/// rest are read for one hand at a time.
pub(super) struct Actions {
    pub set: xr::ActionSet,
    /// The subaction path of each hand.
    pub hands: PerSide<xr::Path>,
    pub trigger: xr::Action<f32>,
    pub squeeze: xr::Action<f32>,
    pub stick: xr::Action<xr::Vector2f>,
    pub talk: xr::Action<bool>,
    pub haptic: xr::Action<xr::Haptic>,
    pub grip_pose: xr::Action<xr::Posef>,
}

impl Actions {
    /// Makes the actions, and suggests their bindings. They are still to be attached to a session.
    pub fn new(instance: &xr::Instance) -> Result<Actions> {
        let hands = PerSide::try_from_fn(|side| instance.string_to_path(hand_path(side)))?;
        let each_hand = [hands.left, hands.right];
        let set = instance.create_action_set("visitor", "Visitor", 0)?;
        let actions = Actions {
            grip_pose: set.create_action("hand", "Hand", &each_hand)?,
            haptic: set.create_action("touch", "Touch", &each_hand)?,
            trigger: set.create_action("grasp", "Grasp", &each_hand)?,
            squeeze: set.create_action("point", "Point", &each_hand)?,
            stick: set.create_action("step", "Step and turn", &[])?,
            talk: set.create_action("talk", "Talk", &[])?,
            hands,
            set,
        };
        for profile in &PROFILES {
            actions.suggest_bindings(instance, profile)?;
        }
        Ok(actions)
    }

    fn suggest_bindings(&self, instance: &xr::Instance, profile: &Profile) -> Result<()> {
        let mut bindings = Vec::new();
        for side in Side::BOTH {
            let hand = hand_path(side);
            let input = |name: &str| instance.string_to_path(&format!("{hand}/input/{name}"));
            bindings.push(Binding::new(&self.grip_pose, input("grip/pose")?));
            bindings.push(Binding::new(&self.trigger, input(profile.trigger)?));
            bindings.push(Binding::new(&self.talk, input(profile.talk[side])?));
            let haptic = instance.string_to_path(&format!("{hand}/output/haptic"))?;
            bindings.push(Binding::new(&self.haptic, haptic));
            if let Some(squeeze) = profile.squeeze {
                bindings.push(Binding::new(&self.squeeze, input(squeeze)?));
            }
            if let Some(stick) = profile.stick {
                bindings.push(Binding::new(&self.stick, input(stick)?));
            }
        }
        let path = instance.string_to_path(&format!("/interaction_profiles/{}", profile.name))?;
        // A runtime need not know every controller.
        let _ = instance.suggest_interaction_profile_bindings(path, &bindings);
        Ok(())
    }
}

fn hand_path(side: Side) -> &'static str {
    match side {
        Side::Left => "/user/hand/left",
        Side::Right => "/user/hand/right",
    }
}
