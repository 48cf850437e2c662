//! Colours, noise, and the textures that are generated rather than fetched.

use anyhow::{Context, Result, bail};
use image::{Rgba, RgbaImage};
use nalgebra::Vector3;
use nightcap_drama::did_you_mean;

/// In sRGB, from 0 to 1.
type Paint = Vector3<f32>;

pub(crate) fn hex(colour: &str) -> Result<Paint> {
    let digits = colour
        .strip_prefix('#')
        .filter(|digits| digits.len() == 6)
        .and_then(|digits| u32::from_str_radix(digits, 16).ok());
    Ok(rgb(digits.with_context(|| {
        format!("`{colour}` is not a colour; write it like \"#a0522d\"")
    })?))
}

fn rgb(number: u32) -> Paint {
    Paint::from([16, 8, 0].map(|shift| (number >> shift & 255) as f32 / 255.0))
}

pub(crate) fn linear(paint: Paint) -> Vector3<f32> {
    paint.map(|channel| {
        if channel <= 0.04045 {
            channel / 12.92
        } else {
            ((channel + 0.055) / 1.055).powf(2.4)
        }
    })
}

/// From 0 to 1, and always the same for the same three numbers.
pub(crate) fn speck(x: i32, y: i32, seed: u32) -> f32 {
    let mut mixed = (x as u32).wrapping_mul(0x27d4_eb2d)
        ^ (y as u32).wrapping_mul(0x1656_67b1)
        ^ seed.wrapping_mul(0x9e37_79b9);
    for factor in [0x85eb_ca6b, 0xc2b2_ae35] {
        mixed = (mixed ^ (mixed >> 15)).wrapping_mul(factor);
    }
    (mixed >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise from -1 to 1, with finer detail laid over it.
pub(crate) fn clouds(x: f32, y: f32, seed: u32) -> f32 {
    let octave = |scale: f32| {
        let (x, y) = (x * scale, y * scale);
        let [across, down] =
            [x - x.floor(), y - y.floor()].map(|share| share * share * (3.0 - 2.0 * share));
        let [a, b, c, d] = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, below)| {
            speck(
                x.floor() as i32 + right,
                y.floor() as i32 + below,
                seed + scale as u32,
            )
        });
        ((a + (b - a) * across) * (1.0 - down) + (c + (d - c) * across) * down - 0.5) / scale
    };
    (octave(1.0) + octave(2.0) + octave(4.0)) / 0.875
}

fn edge(distance: f32, softness: f32) -> f32 {
    (0.5 + distance / softness).clamp(0.0, 1.0)
}

