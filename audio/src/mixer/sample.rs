//! The arithmetic on single samples that the mixer's parts share.

use std::ops::Add;

/// Added to a value that dies away, it keeps it out of the denormal range, where it would be slow.
pub(super) const DENORMAL_GUARD: f32 = 1e-20;
/// How quickly a sound follows its source, the head and the volume, without clicks.
const GLIDE_SECONDS: f32 = 0.02;
/// Samples up to this size pass the limiter unchanged.
const LIMITER_KNEE: f32 = 0.7;

/// One value for each ear.
#[derive(Clone, Copy, Default)]
pub(super) struct Stereo<T> {
    pub left: T,
    pub right: T,
}

impl<T: Copy> Stereo<T> {
    pub fn both(value: T) -> Stereo<T> {
        Stereo {
            left: value,
            right: value,
        }
    }
}

impl Add for Stereo<f32> {
    type Output = Stereo<f32>;

    fn add(self, other: Stereo<f32>) -> Stereo<f32> {
        Stereo {
            left: self.left + other.left,
            right: self.right + other.right,
        }
    }
}

/// The passing of one frame.
#[derive(Clone, Copy)]
pub(super) struct Tick {
    pub seconds: f32,
    pub is_paused: bool,
}

/// Moves a value one frame's way toward the one that is wanted.
pub(super) fn glide(value: &mut f32, wanted: f32, tick: Tick) {
    *value += (wanted - *value) * tick.seconds / GLIDE_SECONDS;
}

/// The waveform between two samples. `sample` gives the one at an index.
pub(super) fn interpolate(position: f64, sample: impl Fn(usize) -> f32) -> f32 {
    let before = sample(position as usize);
    let after = sample(position as usize + 1);
    before + (after - before) * position.fract() as f32
}

/// Leaves quiet samples alone, and bends loud ones to stay within 1.
pub(super) fn soft_limit(sample: f32) -> f32 {
    let excess = sample.abs() - LIMITER_KNEE;
    if excess <= 0.0 {
        return sample;
    }
    let headroom = 1.0 - LIMITER_KNEE;
    let bent = LIMITER_KNEE + headroom * (excess / headroom).tanh();
    bent.copysign(sample)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limiter_touches_only_loud_samples() {
        assert_eq!(soft_limit(-0.5), -0.5);
        assert!((LIMITER_KNEE..0.9).contains(&soft_limit(0.9)));
        assert!((-1.0..-0.99).contains(&soft_limit(-40.0)));
    }
}
