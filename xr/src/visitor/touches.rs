//! How the visitor touches the cast. A touch counts only if it is the visitor's own doing.

use nightcap_drama::CharacterId;

use super::contact::{Contact, Sighting};
use super::figure::Figure;
use super::stillness::Stillness;
use super::surroundings::Surroundings;
use super::trace::Trace;
use super::tracking::Tracking;
use crate::math::at_height;
use crate::side::{PerSide, Side};

/// Someone who has just moved may have walked into the visitor.
const SETTLING_SECONDS: f32 = 0.6;
/// A kiss or a grope comes from a head or a hand that has moved this recently.
const INTENT_SECONDS: f32 = 3.0;

/// Keeps track of who moved last, to tell who brought a touch about.
#[derive(Default)]
pub(super) struct Touches {
    head: Stillness,
    hands: PerSide<Stillness>,
    cast: Vec<Stillness>,
}

impl Touches {
    /// The touch that is being made in this frame. A hand that is not free can still hug.
    pub fn read(
        &mut self,
        tracking: &Tracking,
        hands: &PerSide<Option<Trace>>,
        free_hands: &PerSide<Option<Trace>>,
        surroundings: &Surroundings,
        seconds: f32,
    ) -> Option<Sighting> {
        let Surroundings {
            story, stage, eyes, ..
        } = *surroundings;
        let visitor = Toucher {
            tracking,
            hands,
            free_hands,
            head_still_seconds: self.head.follow(tracking.head, seconds),
            hands_still_seconds: PerSide::from_fn(|side| {
                let place = hands[side]
                    .as_ref()
                    .map_or(tracking.head, |trace| trace.position);
                self.hands[side].follow(place, seconds)
            }),
        };

        self.cast.resize(eyes.len(), Stillness::default());
        let mut sighting = None;
        for who in story.character_ids() {
            let body = stage.body(who);
            let settled_seconds =
                self.cast[who.index()].follow(at_height(body.position, 0.0), seconds);
            let figure = Figure::new(
                body.position,
                body.heading,
                eyes[who.index()],
                tracking.head,
            );
            sighting = sighting.or_else(|| visitor.touch(who, &figure, settled_seconds));
        }
        sighting
    }
}

/// The visitor in one frame.
struct Toucher<'a> {
    tracking: &'a Tracking,
    hands: &'a PerSide<Option<Trace>>,
    free_hands: &'a PerSide<Option<Trace>>,
    head_still_seconds: f32,
    hands_still_seconds: PerSide<f32>,
}

impl Toucher<'_> {
    /// `settled_seconds` is for how long the character has kept their place.
    fn touch(&self, who: CharacterId, figure: &Figure, settled_seconds: f32) -> Option<Sighting> {
        let has_settled = settled_seconds > SETTLING_SECONDS;
        // The visitor must have moved since the character did.
        let is_meant =
            |still_seconds: f32| has_settled && still_seconds < settled_seconds.min(INTENT_SECONDS);

        if figure.is_hugged(self.hands, self.tracking) {
            return Some(Sighting::without_hand(Contact::Hug(who)));
        }
        if figure.is_kissed(self.tracking) && is_meant(self.head_still_seconds) {
            return Some(Sighting::without_hand(Contact::Kiss(who)));
        }
        if let Some(side) = self.free_side_where(|_, trace| figure.is_shoved(trace)) {
            return Some(Sighting::by_hand(Contact::Shove(who), side));
        }
        if has_settled
            && let Some(side) = self.free_side_where(|_, trace| figure.is_comforted(trace))
        {
            return Some(Sighting::by_hand(Contact::Comfort(who), side));
        }
        let side = self.free_side_where(|side, trace| {
            figure.is_touched_intimately(trace) && is_meant(self.hands_still_seconds[side])
        })?;
        Some(Sighting::by_hand(Contact::Grope(who), side))
    }

    fn free_side_where(&self, test: impl Fn(Side, &Trace) -> bool) -> Option<Side> {
        let passes = |side: &Side| {
            self.free_hands[*side]
                .as_ref()
                .is_some_and(|trace| test(*side, trace))
        };
        Side::BOTH.into_iter().find(passes)
    }
}
