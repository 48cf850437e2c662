//! The textures of floors, wood and paper.

use super::colour::{Srgb, coverage, rgb};
use super::noise::{clouds, white_noise};

/// Floorboards, whose joints are staggered from row to row.
pub fn oak(x: f32, y: f32) -> Srgb {
    const ROWS: f32 = 14.0;
    let row = (y * ROWS) as i32;
    let across = (y * ROWS).fract();
    // Each row is two boards long.
    let along = (x + white_noise(row, 0, 1)).fract() * 2.0;
    let board = (row * 2 + along as i32) as u32;

    let wander = 1.6 * clouds(along * 2.0, across, board);
    let figure = clouds(along * 2.5, across * 9.0 + wander, board + 50);
    let fibres = clouds(along * 30.0, across * 60.0, board);
    let grain = figure * 0.1 + fibres * 0.04;

    let clear_of_side = coverage(across - 0.012, 0.02);
    let clear_of_end = coverage(along.fract() - 0.002, 0.003);
    let seam_shade = 0.55 + 0.45 * clear_of_side.min(clear_of_end);

    let tint = rgb(0x9a_744e).lerp(&rgb(0x84_5c3b), white_noise(board as i32, 1, 2));
    tint * (1.0 + grain) * seam_shade
}

/// Dark wood with a long grain.
pub fn walnut(x: f32, y: f32) -> Srgb {
    let grain = clouds(x * 2.0, y * 40.0, 3);
    rgb(0x5b_3d28) * (1.0 + 0.16 * grain)
}

/// A pale pile, which takes its colour from the finish.
pub fn carpet(x: f32, y: f32) -> Srgb {
    let pile = clouds(x * 190.0, y * 190.0, 4);
    Srgb::repeat(0.9 + 0.1 * pile)
}

/// Square tiles with dark grout.
pub fn tile(x: f32, y: f32) -> Srgb {
    const TILES: f32 = 6.0;
    let from_edge = (x * TILES).fract().min((y * TILES).fract());
    let clear_of_grout = coverage(from_edge - 0.015, 0.01);
    let mottle = clouds(x * 9.0, y * 9.0, 5);
    rgb(0xc4_bfb4) * (0.6 + 0.4 * clear_of_grout + 0.03 * mottle)
}

/// A decorator's card of paint samples, from cream to brown.
pub fn swatches(_x: f32, y: f32) -> Srgb {
    const BANDS: f32 = 6.0;
    let darkness = (y * BANDS).floor() / (BANDS - 1.0);
    let sample = rgb(0xf0_e6d2).lerp(&rgb(0x8a_6a48), darkness);
    let gap = coverage(0.06 - (y * BANDS).fract(), 0.02);
    sample.lerp(&rgb(0xff_ffff), gap)
}

/// What a frame holds until the program has photographed the cast for it.
pub fn blank_portrait(_x: f32, y: f32) -> Srgb {
    rgb(0xb8_b2a4) * (1.0 - 0.4 * y)
}
