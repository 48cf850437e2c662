//! Works out what each ear gets of a sound, from where the sound is.
//!
//! A distant sound is quieter. The ear that is turned away from it gets it later, softer and with
//! less treble, and a sound from behind has less treble in both.

use std::f32::consts::TAU;

use super::sample::Stereo;

/// A nearer sound counts as being this far away.
const LEAST_METRES: f32 = 0.05;
const MOST_LOUDNESS: f32 = 1.3;
/// How much later a sound from one side reaches the far ear.
const EAR_DELAY_SECONDS: f32 = 0.00065;
/// The share of a sound that goes to the reverberation.
const ROOM_GAIN: f32 = 0.11;
/// Where the treble is cut: for an ear that faces the sound, for one that is turned right away,
/// and behind a wall.
const OPEN_HERTZ: f32 = 16_000.0;
const SHADOWED_HERTZ: f32 = 2_600.0;
const MUFFLED_HERTZ: f32 = 1_100.0;
/// What is left behind a wall of a sound's loudness, and of its reverberation.
const MUFFLED_LOUDNESS: f32 = 0.8;
const MUFFLED_ROOM_GAIN: f32 = 0.3;
/// A sound from behind is shadowed this much, beside one from the far side.
const SHADOW_BEHIND: f32 = 0.5;
/// Two filters in a row cut lower than one, so each is set this much higher.
const CUTOFF_FACTOR: f32 = 1.5;

/// Where a sound is, relative to the listener's head.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// In metres: to the right, above, and ahead.
    pub offset: [f32; 3],
    /// A wall or a closed door is in the way.
    pub is_muffled: bool,
}

/// What the sound is heard through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Output {
    /// Binaural: each ear gets its own delay and its own shadow of the head.
    #[default]
    Headphones,
    /// Panned, since a listener's own head does the rest.
    Loudspeakers,
    /// The same on both sides, for one loudspeaker or a listener who hears with one ear.
    Mono,
}

impl Output {
    /// How much of the head's delay and shadow is put into the sound.
    fn head_effect(self) -> f32 {
        match self {
            Output::Headphones => 1.0,
            Output::Loudspeakers | Output::Mono => 0.0,
        }
    }

    /// How much louder a sound from one side is on that side.
    fn panning(self) -> f32 {
        match self {
            Output::Headphones => 0.35,
            Output::Loudspeakers => 0.7,
            Output::Mono => 0.0,
        }
    }
}

/// What happens to a sound on its way to one ear.
#[derive(Clone, Copy, Default)]
pub(super) struct EarPath {
    pub gain: f32,
    pub delay_seconds: f32,
    /// The coefficient of a one-pole low-pass filter, from 0 (nothing passes) to 1 (all does).
    pub treble: f32,
}

/// What happens to a sound on its way to both ears, and to the room.
#[derive(Clone, Copy, Default)]
pub(super) struct Propagation {
    pub ears: Stereo<EarPath>,
    pub room_gain: f32,
}

impl Propagation {
    pub fn of(placement: Placement, output: Output, rate: u32) -> Propagation {
        let [right, up, ahead] = placement.offset;
        let distance = (right * right + up * up + ahead * ahead).sqrt();
        let distance = distance.max(LEAST_METRES);
        // It is 1 at a metre, and falls more slowly than in the open air.
        let mut loudness = (1.0 / (0.55 + 0.45 * distance)).min(MOST_LOUDNESS);
        let mut room_gain = ROOM_GAIN;
        if placement.is_muffled {
            loudness *= MUFFLED_LOUDNESS;
            room_gain *= MUFFLED_ROOM_GAIN;
        }
        let behind = (-ahead / distance).max(0.0) * output.head_effect();
        let path_to_ear = |metres_to_its_side: f32| {
            let shadow = (-metres_to_its_side / distance).max(0.0) * output.head_effect();
            let cutoff_hertz = if placement.is_muffled {
                MUFFLED_HERTZ
            } else {
                shadowed_hertz(shadow + behind * SHADOW_BEHIND)
            };
            EarPath {
                gain: loudness * (1.0 + output.panning() * metres_to_its_side / distance),
                delay_seconds: shadow * EAR_DELAY_SECONDS,
                treble: 1.0 - (-TAU * cutoff_hertz * CUTOFF_FACTOR / rate as f32).exp(),
            }
        };
        let ears = Stereo {
            left: path_to_ear(-right),
            right: path_to_ear(right),
        };
        Propagation { ears, room_gain }
    }
}

/// Where the treble is cut for an ear that is this deep in the head's shadow, from 0 to 1.
fn shadowed_hertz(shadow: f32) -> f32 {
    OPEN_HERTZ * (SHADOWED_HERTZ / OPEN_HERTZ).powf(shadow.min(1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn from_the_right(output: Output) -> Stereo<EarPath> {
        let placement = Placement {
            offset: [2.0, 0.0, 0.0],
            is_muffled: false,
        };
        Propagation::of(placement, output, 48_000).ears
    }

    #[test]
    fn in_headphones_the_far_ear_hears_later_softer_and_duller() {
        let Stereo { left, right } = from_the_right(Output::Headphones);
        assert!(left.delay_seconds > right.delay_seconds);
        assert!(left.gain < right.gain);
        assert!(left.treble < right.treble);
    }

    #[test]
    fn loudspeakers_differ_only_in_gain() {
        let Stereo { left, right } = from_the_right(Output::Loudspeakers);
        assert_eq!(left.delay_seconds, right.delay_seconds);
        assert_eq!(left.treble, right.treble);
        assert!(left.gain < right.gain);
    }
}
