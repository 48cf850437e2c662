//! Text and panels over the picture: flat on a window, or on a sheet that floats before a headset.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use nalgebra::{Isometry3, Matrix4, Vector2, Vector3};

use crate::font::{ATLAS, Font, SOLID};

pub(crate) const MOST_CORNERS: usize = 6 * 8000;
const LINE_SPACING: f32 = 1.12;
/// Captions float about as far off as the people who speak them, so that the eyes need not refocus.
const SHEET_METRES: f32 = 1.35;
const SHEET_DISTANCE_METRES: f32 = 1.3;

/// Linear, with the opacity last.
pub type Colour = [f32; 4];

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Corner {
    /// On the canvas, and then in the atlas.
    pub position: [f32; 4],
    pub colour: Colour,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Centre,
}

#[derive(Clone, Copy)]
pub struct TextStyle {
    pub size: f32,
    pub colour: Colour,
    pub align: Align,
    /// Lines wrap at this width.
    pub width: f32,
    /// A panel behind each line.
    pub backing: Option<Colour>,
}

/// A canvas [`Overlay::HEIGHT`] high, with its origin at the top left.
pub struct Overlay {
    font: Font,
    width: f32,
    sheet: Option<Isometry3<f32>>,
    /// Further canvases in the world: the first corner of each, and where it is.
    added: Vec<(usize, Matrix4<f32>)>,
    pub(crate) corners: Vec<Corner>,
}

impl Overlay {
    pub const HEIGHT: f32 = 720.0;

    pub fn new(font: Font) -> Overlay {
        Overlay {
            font,
            width: Overlay::HEIGHT,
            sheet: None,
            added: Vec::with_capacity(4),
            corners: Vec::with_capacity(MOST_CORNERS),
        }
    }

    pub fn width(&self) -> f32 {
        self.width
    }

    /// Starts afresh, to cover a window of this width over height.
    pub fn begin_flat(&mut self, aspect: f32) {
        (self.width, self.sheet) = (Overlay::HEIGHT * aspect, None);
        self.corners.clear();
        self.added.clear();
    }

    /// Starts afresh, on a sheet in front of this head. It follows the head's turning by the share given.
    pub fn begin_floating(&mut self, head: Isometry3<f32>, following: f32) {
        let rotation = self
            .sheet
            .and_then(|sheet| sheet.rotation.try_slerp(&head.rotation, following, 1e-6))
            .unwrap_or(head.rotation);
        (self.width, self.sheet) = (
            Overlay::HEIGHT * 1.1,
            Some(Isometry3::from_parts(head.translation, rotation)),
        );
        self.corners.clear();
        self.added.clear();
    }

    /// What follows is drawn on a canvas of its own, with its origin at this pose and so many metres to a unit.
    pub(crate) fn add_sheet(&mut self, pose: Isometry3<f32>, metres: f32) {
        let scale = Matrix4::new_nonuniform_scaling(&Vector3::new(metres, -metres, 1.0));
        self.added
            .push((self.corners.len(), pose.to_homogeneous() * scale));
    }

    /// Each canvas's corners and its transform, which leads into the world or else straight to the screen.
    pub(crate) fn canvases(&self) -> impl Iterator<Item = (Range<usize>, Matrix4<f32>, bool)> {
        let end = |index: usize| {
            self.added
                .get(index)
                .map_or(self.corners.len(), |(first, _)| *first)
        };
        let added = self
            .added
            .iter()
            .enumerate()
            .map(move |(index, (first, transform))| (*first..end(index + 1), *transform, true));
        [(0..end(0), self.transform(), self.sheet.is_some())]
            .into_iter()
            .chain(added)
            .filter(|(corners, ..)| !corners.is_empty())
    }

    fn transform(&self) -> Matrix4<f32> {
        let centred = Matrix4::new_translation(&Vector3::new(
            -self.width / 2.0,
            -Overlay::HEIGHT / 2.0,
            0.0,
        ));
        let Some(sheet) = self.sheet else {
            return centred.append_nonuniform_scaling(&Vector3::new(
                2.0 / self.width,
                2.0 / Overlay::HEIGHT,
                1.0,
            ));
        };
        let scale = SHEET_METRES / self.width;
        sheet.to_homogeneous()
            * centred
                .append_nonuniform_scaling(&Vector3::new(scale, -scale, 1.0))
                .append_translation(&(-Vector3::z() * SHEET_DISTANCE_METRES))
    }

