//! Reads the values of flags. Each error says what to write instead.

use std::ops::RangeInclusive;

use nightcap_drama::{Pronouns, Role};

const SECONDS_IN_A_DAY: f32 = 86_400.0;
const SIDE_PIXELS: RangeInclusive<u32> = 16..=8192;

/// The length of a visit.
pub fn minutes(text: &str) -> Result<f32, String> {
    number_in(text, 0.1..=180.0)
}

/// A moment of a visit.
pub fn seconds(text: &str) -> Result<f32, String> {
    number_in(text, 0.0..=SECONDS_IN_A_DAY)
}

/// A multiple of the usual size, or 0 for no captions.
pub fn caption_size(text: &str) -> Result<f32, String> {
    if text == "0" {
        return Ok(0.0);
    }
    number_in(text, 0.5..=2.0)
}

/// The visitor's pronouns, by the first of them.
pub fn pronouns(text: &str) -> Result<Pronouns, String> {
    Pronouns::from_word(&text.to_lowercase()).ok_or("give she, he or they".into())
}

/// The part that the visitor plays.
pub fn role(text: &str) -> Result<Role, String> {
    Role::from_word(&text.to_lowercase()).ok_or("give guest, spectator or director".into())
}

/// A width and a height in pixels, such as `1280x720`.
pub fn size(text: &str) -> Result<[u32; 2], String> {
    let (width, height) = text.split_once(['x', 'X']).unwrap_or_default();
    match (side(width), side(height)) {
        (Some(width), Some(height)) => Ok([width, height]),
        _ => Err("write it like 1280x720, with sides from 16 to 8192".into()),
    }
}

fn side(text: &str) -> Option<u32> {
    let pixels = text.parse().ok()?;
    SIDE_PIXELS.contains(&pixels).then_some(pixels)
}

fn number_in(text: &str, range: RangeInclusive<f32>) -> Result<f32, String> {
    match text.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(format!(
            "give a number from {} to {}",
            range.start(),
            range.end()
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_has_two_sides_within_the_limits() {
        assert_eq!(size("1280X720"), Ok([1280, 720]));
        for wrong in ["1280", "x720", "15x720", "1280x9000", "1280x720x2"] {
            assert!(size(wrong).is_err(), "{wrong}");
        }
    }

    #[test]
    fn captions_are_off_or_readable() {
        assert_eq!(caption_size("0"), Ok(0.0));
        assert_eq!(caption_size("1.5"), Ok(1.5));
        for wrong in ["0.2", "NaN", "big"] {
            assert!(caption_size(wrong).is_err(), "{wrong}");
        }
    }
}
