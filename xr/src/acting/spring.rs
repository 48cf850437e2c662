//! Smoothing. Everything that an actor does goes through one of these, so nothing can jump.

use nalgebra::{SVector, UnitQuaternion};

/// A critically damped spring.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spring<const N: usize> {
    pub value: SVector<f32, N>,
    pub velocity: SVector<f32, N>,
}

impl<const N: usize> Spring<N> {
    pub fn at(value: impl Into<SVector<f32, N>>) -> Spring<N> {
        Spring {
            value: value.into(),
            velocity: SVector::zeros(),
        }
    }

    /// It is nearly there after `4 / rate` seconds.
    pub fn chase(
        &mut self,
        goal: impl Into<SVector<f32, N>>,
        rate: f32,
        seconds: f32,
    ) -> SVector<f32, N> {
        let goal = goal.into();
        let (offset, decay) = (self.value - goal, (-rate * seconds).exp());
        let push = (self.velocity + offset * rate) * seconds;
        (self.value, self.velocity) = (
            goal + (offset + push) * decay,
            (self.velocity - push * rate) * decay,
        );
        self.value
    }
}

/// The share of the way that something easing at this rate goes in this time.
pub(crate) fn easing(rate: f32, seconds: f32) -> f32 {
    1.0 - (-rate * seconds).exp()
}

pub(crate) fn blend(
    from: UnitQuaternion<f32>,
    to: UnitQuaternion<f32>,
    share: f32,
) -> UnitQuaternion<f32> {
    from.try_slerp(&to, share, 1e-6).unwrap_or(to)
}

pub(crate) fn smoothstep(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// A number from 0 to 1 that is always the same for the same two.
pub(crate) fn chance(seed: u32, index: u32) -> f32 {
    let mixed = (seed.wrapping_mul(0x9e37_79b9) ^ index).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0xc2b2_ae35) >> 8) as f32 / (1 << 24) as f32
}

/// Wanders smoothly between -1 and 1, turning about once for each unit of `time`.
pub(crate) fn wander(seed: u32, time: f32) -> f32 {
    let [from, to] = [0, 1].map(|ahead| chance(seed, time as u32 + ahead) * 2.0 - 1.0);
    from + (to - from) * smoothstep(time.fract())
}
