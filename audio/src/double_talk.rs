//! Tells when the microphone is far louder than any echo could make it.
//!
//! The echo canceller mangles a voice that speaks over ours, even in a headset that has no echo at
//! all. While this says that the visitor dominates, their voice goes round the canceller.

use std::collections::VecDeque;

/// In blocks of 10 ms. An echo, with the room's tail, is over within this.
const WINDOW: usize = 60;
/// How loud the echo is beside what is played is judged from this many blocks, and no fewer than `LEAST`.
const MEMORY: usize = 500;
const LEAST: usize = 30;
/// The lower part of the ratios is the echo alone. The rest may have the visitor in it.
const QUANTILE: f32 = 0.35;
const MARGIN_DB: f32 = 9.0;
const AUDIBLE_DB: f32 = -45.0;
/// The way round stays open this long, through the quiet sounds of a word.
const HOLD: usize = 22;

#[derive(Default)]
pub(crate) struct DoubleTalk {
    played: VecDeque<f32>,
    captured: VecDeque<f32>,
    ratios: VecDeque<f32>,
    /// For how many blocks something has been playing.
    playing_for: usize,
    held: usize,
}

fn remember(values: &mut VecDeque<f32>, value: f32, most: usize) {
    values.push_back(value);
    values.drain(..values.len().saturating_sub(most));
}

fn level_db(block: &[f32]) -> f32 {
    10.0 * (block.iter().map(|sample| sample * sample).sum::<f32>() / block.len() as f32 + 1e-10)
        .log10()
}

fn peak(levels: &VecDeque<f32>) -> f32 {
    levels.iter().copied().fold(-100.0, f32::max)
}

impl DoubleTalk {
    pub fn played(&mut self, block: &[f32]) {
        remember(&mut self.played, level_db(block), WINDOW);
    }

    pub fn visitor_dominates(&mut self, captured: &[f32]) -> bool {
        let (level, played) = (level_db(captured), peak(&self.played));
        remember(&mut self.captured, level, WINDOW);
        self.playing_for = if played > AUDIBLE_DB {
            self.playing_for + 1
        } else {
            0
        };
        if self.playing_for > WINDOW * 2 / 3 {
            remember(&mut self.ratios, peak(&self.captured) - played, MEMORY);
        }
        let mut ratios: Vec<f32> = self.ratios.iter().copied().collect();
        let at = (ratios.len() as f32 * QUANTILE) as usize;
        let is_louder = ratios.len() >= LEAST
            && level > played + *ratios.select_nth_unstable_by(at, f32::total_cmp).1 + MARGIN_DB;
        // In our own silences there is nothing to go round, and the next line's echo must not find the way open.
        self.held = if is_louder && played > AUDIBLE_DB && level > AUDIBLE_DB {
            HOLD
        } else {
            self.held.saturating_sub(1)
        };
        self.held > 0
    }
}
