//! Rectangles in space, and boxes made of them.

use nalgebra::{Point3, Vector3};
use nightcap_model::{Mesh, Vertex};

/// A rectangle's corners, as shares of its two edges, in the order of its vertices.
pub const CORNERS: [[f32; 2]; 4] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
/// A tiled texture repeats at this distance.
const TILE_METRES: f32 = 2.0;

/// How a texture lies on a rectangle.
#[derive(Clone, Copy)]
pub enum Mapping {
    /// One copy fills it.
    Stretched,
    /// It is fixed to the world, so its pattern runs on from one rectangle to the next.
    Tiled,
}

/// A rectangle from a corner along two edges. It faces the way of `across` × `up`.
#[derive(Clone, Copy)]
pub struct Rectangle {
    pub corner: Point3<f32>,
    pub across: Vector3<f32>,
    pub up: Vector3<f32>,
}

impl Rectangle {
    pub fn normal(&self) -> Vector3<f32> {
        self.across.cross(&self.up).normalize()
    }

    /// The point at these shares of its edges.
    pub fn at(&self, [across, up]: [f32; 2]) -> Point3<f32> {
        self.corner + self.across * across + self.up * up
    }

    pub fn centre(&self) -> Point3<f32> {
        self.at([0.5; 2])
    }

    /// The same rectangle, facing the other way.
    pub fn flipped(self) -> Rectangle {
        Rectangle {
            corner: self.corner,
            across: self.up,
            up: self.across,
        }
    }

    /// Adds four vertices, in the order of [`CORNERS`], and two triangles.
    pub fn add_to(&self, mesh: &mut Mesh, mapping: Mapping) {
        let first = mesh.vertices.len() as u32;
        mesh.vertices
            .extend(CORNERS.map(|shares| self.vertex(shares, mapping)));
        mesh.indices
            .extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    fn vertex(&self, [across, up]: [f32; 2], mapping: Mapping) -> Vertex {
        let point = self.at([across, up]);
        let tiles_along = |edge: Vector3<f32>| point.coords.dot(&edge.normalize()) / TILE_METRES;
        let uv = match mapping {
            Mapping::Stretched => [across, 1.0 - up],
            Mapping::Tiled => [tiles_along(self.across), tiles_along(self.up)],
        };
        Vertex::new(point.into(), self.normal().into(), uv)
    }
}

/// The six outward faces of the box, aligned with the axes, between two opposite corners.
pub fn box_faces(one: Point3<f32>, other: Point3<f32>) -> impl Iterator<Item = Rectangle> {
    let corner = one.inf(&other);
    let size = (other - one).abs();
    let edge = move |axis: usize| Vector3::ith(axis % 3, size[axis % 3]);
    (0..3).flat_map(move |axis| {
        let near = Rectangle {
            corner,
            across: edge(axis + 1),
            up: edge(axis + 2),
        };
        let far = Rectangle {
            corner: corner + edge(axis),
            ..near
        };
        [far, near.flipped()]
    })
}

/// Adds the box between two opposite corners, with a tiled texture.
pub fn add_box(mesh: &mut Mesh, one: Point3<f32>, other: Point3<f32>) {
    for face in box_faces(one, other) {
        face.add_to(mesh, Mapping::Tiled);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_boxs_faces_point_outward_whichever_corners_are_given() {
        let faces = box_faces(Point3::new(1.0, -1.0, 1.0), Point3::new(-1.0, 1.0, -1.0));

        let outwardness = faces.map(|face| face.normal().dot(&face.centre().coords));

        assert_eq!(outwardness.collect::<Vec<_>>(), [1.0; 6]);
    }
}
