//! Beds are the loops that lie beneath the voices: the city outside, and two layers of music.

use std::f32::consts::TAU;

use super::waveform::{Noise, render};
use crate::clip::Clip;

const BAR_SECONDS: f32 = 6.0;
/// Four bars of chords, in semitones from the A below middle C. Both layers follow them, so any
/// mix of the two agrees.
const CHORDS: [[i32; 4]; 4] = [
    [-4, 3, 7, 12],
    [-9, 2, 7, 10],
    [-7, 0, 3, 8],
    [-12, 2, 3, 7],
];
const MUSIC_SECONDS: f32 = BAR_SECONDS * CHORDS.len() as f32;
const A_BELOW_MIDDLE_C_HERTZ: f32 = 220.0;
const OCTAVE: i32 = 12;
const FIFTH: i32 = 7;

/// Traffic far below, swelling and sinking.
pub fn city() -> Clip {
    const SECONDS: f32 = 23.0;
    /// The ends fade, so that the loop has no click.
    const SEAM_SECONDS: f32 = 0.01;
    let mut noise = Noise::new();
    // Two low-pass filters in a row make a rumble of the noise.
    let mut hum = 0.0;
    let mut rumble = 0.0;
    render(SECONDS, |time| {
        let swell = (TAU * time * 2.0 / SECONDS).sin() * (TAU * time * 3.0 / SECONDS).sin();
        hum += (noise.sample() - hum) * (0.05 + 0.025 * swell);
        rumble += (hum - rumble) * 0.08;
        let seam_fade = (time.min(SECONDS - time) / SEAM_SECONDS).min(1.0);
        rumble * (1.0 + 0.4 * swell) * seam_fade
    })
}

/// Slow broken chords on something like a felted piano.
pub fn calm_music() -> Clip {
    /// When in its bar each note of a chord is struck.
    const ONSET_SECONDS: [f32; 4] = [0.0, 0.75, 1.5, 3.0];
    const GAIN: f32 = 0.2;
    render(MUSIC_SECONDS, |time| {
        let mut sum = 0.0;
        for (bar, chord) in CHORDS.iter().enumerate() {
            for (note, onset) in chord.iter().zip(ONSET_SECONDS) {
                let start = bar as f32 * BAR_SECONDS + onset;
                let age = (time - start).rem_euclid(MUSIC_SECONDS);
                if age < BAR_SECONDS {
                    sum += piano(pitch_hertz(*note), age);
                }
            }
        }
        sum * GAIN
    })
}

/// Low held notes that beat against each other.
pub fn tense_music() -> Clip {
    const DETUNING: f32 = 1.008;
    const GAIN: f32 = 0.1;
    render(MUSIC_SECONDS, |time| {
        let bar = (time / BAR_SECONDS) as usize % CHORDS.len();
        let root = CHORDS[bar][0] - OCTAVE;
        let age = time % BAR_SECONDS;
        let notes = bowed(pitch_hertz(root), age)
            + bowed(pitch_hertz(root) * DETUNING, age)
            + 0.5 * bowed(pitch_hertz(root + FIFTH), age)
            + 0.15 * bowed(pitch_hertz(root + 2 * OCTAVE + 1), age);
        let swell = (TAU * age / BAR_SECONDS / 2.0).sin().abs().sqrt();
        notes * GAIN * swell
    })
}

fn pitch_hertz(semitones: i32) -> f32 {
    A_BELOW_MIDDLE_C_HERTZ * (semitones as f32 / OCTAVE as f32).exp2()
}

/// A note `age` seconds after it was struck. It dies away within a bar.
fn piano(hertz: f32, age: f32) -> f32 {
    const ATTACK_SECONDS: f32 = 0.02;
    let phase = TAU * hertz * age;
    let overtone = 0.25 * (2.0 * phase).sin() * (-age * 2.0).exp();
    let attack = (age / ATTACK_SECONDS).min(1.0);
    let decay = (1.0 - age / BAR_SECONDS).powi(4);
    (phase.sin() + overtone) * attack * decay
}

/// A held note of four partials, `age` seconds after it began.
fn bowed(hertz: f32, age: f32) -> f32 {
    let partial = |number: u32| {
        let phase = TAU * hertz * number as f32 * age;
        phase.sin() / (number * number) as f32
    };
    (1..=4).map(partial).sum()
}
