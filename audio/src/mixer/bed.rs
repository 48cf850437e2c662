//! Plays one clip round and round, from nowhere in particular.

use super::sample::{DENORMAL_GUARD, Stereo, Tick, interpolate};
use crate::clip::Clip;

/// A bed follows its level this slowly.
const SWELL_SECONDS: f32 = 2.5;
/// At a lower level a bed is not played.
const AUDIBLE_LEVEL: f32 = 1e-5;
/// The right ear is ahead of the left by one period of this, which spreads the sound round the
/// head.
const SPREAD_HERTZ: usize = 70;

#[derive(Default)]
pub(super) struct Bed {
    pub clip: Option<Clip>,
    pub wanted_level: f32,
    level: f32,
    /// In samples of the clip.
    position: f64,
}

impl Bed {
    pub fn next(&mut self, tick: Tick) -> Stereo<f32> {
        let wanted = if tick.is_paused {
            0.0
        } else {
            self.wanted_level
        };
        self.level += (wanted + DENORMAL_GUARD - self.level) * tick.seconds / SWELL_SECONDS;
        let is_audible = self.level > AUDIBLE_LEVEL;
        let Some(clip) = self.clip.as_ref().filter(|_| is_audible) else {
            return Stereo::both(0.0);
        };
        let length = clip.samples.len();
        let advance = f64::from(tick.seconds) * f64::from(clip.rate);
        self.position = (self.position + advance) % length as f64;
        let ahead_by = |offset: usize| {
            let sample_at = |index: usize| clip.samples[(index + offset) % length];
            interpolate(self.position, sample_at) * self.level
        };
        Stereo {
            left: ahead_by(0),
            right: ahead_by(clip.rate as usize / SPREAD_HERTZ),
        }
    }
}
