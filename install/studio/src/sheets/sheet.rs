//! Photographs of one size, which are laid out in a grid as one picture.

use std::path::Path;

use anyhow::{Context, Result};
use image::{GenericImage, RgbaImage};
use nalgebra::Point3;
use nightcap_playable::captions::{SHADE, WHITE, centred};
use nightcap_playable::scenery::save_picture;
use nightcap_xr::{Assets, Offscreen, Scene, View};

/// The size and place of a tile's label, in the overlay's units.
const LABEL_SIZE: f32 = 44.0;
const LABEL_TOP: f32 = 660.0;

/// Where a photograph is taken from, and of what.
pub(super) struct Framing {
    pub eye: Point3<f32>,
    pub aim: Point3<f32>,
    /// The height of the view.
    pub degrees: f32,
}

pub(super) struct Sheet {
    offscreen: Offscreen,
    aspect: f32,
    tiles: Vec<RgbaImage>,
}

impl Sheet {
    pub fn new(assets: &Assets, tile_pixels: [u32; 2]) -> Result<Sheet> {
        let [width, height] = tile_pixels;
        Ok(Sheet {
            offscreen: Offscreen::for_stills(assets, tile_pixels)?,
            aspect: width as f32 / height as f32,
            tiles: Vec::new(),
        })
    }

    pub fn tile_count(&self) -> usize {
        self.tiles.len()
    }

    /// Photographs the scene as the next tile.
    pub fn add(&mut self, scene: &mut Scene, framing: &Framing, label: &str) -> Result<()> {
        let overlay = &mut scene.picture.overlay;
        overlay.begin_flat(self.aspect);
        let style = centred(overlay, LABEL_SIZE, WHITE, Some(SHADE));
        overlay.text(label, [overlay.width() / 2.0, LABEL_TOP], &style);

        let gaze = framing.aim - framing.eye;
        let view = View::looking(framing.eye, gaze, framing.degrees, self.aspect);
        let tile = self.offscreen.photograph(&scene.picture, &[view])?;
        self.tiles.push(tile);
        Ok(())
    }

    /// Writes the tiles as a PNG file, and starts afresh.
    pub fn save(&mut self, path: &Path, columns: u32) -> Result<()> {
        let picture = grid(&self.tiles, columns)?;
        self.tiles.clear();
        println!("{}", path.display());
        save_picture(path, picture)
    }
}

fn grid(tiles: &[RgbaImage], columns: u32) -> Result<RgbaImage> {
    let first = tiles.first().context("a sheet has no pictures")?;
    let (width, height) = first.dimensions();
    let rows = (tiles.len() as u32).div_ceil(columns);
    let mut grid = RgbaImage::new(width * columns, height * rows);
    for (index, tile) in (0..).zip(tiles) {
        let column = index % columns;
        let row = index / columns;
        grid.copy_from(tile, column * width, row * height)?;
    }
    Ok(grid)
}

#[cfg(test)]
mod tests {
    use image::Rgba;

    use super::*;

    #[test]
    fn tiles_fill_the_rows_from_the_left() {
        let tiles = [1, 2, 3].map(|shade| RgbaImage::from_pixel(2, 1, Rgba([shade; 4])));
        let grid = grid(&tiles, 2).unwrap();
        let shades: Vec<u8> = grid.pixels().map(|pixel| pixel[0]).collect();
        assert_eq!(grid.dimensions(), (4, 2));
        assert_eq!(shades, [1, 1, 2, 2, 3, 3, 0, 0]);
    }
}
