//! What every generated sound is made with.

use crate::clip::Clip;

/// Samples a second.
pub(super) const RATE: u32 = 24_000;

/// Samples a function of the time in seconds, from start to end.
pub(super) fn render(seconds: f32, sample_at: impl FnMut(f32) -> f32) -> Clip {
    let length = (seconds * RATE as f32) as usize;
    let times = (0..length).map(|index| index as f32 / RATE as f32);
    Clip {
        samples: times.map(sample_at).collect(),
        rate: RATE,
    }
}

/// White noise, the same every time: the linear congruential generator of Numerical Recipes.
pub(super) struct Noise {
    state: u32,
}

impl Noise {
    pub fn new() -> Noise {
        Noise { state: 1 }
    }

    /// The next value, from -1 to 1.
    pub fn sample(&mut self) -> f32 {
        let high_bits = self.state >> 8;
        self.state = self.state.wrapping_mul(1_664_525);
        self.state = self.state.wrapping_add(1_013_904_223);
        high_bits as f32 / (1 << 23) as f32 - 1.0
    }
}
