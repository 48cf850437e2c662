//! Turns text, panels, lines and rings into triangles, and says where they are shown.

use std::f32::consts::TAU;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use nalgebra::{Isometry3, Matrix4, Vector2, Vector3};
use nightcap_drama::set;

use super::font::{ATLAS_HEIGHT, ATLAS_WIDTH, Font, SOLID_PIXELS};
use super::rect::Rect;
use super::style::{Align, Colour, TextStyle};
use crate::math::blend;

/// A quad's corners, as two triangles.
const QUAD_TRIANGLES: [usize; 6] = [0, 1, 2, 0, 2, 3];
/// Whatever is drawn beyond this is left out.
pub(crate) const MOST_VERTICES: usize = QUAD_TRIANGLES.len() * 8000;
/// The middle of the atlas's solid square, in pixels.
const SOLID_TEXEL: f32 = SOLID_PIXELS as f32 / 2.0;
const RING_SEGMENTS: u8 = 24;

/// In multiples of the text's size.
const LINE_SPACING: f32 = 1.12;
/// How far a line's backing reaches beyond each end, in multiples of the text's size.
const BACKING_MARGIN: f32 = 0.3;

const FLOATING_ASPECT: f32 = 1.1;
const FLOATING_WIDTH_METRES: f32 = 1.35;
/// Captions float about as far off as the people who speak them, so that the eyes need not refocus.
const FLOATING_DISTANCE_METRES: f32 = 1.3;

/// A corner of a triangle, as the shader takes it.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct OverlayVertex {
    /// In its sheet's units. The shader reads this and `uv` as one attribute.
    pub position: [f32; 2],
    /// In the font's atlas, from 0 to 1.
    pub uv: [f32; 2],
    pub colour: Colour,
}

/// Where a sheet's transform leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SheetSpace {
    /// Straight to clip space.
    Screen,
    /// To the life-size space round the visitor.
    World,
}

/// A run of the overlay's vertices that lie in one plane.
pub(crate) struct Sheet {
    pub vertices: Range<usize>,
    pub transform: Matrix4<f32>,
    pub space: SheetSpace,
}

/// A further sheet in the world, which holds the vertices from its first until the next sheet's.
struct ExtraSheet {
    first_vertex: usize,
    transform: Matrix4<f32>,
}

/// A canvas [`Overlay::HEIGHT`] high, with its origin at the top left.
///
/// It is begun afresh in each frame, and drawing on it allocates nothing.
pub struct Overlay {
    font: Font,
    width: f32,
    /// The head that the canvas floats before, or `None` when it is flat on a window.
    anchor: Option<Isometry3<f32>>,
    extra_sheets: Vec<ExtraSheet>,
    vertices: Vec<OverlayVertex>,
}

impl Overlay {
    /// The canvas's height in its own units, whatever the size of the window.
    pub const HEIGHT: f32 = 720.0;

    /// An empty square canvas.
    pub fn new(font: Font) -> Overlay {
        Overlay {
            font,
            width: Overlay::HEIGHT,
            anchor: None,
            extra_sheets: Vec::with_capacity(4),
            vertices: Vec::with_capacity(MOST_VERTICES),
        }
    }

    /// In the canvas's units. It depends on how the canvas was last begun.
    pub fn width(&self) -> f32 {
        self.width
    }

    /// Starts afresh, to cover a window of this width over height.
    pub fn begin_flat(&mut self, aspect: f32) {
        self.begin(aspect, None);
    }

    /// Starts afresh, floating in front of this head. It follows the head's turning by the share
    /// given, since text that is fixed to the head is hard to read.
    pub fn begin_floating(&mut self, head: Isometry3<f32>, following: f32) {
        let rotation = match self.anchor {
            Some(anchor) => blend(anchor.rotation, head.rotation, following),
            None => head.rotation,
        };
        let anchor = Isometry3::from_parts(head.translation, rotation);
        self.begin(FLOATING_ASPECT, Some(anchor));
    }

    fn begin(&mut self, aspect: f32, anchor: Option<Isometry3<f32>>) {
        self.width = Overlay::HEIGHT * aspect;
        self.anchor = anchor;
        self.vertices.clear();
        self.extra_sheets.clear();
    }

