//! What `nightcap-audio`, which cleans a microphone's signal, and `nightcap-speech`, which listens
//! to it, must agree on. It is a crate of its own so that listening needs no sound library.

#![warn(missing_docs)]

/// Samples a second in the mono signal that is cleaned, divided into turns and recognised.
pub const SPEECH_RATE: u32 = 16_000;

/// Keeps the level of silence finite, at -100 dB.
const LEAST_POWER: f32 = 1e-10;

/// The mean power of some samples, in decibels relative to full scale.
pub fn level_db(samples: &[f32]) -> f32 {
    let energy: f32 = samples.iter().map(|sample| sample * sample).sum();
    let power = energy / samples.len().max(1) as f32;
    10.0 * (power + LEAST_POWER).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tenth_of_full_scale_is_twenty_decibels_down() {
        assert_eq!(level_db(&[1.0, -1.0]).round(), 0.0);
        assert_eq!(level_db(&[0.1, -0.1]).round(), -20.0);
    }

    #[test]
    fn silence_has_a_finite_level() {
        assert_eq!(level_db(&[0.0; 8]).round(), -100.0);
        assert_eq!(level_db(&[]).round(), -100.0);
    }
}
