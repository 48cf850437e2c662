//! A typeface, drawn once into an atlas, and the wrapping of text in it.

use std::collections::HashMap;
use std::sync::Arc;

use ab_glyph::{Font as _, FontRef, ScaleFont};
use anyhow::Result;
use image::{Rgba, RgbaImage};

pub(crate) const ATLAS: [u32; 2] = [2048, 1024];
const GLYPH_PIXELS: f32 = 48.0;
const PADDING: u32 = 6;
/// The atlas starts with a solid square, from which panels are drawn.
pub(crate) const SOLID: u32 = 24;

/// Lengths are shares of the text's size.
#[derive(Clone, Copy, Default)]
pub(crate) struct Glyph {
    pub advance: f32,
    pub bounds: [f32; 4],
    pub in_atlas: [f32; 4],
}

#[derive(Clone)]
pub struct Font(Arc<(RgbaImage, HashMap<char, Glyph>)>);

fn empty_atlas() -> RgbaImage {
    RgbaImage::from_fn(ATLAS[0], ATLAS[1], |x, y| {
        Rgba([255, 255, 255, if x.max(y) < SOLID { 255 } else { 0 }])
    })
}

impl Font {
    /// A font with no letters, for when there is no file to read. Panels and lines are still drawn.
    pub fn blank() -> Font {
        Font(Arc::new((empty_atlas(), HashMap::new())))
    }

    /// Takes a TrueType file. Latin, Greek and Cyrillic can be shown.
    pub fn new(bytes: &[u8]) -> Result<Font> {
        let font = FontRef::try_from_slice(bytes)?.into_scaled(GLYPH_PIXELS);
        let mut atlas = empty_atlas();
        let (mut glyphs, mut x, mut y) = (HashMap::new(), SOLID + PADDING, PADDING);
        for c in (' '..='~')
            .chain('\u{a1}'..='\u{17f}')
            .chain('Ά'..='ώ')
            .chain('Ѐ'..='џ')
            .chain("–—‘’“”…•€←↑→↓".chars())
        {
            let mut glyph = Glyph {
                advance: font.h_advance(font.glyph_id(c)) / GLYPH_PIXELS,
                ..Glyph::default()
            };
            if let Some(outline) = font.outline_glyph(font.scaled_glyph(c)) {
                let (bounds, row) = (outline.px_bounds(), GLYPH_PIXELS as u32 + PADDING * 2);
                if x + bounds.width() as u32 + PADDING > ATLAS[0] {
                    (x, y) = (PADDING, y + row);
                }
                outline.draw(|across, down, cover| {
                    atlas
                        .get_pixel_mut_checked(x + across, y + down)
                        .into_iter()
                        .for_each(|pixel| pixel[3] = (cover * 255.0) as u8)
                });
                let [left, top] = [x as f32, y as f32];
                glyph.bounds = [
                    bounds.min.x - 1.0,
                    bounds.min.y + font.ascent() - 1.0,
                    bounds.max.x + 1.0,
                    bounds.max.y + font.ascent() + 1.0,
                ]
                .map(|pixels| pixels / GLYPH_PIXELS);
                glyph.in_atlas = [
                    left - 1.0,
                    top - 1.0,
                    left + bounds.width() + 1.0,
                    top + bounds.height() + 1.0,
                ];
                x += bounds.width() as u32 + PADDING;
            }
            glyphs.insert(c, glyph);
        }
        Ok(Font(Arc::new((atlas, glyphs))))
    }

    pub(crate) fn atlas(&self) -> &RgbaImage {
        &self.0.0
    }

    pub(crate) fn glyph(&self, c: char) -> Glyph {
        self.0
            .1
            .get(&c)
            .or(self.0.1.get(&'?'))
            .copied()
            .unwrap_or_default()
    }

    /// The text's lines when wrapped to a width, each with its own width, in shares of its size.
    pub(crate) fn lines<'a>(
        &'a self,
        mut text: &'a str,
        width: f32,
    ) -> impl Iterator<Item = (&'a str, f32)> {
        std::iter::from_fn(move || {
            let (mut used, mut fits) = (0.0, None);
            for (at, c) in text.char_indices() {
                if c == ' ' || c == '\n' {
                    fits = Some((at, used, at + 1));
                }
                used += self.glyph(c).advance;
                if c == '\n' || (used > width && at > 0) {
                    let (end, used, next) = fits.unwrap_or((at, used, at));
                    let line = &text[..end];
                    text = &text[next..];
                    return Some((line, used));
                }
            }
            Some((std::mem::take(&mut text), used)).filter(|(line, _)| !line.is_empty())
        })
    }
}
