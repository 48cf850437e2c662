//! A typeface, drawn once into an atlas, and the wrapping of text in it.
//!
//! Each character is one glyph. There is no kerning or shaping.

use std::collections::HashMap;
use std::sync::Arc;

use ab_glyph::{Font as _, FontRef, OutlinedGlyph, ScaleFont};
use anyhow::Result;
use image::{Rgba, RgbaImage};

use super::rect::Rect;

pub(super) const ATLAS_WIDTH: u32 = 2048;
pub(super) const ATLAS_HEIGHT: u32 = 1024;
/// The atlas starts with a solid square of this side, from which panels are drawn.
pub(super) const SOLID_PIXELS: u32 = 24;
/// The size at which glyphs are drawn into the atlas.
const GLYPH_PIXELS: f32 = 48.0;
/// Keeps neighbours from bleeding into each other in the smaller mipmaps.
const PADDING_PIXELS: u32 = 6;
const ROW_PIXELS: u32 = GLYPH_PIXELS as u32 + PADDING_PIXELS * 2;
/// A glyph's rectangle is this much larger than its outline, so that filtering cuts off no edge.
const MARGIN_PIXELS: f32 = 1.0;

/// How to draw one character.
#[derive(Clone, Copy, Default)]
pub(super) struct Glyph {
    /// How far the pen moves on, as a share of the text's size.
    pub advance: f32,
    /// From the pen and the top of the line, in shares of the text's size.
    pub bounds: Rect,
    /// In pixels.
    pub in_atlas: Rect,
}

/// One line of wrapped text.
pub(super) struct TextLine<'a> {
    pub text: &'a str,
    /// In multiples of the text's size.
    pub width: f32,
}

struct Typeface {
    atlas: RgbaImage,
    glyphs: HashMap<char, Glyph>,
}

/// A typeface that is ready to draw. Its clones share one atlas.
#[derive(Clone)]
pub struct Font(Arc<Typeface>);

impl Font {
    /// Takes a TrueType file. Latin, Greek and Cyrillic can be shown.
    pub fn new(bytes: &[u8]) -> Result<Font> {
        let font = FontRef::try_from_slice(bytes)?.into_scaled(GLYPH_PIXELS);
        let mut packer = AtlasPacker::new();
        let mut glyphs = HashMap::new();
        for character in supported_characters() {
            let mut glyph = Glyph {
                advance: font.h_advance(font.glyph_id(character)) / GLYPH_PIXELS,
                ..Glyph::default()
            };
            if let Some(outline) = font.outline_glyph(font.scaled_glyph(character)) {
                glyph.bounds = bounds_on_line(&outline, font.ascent());
                glyph.in_atlas = packer.add(&outline);
            }
            glyphs.insert(character, glyph);
        }
        let atlas = packer.atlas;
        Ok(Font(Arc::new(Typeface { atlas, glyphs })))
    }

    /// A font with no letters, for when there is no file to read. Panels and lines are still drawn.
    pub fn blank() -> Font {
        Font(Arc::new(Typeface {
            atlas: AtlasPacker::new().atlas,
            glyphs: HashMap::new(),
        }))
    }

    /// White, with the glyphs in its opacity.
    pub(crate) fn atlas(&self) -> &RgbaImage {
        &self.0.atlas
    }

    /// A character that the atlas lacks is shown as a question mark.
    pub(super) fn glyph(&self, character: char) -> Glyph {
        let glyphs = &self.0.glyphs;
        let glyph = glyphs.get(&character).or_else(|| glyphs.get(&'?'));
        glyph.copied().unwrap_or_default()
    }

    /// Wraps text greedily to a width, given in multiples of its size.
    pub(super) fn wrap<'a>(
        &'a self,
        mut text: &'a str,
        width: f32,
    ) -> impl Iterator<Item = TextLine<'a>> {
        std::iter::from_fn(move || {
            if text.is_empty() {
                return None;
            }
            let (line, rest) = self.split_first_line(text, width);
            text = rest;
            Some(line)
        })
    }

    /// Breaks at a newline, or at the last space that fits, or else inside a word that is too long.
    fn split_first_line<'a>(&self, text: &'a str, most_width: f32) -> (TextLine<'a>, &'a str) {
        let split = |end: usize, width: f32, next: usize| {
            let line = TextLine {
                text: &text[..end],
                width,
            };
            (line, &text[next..])
        };
        let mut width = 0.0;
        let mut at_last_space = None;
        for (offset, character) in text.char_indices() {
            if character == ' ' || character == '\n' {
                at_last_space = Some(split(offset, width, offset + 1));
            }
            width += self.glyph(character).advance;
            if character == '\n' || (width > most_width && offset > 0) {
                return at_last_space.unwrap_or(split(offset, width, offset));
            }
        }
        split(text.len(), width, text.len())
    }
}

