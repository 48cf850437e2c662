//! Smoothing. Everything that an actor does goes through a spring, so nothing can jump.

use nalgebra::SVector;

/// A critically damped spring in `N` dimensions: the quickest approach that does not oscillate.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spring<const N: usize> {
    pub value: SVector<f32, N>,
    pub velocity: SVector<f32, N>,
}

impl<const N: usize> Spring<N> {
    /// A spring at rest.
    pub fn at(value: impl Into<SVector<f32, N>>) -> Spring<N> {
        Spring {
            value: value.into(),
            velocity: SVector::zeros(),
        }
    }

    /// Moves toward the goal, and returns the new value. It is nearly there after `4 / rate` seconds.
    ///
    /// This is the exact solution of the spring's equation, so a step of any length is stable. See
    /// Thomas Lowe, "Critically Damped Ease-In/Ease-Out Smoothing", Game Programming Gems 4.
    pub fn chase(
        &mut self,
        goal: impl Into<SVector<f32, N>>,
        rate: f32,
        seconds: f32,
    ) -> SVector<f32, N> {
        let goal = goal.into();
        let offset = self.value - goal;
        let decay = (-rate * seconds).exp();
        let push = (self.velocity + offset * rate) * seconds;
        self.value = goal + (offset + push) * decay;
        self.velocity = (self.velocity - push * rate) * decay;
        self.value
    }
}

impl Spring<1> {
    /// The value of a spring in one dimension.
    pub fn scalar(&self) -> f32 {
        self.value.x
    }

    /// [`Spring::chase`] in one dimension.
    pub fn chase_scalar(&mut self, goal: f32, rate: f32, seconds: f32) -> f32 {
        self.chase([goal], rate, seconds).x
    }
}

impl<const N: usize> Default for Spring<N> {
    /// At rest at zero.
    fn default() -> Spring<N> {
        Spring::at(SVector::zeros())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_arrives_without_overshooting() {
        let mut spring = Spring::default();
        for _ in 0..100 {
            let before = spring.scalar();
            let after = spring.chase_scalar(1.0, 8.0, 0.01);
            assert!((before..=1.0).contains(&after));
        }
        assert!(spring.scalar() > 0.99);
    }

    #[test]
    fn the_frame_rate_does_not_change_its_path() {
        let mut stepped = Spring::default();
        for _ in 0..30 {
            stepped.chase_scalar(1.0, 8.0, 0.01);
        }
        let at_once = Spring::default().chase_scalar(1.0, 8.0, 0.3);
        assert!((stepped.scalar() - at_once).abs() < 1e-5);
    }
}
