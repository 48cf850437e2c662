//! Reads the visitor's head and hands as acts.

use nightcap_drama::Act;

use super::contact::Debouncer;
use super::figure::MEMORY_SECONDS;
use super::signs::Signs;
use super::surroundings::Surroundings;
use super::touches::Touches;
use super::trace::Trace;
use super::tracking::Tracking;
use crate::side::{PerSide, Side};

/// Someone who has shown one hand for this long has only that one to use.
const FORGOTTEN_SECONDS: f32 = MEMORY_SECONDS * 4.0;

/// A gesture or a touch that has just been completed.
#[derive(Clone, Debug)]
pub struct Recognised {
    /// What it means.
    pub act: Act,
    /// The hands that should feel it.
    pub hands: PerSide<bool>,
}

/// Recognises hugs, kisses and other touches, and signs such as nods, waves and pointing.
#[derive(Default)]
pub struct GestureReader {
    traces: PerSide<Option<Trace>>,
    signs: Signs,
    touches: Touches,
    debouncer: Debouncer,
}

impl GestureReader {
    /// Reads one frame. `is_holding` says which hands are taken up with a prop.
    pub fn update(
        &mut self,
        tracking: &Tracking,
        is_holding: PerSide<bool>,
        surroundings: &Surroundings,
        seconds: f32,
    ) -> Option<Recognised> {
        if tracking.has_jumped {
            self.forget_movement();
        }
        for side in Side::BOTH {
            Trace::follow(&mut self.traces[side], tracking.hands[side], seconds);
            self.traces[side].take_if(|trace| trace.lost_seconds > FORGOTTEN_SECONDS);
        }
        let free_hands = PerSide::from_fn(|side| self.traces[side].filter(|_| !is_holding[side]));
        let sign = self
            .signs
            .read(tracking, &free_hands, surroundings, seconds);
        let touch = self
            .touches
            .read(tracking, &self.traces, &free_hands, surroundings, seconds);
        let sighting = touch.or(sign);

        let contact = self
            .debouncer
            .follow(sighting.map(|seen| seen.contact), seconds)?;
        let used = sighting.and_then(|seen| seen.side);
        Some(Recognised {
            act: contact.act(surroundings.story),
            hands: PerSide::from_fn(|side| used == Some(side) || contact.is_hug()),
        })
    }

    fn forget_movement(&mut self) {
        self.traces = PerSide::default();
        self.signs = Signs::default();
        self.touches = Touches::default();
        self.debouncer.interrupt();
    }
}
