//! Turns polygons into a skinned mesh of triangles, with face shapes.

use std::collections::BTreeMap;

use nalgebra::Vector3;
use nightcap_model::{Material, Mesh, Shift, Vertex};

use super::base_mesh::{Corner, FaceFields, Field, Polygon};
use super::skeleton::{Influences, strongest_four};

/// A face shape that moves a vertex no further than this leaves it out.
const NEGLIGIBLE_SHIFT_METRES: f32 = 0.00008;
/// The share of a face shape's turning of normals that is kept. Face shapes add up, and their
/// creases would add up to lumps.
const CREASE_SHARE: f32 = 0.65;

/// Polygons, and the lists that their corners point into.
pub struct Surface<'a> {
    pub polygons: Vec<Polygon>,
    /// In metres.
    pub positions: &'a Field,
    /// From the texture's bottom left.
    pub uvs: &'a [[f32; 2]],
    pub influences: &'a [Influences],
    pub face_shapes: &'a FaceFields,
}

/// A surface as a GPU takes it: one vertex for each distinct corner.
struct Triangulation {
    triangles: Vec<[Corner; 3]>,
    /// In the order of their first use.
    distinct: Vec<Corner>,
    /// The triangles again, as indices into `distinct`.
    indices: Vec<u32>,
}

impl Surface<'_> {
    /// The mesh has only the vertices that the polygons use, and only the shapes that move them.
    pub fn to_mesh(&self, name: &str, material: Material) -> Mesh {
        let triangulation = Triangulation::of(&self.polygons);
        let normals = triangulation.normals(self.positions);
        let mut mesh = Mesh::named(name);
        for corner in &triangulation.distinct {
            mesh.vertices.push(self.vertex(*corner, &normals));
        }
        for (name, movement) in self.face_shapes {
            let shifts = self.shifts(movement, &triangulation, &normals);
            if !shifts.is_empty() {
                mesh.shapes.push((name.clone(), shifts));
            }
        }
        mesh.indices = triangulation.indices;
        mesh.material = material;
        mesh
    }

    fn vertex(&self, corner: Corner, normals: &Field) -> Vertex {
        let position = self.positions[corner.vertex].into();
        let normal = normals[corner.vertex].into();
        let [across, up] = self.uvs[corner.uv];
        let strongest = strongest_four(&self.influences[corner.vertex]);
        Vertex {
            joints: strongest.map(|influence| influence.bone as u8),
            weights: strongest.map(|influence| influence.share),
            ..Vertex::new(position, normal, [across, 1.0 - up])
        }
    }

    fn shifts(
        &self,
        movement: &Field,
        triangulation: &Triangulation,
        rest_normals: &Field,
    ) -> Vec<Shift> {
        let pairs = self.positions.iter().zip(movement);
        let moved: Field = pairs.map(|(position, shift)| position + shift).collect();
        let moved_normals = triangulation.normals(&moved);
        let mut shifts = Vec::new();
        for (index, &Corner { vertex, .. }) in triangulation.distinct.iter().enumerate() {
            if movement[vertex].norm() > NEGLIGIBLE_SHIFT_METRES {
                let turn = (moved_normals[vertex] - rest_normals[vertex]) * CREASE_SHARE;
                shifts.push(Shift {
                    vertex: index as u32,
                    position: movement[vertex].into(),
                    normal: turn.into(),
                });
            }
        }
        shifts
    }
}

impl Triangulation {
    /// Cuts each polygon into a fan about its first corner.
    fn of(polygons: &[Polygon]) -> Triangulation {
        let mut triangles = Vec::new();
        for polygon in polygons {
            for edge in polygon[1..].windows(2) {
                triangles.push([polygon[0], edge[0], edge[1]]);
            }
        }
        let mut numbers = BTreeMap::new();
        let mut distinct = Vec::new();
        let mut indices = Vec::new();
        for &corner in triangles.as_flattened() {
            let number = numbers.entry(corner).or_insert_with(|| {
                distinct.push(corner);
                distinct.len() as u32 - 1
            });
            indices.push(*number);
        }
        Triangulation {
            triangles,
            distinct,
            indices,
        }
    }

    /// For each position, the mean normal of its triangles, weighted by their areas. Corners on a
    /// seam of the texture share theirs, so the seam does not show.
    fn normals(&self, positions: &Field) -> Field {
        let mut sums = vec![Vector3::zeros(); positions.len()];
        for triangle in &self.triangles {
            let [first, second, third] = triangle.map(|corner| positions[corner.vertex]);
            let normal = (second - first).cross(&(third - first));
            for corner in triangle {
                sums[corner.vertex] += normal;
            }
        }
        let unit = |sum: Vector3<f32>| sum.try_normalize(1e-14).unwrap_or(Vector3::y());
        sums.into_iter().map(unit).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quad_becomes_two_triangles_with_only_the_shapes_that_move_it() {
        let positions: Field = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0], [5.0, 5.0]]
            .map(|[x, y]| Vector3::new(x, y, 0.0))
            .into();
        let moving = |vertex: usize| {
            let mut movement = vec![Vector3::zeros(); positions.len()];
            movement[vertex].z = 0.01;
            movement
        };
        let surface = Surface {
            polygons: vec![(0..4).map(|vertex| Corner { vertex, uv: 0 }).collect()],
            positions: &positions,
            uvs: &[[0.0, 0.25]],
            influences: &vec![Influences::new(); positions.len()],
            face_shapes: &[("near".into(), moving(2)), ("far".into(), moving(4))].into(),
        };

        let mesh = surface.to_mesh("quad", Material::default());

        assert_eq!(mesh.indices, [0, 1, 2, 0, 2, 3]);
        assert_eq!(mesh.vertices[0].normal, [0.0, 0.0, 1.0]);
        assert_eq!(mesh.vertices[0].uv, [0.0, 0.75]);
        assert_eq!(mesh.shapes.len(), 1);
        let (name, shifts) = &mesh.shapes[0];
        assert_eq!(name, "near");
        assert_eq!(shifts[0].vertex, 2);
    }
}
