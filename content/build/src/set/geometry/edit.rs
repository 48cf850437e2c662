//! Changes to a whole mesh: moving it, trimming its vertices, and splitting its triangles.

use std::collections::HashMap;
use std::{array, mem};

use nalgebra::{Isometry3, Point3, Vector3};
use nightcap_model::{Mesh, Vertex};

/// A triangle with an edge under this share of the longest allowed is a sliver, such as the side
/// of a thin leg. It shows no more for being split.
const SLIVER_SHARE: f32 = 0.1;

/// Turns and moves its vertices.
pub fn transform(mesh: &mut Mesh, pose: &Isometry3<f32>) {
    for vertex in &mut mesh.vertices {
        vertex.position = (pose * Point3::from(vertex.position)).into();
        vertex.normal = (pose * Vector3::from(vertex.normal)).into();
    }
}

/// Keeps the vertices that triangles use, in the order of their first use.
pub fn drop_unused_vertices(mesh: &mut Mesh) {
    let all = mem::take(&mut mesh.vertices);
    let mut new_indices = HashMap::new();
    for index in &mut mesh.indices {
        let vertex = all[*index as usize];
        *index = *new_indices
            .entry(*index)
            .or_insert_with(|| push(&mut mesh.vertices, vertex));
    }
}

/// Halves each triangle across its longest edge until none is longer than `longest` metres.
/// Triangles that share an edge share its middle, so no cracks open.
pub fn subdivide(mesh: &mut Mesh, longest: f32) {
    let mut unchecked = mesh.triangles().to_vec();
    let mut middles = HashMap::new();
    mesh.indices.clear();
    while let Some(mut triangle) = unchecked.pop() {
        let Some(edge) = edge_to_split(triangle, &mesh.vertices, longest) else {
            mesh.indices.extend(triangle);
            continue;
        };
        triangle.rotate_left(edge);
        let [start, end, apex] = triangle;
        let either_way = [start.min(end), start.max(end)];
        let middle = *middles.entry(either_way).or_insert_with(|| {
            let vertex = halfway(&mesh.vertices[start as usize], &mesh.vertices[end as usize]);
            push(&mut mesh.vertices, vertex)
        });
        unchecked.extend([[start, middle, apex], [middle, end, apex]]);
    }
}

/// An edge has the number of the corner that it starts from.
fn edge_to_split(triangle: [u32; 3], vertices: &[Vertex], longest: f32) -> Option<usize> {
    let corners = triangle.map(|index| Point3::from(vertices[index as usize].position));
    let lengths: [f32; 3] = array::from_fn(|edge| (corners[edge] - corners[(edge + 1) % 3]).norm());
    let edge = (0..3).max_by(|one, other| lengths[*one].total_cmp(&lengths[*other]))?;
    let is_sliver = lengths
        .iter()
        .any(|length| *length < longest * SLIVER_SHARE);
    (lengths[edge] > longest && !is_sliver).then_some(edge)
}

fn halfway(one: &Vertex, other: &Vertex) -> Vertex {
    let position = array::from_fn(|axis| (one.position[axis] + other.position[axis]) / 2.0);
    let uv = array::from_fn(|axis| (one.uv[axis] + other.uv[axis]) / 2.0);
    let normals = Vector3::from(one.normal) + Vector3::from(other.normal);
    let normal = normals.try_normalize(1e-6).map_or(one.normal, Into::into);
    Vertex::new(position, normal, uv)
}

/// Returns the new vertex's index.
fn push(vertices: &mut Vec<Vertex>, vertex: Vertex) -> u32 {
    vertices.push(vertex);
    vertices.len() as u32 - 1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn flat_mesh(corners: &[[f32; 2]], indices: &[u32]) -> Mesh {
        let vertex = |&[x, y]: &[f32; 2]| Vertex::new([x, y, 0.0], [0.0, 0.0, 1.0], [0.0; 2]);
        Mesh {
            vertices: corners.iter().map(vertex).collect(),
            indices: indices.into(),
            ..Mesh::default()
        }
    }

    #[test]
    fn the_halves_of_a_square_share_the_middle_of_its_diagonal() {
        let corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
        let mut square = flat_mesh(&corners, &[0, 1, 2, 0, 2, 3]);

        subdivide(&mut square, 1.2);

        assert_eq!(square.triangles().len(), 4);
        assert_eq!(
            square.positions().skip(4).collect::<Vec<_>>(),
            [[0.5, 0.5, 0.0]]
        );
    }

    #[test]
    fn a_sliver_is_left_whole() {
        let mut sliver = flat_mesh(&[[0.0, 0.0], [5.0, 0.0], [0.0, 0.01]], &[0, 1, 2]);

        subdivide(&mut sliver, 1.0);

        assert_eq!(sliver.indices, [0, 1, 2]);
    }

    #[test]
    fn dropping_vertices_keeps_the_triangles() {
        let corners = [[0.0, 0.0], [1.0, 0.0], [2.0, 0.0], [3.0, 0.0]];
        let mut mesh = flat_mesh(&corners, &[3, 0, 2]);

        drop_unused_vertices(&mut mesh);

        assert_eq!(
            mesh,
            flat_mesh(&[[3.0, 0.0], [0.0, 0.0], [2.0, 0.0]], &[0, 1, 2])
        );
    }
}
