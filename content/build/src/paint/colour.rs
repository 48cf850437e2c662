//! Colours as recipes write them, and as light adds up.

use anyhow::{Context, Result};
use nalgebra::Vector3;

/// Red, green and blue in sRGB, each from 0 to 1.
pub type Srgb = Vector3<f32>;

/// Reads `#rrggbb`.
pub fn parse_hex(colour: &str) -> Result<Srgb> {
    let digits = colour.strip_prefix('#').filter(|digits| digits.len() == 6);
    let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
    let number =
        number.with_context(|| format!("`{colour}` is not a colour; write it like \"#a0522d\""))?;
    Ok(rgb(number))
}

/// The colour `0xrr_ggbb`.
pub fn rgb(number: u32) -> Srgb {
    let [_, red, green, blue] = number.to_be_bytes();
    from_bytes([red, green, blue])
}

/// The colour of a pixel.
pub fn from_bytes(channels: [u8; 3]) -> Srgb {
    Srgb::from(channels.map(|channel| f32::from(channel) / 255.0))
}

/// Undoes sRGB's transfer curve.
pub fn to_linear(colour: Srgb) -> Vector3<f32> {
    colour.map(|channel| {
        if channel <= 0.04045 {
            channel / 12.92
        } else {
            ((channel + 0.055) / 1.055).powf(2.4)
        }
    })
}

/// How much of a soft-edged shape covers a place that is `depth` inside its outline: 0 well
/// outside, and 1 well inside.
pub fn coverage(depth: f32, softness: f32) -> f32 {
    (0.5 + depth / softness).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_is_a_hash_and_six_digits() {
        assert_eq!(parse_hex("#ff0033").unwrap(), Srgb::new(1.0, 0.0, 0.2));
        for wrong in ["ff0033", "#f03", "#gg0033", "red"] {
            assert!(parse_hex(wrong).is_err(), "{wrong}");
        }
    }

    #[test]
    fn middle_grey_is_about_a_fifth_of_the_light() {
        let linear = to_linear(Srgb::new(0.0, 0.5, 1.0));
        assert!((linear - Vector3::new(0.0, 0.214, 1.0)).norm() < 1e-3);
    }
}
