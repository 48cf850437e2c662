//! What the program itself shows the visitor: notices, cards and the microphone's level.

use nightcap_xr::{Align, Overlay, TextStyle};

use super::style::{GOLD, SHADE, WHITE, centred, darken};

/// The microphone's level, from 0 to 1, as a bar under the captions.
pub fn level(overlay: &mut Overlay, level: f32) {
    const HALF_WIDTH: f32 = 60.0;
    const HEIGHT: f32 = 4.0;
    const BORDER: f32 = 1.0;
    let middle = overlay.width() / 2.0;
    let top = Overlay::HEIGHT - 20.0;
    let bottom = top + HEIGHT;

    let reach = HALF_WIDTH + BORDER;
    let track = [
        middle - reach,
        top - BORDER,
        middle + reach,
        bottom + BORDER,
    ];
    overlay.panel(track, SHADE);

    let left = middle - HALF_WIDTH * level - BORDER;
    let right = middle + HALF_WIDTH * level + BORDER;
    overlay.panel([left, top, right, bottom], GOLD);
}

/// Writes a message, and returns the height at which it ends. One of several lines is taken for a
/// listing, and is set smaller and flush left.
pub fn notice(overlay: &mut Overlay, text: &str, top: f32) -> f32 {
    const MESSAGE_SIZE: f32 = 21.0;
    const LISTING_SIZE: f32 = 17.0;
    let message = centred(overlay, MESSAGE_SIZE, WHITE, Some(SHADE));
    if !text.contains('\n') {
        return overlay.text(text, [overlay.width() / 2.0, top], &message);
    }
    let listing = TextStyle {
        size: LISTING_SIZE,
        align: Align::Left,
        ..message
    };
    let left = (overlay.width() - listing.width) / 2.0;
    overlay.text(text, [left, top], &listing)
}

/// A title with text under it, over a darkened picture.
pub fn card(overlay: &mut Overlay, title: &str, text: &str) {
    const ROOM_FOR_TITLE: f32 = 50.0;
    const GAP: f32 = 24.0;
    let title_style = centred(overlay, 46.0, GOLD, None);
    let text_style = centred(overlay, 25.0, WHITE, None);
    let middle = overlay.width() / 2.0;
    let top = (Overlay::HEIGHT - overlay.height_of(text, &text_style)) / 2.0 - ROOM_FOR_TITLE;
    darken(overlay, 0.9);
    let below_title = overlay.text(title, [middle, top], &title_style);
    overlay.text(text, [middle, below_title + GAP], &text_style);
}
