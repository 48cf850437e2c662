//! Repaints the fetched textures of skin, hair and clothes.

use anyhow::Result;
use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use nalgebra::Vector3;

use super::base_mesh::BaseMesh;
use super::files::read_image;
use super::look::Look;
use crate::package_folders::PackageFolders;
use crate::paint::colour::{Srgb, parse_hex, to_linear};
use crate::paint::noise::{clouds, white_noise};

const ALPHA: usize = 3;
const MASK_BLUR_PIXELS: f32 = 2.0;
const HAIR_PIXELS: u32 = 2048;
/// The mean of a texture that is to be dyed, in sRGB. It leaves room for highlights.
const UNDYED_GREY: f32 = 0.55;

/// A colour over one region of the skin.
struct MakeUp {
    mask: RgbaImage,
    colour: Srgb,
}

impl MakeUp {
    /// What it multiplies a pixel by, in a texture that is `side` pixels square.
    fn tint_at(&self, x: u32, y: u32, side: u32) -> Srgb {
        let mask_x = x * self.mask.width() / side;
        let mask_y = y * self.mask.height() / side;
        let cover = f32::from(self.mask.get_pixel(mask_x, mask_y)[0]) / 255.0;
        Srgb::repeat(1.0).lerp(&self.colour, cover)
    }
}

/// The skin's texture, `side` pixels square. The source is coarse, so it is enlarged, made up, and
/// given pores and a little unevenness.
pub fn paint_skin(
    look: &Look,
    base: &BaseMesh,
    packages: &PackageFolders,
    side: u32,
) -> Result<RgbaImage> {
    let source = read_image(&look.skin_path(packages))?;
    let mut image = imageops::resize(&source, side, side, FilterType::CatmullRom);
    let mut make_up = Vec::new();
    for (region, colour) in &look.paint {
        let mask = read_image(&base.mask_path(region))?;
        make_up.push(MakeUp {
            mask: imageops::fast_blur(&mask, MASK_BLUR_PIXELS),
            colour: parse_hex(colour)?,
        });
    }
    let tone = parse_hex(&look.tone)?;
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let flush = 0.018 * clouds(x as f32 / 26.0, y as f32 / 26.0, 1);
        let reddening = Srgb::new(1.0, 1.0 - flush, 1.0 - flush);
        let pores = 0.985 + 0.03 * white_noise(x as i32, y as i32, 2);
        let mut tint = tone.component_mul(&reddening) * pores;
        for layer in &make_up {
            tint = tint.component_mul(&layer.tint_at(x, y, side));
        }
        multiply(pixel, tint);
        pixel[ALPHA] = u8::MAX;
    }
    Ok(image)
}

/// Makes the image grey, and returns the material's colour that turns it into `colour` on average.
pub fn dye(image: &mut RgbaImage, colour: Srgb) -> [f32; 4] {
    /// Below 1, it softens the contrast.
    const CONTRAST_POWER: f32 = 0.75;
    let mean = mean_brightness(image);
    for pixel in image.pixels_mut() {
        // What is clear gets the mean too, or it would bleed into the edges as a fringe.
        let is_clear = pixel[ALPHA] < 24;
        let relative = if is_clear {
            1.0
        } else {
            (brightness(pixel) / mean).powf(CONTRAST_POWER)
        };
        pixel.0[..ALPHA].fill((relative * UNDYED_GREY * 255.0) as u8);
    }
    let grey = to_linear(Srgb::repeat(UNDYED_GREY)).x;
    let factor = (to_linear(colour) / grey).map(|channel| channel.min(1.0));
    factor.push(1.0).into()
}

/// Of the pixels that are seen, which the black between a texture's pieces never is.
fn mean_brightness(image: &RgbaImage) -> f32 {
    let mut sum = 1.0;
    let mut count = 1.0;
    for pixel in image.pixels() {
        if pixel[ALPHA] > 128 && brightness(pixel) > 6.0 {
            sum += brightness(pixel);
            count += 1.0;
        }
    }
    sum / count
}

fn brightness(&Rgba([red, green, blue, _]): &Rgba<u8>) -> f32 {
    f32::from(red) + f32::from(green) + f32::from(blue)
}

/// Hair with fine strands, which run down the texture, and with its edges frayed along them.
pub fn with_strands(hair: &RgbaImage) -> RgbaImage {
    let mut image = imageops::resize(hair, HAIR_PIXELS, HAIR_PIXELS, FilterType::Triangle);
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let hairs = clouds(x as f32 / 2.5, y as f32 / 160.0, 5);
        let locks = clouds(x as f32 / 9.0, y as f32 / 300.0, 6);
        let strand = 0.6 * hairs + 0.4 * locks;
        multiply(pixel, Vector3::repeat(1.0 + 0.4 * strand));
        let cover = f32::from(pixel[ALPHA]) / 255.0;
        let fraying = strand * 2.4 * cover * (1.0 - cover);
        pixel[ALPHA] = ((cover + fraying) * 255.0) as u8;
    }
    image
}

fn multiply(pixel: &mut Rgba<u8>, factors: Vector3<f32>) {
    for (channel, factor) in pixel.0.iter_mut().zip(&factors) {
        *channel = (f32::from(*channel) * factor) as u8;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dye_takes_the_colour_out_and_keeps_light_and_shade() {
        let pixels = [[200, 40, 40, 255], [20, 20, 100, 255]];
        let mut image = RgbaImage::from_raw(2, 1, pixels.concat()).unwrap();

        let colour = dye(&mut image, Srgb::new(UNDYED_GREY, 0.0, 0.0));

        let light = image[(0, 0)].0;
        let dark = image[(1, 0)].0;
        assert_eq!(light[..3], [light[0]; 3]);
        assert!(light[0] > dark[0]);
        assert_eq!(colour, [1.0, 0.0, 0.0, 1.0]);
    }
}
