//! When and where a hand reaches out for an action.

use nalgebra::{Point3, Vector3};
use nightcap_drama::{Activity, Entity, Verb};

use super::pouring::{LIFTED, Pouring};
use super::situation::Situation;
use crate::grip::grip_offset;

/// The shares of an action for which the hand is out. It spends the rest in coming back.
const HANDLING_SHARE: f32 = 0.58;
const POURING_SHARE: f32 = LIFTED.end + 0.02;
const USUAL_SHARE: f32 = 0.78;
/// A comforting hand goes this far below the point that the story gives.
const COMFORT_DROP_METRES: f32 = 0.25;

/// The character's action, until its hand starts to come back.
pub(super) fn reaching(situation: &Situation) -> Option<Activity<Verb>> {
    let action = situation.body.action?;
    let share = match action.what {
        Verb::Take | Verb::Put => HANDLING_SHARE,
        Verb::Pour => POURING_SHARE,
        _ => USUAL_SHARE,
    };
    (situation.progress(&action) < share).then_some(action)
}

/// Where the hand's grip goes for an action, if the action has a place in the world.
pub(super) fn reach_point(action: &Activity<Verb>, situation: &Situation) -> Option<Point3<f32>> {
    let Situation { story, stage, .. } = *situation;
    if let Some(pouring) = Pouring::of(action, story, stage, situation.time) {
        return Some(pouring.grip(story, stage, situation.body.heading));
    }
    let offset = match (action.what, action.object) {
        (Verb::Take | Verb::Put, Some(Entity::Thing(prop))) => grip_offset(story, prop),
        (Verb::Pour, Some(Entity::Thing(cup))) if stage.thing(cup).holder.is_none() => {
            grip_offset(story, cup)
        }
        (Verb::Comfort, _) => Vector3::y() * -COMFORT_DROP_METRES,
        (Verb::Open | Verb::Close | Verb::Give, _) | (Verb::Take, None) => Vector3::zeros(),
        _ => return None,
    };
    Some(action.point? + offset)
}
