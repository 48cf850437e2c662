//! Curves that shape a change from 0 to 1.

/// The share of the remaining way that something easing at `rate` goes in this time.
///
/// It is exponential decay, so the result does not depend on how time is cut into frames.
pub(crate) fn easing(rate: f32, seconds: f32) -> f32 {
    1.0 - (-rate * seconds).exp()
}

/// The cubic Hermite curve from 0 to 1, level at both ends, as GLSL's `smoothstep`.
pub fn smoothstep(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// 1 or 0: a condition as a goal to ease toward.
pub(crate) fn one_if(condition: bool) -> f32 {
    f32::from(u8::from(condition))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_short_frames_ease_as_far_as_one_long_one() {
        let left_after_one = 1.0 - easing(7.0, 0.05);
        let left_after_two = left_after_one * left_after_one;
        assert!((1.0 - left_after_two - easing(7.0, 0.1)).abs() < 1e-6);
    }

    #[test]
    fn smoothstep_holds_its_ends() {
        assert_eq!([-1.0, 0.5, 2.0].map(smoothstep), [0.0, 0.5, 1.0]);
    }
}
