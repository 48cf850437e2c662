//! The image files in a story's folder that its set uses as textures.

use std::collections::BTreeMap;
use std::io::Cursor;

use anyhow::{Context, Result};
use image::imageops::FilterType;
use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};
use nightcap_drama::set::Set;

/// The longest side of a picture, which any GPU can hold.
const MOST_PIXELS: u32 = 2048;

/// The image files that a set's recipe names.
#[derive(Default)]
pub struct Pictures {
    /// Each file's bytes, by the name that the recipe gives it.
    files: BTreeMap<String, Vec<u8>>,
}

impl Pictures {
    /// Calls `read` once for each file that the set names as a texture. A texture's name is a
    /// file's if it has a dot in it.
    pub fn of_set(set: &Set, mut read: impl FnMut(&str) -> Result<Vec<u8>>) -> Result<Pictures> {
        let mut files = BTreeMap::new();
        for name in set.finishes().filter_map(|finish| finish.texture.as_ref()) {
            if name.contains('.') && !files.contains_key(name) {
                files.insert(name.clone(), read(name)?);
            }
        }
        Ok(Pictures { files })
    }

    /// Each file's bytes, in the order of their names.
    pub fn files(&self) -> impl Iterator<Item = &[u8]> {
        self.files.values().map(Vec::as_slice)
    }

    /// Fails if any file is not an image that can be used.
    pub fn check(&self) -> Result<()> {
        self.decode().map(drop)
    }

    /// The images, by name.
    pub(crate) fn decode(&self) -> Result<BTreeMap<String, RgbaImage>> {
        let mut images = BTreeMap::new();
        for (name, bytes) in &self.files {
            let image =
                decode(bytes).with_context(|| format!("`{name}` cannot be read as PNG or JPEG"))?;
            images.insert(name.clone(), image);
        }
        Ok(images)
    }
}

/// Turns the image upright, as a camera's own tag has it, and shrinks it if it is too large.
fn decode(bytes: &[u8]) -> Result<RgbaImage> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut decoder = reader.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    if image.width().max(image.height()) > MOST_PIXELS {
        image = image.resize(MOST_PIXELS, MOST_PIXELS, FilterType::CatmullRom);
    }
    Ok(image.into_rgba8())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_file_is_read_once_and_a_generated_texture_never() {
        let room = |floor: &str| {
            json!({
                "name": "living_room",
                "area": [0, 0, 2, 2],
                "floor": { "texture": floor },
                "walls": { "texture": "paper.png" },
            })
        };
        let recipe = json!({
            "format": 1,
            "height": 2.5,
            "visitor": { "at": [1, 1], "facing": 0 },
            "room": [room("oak"), room("paper.png")],
        });
        let mut asked_for = Vec::new();

        let pictures = Pictures::of_set(&serde_json::from_value(recipe).unwrap(), |name| {
            asked_for.push(name.to_owned());
            Ok(b"not an image".to_vec())
        });

        assert_eq!(asked_for, ["paper.png"]);
        let error = pictures.unwrap().check().unwrap_err();
        assert_eq!(
            error.to_string(),
            "`paper.png` cannot be read as PNG or JPEG"
        );
    }
}
