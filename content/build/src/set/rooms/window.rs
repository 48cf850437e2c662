//! A window's glazing bars, and the view that is painted far outside it.

use anyhow::Result;
use nalgebra::{Point3, Vector3};
use nightcap_drama::set::Finish;
use nightcap_model::Mesh;

use crate::set::builder::{SetBuilder, plain_finish};
use crate::set::geometry::{Mapping, Rectangle, add_box};

/// Panes are as near to this width as fits.
const PANE_METRES: f32 = 0.85;
const UPRIGHT_HALF_WIDTH_METRES: f32 = 0.018;
const UPRIGHT_HALF_DEPTH_METRES: f32 = 0.025;
const RAIL_HALF_HEIGHT_METRES: f32 = 0.016;
const RAIL_HALF_DEPTH_METRES: f32 = 0.02;
/// From -1 at the window's bottom to 1 at its top.
const RAIL_HEIGHTS: [f32; 3] = [-0.98, 0.55, 0.98];

/// The view is painted on an arc this far off, so that both eyes see it alike.
const VIEW_DISTANCE_METRES: f32 = 30.0;
const VIEW_RADIANS: f32 = 2.9;
const VIEW_FACETS: usize = 12;
/// How far the arc reaches below the window, as a share of its distance.
const VIEW_DROP: f32 = 0.72;
/// Its whole height, as a share of its distance.
const VIEW_HEIGHT: f32 = 1.45;
const VIEW_GLOW: f32 = 1.7;
/// The bottom of a view's texture, where the skylines have only haze.
const HAZE_UV: [f32; 2] = [0.5, 0.995];

/// Where a window is.
pub struct Window {
    /// Halfway up one edge.
    pub left: Point3<f32>,
    /// From that edge to the other.
    pub width: Vector3<f32>,
    pub height: f32,
    /// A unit vector toward the view.
    pub outward: Vector3<f32>,
}

impl Window {
    /// `view` names the texture that is seen through it.
    pub fn add_to(&self, builder: &mut SetBuilder, view: &str) -> Result<()> {
        builder.add_fixed(self.bars(), &plain_finish("#1e2023", 0.6), None)?;
        let glowing = Finish {
            texture: Some(view.into()),
            glow: Some(VIEW_GLOW),
            ..Finish::default()
        };
        builder.add_backdrop(self.view(), &glowing)
    }

    fn bars(&self) -> Mesh {
        let mut bars = Mesh::default();
        let half_height = Vector3::y() * self.height / 2.0;

        let panes = (self.width.norm() / PANE_METRES).round().max(1.0);
        let half_section = self.width.normalize() * UPRIGHT_HALF_WIDTH_METRES
            + self.outward * UPRIGHT_HALF_DEPTH_METRES;
        for upright in 0..=panes as usize {
            let middle = self.left + self.width * upright as f32 / panes;
            add_box(
                &mut bars,
                middle - half_section - half_height,
                middle + half_section + half_height,
            );
        }

        let out = self.outward * RAIL_HALF_DEPTH_METRES;
        let up = Vector3::y() * RAIL_HALF_HEIGHT_METRES;
        for share in RAIL_HEIGHTS {
            let start = self.left + half_height * share;
            add_box(&mut bars, start - out - up, start + self.width + out + up);
        }
        bars
    }

    /// It has no light but its own glow.
    fn view(&self) -> Mesh {
        let mut view = Mesh::default();
        for facet in 0..VIEW_FACETS {
            self.add_facet(&mut view, facet);
        }
        self.add_ground(&mut view);
        for vertex in &mut view.vertices {
            vertex.light = [0.0; 3];
        }
        view
    }

    /// One flat piece of the arc, with its own strip of the texture.
    fn add_facet(&self, view: &mut Mesh, facet: usize) {
        let first = view.vertices.len();
        let rectangle = Rectangle {
            corner: self.foot_of(facet),
            across: self.foot_of(facet + 1) - self.foot_of(facet),
            up: Vector3::y() * VIEW_DISTANCE_METRES * VIEW_HEIGHT,
        };
        rectangle.add_to(view, Mapping::Stretched);
        for vertex in &mut view.vertices[first..] {
            vertex.uv[0] = (vertex.uv[0] + facet as f32) / VIEW_FACETS as f32;
        }
    }

    /// The haze that the towers stand in, for whoever looks steeply down.
    fn add_ground(&self, view: &mut Mesh) {
        let first = view.vertices.len();
        let mut middle = self.centre();
        middle.y = self.foot_of(0).y;
        let ground = Rectangle {
            corner: middle - Vector3::new(1.0, 0.0, 1.0) * VIEW_DISTANCE_METRES,
            across: Vector3::z() * VIEW_DISTANCE_METRES * 2.0,
            up: Vector3::x() * VIEW_DISTANCE_METRES * 2.0,
        };
        ground.add_to(view, Mapping::Stretched);
        for vertex in &mut view.vertices[first..] {
            vertex.uv = HAZE_UV;
        }
    }

    /// The bottom left corner of one of the arc's facets.
    fn foot_of(&self, facet: usize) -> Point3<f32> {
        let angle = (facet as f32 / VIEW_FACETS as f32 - 0.5) * VIEW_RADIANS;
        let (sine, cosine) = angle.sin_cos();
        let rightward = self.outward.cross(&Vector3::y());
        let direction = self.outward * cosine + rightward * sine - Vector3::y() * VIEW_DROP;
        self.centre() + direction * VIEW_DISTANCE_METRES
    }

    fn centre(&self) -> Point3<f32> {
        self.left + self.width / 2.0
    }
}
