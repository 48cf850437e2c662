//! The story keeps people a little way from things. For a reach or a hug, they close that gap.

use nalgebra::{Point2, Rotation2, Vector2};
use nightcap_drama::{Verb, set};

use super::action::reaching;
use super::hug::Hug;
use super::situation::Situation;
use crate::math::{least_by, left_of};

const HUGGING_METRES: f32 = 0.27 + 0.07;
/// In a hug each makes for a point this far to one side of the other, so that the heads pass.
const HUG_ASIDE_METRES: f32 = 0.3;
const HANDLING_METRES: f32 = 0.36;
const LONGEST_STEP_METRES: f32 = 0.4;
const TOE_ROOM_METRES: f32 = 0.17;
/// The ways that are tried: straight on, and along the furniture's edge to either side.
const DETOUR_RADIANS: [f32; 3] = [0.0, 0.6, -0.6];
/// Each way is tried at this many lengths.
const LENGTHS: u8 = 8;

/// A place to come near to.
struct Approach {
    goal: Point2<f32>,
    within_metres: f32,
}

/// From where the story has the character to where they stand, as far as the furniture lets them.
pub(super) fn step_in(situation: &Situation) -> Vector2<f32> {
    let Some(approach) = approach(situation) else {
        return Vector2::zeros();
    };
    let here = situation.body.position;
    let to_goal = approach.goal - here;
    let wanted_metres = (to_goal.norm() - approach.within_metres).clamp(0.0, LONGEST_STEP_METRES);
    let wanted = to_goal.cap_magnitude(wanted_metres);

    let is_clear = |step: &Vector2<f32>| {
        let mut solids = situation
            .story
            .set
            .pieces
            .iter()
            .filter(|piece| piece.is_solid());
        solids.all(|piece| piece.distance_to(here + step) > TOE_ROOM_METRES)
    };
    let longest_clear = |detour: f32| {
        let whole = Rotation2::new(detour) * wanted;
        (1..=LENGTHS)
            .rev()
            .map(|parts| whole * f32::from(parts) / f32::from(LENGTHS))
            .find(is_clear)
    };
    let steps = DETOUR_RADIANS.into_iter().filter_map(longest_clear);
    least_by(steps, |step| (to_goal - step).norm()).unwrap_or_default()
}

fn approach(situation: &Situation) -> Option<Approach> {
    if situation.body.seat.is_some() {
        return None;
    }
    let action = reaching(situation)?;
    if let Some(hug) = Hug::of(situation) {
        let aside = left_of(set::forward(situation.body.heading)) * HUG_ASIDE_METRES;
        return Some(Approach {
            goal: hug.partner_position(situation) + aside,
            within_metres: HUGGING_METRES,
        });
    }
    match action.what {
        Verb::Take | Verb::Put | Verb::Pour | Verb::Open | Verb::Close => Some(Approach {
            goal: action.point?.xz(),
            within_metres: HANDLING_METRES,
        }),
        _ => None,
    }
}
