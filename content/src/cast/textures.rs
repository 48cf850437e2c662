//! Repaints the fetched textures of skin, hair and clothes.

use std::path::Path;

use anyhow::{Context, Result};
use image::RgbaImage;
use image::imageops::{self, FilterType};
use nalgebra::Vector3;

use super::{Figure, Look};
use crate::paint::{clouds, hex, linear, speck};
use crate::recipes::Materials;

pub(super) fn picture(path: &Path) -> Result<RgbaImage> {
    Ok(image::open(path)
        .with_context(|| format!("cannot read {}", path.display()))?
        .into_rgba8())
}

impl Figure {
    /// The source is coarse, so it is enlarged, made up, and given pores and a little unevenness.
    pub(super) fn complexion(
        &self,
        look: &Look,
        materials: &Materials,
        side: u32,
    ) -> Result<RgbaImage> {
        let mut image = imageops::resize(
            &picture(&materials.wardrobe.join("skins").join(&look.skin))?,
            side,
            side,
            FilterType::CatmullRom,
        );
        let masks = look.paint.iter().map(|(mask, colour)| {
            Ok((
                imageops::fast_blur(&picture(&self.base.mask(mask))?, 2.0),
                hex(colour)?,
            ))
        });
        let (masks, tone): (Vec<_>, _) = (masks.collect::<Result<_>>()?, hex(&look.tone)?);
        for (x, y, pixel) in image.enumerate_pixels_mut() {
            let flush = 0.018 * clouds(x as f32 / 26.0, y as f32 / 26.0, 1);
            let mut factor = tone.component_mul(&Vector3::new(1.0, 1.0 - flush, 1.0 - flush))
                * (0.985 + 0.03 * speck(x as i32, y as i32, 2));
            for (mask, colour) in &masks {
                let cover =
                    f32::from(mask.get_pixel(x * mask.width() / side, y * mask.height() / side)[0])
                        / 255.0;
                factor = factor.component_mul(&Vector3::repeat(1.0).lerp(colour, cover));
            }
            (0..3).for_each(|channel| {
                pixel[channel] = (f32::from(pixel[channel]) * factor[channel]) as u8
            });
            pixel[3] = 255;
        }
        Ok(image)
    }
}

/// Makes the picture grey, about a middle value that leaves room for highlights. Returns that value, in linear light.
pub(super) fn bleach(image: &mut RgbaImage) -> f32 {
    const MIDDLE: f32 = 0.55;
    let brightness = |pixel: &image::Rgba<u8>| {
        pixel.0[..3]
            .iter()
            .map(|channel| f32::from(*channel))
            .sum::<f32>()
    };
    // The black between a texture's pieces is never seen.
    let (sum, count) = image
        .pixels()
        .filter(|pixel| pixel[3] > 128 && brightness(pixel) > 6.0)
        .fold((1.0, 1.0), |(sum, count), pixel| {
            (sum + brightness(pixel), count + 1.0)
        });
    for pixel in image.pixels_mut() {
        // What is clear gets the middle value too, or it would bleed into the edges as a fringe.
        let relative = if pixel[3] < 24 {
            1.0
        } else {
            (brightness(pixel) / (sum / count)).powf(0.75)
        };
        pixel.0[..3].fill((relative * MIDDLE * 255.0) as u8);
    }
    linear(Vector3::repeat(MIDDLE)).x
}

/// Adds fine strands, which run down the texture, and frays its edges along them.
pub(super) fn comb(image: &mut RgbaImage) {
    *image = imageops::resize(image, 2048, 2048, FilterType::Triangle);
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let [across, down] = [x as f32, y as f32];
        let strand = 0.6 * clouds(across / 2.5, down / 160.0, 5)
            + 0.4 * clouds(across / 9.0, down / 300.0, 6);
        (0..3).for_each(|channel| {
            pixel[channel] = (f32::from(pixel[channel]) * (1.0 + 0.4 * strand)) as u8
        });
        let cover = f32::from(pixel[3]) / 255.0;
        pixel[3] = ((cover + strand * 2.4 * cover * (1.0 - cover)) * 255.0) as u8;
    }
}
