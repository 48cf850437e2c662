//! Randomness that keeps no state, so that the same moment always looks the same.

use super::curves::smoothstep;

/// A number from 0 to 1 that is always the same for the same seed and index.
///
/// The seed is spread by the golden ratio, and mixed with the multipliers of MurmurHash3's
/// finaliser. The top 24 bits are kept, which an `f32` holds exactly.
pub fn chance(seed: u32, index: u32) -> f32 {
    let combined = seed.wrapping_mul(0x9e37_79b9) ^ index;
    let mixed = combined.wrapping_mul(0x85eb_ca6b);
    let hash = (mixed ^ (mixed >> 15)).wrapping_mul(0xc2b2_ae35);
    (hash >> 8) as f32 / (1 << 24) as f32
}

/// Value noise: it wanders smoothly between -1 and 1, turning about once for each unit of `time`.
pub fn wander(seed: u32, time: f32) -> f32 {
    let value_at = |knot: u32| chance(seed, knot) * 2.0 - 1.0;
    let from = value_at(time as u32);
    let to = value_at(time as u32 + 1);
    from + (to - from) * smoothstep(time.fract())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chances_are_spread_evenly() {
        let low = (0..1000).filter(|index| chance(7, *index) < 0.25).count();
        assert!((200..300).contains(&low), "{low}");
    }

    #[test]
    fn wandering_never_jumps() {
        for step in 0..1000 {
            let time = step as f32 * 0.01;
            assert!((wander(3, time + 0.01) - wander(3, time)).abs() < 0.031);
        }
    }
}
