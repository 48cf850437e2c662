//! Saves draw calls by joining neighbouring meshes that differ only in their matt colour.

use nalgebra::Point3;
use nightcap_model::Mesh;

/// Meshes that start further apart stay apart, so that each can be culled when it is out of view.
const NEAR_METRES: f32 = 0.6;
/// From this roughness up, highlights are too faint to tell one material from another.
const MATT_ROUGHNESS: f32 = 0.6;

/// The colour of each plain mesh goes into the light of its vertices.
pub fn join_plain_meshes(meshes: Vec<Mesh>) -> Vec<Mesh> {
    let mut joined: Vec<Mesh> = Vec::new();
    for mut mesh in meshes {
        if !is_plain(&mesh) {
            joined.push(mesh);
            continue;
        }
        move_colour_into_vertices(&mut mesh);
        match joined.iter_mut().find(|other| can_join(other, &mesh)) {
            Some(other) => append(other, mesh),
            None => joined.push(mesh),
        }
    }
    joined
}

fn is_plain(mesh: &Mesh) -> bool {
    let material = &mesh.material;
    let [.., opacity] = material.colour;
    let is_matt = material.roughness >= MATT_ROUGHNESS && material.metal + material.glow == 0.0;
    let uses_lightmap = || {
        mesh.vertices
            .iter()
            .any(|vertex| vertex.light_uv != [0.0; 2])
    };
    is_matt && opacity == 1.0 && material.texture.is_none() && !uses_lightmap()
}

fn move_colour_into_vertices(mesh: &mut Mesh) {
    let colour = std::mem::replace(&mut mesh.material.colour, [1.0; 4]);
    for vertex in &mut mesh.vertices {
        for (light, channel) in vertex.light.iter_mut().zip(colour) {
            *light *= channel;
        }
    }
}

/// Meshes of the same name move together.
fn can_join(other: &Mesh, plain: &Mesh) -> bool {
    let start = |mesh: &Mesh| Point3::from(mesh.vertices[0].position);
    let distance = (start(other) - start(plain)).norm();
    other.name == plain.name && is_plain(other) && distance < NEAR_METRES
}

fn append(mesh: &mut Mesh, more: Mesh) {
    let first = mesh.vertices.len() as u32;
    mesh.indices
        .extend(more.indices.iter().map(|index| first + index));
    mesh.vertices.extend(more.vertices);
}

#[cfg(test)]
mod tests {
    use nightcap_model::Vertex;

    use super::*;

    fn red_triangle(name: &str, x: f32) -> Mesh {
        let mut mesh = Mesh::named(name);
        mesh.vertices = vec![Vertex::new([x, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0; 2]); 3];
        mesh.indices = vec![0, 1, 2];
        mesh.material.colour = [0.5, 0.0, 0.0, 1.0];
        mesh
    }

    #[test]
    fn neighbours_become_one_mesh_and_keep_their_colour() {
        let joined = join_plain_meshes(vec![red_triangle("", 0.0), red_triangle("", 0.1)]);

        assert_eq!(joined.len(), 1);
        assert_eq!(joined[0].indices, [0, 1, 2, 3, 4, 5]);
        assert_eq!(joined[0].material.colour, [1.0; 4]);
        assert_eq!(joined[0].vertices[5].light, [0.5, 0.0, 0.0]);
    }

    #[test]
    fn what_is_far_or_shiny_or_moves_by_itself_stays_apart() {
        let mut shiny = red_triangle("", 0.0);
        shiny.material.roughness = 0.2;
        for other in [red_triangle("", 2.0), shiny, red_triangle("door", 0.0)] {
            assert_eq!(
                join_plain_meshes(vec![red_triangle("", 0.0), other]).len(),
                2
            );
        }
    }
}
