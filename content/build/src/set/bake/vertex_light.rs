//! The light on furniture, which is stored in its vertices.

use nalgebra::{Point3, Vector3};
use nightcap_model::{Mesh, Vertex};

use super::sample::{CLEARANCE_METRES, Light, Mean, Sample};

/// A sample is moved this share of the way toward the middles of its vertex's triangles.
const INSET_SHARE: f32 = 0.2;
const MOST_INSET_METRES: f32 = 0.025;
/// How much a vertex's own light counts, beside that of one corner of one of its triangles.
const OWN_WEIGHT: f32 = 6.0;
/// A buried vertex starts from this share of the light of its whole mesh.
const BURIED_SHARE: f32 = 0.5;

/// One for each vertex. It is a little way in from the vertex, which often lies in a crease.
pub fn samples(mesh: &Mesh) -> Vec<Sample> {
    let mut inward = vec![Vector3::zeros(); mesh.vertices.len()];
    for triangle in mesh.triangles() {
        let corners = triangle.map(|index| Vector3::from(mesh.vertices[index as usize].position));
        let middle = corners.iter().sum::<Vector3<f32>>() / 3.0;
        for (index, corner) in triangle.iter().zip(corners) {
            inward[*index as usize] += middle - corner;
        }
    }
    let pairs = mesh.vertices.iter().zip(inward);
    pairs
        .map(|(vertex, inward)| sample(vertex, inward))
        .collect()
}

fn sample(vertex: &Vertex, inward: Vector3<f32>) -> Sample {
    let normal = Vector3::from(vertex.normal);
    let inset = (inward * INSET_SHARE).cap_magnitude(MOST_INSET_METRES);
    // A smoothed normal leans, so it needs more clearance than a flat panel's.
    let clearance = normal * CLEARANCE_METRES * 2.0;
    Sample {
        point: Point3::from(vertex.position) + inset + clearance,
        normal,
    }
}

/// Takes the light at the mesh's [`samples`], and evens each vertex's with its neighbours'.
pub fn store(mesh: &mut Mesh, direct: &[Light], bounced: &[Option<Light>]) {
    let count = mesh.vertices.len();
    let measured: Vec<Option<Light>> = (0..count)
        .map(|index| Some(bounced[index]? + direct[index]))
        .collect();
    let overall = measured.iter().flatten().sum::<Light>() / count as f32;
    let start = |own: &Option<Light>| match own {
        Some(light) => Mean::starting_with(*light, OWN_WEIGHT),
        None => Mean::starting_with(overall * BURIED_SHARE, 1.0),
    };
    let mut means: Vec<Mean> = measured.iter().map(start).collect();
    for triangle in mesh.triangles() {
        for corner in triangle {
            for light in triangle
                .iter()
                .filter_map(|other| measured[*other as usize])
            {
                means[*corner as usize].add(light, 1.0);
            }
        }
    }
    for (vertex, mean) in mesh.vertices.iter_mut().zip(means) {
        vertex.light = mean.light().into();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_buried_vertex_is_dimmer_than_its_neighbours_but_not_black() {
        let mut mesh = Mesh {
            vertices: vec![Vertex::new([0.0; 3], [0.0, 1.0, 0.0], [0.0; 2]); 3],
            indices: vec![0, 1, 2],
            ..Mesh::default()
        };
        let half = Light::repeat(0.5);

        store(&mut mesh, &[half; 3], &[None, Some(half), Some(half)]);

        assert_eq!(mesh.vertices[1].light, [1.0; 3]);
        assert!((0.5..1.0).contains(&mesh.vertices[0].light[0]));
    }
}
