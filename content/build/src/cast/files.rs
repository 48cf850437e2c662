//! Reads the files of the body and the wardrobe.

use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use image::RgbaImage;
use serde::de::DeserializeOwned;

/// A file whose name ends in `.gz` is unpacked.
pub fn read_text(path: &Path) -> Result<String> {
    let file = File::open(path).with_context(|| format!("there is no {}", path.display()))?;
    if path.extension().is_some_and(|ending| ending == "gz") {
        Ok(io::read_to_string(GzDecoder::new(file))?)
    } else {
        Ok(io::read_to_string(file)?)
    }
}

pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let text = read_text(path)?;
    serde_json::from_str(&text).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_image(path: &Path) -> Result<RgbaImage> {
    let image = image::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(image.into_rgba8())
}
