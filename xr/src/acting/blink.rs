//! When the eyes blink.

use crate::math::{chance, smoothstep};

const BLINK_SECONDS: f32 = 0.2;
/// The shares of a blink that closing and opening take. Lids fall faster than they rise.
const CLOSING_SHARE: f32 = 0.35;
const OPENING_SHARE: f32 = 0.6;
/// Between blinks there is at least the first, and up to the second more.
const LEAST_GAP_SECONDS: f32 = 1.6;
const FURTHER_GAP_SECONDS: f32 = 3.6;
const FIRST_WITHIN_SECONDS: f32 = 3.0;
/// A jump of the eyes brings a blink, unless there was one this recently.
const REFRACTORY_SECONDS: f32 = 1.2;

/// The story times of one actor's last blink and next.
pub(super) struct Blinks {
    seed: u32,
    last: f32,
    next: f32,
}

impl Blinks {
    pub fn new(seed: u32) -> Blinks {
        Blinks {
            seed,
            last: -1.0,
            next: chance(seed, 0) * FIRST_WITHIN_SECONDS,
        }
    }

    /// Returns how far the lids are closed, from 0 to 1.
    pub fn update(&mut self, time: f32, have_eyes_jumped: bool) -> f32 {
        let is_prompted = have_eyes_jumped && time - self.last > REFRACTORY_SECONDS;
        if time >= self.next || is_prompted {
            self.last = time;
            self.next =
                time + LEAST_GAP_SECONDS + FURTHER_GAP_SECONDS * chance(self.seed, time as u32);
        }
        let progress = (time - self.last) / BLINK_SECONDS;
        let closing = smoothstep(progress / CLOSING_SHARE);
        let opening = smoothstep((1.0 - progress) / OPENING_SHARE);
        closing.min(opening)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blinks_in_a_minute(are_eyes_darting: bool) -> usize {
        let mut blinks = Blinks::new(1);
        let is_shut: Vec<bool> = (0..6000)
            .map(|frame| blinks.update(frame as f32 * 0.01, are_eyes_darting) > 0.9)
            .collect();
        is_shut
            .windows(2)
            .filter(|pair| pair == &[false, true])
            .count()
    }

    #[test]
    fn darting_eyes_blink_more_but_do_not_flutter() {
        assert!((11..30).contains(&blinks_in_a_minute(false)));
        assert!((45..=50).contains(&blinks_in_a_minute(true)));
    }
}
