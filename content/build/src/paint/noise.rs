//! Randomness that depends only on a place and a seed, so that every build comes out the same.

/// A hash of three numbers, from 0 to 1.
pub fn white_noise(x: i32, y: i32, seed: u32) -> f32 {
    let mut mixed = (x as u32).wrapping_mul(0x27d4_eb2d)
        ^ (y as u32).wrapping_mul(0x1656_67b1)
        ^ seed.wrapping_mul(0x9e37_79b9);
    for factor in [0x85eb_ca6b, 0xc2b2_ae35] {
        mixed = (mixed ^ (mixed >> 15)).wrapping_mul(factor);
    }
    // An `f32` holds 24 bits exactly.
    (mixed >> 8) as f32 / (1 << 24) as f32
}

/// Cloudy noise from -1 to 1, with features about 1 across: three octaves of value noise.
pub fn clouds(x: f32, y: f32, seed: u32) -> f32 {
    /// The most that the octaves add up to: 1/2 + 1/4 + 1/8.
    const AMPLITUDE: f32 = 0.875;
    let octave = |scale: f32| {
        let value = value_noise(x * scale, y * scale, seed + scale as u32);
        (value - 0.5) / scale
    };
    (octave(1.0) + octave(2.0) + octave(4.0)) / AMPLITUDE
}

/// White noise at whole numbers, and a smooth blend between them.
fn value_noise(x: f32, y: f32, seed: u32) -> f32 {
    let column = x.floor() as i32;
    let across = smoothstep(x - x.floor());
    let along_row = |row: i32| {
        let left = white_noise(column, row, seed);
        let right = white_noise(column + 1, row, seed);
        left + (right - left) * across
    };
    let row = y.floor() as i32;
    let down = smoothstep(y - y.floor());
    along_row(row) * (1.0 - down) + along_row(row + 1) * down
}

fn smoothstep(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clouds_stay_in_range_and_never_jump() {
        let at = |step: i32| clouds(step as f32 / 200.0, -0.3, 7);
        for step in -1000..1000 {
            assert!(at(step).abs() <= 1.0);
            assert!((at(step + 1) - at(step)).abs() < 0.03);
        }
    }
}
