//! Sound effects, by modal synthesis: a struck object rings as a few decaying tones.

use std::f32::consts::TAU;

use super::waveform::{Noise, RATE, render};
use crate::clip::Clip;

/// After this many of its decay times, a tone is 60 dB down.
const AUDIBLE_DECAY_TIMES: f32 = 7.0;

/// One of the tones with which an object rings.
struct Mode {
    hertz: f32,
    gain: f32,
    /// The time in which it falls to 1/e.
    decay_seconds: f32,
}

impl Mode {
    fn new(hertz: f32, gain: f32, decay_seconds: f32) -> Mode {
        Mode {
            hertz,
            gain,
            decay_seconds,
        }
    }

    /// Its sample `age` seconds after the strike.
    fn sample(&self, age: f32) -> f32 {
        self.gain * (TAU * self.hertz * age).sin() * (-age / self.decay_seconds).exp()
    }
}

/// An object with these modes, struck at each of these seconds.
fn struck(strikes: &[f32], modes: &[Mode]) -> Clip {
    let decays = modes.iter().map(|mode| mode.decay_seconds);
    let ring_seconds = decays.fold(0.0, f32::max) * AUDIBLE_DECAY_TIMES;
    let last_strike = strikes.last().unwrap_or(&0.0);
    let ringing = |age: f32| modes.iter().map(|mode| mode.sample(age)).sum::<f32>();
    render(last_strike + ring_seconds, |time| {
        let ages = strikes.iter().map(|strike| time - strike);
        let audible = ages.filter(|age| (0.0..ring_seconds).contains(age));
        audible.map(ringing).sum()
    })
}

/// Three knocks on a wooden door.
pub fn knock() -> Clip {
    let modes = [
        Mode::new(118.0, 0.3, 0.035),
        Mode::new(247.0, 0.24, 0.022),
        Mode::new(463.0, 0.14, 0.012),
        Mode::new(930.0, 0.1, 0.006),
        Mode::new(1870.0, 0.05, 0.003),
    ];
    struck(&[0.0, 0.19, 0.37], &modes)
}

/// The two clicks of a door that opens or closes.
pub fn latch() -> Clip {
    let modes = [
        Mode::new(190.0, 0.07, 0.02),
        Mode::new(1320.0, 0.06, 0.007),
        Mode::new(2910.0, 0.05, 0.005),
        Mode::new(4700.0, 0.03, 0.003),
    ];
    struck(&[0.0, 0.07], &modes)
}

/// Glass on glass.
pub fn clink() -> Clip {
    let modes = [
        Mode::new(1480.0, 0.06, 0.16),
        Mode::new(3390.0, 0.04, 0.08),
        Mode::new(6110.0, 0.02, 0.04),
    ];
    struck(&[0.0], &modes)
}

/// Something that is put down on furniture.
pub fn thud() -> Clip {
    let modes = [
        Mode::new(160.0, 0.1, 0.02),
        Mode::new(410.0, 0.06, 0.01),
        Mode::new(1100.0, 0.03, 0.004),
    ];
    struck(&[0.0], &modes)
}

/// Two rings of a telephone's bell.
pub fn phone() -> Clip {
    const RING_START_SECONDS: [f32; 2] = [0.0, 1.6];
    const STRIKES_A_RING: usize = 18;
    const SECONDS_A_STRIKE: f32 = 0.048;
    let mut strikes = Vec::new();
    for start in RING_START_SECONDS {
        for strike in 0..STRIKES_A_RING {
            strikes.push(start + strike as f32 * SECONDS_A_STRIKE);
        }
    }
    let modes = [
        Mode::new(1090.0, 0.04, 0.08),
        Mode::new(1370.0, 0.035, 0.08),
        Mode::new(2830.0, 0.015, 0.04),
    ];
    struck(&strikes, &modes)
}

/// A heel and then a sole, on boards.
pub fn footstep() -> Clip {
    let modes = [
        Mode::new(92.0, 0.03, 0.016),
        Mode::new(215.0, 0.018, 0.011),
        Mode::new(640.0, 0.009, 0.005),
        Mode::new(1750.0, 0.003, 0.002),
    ];
    struck(&[0.0, 0.045], &modes)
}

/// Bubbles that rise in pitch as a glass fills.
pub fn pour() -> Clip {
    const BUBBLES: usize = 70;
    const BUBBLE_SAMPLES: usize = RATE as usize / 12;
    const POURING_SECONDS: f32 = 1.3;
    const MOST_LATE_SECONDS: f32 = 0.05;
    let mut samples = vec![0.0; RATE as usize * 3 / 2];
    let mut noise = Noise::new();
    for index in 0..BUBBLES {
        let fullness = index as f32 / BUBBLES as f32;
        let lateness = noise.sample().abs();
        let smallness = noise.sample().abs();
        let start_seconds = fullness * POURING_SECONDS + lateness * MOST_LATE_SECONDS;
        let start = (start_seconds * RATE as f32) as usize;
        let hertz = 420.0 + 500.0 * fullness + 600.0 * smallness;
        for (offset, sample) in samples[start..].iter_mut().take(BUBBLE_SAMPLES).enumerate() {
            *sample += bubble(hertz, offset as f32 / RATE as f32);
        }
    }
    Clip {
        samples: samples.into(),
        rate: RATE,
    }
}

/// One bubble, `age` seconds old. Its pitch rises as it dies away.
fn bubble(hertz: f32, age: f32) -> f32 {
    const GAIN: f32 = 0.022;
    const RISE_A_SECOND: f32 = 4.0;
    const DECAY_SECONDS: f32 = 0.011;
    let phase = TAU * hertz * age * (1.0 + RISE_A_SECOND * age);
    GAIN * phase.sin() * (-age / DECAY_SECONDS).exp()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak(samples: &[f32]) -> f32 {
        samples
            .iter()
            .map(|sample| sample.abs())
            .fold(0.0, f32::max)
    }

    #[test]
    fn every_effect_is_audible_and_has_died_away_by_its_end() {
        for effect in [knock, latch, clink, thud, phone, footstep, pour] {
            let samples = effect().samples;
            assert!((0.01..1.0).contains(&peak(&samples)));
            assert!(peak(&samples[samples.len() - 50..]) < 0.001);
        }
    }
}
