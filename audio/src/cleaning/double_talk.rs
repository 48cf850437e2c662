//! Tells when the microphone is far louder than any echo could make it.
//!
//! The echo canceller mangles a voice that speaks over ours, even in a headset that has no echo at
//! all. While this says that the visitor dominates, their voice goes round the canceller.

use std::collections::VecDeque;

use nightcap_signal::level_db;

/// An echo, with the room's tail, is over within this many blocks of 10 ms.
const ECHO_BLOCKS: usize = 60;
/// Once something has played for this long, its echo has surely begun.
const ECHO_ONSET_BLOCKS: usize = ECHO_BLOCKS * 2 / 3;
/// How loud the echo is beside what is played is judged from between these numbers of blocks.
const LEAST_MEASURED_BLOCKS: usize = 30;
const MOST_MEASURED_BLOCKS: usize = 500;
/// The lower part of those measurements is the echo alone. The rest may have the visitor in it.
const ECHO_QUANTILE: f32 = 0.35;
/// The visitor dominates when the microphone is this much louder than the echo should be.
const MARGIN_DB: f32 = 9.0;
const AUDIBLE_DB: f32 = -45.0;
const SILENCE_DB: f32 = -100.0;
/// The way round stays open this long, through the quiet sounds of a word.
const HOLD_BLOCKS: usize = 22;

#[derive(Default)]
pub(super) struct DoubleTalk {
    played_db: VecDeque<f32>,
    captured_db: VecDeque<f32>,
    /// How much louder the microphone was than the loudspeakers, while they played.
    echo_gains_db: VecDeque<f32>,
    blocks_playing: usize,
    blocks_left_open: usize,
}

impl DoubleTalk {
    /// Takes note of a block that the loudspeakers were given.
    pub fn played(&mut self, block: &[f32]) {
        remember(&mut self.played_db, level_db(block), ECHO_BLOCKS);
    }

    /// Judges the microphone's next block.
    pub fn visitor_dominates(&mut self, captured: &[f32]) -> bool {
        let captured_db = level_db(captured);
        let played_db = peak(&self.played_db);
        let is_playing = played_db > AUDIBLE_DB;
        remember(&mut self.captured_db, captured_db, ECHO_BLOCKS);
        if is_playing {
            self.blocks_playing += 1;
        } else {
            self.blocks_playing = 0;
        }
        if self.blocks_playing > ECHO_ONSET_BLOCKS {
            let gain_db = peak(&self.captured_db) - played_db;
            remember(&mut self.echo_gains_db, gain_db, MOST_MEASURED_BLOCKS);
        }

        let is_louder_than_echo = self
            .echo_gain_db()
            .is_some_and(|gain_db| captured_db > played_db + gain_db + MARGIN_DB);
        // In our own silences there is nothing to go round, and the next line's echo must not find
        // the way open.
        if is_louder_than_echo && is_playing && captured_db > AUDIBLE_DB {
            self.blocks_left_open = HOLD_BLOCKS;
        } else {
            self.blocks_left_open = self.blocks_left_open.saturating_sub(1);
        }
        self.blocks_left_open > 0
    }

    /// How loud the echo alone is beside what is played, once enough has been played to tell.
    fn echo_gain_db(&self) -> Option<f32> {
        if self.echo_gains_db.len() < LEAST_MEASURED_BLOCKS {
            return None;
        }
        let mut gains: Vec<f32> = self.echo_gains_db.iter().copied().collect();
        let rank = (gains.len() as f32 * ECHO_QUANTILE) as usize;
        let (_, gain, _) = gains.select_nth_unstable_by(rank, f32::total_cmp);
        Some(*gain)
    }
}

/// Adds a value, and forgets the oldest ones beyond `most`.
fn remember(values: &mut VecDeque<f32>, value: f32, most: usize) {
    values.push_back(value);
    values.drain(..values.len().saturating_sub(most));
}

fn peak(levels_db: &VecDeque<f32>) -> f32 {
    levels_db.iter().copied().fold(SILENCE_DB, f32::max)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ECHO: f32 = 0.02;
    const VOICE: f32 = 0.2;

    /// Plays one block, and judges a captured one of this size.
    fn dominates(detector: &mut DoubleTalk, captured: f32) -> bool {
        detector.played(&[0.2; 160]);
        detector.visitor_dominates(&[captured; 160])
    }

    #[test]
    fn a_voice_above_the_echo_opens_the_way_for_a_while() {
        let mut detector = DoubleTalk::default();
        assert!((0..200).all(|_| !dominates(&mut detector, ECHO)));
        assert!(dominates(&mut detector, VOICE));
        assert!((1..HOLD_BLOCKS).all(|_| dominates(&mut detector, ECHO)));
        assert!(!dominates(&mut detector, ECHO));
    }

    #[test]
    fn nothing_dominates_until_the_echo_has_been_measured() {
        assert!(!dominates(&mut DoubleTalk::default(), VOICE));
    }
}
