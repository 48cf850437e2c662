//! Draws the placards, the numbered buttons and the director's dials.
//!
//! Sizes and places are in the overlay's units. It is 720 high, with its origin at the top left.

use nightcap_drama::Visit;
use nightcap_playable::captions::{GOLD, GREY, SHADE, WHITE, centred};
use nightcap_xr::{Align, Colour, Overlay, TextStyle};

use crate::session::Choice;

const BACKING: Colour = [0.0, 0.0, 0.0, 0.92];

const PLACARD_TITLE_SIZE: f32 = 40.0;
const PLACARD_TEXT_SIZE: f32 = 24.0;
const PLACARD_MARGIN: f32 = 24.0;
/// Above the title, below it, and below the text.
const PLACARD_GAPS: [f32; 3] = [20.0, 12.0, 24.0];

const KEYS: [&str; 10] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"];
const BUTTON_WIDTH: f32 = 330.0;
const BUTTON_HEIGHT: f32 = 40.0;
const BUTTON_GAP: f32 = 6.0;

const DIALS_TOP: f32 = 70.0;
const DIAL_HEIGHT: f32 = 40.0;
const DIAL_BAR_LEFT: f32 = 20.0;
const DIAL_BAR_WIDTH: f32 = 160.0;

/// A title and its text on a dark panel. Returns the panel's bottom.
pub fn placard(overlay: &mut Overlay, title: &str, text: &str, top: f32) -> f32 {
    let title_style = centred(overlay, PLACARD_TITLE_SIZE, GOLD, None);
    let text_style = placard_text_style(overlay);
    let [above, between, below] = PLACARD_GAPS;
    let title_height = overlay.height_of(title, &title_style);
    let text_height = overlay.height_of(text, &text_style);
    let bottom = top + title_height + text_height + (above + between + below);
    let middle = overlay.width() / 2.0;
    let left = middle - text_style.width / 2.0 - PLACARD_MARGIN;
    let right = middle + text_style.width / 2.0 + PLACARD_MARGIN;

    overlay.panel([left, top, right, bottom], BACKING);
    let title_bottom = overlay.text(title, [middle, top + above], &title_style);
    overlay.text(text, [middle, title_bottom + between], &text_style);
    bottom
}

pub fn placard_text_style(overlay: &Overlay) -> TextStyle {
    centred(overlay, PLACARD_TEXT_SIZE, WHITE, None)
}

/// The place in a [`keyed_menu`] of the button that this key presses.
pub fn button_of(key: char) -> Option<usize> {
    KEYS.iter().position(|label| label.starts_with(key))
}

/// Buttons in two columns, each with its number key. A lone button is in the middle.
pub fn keyed_menu(overlay: &mut Overlay, menu: &[Choice], menu_top: f32) {
    let label_style = flush_left(22.0, BUTTON_WIDTH - 44.0);
    let key_style = TextStyle {
        colour: GOLD,
        ..label_style
    };
    let middle = overlay.width() / 2.0;
    for (index, (choice, key)) in menu.iter().zip(KEYS).enumerate() {
        let column = match menu.len() {
            1 => 0.5,
            _ => (index % 2) as f32,
        };
        let row = (index / 2) as f32;
        let left = middle + (column - 1.0) * (BUTTON_WIDTH + BUTTON_GAP) + BUTTON_GAP / 2.0;
        let top = menu_top + row * (BUTTON_HEIGHT + BUTTON_GAP);
        let bounds = [left, top, left + BUTTON_WIDTH, top + BUTTON_HEIGHT];
        overlay.panel(bounds, BACKING);
        overlay.text(key, [left + 12.0, top + 8.0], &key_style);
        overlay.text(choice.label(), [left + 38.0, top + 8.0], &label_style);
    }
}

/// Each of the story's dials as a bar, down the left edge.
pub fn dials(overlay: &mut Overlay, visit: &Visit) {
    let style = flush_left(18.0, 200.0);
    let left = DIAL_BAR_LEFT;
    let right = left + DIAL_BAR_WIDTH;
    for (row, dial) in visit.story().dials.iter().enumerate() {
        let top = DIALS_TOP + row as f32 * DIAL_HEIGHT;
        let level = left + DIAL_BAR_WIDTH * visit.level(dial);
        overlay.panel([left - 10.0, top, right + 10.0, top + DIAL_HEIGHT], SHADE);
        overlay.text(&dial.label, [left, top + 5.0], &style);
        overlay.panel([left, top + 28.0, right, top + 32.0], GREY);
        overlay.panel([left, top + 27.0, level, top + 33.0], GOLD);
    }
}

fn flush_left(size: f32, width: f32) -> TextStyle {
    TextStyle {
        size,
        colour: WHITE,
        align: Align::Left,
        width,
        backing: None,
    }
}