    /// Fills `[left, top, right, bottom]`.
    pub fn panel(&mut self, bounds: [f32; 4], colour: Colour) {
        push_panel(&mut self.vertices, bounds.into(), colour);
    }

    /// Draws a straight line with square ends.
    pub fn line(&mut self, from: [f32; 2], to: [f32; 2], width: f32, colour: Colour) {
        let from = Vector2::from(from);
        let to = Vector2::from(to);
        let across = Vector2::new(from.y - to.y, to.x - from.x);
        let edge = across.try_normalize(1e-6).unwrap_or_default() * width / 2.0;
        self.fill([from + edge, to + edge, to - edge, from - edge], colour);
    }

    /// Fills between an inner and an outer radius. With an inner radius of 0 it is a disc.
    pub fn ring(&mut self, centre: [f32; 2], [inner, outer]: [f32; 2], colour: Colour) {
        let point = |segment: u8, radius: f32| {
            let angle = f32::from(segment) / f32::from(RING_SEGMENTS) * TAU;
            Vector2::from(centre) + set::forward(angle) * radius
        };
        for segment in 0..RING_SEGMENTS {
            let corners = [
                point(segment, inner),
                point(segment, outer),
                point(segment + 1, outer),
                point(segment + 1, inner),
            ];
            self.fill(corners, colour);
        }
    }

    /// How much room [`Overlay::text`] would take, from top to bottom.
    pub fn height_of(&self, text: &str, style: &TextStyle) -> f32 {
        let lines = self.font.wrap(text, style.width / style.size);
        lines.count() as f32 * style.size * LINE_SPACING
    }

    /// Writes wrapped text. `x` is its left edge or its middle. Returns its bottom.
    pub fn text(&mut self, text: &str, [x, mut top]: [f32; 2], style: &TextStyle) -> f32 {
        let size = style.size;
        for line in self.font.wrap(text, style.width / size) {
            let mut pen = match style.align {
                Align::Left => x,
                Align::Centre => x - line.width * size / 2.0,
            };
            let bottom = top + size * LINE_SPACING;
            if let Some(backing) = style.backing
                && !line.text.is_empty()
            {
                let left = pen - size * BACKING_MARGIN;
                let right = pen + (line.width + BACKING_MARGIN) * size;
                push_panel(
                    &mut self.vertices,
                    Rect {
                        left,
                        top,
                        right,
                        bottom,
                    },
                    backing,
                );
            }
            let letters_top = top + size * (LINE_SPACING - 1.0) / 2.0;
            for character in line.text.chars() {
                let glyph = self.font.glyph(character);
                let bounds = glyph.bounds.map(|share| share * size);
                let bounds = bounds.moved(pen, letters_top);
                push_rect(&mut self.vertices, bounds, glyph.in_atlas, style.colour);
                pen += glyph.advance * size;
            }
            top = bottom;
        }
        top
    }

    fn fill(&mut self, corners: [Vector2<f32>; 4], colour: Colour) {
        let corners = corners.map(|corner| vertex(corner.into(), [SOLID_TEXEL; 2], colour));
        push_quad(&mut self.vertices, corners);
    }

    /// What follows is drawn on a sheet of its own in the world, with its origin at this pose.
    pub(crate) fn begin_sheet(&mut self, pose: Isometry3<f32>, metres_per_unit: f32) {
        let scale = Vector3::new(metres_per_unit, -metres_per_unit, 1.0);
        self.extra_sheets.push(ExtraSheet {
            first_vertex: self.vertices.len(),
            transform: pose.to_homogeneous() * Matrix4::new_nonuniform_scaling(&scale),
        });
    }

    /// The triangles of all the sheets.
    pub(crate) fn vertices(&self) -> &[OverlayVertex] {
        &self.vertices
    }

