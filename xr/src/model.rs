//! Meshes, materials and skeletons, as `content` builds them and the renderer draws them.

use image::RgbaImage;
use nalgebra::{Point2, Point3};
use serde::{Deserialize, Serialize};

/// A lightmap stores the square root of the light over this.
pub const LIGHTMAP_RANGE: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    pub position: [f32; 3],
    pub normal: [f32; 3],
    pub uv: [f32; 2],
    /// Into the lightmap, whose first texel stands for a light of 1.
    pub light_uv: [f32; 2],
    /// On a baked surface, the light that falls here. On others, how open it is to light.
    pub light: [f32; 3],
    pub joints: [u8; 4],
    pub weights: [f32; 4],
}

impl Vertex {
    pub fn new(position: [f32; 3], normal: [f32; 3], uv: [f32; 2]) -> Vertex {
        Vertex {
            position,
            normal,
            uv,
            light_uv: [0.0; 2],
            light: [1.0; 3],
            joints: [0; 4],
            weights: [1.0, 0.0, 0.0, 0.0],
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shading {
    /// Lit by the lamps as it moves.
    #[default]
    Plain,
    /// It never moves, and its light is stored.
    Baked,
    Skin,
    /// Thin strands, whose edges are blended.
    Hair,
    Eye,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Material {
    /// Linear, with the opacity last.
    pub colour: [f32; 4],
    /// An index into the model's images.
    pub texture: Option<usize>,
    pub roughness: f32,
    pub metal: f32,
    pub glow: f32,
    pub shading: Shading,
}

impl Default for Material {
    fn default() -> Material {
        Material {
            colour: [1.0; 4],
            texture: None,
            roughness: 0.8,
            metal: 0.0,
            glow: 0.0,
            shading: Shading::Plain,
        }
    }
}

/// How far a face shape moves one vertex, and turns its normal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shift {
    pub vertex: u32,
    pub position: [f32; 3],
    pub normal: [f32; 3],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    /// In a set: the name of the prop or door that it moves with, with `.drink` added for a cup's
    /// contents; or empty. A moving mesh has its origin at the middle of its base, or at a door's hinge.
    pub name: String,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    /// Fewer triangles of the same vertices, for a software renderer.
    pub coarse: Option<Vec<u32>>,
    pub material: Material,
    /// Each face shape's name, with its shifts in the order of the vertices.
    pub shapes: Vec<(String, Vec<Shift>)>,
}

/// Parents come before their children. At rest no bone is turned.
#[derive(Clone, Debug, PartialEq)]
pub struct Bone {
    pub name: String,
    pub parent: Option<usize>,
    pub head: Point3<f32>,
}

/// The bounced light at chest height, on a grid over the floor.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Probes {
    pub origin: [f32; 2],
    pub spacing: f32,
    pub columns: usize,
    /// From above and from below. `None` inside a wall or furniture.
    pub light: Vec<Option<[[f32; 3]; 2]>>,
}

impl Probes {
    pub(crate) fn at(&self, point: Point2<f32>) -> [[f32; 3]; 2] {
        let cell = (point - Point2::from(self.origin)) / self.spacing.max(0.01);
        let (mut sum, mut total) = ([[0.0; 3]; 2], 1e-6);
        for (across, down) in (-1..=2).flat_map(|across| (-1..=2).map(move |down| (across, down))) {
            let (column, row) = (cell.x.floor() + across as f32, cell.y.floor() + down as f32);
            let is_inside = column >= 0.0 && row >= 0.0 && column < self.columns as f32;
            let probe = self
                .light
                .get((row * self.columns as f32 + column) as usize)
                .copied()
                .flatten()
                .filter(|_| is_inside);
            if let Some(light) = probe {
                let weight = (2.0 - (column - cell.x).hypot(row - cell.y))
                    .max(0.0)
                    .powi(2);
                sum.as_flattened_mut()
                    .iter_mut()
                    .zip(light.as_flattened())
                    .for_each(|(sum, light)| *sum += light * weight);
                total += weight;
            }
        }
        sum.map(|side| side.map(|channel| channel / total))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Model {
    pub meshes: Vec<Mesh>,
    pub images: Vec<RgbaImage>,
    pub bones: Vec<Bone>,
    pub lighting: Lighting,
}

/// What a set has baked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lighting {
    /// An index into the model's images.
    pub lightmap: Option<usize>,
    /// The image to replace with a photograph of the cast.
    pub portrait: Option<usize>,
    pub probes: Probes,
    pub lamps: Vec<Lamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lamp {
    pub position: [f32; 3],
    /// Linear, times its power.
    pub colour: [f32; 3],
    pub radius: f32,
    pub downward: f32,
}

impl Lamp {
    /// The share of its light that reaches a point in this direction from it. The shaders have its twin.
    pub fn falloff(&self, distance_squared: f32, downness: f32) -> f32 {
        (1.0 + self.downward * (downness.max(0.0).sqrt() * 1.3 - 1.0)) / (distance_squared + 0.35)
    }
}
