//! Estimates the level of the room's own noise, whether or not someone is speaking in it.

use std::collections::VecDeque;

/// The room's level is the lower quartile of the smoothed level, over about four seconds.
const REMEMBERED_FRAMES: usize = 250;
/// A long speech fills those seconds, so the room is never taken to be further than this above
/// their quietest.
const MOST_ABOVE_QUIETEST_DB: f32 = 4.0;
/// Until the room has been heard for this long, it is taken to be quiet.
const LEAST_FRAMES: usize = 40;
/// The share of each frame in the smoothed level.
const SMOOTHING: f32 = 0.2;

#[derive(Default)]
pub(super) struct RoomNoise {
    smoothed_db: VecDeque<f32>,
}

impl RoomNoise {
    /// Takes the level of the next frame.
    pub fn push(&mut self, level_db: f32) {
        let smoothed = match self.smoothed_db.back() {
            Some(last) => last + (level_db - last) * SMOOTHING,
            None => level_db,
        };
        self.smoothed_db.push_back(smoothed);
        if self.smoothed_db.len() > REMEMBERED_FRAMES {
            self.smoothed_db.pop_front();
        }
    }

    pub fn level_db(&self) -> f32 {
        if self.smoothed_db.len() < LEAST_FRAMES {
            return f32::MIN;
        }
        let mut levels = Vec::from(self.smoothed_db.clone());
        let rank = levels.len() / 4;
        let (quieter, quartile, _) = levels.select_nth_unstable_by(rank, f32::total_cmp);
        let ceilings = quieter.iter().map(|level| level + MOST_ABOVE_QUIETEST_DB);
        ceilings.fold(*quartile, f32::min)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_speech_is_not_taken_for_the_room() {
        let mut room = RoomNoise::default();
        (0..20).for_each(|_| room.push(-60.0));
        assert_eq!(room.level_db(), f32::MIN);
        (0..200).for_each(|_| room.push(-20.0));
        assert_eq!(room.level_db(), -60.0 + MOST_ABOVE_QUIETEST_DB);
    }
}
