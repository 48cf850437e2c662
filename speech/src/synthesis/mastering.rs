//! Trims a line's sound and evens its loudness, whether it was synthesised or acted.

use super::spoken::{SYNTHESIS_RATE, seconds_of};

/// A sample no larger than this is silence.
const SILENCE: f32 = 0.004;
/// The root mean square, silences apart, of a line of plain force.
const WANTED_RMS: f32 = 0.085;
const MOST_PEAK: f32 = 0.95;
/// Each end fades over 10 ms. That much is kept before the sound, and three times as much after.
const FADE_SAMPLES: usize = SYNTHESIS_RATE as usize / 100;
const TAIL_SAMPLES: usize = FADE_SAMPLES * 3;

pub(super) struct Mastered {
    pub samples: Vec<f32>,
    /// How much was taken off the start.
    pub trimmed_seconds: f32,
}

/// `force` is 1 for plain loudness. `None` if the sound is all silence.
pub(super) fn master(sound: &[f32], force: f32) -> Option<Mastered> {
    let first_audible = sound.iter().position(is_audible)?;
    let last_audible = sound.iter().rposition(is_audible)?;
    let start = first_audible.saturating_sub(FADE_SAMPLES);
    let end = sound.len().min(last_audible + TAIL_SAMPLES);
    let kept = &sound[start..end];

    let peak = kept.iter().map(|sample| sample.abs()).fold(0.0, f32::max);
    let gain = (WANTED_RMS * force / audible_rms(kept)).min(MOST_PEAK / peak);
    let mut samples = Vec::with_capacity(kept.len());
    for (index, sample) in kept.iter().enumerate() {
        let from_nearer_end = index.min(kept.len() - index);
        let fade = (from_nearer_end as f32 / FADE_SAMPLES as f32).min(1.0);
        samples.push(sample * gain * fade);
    }
    Some(Mastered {
        samples,
        trimmed_seconds: seconds_of(start),
    })
}

fn is_audible(sample: &f32) -> bool {
    sample.abs() > SILENCE
}

fn audible_rms(samples: &[f32]) -> f32 {
    let mut energy = 0.0_f32;
    let mut count = 0.0;
    for sample in samples.iter().copied().filter(is_audible) {
        energy += sample * sample;
        count += 1.0;
    }
    (energy / count).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn silence_is_trimmed_and_the_level_is_evened() {
        let second = SYNTHESIS_RATE as usize;
        let sound = [vec![0.0; second], vec![0.5; 1000], vec![0.0; second]].concat();
        let mastered = master(&sound, 1.0).unwrap();
        assert_eq!(mastered.trimmed_seconds, 0.99);
        assert!(mastered.samples.len() < 2000);
        assert_eq!(mastered.samples[500], WANTED_RMS);
        assert!(master(&[0.001; 1000], 1.0).is_none());
    }
}
