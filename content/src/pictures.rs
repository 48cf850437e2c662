//! The image files in a story's folder that its set uses as textures.

use std::collections::BTreeMap;
use std::path::{Component, Path};

use anyhow::{Context, Result};
use image::RgbaImage;
use image::imageops::FilterType;
use nightcap_drama::set::Set;

use crate::files::on_disk;
use crate::shelf::Shelf;

const MOST_PIXELS: u32 = 2048;

/// Each file's bytes, by the name that the recipe gives it.
#[derive(Default)]
pub(crate) struct Pictures(BTreeMap<String, Vec<u8>>);

impl Pictures {
    /// A texture's name is a file's if it has a dot in it.
    pub fn of(set: &Set, shelf: &Shelf) -> Result<Pictures> {
        let names = set
            .finishes()
            .filter_map(|finish| finish.texture.as_ref())
            .filter(|name| name.contains('.'));
        let read = |name: &String| {
            let is_inside = Path::new(name)
                .components()
                .all(|part| matches!(part, Component::Normal(_)));
            let folder = shelf.folder().filter(|_| is_inside);
            let path = folder
                .with_context(|| format!("the picture `{name}` must be inside the story's folder"))?
                .join(name);
            let bytes = std::fs::read(on_disk(&path))
                .with_context(|| format!("cannot read the picture {}", path.display()))?;
            Ok((name.clone(), bytes))
        };
        names.map(read).collect::<Result<_>>().map(Pictures)
    }

    pub fn files(&self) -> impl Iterator<Item = &Vec<u8>> {
        self.0.values()
    }

    /// Upright, as a camera's own tag has it, and small enough for any GPU.
    pub fn decode(&self) -> Result<BTreeMap<String, RgbaImage>> {
        let decode = |bytes: &[u8]| -> Result<RgbaImage> {
            let mut decoder = image::ImageReader::new(std::io::Cursor::new(bytes))
                .with_guessed_format()?
                .into_decoder()?;
            let orientation = image::ImageDecoder::orientation(&mut decoder)?;
            let mut image = image::DynamicImage::from_decoder(decoder)?;
            image.apply_orientation(orientation);
            if image.width().max(image.height()) > MOST_PIXELS {
                image = image.resize(MOST_PIXELS, MOST_PIXELS, FilterType::CatmullRom);
            }
            Ok(image.into_rgba8())
        };
        let images = self.0.iter().map(|(name, bytes)| {
            Ok((
                name.clone(),
                decode(bytes).with_context(|| format!("`{name}` cannot be read as PNG or JPEG"))?,
            ))
        });
        images.collect()
    }
}