    /// The sheets that have anything on them, in the order of drawing.
    pub(crate) fn sheets(&self) -> impl Iterator<Item = Sheet> {
        let start_of_extra = |index: usize| match self.extra_sheets.get(index) {
            Some(sheet) => sheet.first_vertex,
            None => self.vertices.len(),
        };
        let main = self.main_sheet(0..start_of_extra(0));
        let extras = self.extra_sheets.iter().enumerate();
        let extras = extras.map(move |(index, sheet)| Sheet {
            vertices: sheet.first_vertex..start_of_extra(index + 1),
            transform: sheet.transform,
            space: SheetSpace::World,
        });
        std::iter::once(main)
            .chain(extras)
            .filter(|sheet| !sheet.vertices.is_empty())
    }

    fn main_sheet(&self, vertices: Range<usize>) -> Sheet {
        let to_middle = Vector3::new(-self.width / 2.0, -Overlay::HEIGHT / 2.0, 0.0);
        let centred = Matrix4::new_translation(&to_middle);
        let Some(anchor) = self.anchor else {
            let to_clip = Vector3::new(2.0 / self.width, 2.0 / Overlay::HEIGHT, 1.0);
            return Sheet {
                vertices,
                transform: centred.append_nonuniform_scaling(&to_clip),
                space: SheetSpace::Screen,
            };
        };
        let metres_per_unit = FLOATING_WIDTH_METRES / self.width;
        let before_head = centred
            .append_nonuniform_scaling(&Vector3::new(metres_per_unit, -metres_per_unit, 1.0))
            .append_translation(&(-Vector3::z() * FLOATING_DISTANCE_METRES));
        Sheet {
            vertices,
            transform: anchor.to_homogeneous() * before_head,
            space: SheetSpace::World,
        }
    }
}

fn vertex(position: [f32; 2], [texel_x, texel_y]: [f32; 2], colour: Colour) -> OverlayVertex {
    OverlayVertex {
        position,
        uv: [texel_x / ATLAS_WIDTH as f32, texel_y / ATLAS_HEIGHT as f32],
        colour,
    }
}

fn push_panel(vertices: &mut Vec<OverlayVertex>, bounds: Rect, colour: Colour) {
    push_rect(vertices, bounds, Rect::from([SOLID_TEXEL; 4]), colour);
}

/// A rectangle with no width, such as a space's, is left out.
fn push_rect(vertices: &mut Vec<OverlayVertex>, bounds: Rect, texels: Rect, colour: Colour) {
    if bounds.right > bounds.left {
        let corners = [
            vertex([bounds.left, bounds.top], [texels.left, texels.top], colour),
            vertex(
                [bounds.right, bounds.top],
                [texels.right, texels.top],
                colour,
            ),
            vertex(
                [bounds.right, bounds.bottom],
                [texels.right, texels.bottom],
                colour,
            ),
            vertex(
                [bounds.left, bounds.bottom],
                [texels.left, texels.bottom],
                colour,
            ),
        ];
        push_quad(vertices, corners);
    }
}

fn push_quad(vertices: &mut Vec<OverlayVertex>, corners: [OverlayVertex; 4]) {
    if vertices.len() < MOST_VERTICES {
        vertices.extend(QUAD_TRIANGLES.map(|corner| corners[corner]));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SQUARE: [f32; 4] = [0.0, 0.0, 10.0, 10.0];
    const WHITE: Colour = [1.0; 4];

    #[test]
    fn each_sheet_keeps_what_was_drawn_on_it() {
        let mut overlay = Overlay::new(Font::blank());
        overlay.begin_flat(2.0);
        overlay.panel(SQUARE, WHITE);
        overlay.begin_sheet(Isometry3::identity(), 0.001);
        overlay.begin_sheet(Isometry3::identity(), 0.001);
        overlay.line([0.0, 0.0], [5.0, 5.0], 1.0, WHITE);
        let sheets: Vec<_> = overlay
            .sheets()
            .map(|sheet| (sheet.vertices, sheet.space))
            .collect();
        assert_eq!(
            sheets,
            [(0..6, SheetSpace::Screen), (6..12, SheetSpace::World)]
        );
    }

    #[test]
    fn too_much_drawing_does_not_outgrow_the_vertex_buffer() {
        let mut overlay = Overlay::new(Font::blank());
        for _ in 0..MOST_VERTICES {
            overlay.panel(SQUARE, WHITE);
        }
        assert_eq!(overlay.vertices().len(), MOST_VERTICES);
    }
}
