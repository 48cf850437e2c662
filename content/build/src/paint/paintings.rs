//! The paintings on a set's walls.

use super::colour::{Srgb, coverage, rgb};
use super::noise::clouds;

/// A band of colour in an abstract painting.
struct Band {
    top: f32,
    bottom: f32,
    colour: u32,
}

impl Band {
    fn new(top: f32, bottom: f32, colour: u32) -> Band {
        Band {
            top,
            bottom,
            colour,
        }
    }
}

/// An abstract in orange and dark red.
pub fn ember(x: f32, y: f32) -> Srgb {
    let bands = [
        Band::new(0.07, 0.5, 0xd9_6a24),
        Band::new(0.56, 0.62, 0xe8_b04a),
        Band::new(0.68, 0.93, 0x2a_1216),
    ];
    soft_bands(x, y, rgb(0x5a_1614), &bands)
}

/// An abstract in the colours of sky, corn and hedge.
pub fn field(x: f32, y: f32) -> Srgb {
    let bands = [
        Band::new(0.08, 0.44, 0x9d_b4b8),
        Band::new(0.47, 0.6, 0xc9_9a3e),
        Band::new(0.62, 0.92, 0x4c_5e44),
    ];
    soft_bands(x, y, rgb(0xd8_cfb8), &bands)
}

fn soft_bands(x: f32, y: f32, ground: Srgb, bands: &[Band]) -> Srgb {
    let wavy_x = x + 0.012 * clouds(x * 9.0, y * 22.0, 6);
    let wavy_y = y + 0.014 * clouds(x * 16.0, y * 9.0, 7);
    let inside_sides = 0.43 - (wavy_x - 0.5).abs();
    let mut colour = ground;
    for band in bands {
        let inside_ends = (wavy_y - band.top).min(band.bottom - wavy_y);
        let cover = coverage(inside_ends.min(inside_sides), 0.025);
        colour = colour.lerp(&rgb(band.colour), cover);
    }
    colour * brush_strokes(x, y)
}

const HORIZON_Y: f32 = 0.56;
const SUN_X: f32 = 0.64;
const SUN_Y: f32 = 0.38;

struct Boat {
    mast_x: f32,
    waterline_y: f32,
    size: f32,
    /// 1 if its sail is to the right of its mast, and -1 if to the left.
    direction: f32,
}

const BOATS: [Boat; 2] = [
    Boat {
        mast_x: 0.24,
        waterline_y: 0.76,
        size: 0.25,
        direction: -1.0,
    },
    Boat {
        mast_x: 0.45,
        waterline_y: 0.63,
        size: 0.13,
        direction: 1.0,
    },
];

/// A low sun over water, and two boats that are not going the same way.
pub fn harbour(x: f32, y: f32) -> Srgb {
    // Outlines are drawn at a place that wobbles, as a hand does.
    let wavy_x = x + 0.012 * clouds(x * 12.0, y * 60.0, 10);
    let wavy_y = y + 0.012 * clouds(x * 9.0, y * 24.0, 11);

    let warmth = wavy_y / 0.55 + 0.2 * clouds(x * 3.0, y * 9.0, 12);
    let sky = rgb(0x3f_5f78).lerp(&rgb(0xe9_b583), warmth.clamp(0.0, 1.0));
    let from_sun = ((wavy_x - SUN_X) * 1.5).hypot(wavy_y - SUN_Y);
    let sky = sky.lerp(&rgb(0xd8_4f2a), coverage(0.06 - from_sun, 0.012));

    let mut colour = sky.lerp(&sea(x, y), coverage(wavy_y - HORIZON_Y, 0.008));
    for boat in &BOATS {
        colour = boat.paint_over(colour, wavy_x, wavy_y);
    }
    colour * brush_strokes(x, y)
}

fn sea(x: f32, y: f32) -> Srgb {
    let darkness = (y - HORIZON_Y) * 2.0 + 0.25 * clouds(x * 5.0, y * 50.0, 14);
    let water = rgb(0x4d_7886).lerp(&rgb(0x16_3040), darkness);
    let reflection_width = 0.04 + 0.07 * clouds(x * 6.0, y * 70.0, 13);
    let reflection = coverage(reflection_width - (x - SUN_X).abs(), 0.04) * (1.2 - y);
    water.lerp(&rgb(0xee_8d4c), reflection)
}

impl Boat {
    fn paint_over(&self, background: Srgb, x: f32, y: f32) -> Srgb {
        let across = (x - self.mast_x) / self.size * self.direction;
        let up = (self.waterline_y - y) / self.size;
        let inside_sail = across.min(0.3 * (1.25 - up) - across).min(up - 0.2);
        let inside_hull = (0.3 + up - across.abs()).min(0.14 - up).min(up);
        let with_sail = background.lerp(&rgb(0xf0_e6d2), coverage(inside_sail, 0.03));
        with_sail.lerp(&rgb(0x14_1c24), coverage(inside_hull, 0.04))
    }
}

/// A brightness about 1, in level streaks.
fn brush_strokes(x: f32, y: f32) -> f32 {
    let streaks = clouds(x * 14.0, y * 70.0, 8);
    let patches = clouds(x * 7.0, y * 6.0, 9);
    1.0 + 0.09 * streaks + 0.06 * patches
}
