//! A hug between two of the cast, as one of them takes part in it.

use std::ops::Range;

use nalgebra::{Point2, Point3};
use nightcap_drama::{Activity, CharacterId, Entity, Verb};

use super::situation::Situation;
use crate::math::{at_height, left_of};
use crate::side::Side;

/// The share of a hug during which the hands are on the other's back.
const CLASPED: Range<f32> = 0.22..0.78;
/// Where the hands go: beyond the other's eyes, to each side, and below the lower pair of eyes.
const BEHIND_METRES: f32 = 0.13;
const ASIDE_METRES: f32 = 0.09;
const BELOW_EYES_METRES: f32 = 0.42;
/// The left hand is this much higher and the right this much lower, so that four arms can cross.
const STAGGER_METRES: f32 = 0.05;

/// A hug that is under way, whichever of the two began it.
#[derive(Clone, Copy)]
pub(super) struct Hug {
    action: Activity<Verb>,
    partner: CharacterId,
}

impl Hug {
    /// The hug that this character gives to another of the cast, or gets from one.
    pub fn of(situation: &Situation) -> Option<Hug> {
        situation.story.character_ids().find_map(|hugger| {
            let action = situation.stage.body(hugger).action?;
            let (Verb::Hug, Some(Entity::Character(hugged))) = (action.what, action.object) else {
                return None;
            };
            let partner = match situation.me {
                me if me == hugger => hugged,
                me if me == hugged => hugger,
                _ => return None,
            };
            Some(Hug { action, partner })
        })
    }

    pub fn is_clasped(&self, situation: &Situation) -> bool {
        CLASPED.contains(&situation.progress(&self.action))
    }

    pub fn partner_position(&self, situation: &Situation) -> Point2<f32> {
        situation.stage.body(self.partner).position
    }

    /// Where a hand lies on the other's back.
    pub fn grip(&self, side: Side, situation: &Situation) -> Point3<f32> {
        let their_eyes = situation.eyes[self.partner.index()];
        let onward = (self.partner_position(situation) - situation.body.position).normalize();
        let aside = left_of(onward) * side.sign() * ASIDE_METRES;
        let place = their_eyes.xz() + onward * BEHIND_METRES + aside;
        let lower_eyes = their_eyes.y.min(situation.own_eyes().y);
        at_height(
            place,
            lower_eyes - BELOW_EYES_METRES + side.sign() * STAGGER_METRES,
        )
    }
}
