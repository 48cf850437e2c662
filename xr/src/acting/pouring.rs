//! Pouring a drink. The story only fills the cup; the bottle that is lifted for it is found here.

use std::ops::Range;

use nalgebra::{Point3, Vector3};
use nightcap_drama::set::{self, Piece, PieceKind};
use nightcap_drama::{Activity, Entity, Stage, Story, ThingId, Verb};

use super::situation::progress;
use crate::grip::{GRIP_HEIGHT, grip_offset};
use crate::math::smoothstep;

/// The shares of a pouring during which the bottle is in the hand, and during which it is tipped.
pub(super) const LIFTED: Range<f32> = 0.22..0.92;
pub(super) const TIPPED: Range<f32> = 0.34..0.7;
/// The shares of a pouring that it takes to raise the bottle, to tip it, and to lower it.
const RAISING: f32 = 0.12;
const TIPPING: f32 = 0.15;
const LOWERING: f32 = 0.14;
/// The bottle is down for this share before the hand lets go.
const SET_DOWN: f32 = 0.04;
/// A bottle that is further from the cup than this is not used.
const NEARBY_METRES: f32 = 0.7;
const ABOVE_CUP_METRES: f32 = 0.07;

/// A bottle being poured into a cup, at one moment.
#[derive(Clone, Copy)]
pub(crate) struct Pouring {
    pub bottle: ThingId,
    pub cup: ThingId,
    progress: f32,
}

impl Pouring {
    /// There is one if the action is to pour, a bottle stands by the cup, and both are free.
    pub fn of(action: &Activity<Verb>, story: &Story, stage: &Stage, time: f32) -> Option<Pouring> {
        let (Verb::Pour, Some(Entity::Thing(cup))) = (action.what, action.object) else {
            return None;
        };
        let is_free = |thing: ThingId| stage.thing(thing).holder.is_none();
        let is_usable = |bottle: &ThingId| {
            let distance = (stage.thing(*bottle).position - stage.thing(cup).position).norm();
            is_free(*bottle) && is_free(cup) && distance < NEARBY_METRES
        };
        let bottle = (story.set.pieces.iter())
            .filter(|piece| piece.kind == PieceKind::Bottle)
            .filter_map(|piece| thing_of(piece, story))
            .find(is_usable)?;
        Some(Pouring {
            bottle,
            cup,
            progress: progress(action, time),
        })
    }

    pub fn is_lifted(&self) -> bool {
        LIFTED.contains(&self.progress)
    }

    pub fn is_tipped(&self) -> bool {
        TIPPED.contains(&self.progress)
    }

    /// Whether the bottle has tipped far enough for the drink to run.
    pub fn is_flowing(&self) -> bool {
        (TIPPED.start + TIPPING..TIPPED.end).contains(&self.progress)
    }

    /// Where the pourer's grip goes: to the bottle, up beside the cup, and back.
    pub(super) fn grip(&self, story: &Story, stage: &Stage, heading: f32) -> Point3<f32> {
        let standing = stage.thing(self.bottle).position + grip_offset(story, self.bottle);

        // The hand is to the right of the cup by as much as puts the bottle's mouth over it.
        let ahead = set::forward(heading);
        let right = Vector3::new(-ahead.y, 0.0, ahead.x);
        let beside = right * story.size_of(self.bottle).y * (1.0 - GRIP_HEIGHT);
        let above = Vector3::y() * (story.size_of(self.cup).y + ABOVE_CUP_METRES);
        let raised = stage.thing(self.cup).position + above + beside;

        let rising = smoothstep((self.progress - LIFTED.start) / RAISING);
        let sinking = smoothstep((LIFTED.end - SET_DOWN - self.progress) / LOWERING);
        standing.lerp(&raised, rising.min(sinking))
    }
}

fn thing_of(piece: &Piece, story: &Story) -> Option<ThingId> {
    let name = piece.name.as_ref()?;
    story
        .thing_ids()
        .find(|thing| name.eq_ignore_ascii_case(story.name_of(Entity::Thing(*thing))))
}
