//! Turns pictures into PNG files.

use std::io::Cursor;
use std::path::Path;

use anyhow::Result;
use image::{DynamicImage, ImageFormat, RgbaImage};
use nightcap_setup::durable;

/// Writes a PNG file.
pub fn save_picture(path: &Path, picture: RgbaImage) -> Result<()> {
    durable::write(path, &encode(picture)?)
}

/// The bytes of a PNG file with no alpha channel.
pub(super) fn encode(picture: RgbaImage) -> Result<Vec<u8>> {
    let opaque = DynamicImage::from(picture).into_rgb8();
    let mut bytes = Cursor::new(Vec::new());
    opaque.write_to(&mut bytes, ImageFormat::Png)?;
    Ok(bytes.into_inner())
}
