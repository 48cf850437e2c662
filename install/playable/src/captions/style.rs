//! The colours and the measure that all text over the picture shares.

use nightcap_xr::{Align, Colour, Overlay, TextStyle};

/// For ordinary text.
pub const WHITE: Colour = [0.92, 0.92, 0.9, 1.0];
/// For titles, and for what is the visitor's own.
pub const GOLD: Colour = [1.0, 0.72, 0.3, 1.0];
/// For text that matters less.
pub const GREY: Colour = [0.55, 0.57, 0.6, 1.0];
/// Goes behind text, so that it can be read over any picture.
pub const SHADE: Colour = [0.0, 0.0, 0.0, 0.82];

/// Text wraps at this share of the overlay's width.
const WIDTH_SHARE: f32 = 0.86;
/// A longer line is hard to read, however wide the screen.
const MOST_WIDTH: f32 = 900.0;

/// Centred text that wraps at a width which suits this overlay.
pub fn centred(overlay: &Overlay, size: f32, colour: Colour, backing: Option<Colour>) -> TextStyle {
    TextStyle {
        size,
        colour,
        align: Align::Centre,
        width: (overlay.width() * WIDTH_SHARE).min(MOST_WIDTH),
        backing,
    }
}

/// Covers the whole picture with black.
pub(crate) fn darken(overlay: &mut Overlay, opacity: f32) {
    let everything = [0.0, 0.0, overlay.width(), Overlay::HEIGHT];
    overlay.panel(everything, [0.0, 0.0, 0.0, opacity]);
}
