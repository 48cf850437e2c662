//! The generated textures that a recipe can name.

use anyhow::{Result, bail};
use image::{Rgba, RgbaImage};
use nightcap_drama::did_you_mean;

use super::colour::Srgb;
use super::{paintings, skyline, surfaces};

/// The texture that is replaced with a photograph of the cast.
pub const PORTRAIT: &str = "portrait";

struct Texture {
    name: &'static str,
    /// Width and height.
    pixels: [u32; 2],
    colour_at: fn(f32, f32) -> Srgb,
}

const fn texture(name: &'static str, pixels: [u32; 2], colour_at: fn(f32, f32) -> Srgb) -> Texture {
    Texture {
        name,
        pixels,
        colour_at,
    }
}

const TEXTURES: &[Texture] = &[
    texture("oak", [1024, 1024], surfaces::oak),
    texture("walnut", [256, 256], surfaces::walnut),
    texture("carpet", [512, 512], surfaces::carpet),
    texture("tile", [512, 512], surfaces::tile),
    texture("skyline", [2048, 1024], skyline::night),
    texture("skyline_morning", [2048, 1024], skyline::morning),
    texture("swatches", [128, 128], surfaces::swatches),
    texture("painting_harbour", [768, 512], paintings::harbour),
    texture("painting_ember", [420, 512], paintings::ember),
    texture("painting_field", [640, 448], paintings::field),
    texture(PORTRAIT, [96, 128], surfaces::blank_portrait),
];

/// Paints the texture of this name.
pub fn generate_texture(name: &str) -> Result<RgbaImage> {
    let Some(texture) = TEXTURES.iter().find(|texture| texture.name == name) else {
        let names = TEXTURES.iter().map(|texture| texture.name);
        let advice = did_you_mean(name, names).unwrap_or_default();
        bail!("there is no texture `{name}`; {advice}");
    };
    let [width, height] = texture.pixels;
    Ok(RgbaImage::from_fn(width, height, |column, row| {
        let x = (column as f32 + 0.5) / width as f32;
        let y = (row as f32 + 0.5) / height as f32;
        let colour = (texture.colour_at)(x, y).map(|channel| (channel * 255.0) as u8);
        Rgba([colour.x, colour.y, colour.z, u8::MAX])
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_misspelt_name_gets_a_suggestion() {
        let message = generate_texture("walnot").unwrap_err().to_string();
        assert!(message.contains("walnut"), "{message}");
    }
}
