//! Triangles of one material, and the face shapes that move their vertices.

use crate::bounds::Bounds;
use crate::material::Material;

/// A corner of one or more triangles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// Where it is at rest.
    pub position: [f32; 3],
    /// The way that the surface faces here.
    pub normal: [f32; 3],
    /// Its place in the material's texture, from the top left.
    pub uv: [f32; 2],
    /// Its place in the lightmap, whose first texel stands for a light of 1.
    pub light_uv: [f32; 2],
    /// On a baked surface, the light that falls here. On others, how open it is to light.
    pub light: [f32; 3],
    /// The bones that move it, as indices into the model's.
    pub joints: [u8; 4],
    /// The share of each of those bones. They sum to 1.
    pub weights: [f32; 4],
}

impl Vertex {
    /// A vertex that is open to all light, and moves with the first bone alone.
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

/// What a face shape does to one vertex, at its full weight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shift {
    /// An index into the mesh's vertices.
    pub vertex: u32,
    /// Is added to the vertex's position.
    pub position: [f32; 3],
    /// Is added to its normal.
    pub normal: [f32; 3],
}

/// One movement of a face, which glTF calls a morph target: its name, such as `jawOpen`, and a
/// shift for each vertex that it moves, in their order.
pub type FaceShape = (String, Vec<Shift>);

/// Triangles that are drawn together, with one material.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    /// In a set: the name of the prop or door that it moves with, with `.drink` added for a cup's
    /// contents; or empty. A moving mesh has its origin at the middle of its base, or at a door's
    /// hinge.
    pub name: String,
    /// What `indices` and `coarse` point into.
    pub vertices: Vec<Vertex>,
    /// Three for each triangle, anticlockwise as seen from its front.
    pub indices: Vec<u32>,
    /// Fewer triangles of the same vertices, for a software renderer.
    pub coarse: Option<Vec<u32>>,
    /// How it looks.
    pub material: Material,
    /// Those face shapes that move any of its vertices.
    pub shapes: Vec<FaceShape>,
}

impl Mesh {
    /// An empty mesh of the default material.
    pub fn named(name: impl Into<String>) -> Mesh {
        Mesh {
            name: name.into(),
            ..Mesh::default()
        }
    }

    /// Where each vertex is at rest.
    pub fn positions(&self) -> impl Iterator<Item = [f32; 3]> {
        self.vertices.iter().map(|vertex| vertex.position)
    }

    /// The indices, three at a time.
    pub fn triangles(&self) -> &[[u32; 3]] {
        self.indices.as_chunks().0
    }

    /// The box round its vertices at rest, or `None` if it has none.
    pub fn bounds(&self) -> Option<Bounds> {
        Bounds::of(self.positions())
    }
}
