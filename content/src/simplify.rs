//! Draws a mesh with fewer triangles, and a set with fewer draws.

use anyhow::Result;
use nalgebra::Vector3;
use nightcap_xr::model::{Mesh, Model};

/// What a software renderer keeps of a mesh, unless that would move its surface further than this.
const COARSE_SHARE: f32 = 0.22;
const COARSE_METRES: f32 = 0.008;
const FEWEST_WORTH_IT: usize = 300;

/// The indices of about this many triangles that look like the mesh, within an error that is a share of its size.
pub(crate) fn simplified(
    mesh: &Mesh,
    triangles: usize,
    error: f32,
    normal_weight: f32,
) -> Result<Vec<u32>> {
    let positions: Vec<[f32; 3]> = mesh.vertices.iter().map(|vertex| vertex.position).collect();
    let vertices = meshopt::VertexDataAdapter::new(
        bytemuck::cast_slice(&positions),
        size_of::<[f32; 3]>(),
        0,
    )?;
    let normals: Vec<f32> = mesh
        .vertices
        .iter()
        .flat_map(|vertex| vertex.normal)
        .collect();
    // Lips and lids keep their edges, so that a face still talks and blinks.
    let mut locked = vec![false; positions.len()];
    for (_, shifts) in mesh
        .shapes
        .iter()
        .filter(|(name, _)| name.starts_with("eyeBlink") || name == "mouthRollLower")
    {
        shifts
            .iter()
            .filter(|shift| shift.position.iter().any(|along| along.abs() > 0.005))
            .for_each(|shift| locked[shift.vertex as usize] = mesh.name == "body");
    }
    let (wanted, options) = (
        (triangles * 3).min(mesh.indices.len()),
        meshopt::SimplifyOptions::None,
    );
    Ok(meshopt::simplify_with_attributes_and_locks(
        &mesh.indices,
        &vertices,
        &normals,
        &[normal_weight; 3],
        size_of::<[f32; 3]>(),
        &locked,
        wanted,
        error,
        options,
        None,
    ))
}

pub(crate) fn coarsen(model: &mut Model) -> Result<()> {
    for mesh in model
        .meshes
        .iter_mut()
        .filter(|mesh| mesh.indices.len() / 3 > FEWEST_WORTH_IT)
    {
        let extent = |axis: usize| {
            let along = || mesh.vertices.iter().map(|vertex| vertex.position[axis]);
            along().fold(f32::MIN, f32::max) - along().fold(f32::MAX, f32::min)
        };
        let (error, triangles) = (
            COARSE_METRES / extent(0).max(extent(1)).max(extent(2)),
            mesh.indices.len() as f32 / 3.0 * COARSE_SHARE,
        );
        mesh.coarse = Some(simplified(
            mesh,
            triangles as usize,
            error.min(0.03),
            0.005,
        )?);
    }
    Ok(())
}

/// Saves draws by joining neighbouring parts that differ only in their matt colour, which goes into the vertices.
pub(crate) fn join_plain_parts(meshes: &mut Vec<Mesh>) {
    const NEAR_METRES: f32 = 0.6;
    let is_plain = |Mesh {
                        material, vertices, ..
                    }: &Mesh| {
        let is_matt = material.roughness >= 0.6
            && material.metal + material.glow == 0.0
            && material.colour[3] == 1.0;
        is_matt
            && material.texture.is_none()
            && vertices.iter().all(|vertex| vertex.light_uv == [0.0; 2])
    };
    let mut joined: Vec<Mesh> = Vec::new();
    for mut mesh in meshes.drain(..) {
        if !is_plain(&mesh) {
            joined.push(mesh);
            continue;
        }
        let colour = std::mem::replace(&mut mesh.material.colour, [1.0; 4]);
        mesh.vertices
            .iter_mut()
            .for_each(|vertex| (0..3).for_each(|channel| vertex.light[channel] *= colour[channel]));
        let start = |mesh: &Mesh| Vector3::from(mesh.vertices[0].position);
        let is_near = |other: &Mesh| (start(other) - start(&mesh)).norm() < NEAR_METRES;
        match joined
            .iter_mut()
            .find(|other| other.name == mesh.name && is_plain(other) && is_near(other))
        {
            Some(other) => {
                other.indices.extend(
                    mesh.indices
                        .iter()
                        .map(|index| index + other.vertices.len() as u32),
                );
                other.vertices.append(&mut mesh.vertices);
            }
            None => joined.push(mesh),
        }
    }
    *meshes = joined;
}
