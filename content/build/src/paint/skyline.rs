//! The city that is seen through a set's windows: three rows of towers against the sky.

use super::colour::{Srgb, coverage, rgb};
use super::noise::{clouds, white_noise};

/// The city after dark, with some of its windows lit.
pub fn night(x: f32, y: f32) -> Srgb {
    skyline(x, y, &NIGHT)
}

/// The same city by day.
pub fn morning(x: f32, y: f32) -> Srgb {
    skyline(x, y, &MORNING)
}

struct Palette {
    zenith: u32,
    horizon: u32,
    wall: u32,
    mist: u32,
    windows: Windows,
}

enum Windows {
    /// Some are lit from inside, and the others cannot be seen.
    Lamplit,
    /// All are of this colour.
    Glass(u32),
}

const NIGHT: Palette = Palette {
    zenith: 0x07_0b1c,
    horizon: 0x4a_3a52,
    wall: 0x0b_0d16,
    mist: 0x2e_2a42,
    windows: Windows::Lamplit,
};

const MORNING: Palette = Palette {
    zenith: 0x7f_aee0,
    horizon: 0xf6_e8d2,
    wall: 0x8a_837c,
    mist: 0xc9_d3dc,
    windows: Windows::Glass(0x4b_5f74),
};

/// Towers at one distance.
struct Row {
    towers: f32,
    /// The `y` of the lowest roofs.
    roofline: f32,
    /// How much of their colour is the mist's.
    haze: f32,
}

/// The furthest comes first.
const ROWS: [Row; 3] = [
    Row {
        towers: 61.0,
        roofline: 0.5,
        haze: 0.6,
    },
    Row {
        towers: 37.0,
        roofline: 0.55,
        haze: 0.3,
    },
    Row {
        towers: 19.0,
        roofline: 0.68,
        haze: 0.08,
    },
];

/// A place on the front of a tower.
struct Facade {
    /// Which tower of its row.
    tower: i32,
    /// The row's seed.
    seed: u32,
    /// From 0 at the tower's left to 1 at the next tower's.
    across: f32,
    /// Counted down from the roof.
    storey: f32,
}

fn skyline(x: f32, y: f32, palette: &Palette) -> Srgb {
    let mist = rgb(palette.mist);
    let lowness = y / 0.55 + 0.08 * clouds(x * 7.0, y * 14.0, 20);
    let mut colour =
        rgb(palette.zenith).lerp(&rgb(palette.horizon), lowness.clamp(0.0, 1.0).powi(2));
    for (nearness, row) in ROWS.iter().enumerate() {
        if let Some(facade) = row.facade_at(x, y, nearness) {
            colour = facade.colour(palette).lerp(&mist, row.haze);
        }
    }
    let ground_fog = ((y - 0.88) / 0.11).clamp(0.0, 1.0);
    colour.lerp(&(mist * 0.6), ground_fog)
}

impl Row {
    /// `None` above the roofs and between the towers. `nearness` is the row's index.
    fn facade_at(&self, x: f32, y: f32, nearness: usize) -> Option<Facade> {
        // The sine makes the towers differ in width.
        let along = x * self.towers + 0.3 * (x * self.towers * 1.7).sin();
        let tower = along as i32;
        let across = along.fract();
        let seed = 21 + nearness as u32;

        let tallest = 0.13 + 0.09 * nearness as f32;
        let mut roof = self.roofline - white_noise(tower, 0, seed).powi(2) * tallest;
        let is_on_shoulder = (across - 0.45).abs() > 0.25;
        if is_on_shoulder {
            roof += 0.02 * white_noise(tower, 3, seed);
        }
        (y > roof && across < 0.9).then_some(Facade {
            tower,
            seed,
            across,
            storey: (y - roof) * self.towers * 5.0,
        })
    }
}

impl Facade {
    fn colour(&self, palette: &Palette) -> Srgb {
        let wall = rgb(palette.wall) * (1.2 - self.across * 0.5);
        let columns = (8.0 + 4.0 * white_noise(self.tower, 1, self.seed)).floor();
        let column = self.across * columns;
        let glass = match palette.windows {
            // The top storey is a parapet.
            _ if self.storey < 1.0 => None,
            Windows::Lamplit => self.lamp_behind(column),
            Windows::Glass(colour) => Some(rgb(colour)),
        };
        let Some(glass) = glass else {
            return wall;
        };
        let within_width = coverage(0.3 - (column.fract() - 0.5).abs(), 0.2);
        let within_height = coverage(0.26 - (self.storey.fract() - 0.5).abs(), 0.2);
        wall.lerp(&glass, within_width * within_height)
    }

    /// The light in a window, if it is on. Some towers, and some floors, are busier than others.
    fn lamp_behind(&self, column: f32) -> Option<Srgb> {
        let pane = self.tower * 20 + column as i32;
        let floor = self.storey as i32;
        let tower_occupancy = white_noise(self.tower, 2, self.seed);
        let floor_occupancy = white_noise(self.tower, floor, self.seed).powi(4);
        let share_lit = 0.12 + 0.3 * tower_occupancy + 0.2 * floor_occupancy;
        if white_noise(pane, floor, self.seed) >= share_lit {
            return None;
        }
        let coolness = white_noise(pane, floor, 30).powi(3);
        let brightness = 0.55 + 0.45 * white_noise(pane, floor, 31);
        Some(rgb(0xff_c873).lerp(&rgb(0xd6_e6ff), coolness) * brightness)
    }
}
