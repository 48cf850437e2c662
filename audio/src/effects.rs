//! Sound effects, made from decaying tones.

use std::f32::consts::TAU;

use crate::mixer::Clip;

pub(crate) const RATE: u32 = 24_000;

/// Strikes an object at each of the times. A mode is its pitch, its loudness, and its seconds to die away.
fn struck(times: &[f32], modes: &[[f32; 3]]) -> Clip {
    let ring = modes
        .iter()
        .map(|[.., seconds]| *seconds)
        .fold(0.0, f32::max)
        * 7.0;
    let length = ((times.last().unwrap_or(&0.0) + ring) * RATE as f32) as usize;
    let strike = |age: f32| {
        modes
            .iter()
            .map(|[hertz, gain, seconds]| gain * (TAU * hertz * age).sin() * (-age / seconds).exp())
            .sum::<f32>()
    };
    let sample = |index: usize| {
        times
            .iter()
            .map(|time| index as f32 / RATE as f32 - time)
            .filter(|age| (0.0..ring).contains(age))
            .map(strike)
            .sum()
    };
    Clip {
        samples: (0..length).map(sample).collect(),
        rate: RATE,
    }
}

pub fn knock() -> Clip {
    struck(
        &[0.0, 0.19, 0.37],
        &[
            [118.0, 0.3, 0.035],
            [247.0, 0.24, 0.022],
            [463.0, 0.14, 0.012],
            [930.0, 0.1, 0.006],
            [1870.0, 0.05, 0.003],
        ],
    )
}

pub fn latch() -> Clip {
    struck(
        &[0.0, 0.07],
        &[
            [190.0, 0.07, 0.02],
            [1320.0, 0.06, 0.007],
            [2910.0, 0.05, 0.005],
            [4700.0, 0.03, 0.003],
        ],
    )
}

pub fn clink() -> Clip {
    struck(
        &[0.0],
        &[
            [1480.0, 0.06, 0.16],
            [3390.0, 0.04, 0.08],
            [6110.0, 0.02, 0.04],
        ],
    )
}

pub fn thud() -> Clip {
    struck(
        &[0.0],
        &[
            [160.0, 0.1, 0.02],
            [410.0, 0.06, 0.01],
            [1100.0, 0.03, 0.004],
        ],
    )
}

/// Two rings of a bell.
pub fn phone() -> Clip {
    let times: Vec<f32> = [0.0, 1.6]
        .into_iter()
        .flat_map(|start| (0..18).map(move |hit| start + hit as f32 * 0.048))
        .collect();
    struck(
        &times,
        &[
            [1090.0, 0.04, 0.08],
            [1370.0, 0.035, 0.08],
            [2830.0, 0.015, 0.04],
        ],
    )
}

/// White noise from -1 to 1, the same every time.
pub(crate) fn noise() -> impl Iterator<Item = f32> {
    let states = std::iter::successors(Some(1_u32), |state| {
        Some(state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223))
    });
    states.map(|state| (state >> 8) as f32 / (1 << 23) as f32 - 1.0)
}

/// A heel and then a sole, on boards.
pub fn footstep() -> Clip {
    struck(
        &[0.0, 0.045],
        &[
            [92.0, 0.03, 0.016],
            [215.0, 0.018, 0.011],
            [640.0, 0.009, 0.005],
            [1750.0, 0.003, 0.002],
        ],
    )
}

/// Bubbles that rise in pitch as the glass fills.
pub fn pour() -> Clip {
    const BUBBLES: usize = 70;
    let (mut samples, mut chance) = (vec![0.0; RATE as usize * 3 / 2], noise());
    for bubble in 0..BUBBLES {
        let share = bubble as f32 / BUBBLES as f32;
        let [late, sharp] = [(); 2].map(|()| chance.next().unwrap_or(0.0).abs());
        let (start, hertz) = (
            (share * 1.3 + late * 0.05) * RATE as f32,
            420.0 + 500.0 * share + 600.0 * sharp,
        );
        for (age, sample) in samples[start as usize..]
            .iter_mut()
            .take(RATE as usize / 12)
            .enumerate()
        {
            let age = age as f32 / RATE as f32;
            *sample += 0.022 * (TAU * hertz * age * (1.0 + 4.0 * age)).sin() * (-age / 0.011).exp();
        }
    }
    Clip {
        samples: samples.into(),
        rate: RATE,
    }
}
