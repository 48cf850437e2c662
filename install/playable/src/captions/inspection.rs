//! The writer's inspector: the engine's state, in a column down each side of the picture.

use nightcap_drama::Inspection;
use nightcap_xr::{Align, Colour, Overlay, TextStyle};

use super::style::{GOLD, GREY, WHITE};

const COLUMN_WIDTH: f32 = 350.0;
const MARGIN: f32 = 10.0;
/// A section's title, with the margin above it.
const TITLE_HEIGHT: f32 = 28.0;
const BOTTOM_MARGIN: f32 = 12.0;
const BACKGROUND: Colour = [0.0, 0.0, 0.0, 0.92];

const LINE: TextStyle = TextStyle {
    size: 16.0,
    colour: WHITE,
    align: Align::Left,
    width: COLUMN_WIDTH - 2.0 * MARGIN,
    backing: None,
};
const TITLE: TextStyle = TextStyle {
    colour: GOLD,
    ..LINE
};
const SUSPENDED_LINE: TextStyle = TextStyle {
    colour: GREY,
    ..LINE
};

struct Section<'a> {
    title: &'a str,
    lines: &'a [String],
}

/// Shows what is running, who holds what, why this beat was chosen, the values and the last acts.
pub fn inspector(overlay: &mut Overlay, inspection: &Inspection) {
    let section = |title, lines| Section { title, lines };
    let left = [
        section("Behaviours", &inspection.tree),
        section("Bodies", &inspection.resources),
        section("Why this beat", &inspection.choice),
    ];
    let right = [
        section("Values", &inspection.values),
        section("Last acts", &inspection.acts),
    ];
    draw_column(overlay, 0.0, &left);
    draw_column(overlay, overlay.width() - COLUMN_WIDTH, &right);
}

fn draw_column(overlay: &mut Overlay, left: f32, sections: &[Section]) {
    let lines_height: f32 = sections
        .iter()
        .flat_map(|section| section.lines)
        .map(|line| overlay.height_of(line, &LINE))
        .sum();
    let height = lines_height + sections.len() as f32 * TITLE_HEIGHT + BOTTOM_MARGIN;
    overlay.panel([left, 0.0, left + COLUMN_WIDTH, height], BACKGROUND);

    let x = left + MARGIN;
    let mut y = 0.0;
    for section in sections {
        y = overlay.text(section.title, [x, y + MARGIN], &TITLE);
        for line in section.lines {
            let is_suspended = line.contains("(suspended)");
            let style = if is_suspended { SUSPENDED_LINE } else { LINE };
            y = overlay.text(line, [x, y], &style);
        }
    }
}
