//! Casts rays against meshes, for baking light and occlusion.

use std::f32::consts::TAU;
use std::time::Duration;

use nalgebra::{Point3, Vector3};
use nightcap_model::Mesh;
use obvhs::BvhBuildParams;
use obvhs::bvh2::Bvh2;
use obvhs::bvh2::builder::build_bvh2_from_tris;
use obvhs::ray::{Ray, RayHit};
use obvhs::triangle::Triangle;

/// Further than anything in a set is from anything else.
const FURTHEST_METRES: f32 = 100.0;

/// Triangles that stop rays, in a bounding volume hierarchy.
pub struct Obstacles {
    tree: Bvh2,
    /// In the tree's order.
    faces: Vec<Face>,
}

/// A triangle, and where it came from.
#[derive(Clone, Copy)]
struct Face {
    triangle: Triangle,
    mesh: usize,
    corners: [u32; 3],
}

/// Where a ray met a triangle.
pub struct Hit {
    /// An index into the meshes that the obstacles were made from.
    pub mesh: usize,
    /// The triangle, as indices into that mesh's vertices.
    pub corners: [u32; 3],
    /// The share of each corner in the point that was met.
    pub shares: [f32; 3],
    pub distance: f32,
    pub is_from_behind: bool,
}

impl Obstacles {
    /// Takes the triangles of those meshes that `blocks` picks.
    pub fn new(meshes: &[Mesh], blocks: impl Fn(&Mesh) -> bool) -> Obstacles {
        let mut faces = Vec::new();
        for (index, mesh) in meshes.iter().enumerate() {
            if !blocks(mesh) {
                continue;
            }
            for &corners in mesh.triangles() {
                let [v0, v1, v2] =
                    corners.map(|corner| mesh.vertices[corner as usize].position.into());
                faces.push(Face {
                    triangle: Triangle { v0, v1, v2 },
                    mesh: index,
                    corners,
                });
            }
        }
        let triangles: Vec<Triangle> = faces.iter().map(|face| face.triangle).collect();
        let mut time_taken = Duration::ZERO;
        let tree =
            build_bvh2_from_tris(&triangles, BvhBuildParams::medium_build(), &mut time_taken);
        let order = tree.primitive_indices.iter();
        let faces = order.map(|index| faces[*index as usize]).collect();
        Obstacles { tree, faces }
    }

    /// Whether a ray goes `reach` metres without meeting anything.
    pub fn is_clear(&self, from: Point3<f32>, direction: Vector3<f32>, reach: f32) -> bool {
        let intersect = |ray: &Ray, index: usize| self.faces[index].triangle.intersect(ray);
        self.tree
            .ray_traverse_miss(ray(from, direction, reach), intersect)
    }

    /// The nearest thing that a ray meets.
    pub fn first_hit(&self, from: Point3<f32>, direction: Vector3<f32>) -> Option<Hit> {
        let ray = ray(from, direction, FURTHEST_METRES);
        let intersect = |ray: &Ray, index: usize| self.faces[index].triangle.intersect(ray);
        let mut nearest = RayHit::none();
        if !self.tree.ray_traverse(ray, &mut nearest, intersect) {
            return None;
        }
        let face = self.faces[nearest.primitive_id as usize];
        let Triangle { v0, v1, v2 } = face.triangle;
        let front = (v1 - v0).cross(v2 - v0);
        let [second, third] = face.triangle.compute_barycentric(&ray).into();
        Some(Hit {
            mesh: face.mesh,
            corners: face.corners,
            shares: [1.0 - second - third, second, third],
            distance: nearest.t,
            is_from_behind: front.dot(ray.direction) > 0.0,
        })
    }
}

fn ray(from: Point3<f32>, direction: Vector3<f32>, reach: f32) -> Ray {
    let from: [f32; 3] = from.into();
    let direction: [f32; 3] = direction.into();
    Ray::new(from.into(), direction.into(), 0.0, reach)
}

/// Directions about a normal, denser toward it as diffuse light is. `spin`, from 0 to 1, turns
/// the pattern.
///
/// A golden-angle spiral spreads points evenly over a disc, and each is lifted onto the hemisphere
/// above it (Malley's method).
pub fn hemisphere(
    normal: Vector3<f32>,
    count: usize,
    spin: f32,
) -> impl Iterator<Item = Vector3<f32>> {
    const GOLDEN_ANGLE_RADIANS: f32 = 2.399_963;
    let not_parallel = if normal.x.abs() < 0.9 {
        Vector3::x()
    } else {
        Vector3::y()
    };
    let tangent = normal.cross(&not_parallel).normalize();
    let bitangent = normal.cross(&tangent);
    (0..count).map(move |index| {
        let radius_squared = (index as f32 + 0.5) / count as f32;
        let angle = index as f32 * GOLDEN_ANGLE_RADIANS + spin * TAU;
        let (sine, cosine) = angle.sin_cos();
        let on_disc = (tangent * cosine + bitangent * sine) * radius_squared.sqrt();
        on_disc + normal * (1.0 - radius_squared).sqrt()
    })
}

#[cfg(test)]
mod tests {
    use nightcap_model::Vertex;

    use super::*;

    /// A triangle one metre above the origin, which faces down.
    fn roof() -> Obstacles {
        let corners = [[-1.0, 1.0, -1.0], [2.0, 1.0, -1.0], [-1.0, 1.0, 2.0]];
        let vertices = corners.map(|corner| Vertex::new(corner, [0.0, -1.0, 0.0], [0.0; 2]));
        let mesh = Mesh {
            vertices: vertices.into(),
            indices: vec![0, 1, 2],
            ..Mesh::default()
        };
        Obstacles::new(&[mesh], |_| true)
    }

    #[test]
    fn a_ray_is_stopped_only_within_its_reach() {
        assert!(roof().is_clear(Point3::origin(), Vector3::y(), 0.9));
        assert!(!roof().is_clear(Point3::origin(), Vector3::y(), 1.1));
    }

    #[test]
    fn a_hit_knows_the_side_that_it_came_from() {
        let from_below = roof().first_hit(Point3::origin(), Vector3::y()).unwrap();
        let from_above = roof()
            .first_hit(Point3::new(0.0, 3.0, 0.0), -Vector3::y())
            .unwrap();

        assert!(!from_below.is_from_behind);
        assert!(from_above.is_from_behind);
        assert!((from_above.distance - 2.0).abs() < 1e-5);
    }

    #[test]
    fn directions_are_weighted_by_the_cosine() {
        let sum: Vector3<f32> = hemisphere(Vector3::x(), 400, 0.3).sum();
        let expected_mean = Vector3::x() * 2.0 / 3.0;
        assert!((sum / 400.0 - expected_mean).norm() < 0.01);
    }
}