fn supported_characters() -> impl Iterator<Item = char> {
    let ascii = ' '..='~';
    let accented_latin = '\u{a1}'..='\u{17f}';
    let greek = 'Ά'..='ώ';
    let cyrillic = 'Ѐ'..='џ';
    let symbols = "–—‘’“”…•€←↑→↓".chars();
    ascii
        .chain(accented_latin)
        .chain(greek)
        .chain(cyrillic)
        .chain(symbols)
}

/// An outline is measured from the baseline, which lies `ascent` below the top of the line.
fn bounds_on_line(outline: &OutlinedGlyph, ascent: f32) -> Rect {
    let bounds = outline.px_bounds();
    let pixels = Rect {
        left: bounds.min.x,
        top: bounds.min.y + ascent,
        right: bounds.max.x,
        bottom: bounds.max.y + ascent,
    };
    pixels.grown(MARGIN_PIXELS).map(|edge| edge / GLYPH_PIXELS)
}

/// Fills the atlas from left to right, in rows of one height.
struct AtlasPacker {
    atlas: RgbaImage,
    /// The top left corner of the next glyph.
    x: u32,
    y: u32,
}

impl AtlasPacker {
    fn new() -> AtlasPacker {
        let atlas = RgbaImage::from_fn(ATLAS_WIDTH, ATLAS_HEIGHT, |x, y| {
            let opacity = if x.max(y) < SOLID_PIXELS { 255 } else { 0 };
            Rgba([255, 255, 255, opacity])
        });
        AtlasPacker {
            atlas,
            x: SOLID_PIXELS + PADDING_PIXELS,
            y: PADDING_PIXELS,
        }
    }

    /// Draws a glyph, and returns where.
    fn add(&mut self, outline: &OutlinedGlyph) -> Rect {
        let bounds = outline.px_bounds();
        let stride = bounds.width() as u32 + PADDING_PIXELS;
        if self.x + stride > ATLAS_WIDTH {
            self.x = PADDING_PIXELS;
            self.y += ROW_PIXELS;
        }
        outline.draw(|across, down, coverage| {
            let pixel = self
                .atlas
                .get_pixel_mut_checked(self.x + across, self.y + down);
            if let Some(Rgba([.., opacity])) = pixel {
                *opacity = (coverage * 255.0) as u8;
            }
        });
        let size = Rect::from([0.0, 0.0, bounds.width(), bounds.height()]);
        let place = size.moved(self.x as f32, self.y as f32);
        self.x += stride;
        place.grown(MARGIN_PIXELS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Wraps in a font whose every character is one unit wide.
    fn wrapped(text: &str, width: f32) -> Vec<String> {
        let glyph = Glyph {
            advance: 1.0,
            ..Glyph::default()
        };
        let font = Font(Arc::new(Typeface {
            atlas: RgbaImage::new(1, 1),
            glyphs: HashMap::from([('?', glyph)]),
        }));
        let lines = font.wrap(text, width);
        lines.map(|line| line.text.to_owned()).collect()
    }

    #[test]
    fn lines_break_at_the_last_space_that_fits() {
        assert_eq!(wrapped("one two three", 8.0), ["one two", "three"]);
    }

    #[test]
    fn newlines_are_kept_but_for_a_last_one() {
        assert_eq!(wrapped("a\n\nb\n", 8.0), ["a", "", "b"]);
    }

    #[test]
    fn a_long_word_is_cut_between_characters() {
        assert_eq!(wrapped("ééééé", 2.0), ["éé", "éé", "é"]);
        assert_eq!(wrapped("ab", 0.1), ["a", "b"]);
    }
}
