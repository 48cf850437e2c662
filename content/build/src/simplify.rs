//! Finds fewer triangles that look like a mesh, with meshoptimizer.

use anyhow::Result;
use meshopt::{SimplifyOptions, VertexDataAdapter};
use nightcap_model::{Mesh, Model};

/// The share of a mesh's triangles that a software renderer keeps, if the errors below allow.
const COARSE_SHARE: f32 = 0.22;
/// The furthest that leaving triangles out may move a surface.
const COARSE_ERROR_METRES: f32 = 0.008;
/// The same, as a share of the mesh's size. The smaller of the two holds.
const COARSE_ERROR_SHARE: f32 = 0.03;
const COARSE_NORMAL_WEIGHT: f32 = 0.005;
/// A mesh with no more triangles than this is drawn whole.
const FEW_TRIANGLES: usize = 300;
/// A vertex that a blink or a rolled lip moves this far is on the edge of a lid or a lip.
const EDGE_SHIFT_METRES: f32 = 0.005;

/// How far to simplify.
pub struct Target {
    pub triangles: usize,
    /// Simplifying stops early rather than move the surface by this share of the mesh's size.
    pub error: f32,
    /// How much a change of normal counts as error, beside a change of position.
    pub normal_weight: f32,
}

/// The indices of fewer triangles over the same vertices.
pub fn simplified(mesh: &Mesh, target: Target) -> Result<Vec<u32>> {
    const STRIDE_BYTES: usize = size_of::<[f32; 3]>();
    let positions: Vec<[f32; 3]> = mesh.positions().collect();
    let positions = VertexDataAdapter::new(bytemuck::cast_slice(&positions), STRIDE_BYTES, 0)?;
    let normals: Vec<f32> = mesh
        .vertices
        .iter()
        .flat_map(|vertex| vertex.normal)
        .collect();
    let index_count = (target.triangles * 3).min(mesh.indices.len());
    Ok(meshopt::simplify_with_attributes_and_locks(
        &mesh.indices,
        &positions,
        &normals,
        &[target.normal_weight; 3],
        STRIDE_BYTES,
        &locked_vertices(mesh),
        index_count,
        target.error,
        SimplifyOptions::None,
        None,
    ))
}

/// Lips and lids keep their edges, so that a face still talks and blinks.
fn locked_vertices(mesh: &Mesh) -> Vec<bool> {
    let mut is_locked = vec![false; mesh.vertices.len()];
    if mesh.name != "body" {
        return is_locked;
    }
    for (name, shifts) in &mesh.shapes {
        if !(name.starts_with("eyeBlink") || name == "mouthRollLower") {
            continue;
        }
        for shift in shifts {
            let is_on_edge = shift
                .position
                .iter()
                .any(|metres| metres.abs() > EDGE_SHIFT_METRES);
            is_locked[shift.vertex as usize] |= is_on_edge;
        }
    }
    is_locked
}

/// Gives each large mesh the triangles that a software renderer draws in its place.
pub fn add_coarse_indices(model: &mut Model) -> Result<()> {
    for mesh in &mut model.meshes {
        let triangles = mesh.triangles().len();
        if triangles <= FEW_TRIANGLES {
            continue;
        }
        let longest_side = mesh.bounds().unwrap_or_default().size().max();
        let target = Target {
            triangles: (triangles as f32 * COARSE_SHARE) as usize,
            error: (COARSE_ERROR_METRES / longest_side).min(COARSE_ERROR_SHARE),
            normal_weight: COARSE_NORMAL_WEIGHT,
        };
        mesh.coarse = Some(simplified(mesh, target)?);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use nightcap_model::{Shift, Vertex};

    use super::*;

    /// Three vertices. A blink moves the first far and the second a little, and a smile the third.
    fn face(name: &str) -> Mesh {
        let shift = |vertex, metres| Shift {
            vertex,
            position: [0.0, metres, 0.0],
            normal: [0.0; 3],
        };
        Mesh {
            vertices: vec![Vertex::new([0.0; 3], [0.0; 3], [0.0; 2]); 3],
            shapes: vec![
                (
                    "eyeBlinkLeft".into(),
                    vec![shift(0, -0.01), shift(1, -0.001)],
                ),
                ("mouthSmileLeft".into(), vec![shift(2, 0.01)]),
            ],
            ..Mesh::named(name)
        }
    }

    #[test]
    fn only_the_edges_of_a_bodys_lids_are_locked() {
        assert_eq!(locked_vertices(&face("body")), [true, false, false]);
        assert_eq!(locked_vertices(&face("eyelashes/long")), [false; 3]);
    }
}