/// Each texture's name, its size in pixels, and its colour at a place from (0, 0), top left, to (1, 1).
type Texture = (&'static str, [u32; 2], fn(f32, f32) -> Paint);
const TEXTURES: [Texture; 11] = [
    ("oak", [1024, 1024], oak),
    ("walnut", [256, 256], |x, y| {
        rgb(0x5b_3d28) * (1.0 + 0.16 * clouds(x * 2.0, y * 40.0, 3))
    }),
    ("carpet", [512, 512], |x, y| {
        Paint::repeat(0.9 + 0.1 * clouds(x * 190.0, y * 190.0, 4))
    }),
    ("tile", [512, 512], |x, y| {
        rgb(0xc4_bfb4)
            * (0.6
                + 0.4 * edge((x * 6.0).fract().min((y * 6.0).fract()) - 0.015, 0.01)
                + 0.03 * clouds(x * 9.0, y * 9.0, 5))
    }),
    ("skyline", [2048, 1024], |x, y| skyline(x, y, false)),
    ("skyline_morning", [2048, 1024], |x, y| skyline(x, y, true)),
    ("swatches", [128, 128], |_, y| {
        rgb(0xf0_e6d2)
            .lerp(&rgb(0x8a_6a48), (y * 6.0).floor() / 5.0)
            .lerp(&rgb(0xff_ffff), edge(0.06 - (y * 6.0).fract(), 0.02))
    }),
    ("painting_harbour", [768, 512], harbour),
    ("painting_ember", [420, 512], |x, y| {
        fields(
            x,
            y,
            0x5a_1614,
            [
                (0.07, 0.5, 0xd9_6a24),
                (0.56, 0.62, 0xe8_b04a),
                (0.68, 0.93, 0x2a_1216),
            ],
        )
    }),
    ("painting_field", [640, 448], |x, y| {
        fields(
            x,
            y,
            0xd8_cfb8,
            [
                (0.08, 0.44, 0x9d_b4b8),
                (0.47, 0.6, 0xc9_9a3e),
                (0.62, 0.92, 0x4c_5e44),
            ],
        )
    }),
    // A frame's picture until the program has photographed the cast for it.
    ("portrait", [96, 128], |_, y| {
        rgb(0xb8_b2a4) * (1.0 - 0.4 * y)
    }),
];

pub(crate) fn texture(name: &str) -> Result<RgbaImage> {
    let Some((_, [width, height], paint)) = TEXTURES.iter().find(|(known, ..)| *known == name)
    else {
        bail!(
            "there is no texture `{name}`; {}",
            did_you_mean(name, TEXTURES.iter().map(|(name, ..)| *name)).unwrap_or_default()
        );
    };
    Ok(RgbaImage::from_fn(*width, *height, |x, y| {
        let colour = paint(
            (x as f32 + 0.5) / *width as f32,
            (y as f32 + 0.5) / *height as f32,
        )
        .map(|channel| (channel * 255.0) as u8);
        Rgba([colour.x, colour.y, colour.z, 255])
    }))
}

/// Two metres of floorboards.
fn oak(x: f32, y: f32) -> Paint {
    let (row, across) = ((y * 14.0) as i32, (y * 14.0).fract());
    let along = (x + speck(row, 0, 1)).fract() * 2.0;
    let board = (row * 2 + along as i32) as u32;
    let grain = clouds(
        along * 2.5,
        across * 9.0 + 1.6 * clouds(along * 2.0, across, board),
        board + 50,
    ) * 0.1
        + clouds(along * 30.0, across * 60.0, board) * 0.04;
    let seam = edge(across - 0.012, 0.02).min(edge(along.fract() - 0.002, 0.003));
    rgb(0x9a_744e).lerp(&rgb(0x84_5c3b), speck(board as i32, 1, 2))
        * (1.0 + grain)
        * (0.55 + 0.45 * seam)
}

fn brushed(x: f32, y: f32) -> f32 {
    1.0 + 0.09 * clouds(x * 14.0, y * 70.0, 8) + 0.06 * clouds(x * 7.0, y * 6.0, 9)
}

/// Soft blocks of colour, each from one height to another, on a ground.
fn fields(x: f32, y: f32, ground: u32, blocks: [(f32, f32, u32); 3]) -> Paint {
    let (wavy_x, wavy_y) = (
        x + 0.012 * clouds(x * 9.0, y * 22.0, 6),
        y + 0.014 * clouds(x * 16.0, y * 9.0, 7),
    );
    let over = |under: Paint, (top, bottom, colour): &(f32, f32, u32)| {
        under.lerp(
            &rgb(*colour),
            edge(
                (wavy_y - top)
                    .min(bottom - wavy_y)
                    .min(0.43 - (wavy_x - 0.5).abs()),
                0.025,
            ),
        )
    };
    blocks.iter().fold(rgb(ground), over) * brushed(x, y)
}

/// A low sun over water, and two boats that are not going the same way.
fn harbour(x: f32, y: f32) -> Paint {
    let (dab_x, dab_y) = (
        x + 0.012 * clouds(x * 12.0, y * 60.0, 10),
        y + 0.012 * clouds(x * 9.0, y * 24.0, 11),
    );
    let sky = rgb(0x3f_5f78).lerp(
        &rgb(0xe9_b583),
        (dab_y / 0.55 + 0.2 * clouds(x * 3.0, y * 9.0, 12)).clamp(0.0, 1.0),
    );
    let sky = sky.lerp(
        &rgb(0xd8_4f2a),
        edge(0.06 - ((dab_x - 0.64) * 1.5).hypot(dab_y - 0.38), 0.012),
    );
    let glitter = edge(
        0.04 + 0.07 * clouds(x * 6.0, y * 70.0, 13) - (x - 0.64).abs(),
        0.04,
    ) * (1.2 - y);
    let sea = rgb(0x4d_7886)
        .lerp(
            &rgb(0x16_3040),
            (y - 0.56) * 2.0 + 0.25 * clouds(x * 5.0, y * 50.0, 14),
        )
        .lerp(&rgb(0xee_8d4c), glitter);
    let boat = |under: Paint, (mast, water, size): &(f32, f32, f32)| {
        let (across, up) = (
            (dab_x - mast) / size.abs() * size.signum(),
            (water - dab_y) / size.abs(),
        );
        let hull = edge((0.3 + up - across.abs()).min(0.14 - up).min(up), 0.04);
        under
            .lerp(
                &rgb(0xf0_e6d2),
                edge(across.min(0.3 * (1.25 - up) - across).min(up - 0.2), 0.03),
            )
            .lerp(&rgb(0x14_1c24), hull)
    };
    [(0.24, 0.76, -0.25), (0.45, 0.63, 0.13)]
        .iter()
        .fold(sky.lerp(&sea, edge(dab_y - 0.56, 0.008)), boat)
        * brushed(x, y)
}

/// Three rows of towers by night or by day, the nearest last.
fn skyline(x: f32, y: f32, is_day: bool) -> Paint {
    let [zenith, horizon, wall, mist] = if is_day {
        [0x7f_aee0, 0xf6_e8d2, 0x8a_837c, 0xc9_d3dc]
    } else {
        [0x07_0b1c, 0x4a_3a52, 0x0b_0d16, 0x2e_2a42]
    }
    .map(rgb);
    let mut colour = zenith.lerp(
        &horizon,
        (y / 0.55 + 0.08 * clouds(x * 7.0, y * 14.0, 20))
            .clamp(0.0, 1.0)
            .powi(2),
    );
    for (row, (count, roofline, haze)) in [(61.0, 0.5, 0.6), (37.0, 0.55, 0.3), (19.0, 0.68, 0.08)]
        .into_iter()
        .enumerate()
    {
        let along = x * count + 0.3 * (x * count * 1.7).sin();
        let (tower, across, seed) = (along as i32, along.fract(), 21 + row as u32);
        let roof = roofline - speck(tower, 0, seed).powi(2) * (0.13 + 0.09 * row as f32)
            + if (across - 0.45).abs() > 0.25 {
                0.02 * speck(tower, 3, seed)
            } else {
                0.0
            };
        if y > roof && across < 0.9 {
            let (column, storey) = (
                across * (8.0 + 4.0 * speck(tower, 1, seed)).floor(),
                (y - roof) * count * 5.0,
            );
            let [pane, floor] = [tower * 20 + column as i32, storey as i32];
            let share_lit =
                0.12 + 0.3 * speck(tower, 2, seed) + 0.2 * speck(tower, floor, seed).powi(4);
            let is_lit = (is_day || speck(pane, floor, seed) < share_lit) && floor > 0;
            let window = edge(0.3 - (column.fract() - 0.5).abs(), 0.2)
                * edge(0.26 - (storey.fract() - 0.5).abs(), 0.2)
                * f32::from(u8::from(is_lit));
            let lamp = rgb(0xff_c873).lerp(&rgb(0xd6_e6ff), speck(pane, floor, 30).powi(3))
                * (0.55 + 0.45 * speck(pane, floor, 31));
            let glass = if is_day { rgb(0x4b_5f74) } else { lamp };
            colour = (wall * (1.2 - across * 0.5))
                .lerp(&glass, window)
                .lerp(&mist, haze);
        }
    }
    colour.lerp(&(mist * 0.6), ((y - 0.88) / 0.11).clamp(0.0, 1.0))
}
