//! Loops that lie beneath the voices: the city outside, and two layers of music.

use std::f32::consts::TAU;

use crate::effects::{RATE, noise};
use crate::mixer::Clip;

const BAR_SECONDS: f32 = 6.0;
/// Four bars of chords, in semitones from the A below middle C. Both layers follow them, so any mix agrees.
const CHORDS: [[i32; 4]; 4] = [
    [-4, 3, 7, 12],
    [-9, 2, 7, 10],
    [-7, 0, 3, 8],
    [-12, 2, 3, 7],
];

fn looped(seconds: f32, sample: impl FnMut(f32) -> f32) -> Clip {
    Clip {
        samples: (0..(seconds * RATE as f32) as usize)
            .map(|index| index as f32 / RATE as f32)
            .map(sample)
            .collect(),
        rate: RATE,
    }
}

fn pitch(semitones: i32) -> f32 {
    220.0 * (semitones as f32 / 12.0).exp2()
}

/// Traffic far below, swelling and sinking.
pub fn city() -> Clip {
    const SECONDS: f32 = 23.0;
    let (mut hiss, mut low) = (noise(), [0.0_f32; 2]);
    looped(SECONDS, |time| {
        let swell = (TAU * time * 2.0 / SECONDS).sin() * (TAU * time * 3.0 / SECONDS).sin();
        low[0] += (hiss.next().unwrap_or(0.0) - low[0]) * (0.05 + 0.025 * swell);
        low[1] += (low[0] - low[1]) * 0.08;
        low[1] * (1.0 + 0.4 * swell) * (time.min(SECONDS - time) / 0.01).min(1.0)
    })
}

/// Slow broken chords on something like a felted piano.
pub fn calm_music() -> Clip {
    const ONSETS: [f32; 4] = [0.0, 0.75, 1.5, 3.0];
    let length = BAR_SECONDS * CHORDS.len() as f32;
    looped(length, |time| {
        let notes = CHORDS.iter().enumerate().flat_map(|(bar, chord)| {
            chord
                .iter()
                .zip(ONSETS)
                .map(move |(note, onset)| (*note, bar as f32 * BAR_SECONDS + onset))
        });
        let ring = |(note, start): (i32, f32)| {
            let age = (time - start).rem_euclid(length);
            (age < BAR_SECONDS).then(|| {
                let phase = TAU * pitch(note) * age;
                (phase.sin() + 0.25 * (2.0 * phase).sin() * (-age * 2.0).exp())
                    * (age / 0.02).min(1.0)
                    * (1.0 - age / BAR_SECONDS).powi(4)
            })
        };
        notes.filter_map(ring).sum::<f32>() * 0.2
    })
}

/// Low held notes that beat against each other.
pub fn tense_music() -> Clip {
    looped(BAR_SECONDS * CHORDS.len() as f32, |time| {
        let (root, age) = (
            CHORDS[(time / BAR_SECONDS) as usize % CHORDS.len()][0] - 12,
            time % BAR_SECONDS,
        );
        let bowed = |hertz: f32| {
            (1..=4)
                .map(|partial| {
                    (TAU * hertz * partial as f32 * age).sin() / (partial * partial) as f32
                })
                .sum::<f32>()
        };
        let notes = bowed(pitch(root))
            + bowed(pitch(root) * 1.008)
            + 0.5 * bowed(pitch(root + 7))
            + 0.15 * bowed(pitch(root + 25));
        notes * 0.1 * (TAU * age / BAR_SECONDS / 2.0).sin().abs().sqrt()
    })
}