    /// `[left, top, right, bottom]`.
    pub fn panel(&mut self, bounds: [f32; 4], colour: Colour) {
        quad(&mut self.corners, bounds, [SOLID as f32 / 2.0; 4], colour);
    }

    fn facet(&mut self, points: [Vector2<f32>; 4], colour: Colour) {
        let [across, down] = ATLAS.map(|side| SOLID as f32 / 2.0 / side as f32);
        if self.corners.len() < MOST_CORNERS {
            self.corners.extend([0, 1, 2, 0, 2, 3].map(|at| Corner {
                position: [points[at].x, points[at].y, across, down],
                colour,
            }));
        }
    }

    pub fn line(&mut self, from: [f32; 2], to: [f32; 2], width: f32, colour: Colour) {
        let (from, to) = (Vector2::from(from), Vector2::from(to));
        let side = Vector2::new(from.y - to.y, to.x - from.x)
            .try_normalize(1e-6)
            .unwrap_or_default()
            * width
            / 2.0;
        self.facet([from + side, to + side, to - side, from - side], colour);
    }

    /// With an inner radius of 0 it is a disc.
    pub fn ring(&mut self, centre: [f32; 2], [inner, outer]: [f32; 2], colour: Colour) {
        const SIDES: u8 = 24;
        let point = |side: u8, radius: f32| {
            Vector2::from(centre)
                + nightcap_drama::set::forward(
                    f32::from(side) / f32::from(SIDES) * std::f32::consts::TAU,
                ) * radius
        };
        (0..SIDES).for_each(|side| {
            self.facet(
                [
                    point(side, inner),
                    point(side, outer),
                    point(side + 1, outer),
                    point(side + 1, inner),
                ],
                colour,
            )
        });
    }

    pub fn height_of(&self, text: &str, style: &TextStyle) -> f32 {
        self.font.lines(text, style.width / style.size).count() as f32 * style.size * LINE_SPACING
    }

    /// `x` is the left edge or the middle, and `y` the top. Returns the bottom.
    pub fn text(&mut self, text: &str, [x, mut y]: [f32; 2], style: &TextStyle) -> f32 {
        let TextStyle { size, colour, .. } = *style;
        for (line, width) in self.font.lines(text, style.width / size) {
            let mut pen = if style.align == Align::Centre {
                x - width * size / 2.0
            } else {
                x
            };
            if let Some(backing) = style.backing.filter(|_| !line.is_empty()) {
                quad(
                    &mut self.corners,
                    [
                        pen - size * 0.3,
                        y,
                        pen + (width + 0.3) * size,
                        y + size * LINE_SPACING,
                    ],
                    [SOLID as f32 / 2.0; 4],
                    backing,
                );
            }
            for glyph in line.chars().map(|c| self.font.glyph(c)) {
                let [left, top, right, bottom] = glyph.bounds.map(|share| share * size);
                let lift = y + size * (LINE_SPACING - 1.0) / 2.0;
                quad(
                    &mut self.corners,
                    [pen + left, lift + top, pen + right, lift + bottom],
                    glyph.in_atlas,
                    colour,
                );
                pen += glyph.advance * size;
            }
            y += size * LINE_SPACING;
        }
        y
    }
}

fn quad(corners: &mut Vec<Corner>, bounds: [f32; 4], in_atlas: [f32; 4], colour: Colour) {
    if corners.len() < MOST_CORNERS && bounds[2] > bounds[0] {
        let corner = |(x, y): (usize, usize)| Corner {
            position: [
                bounds[x],
                bounds[y],
                in_atlas[x] / ATLAS[0] as f32,
                in_atlas[y] / ATLAS[1] as f32,
            ],
            colour,
        };
        corners.extend([(0, 1), (2, 1), (2, 3), (0, 1), (2, 3), (0, 3)].map(corner));
    }
}
