//! Bakes ambient occlusion into a person's vertices: what is in a hollow or under hair is darker.

use nalgebra::{Point3, Vector3};
use nightcap_model::{Mesh, Shading, Vertex};
use rayon::prelude::*;

use super::look::PartKind;
use crate::rays::{Obstacles, hemisphere};

const RAYS: usize = 40;
/// Nothing further off than this casts shade.
const REACH_METRES: f32 = 0.07;
/// Rays start this far off the surface, so that they do not meet it.
const CLEARANCE_METRES: f32 = 0.0012;
/// The share of light that gets through hair.
const THROUGH_HAIR: f32 = 0.55;
/// The light in the deepest hollow.
const DARKEST_SKIN: f32 = 0.12;
const DARKEST_OTHER: f32 = 0.35;
/// A surface that is nearly open counts as fully open.
const OPENNESS_GAIN: f32 = 1.1;
/// Eyes turn, so they get the same light all over.
const EYE_LIGHT: f32 = 0.85;

struct Occluders {
    without_hair: Obstacles,
    with_hair: Obstacles,
}

/// Sets the light of the meshes' vertices.
pub fn occlude(meshes: &mut [Mesh]) {
    let is_solid = |mesh: &Mesh| takes_part(mesh) && mesh.material.shading != Shading::Hair;
    let occluders = Occluders {
        without_hair: Obstacles::new(meshes, is_solid),
        with_hair: Obstacles::new(meshes, takes_part),
    };
    for mesh in meshes.iter_mut().filter(|mesh| takes_part(mesh)) {
        let shading = mesh.material.shading;
        let shade = |vertex: &mut Vertex| vertex.light = [occluders.light(vertex, shading); 3];
        mesh.vertices.par_iter_mut().for_each(shade);
    }
}

/// What is in the mouth or round the eyes moves too much to cast shade or to take it.
fn takes_part(mesh: &Mesh) -> bool {
    use PartKind::{Eyebrows, Eyelashes, Teeth, Tongue};
    !matches!(
        PartKind::of(&mesh.name),
        Teeth | Tongue | Eyelashes | Eyebrows
    )
}

impl Occluders {
    fn light(&self, vertex: &Vertex, shading: Shading) -> f32 {
        let darkest = match shading {
            Shading::Eye => return EYE_LIGHT,
            Shading::Skin => DARKEST_SKIN,
            _ => DARKEST_OTHER,
        };
        let normal = Vector3::from(vertex.normal);
        let from = Point3::from(vertex.position) + normal * CLEARANCE_METRES;
        let directions = hemisphere(normal, RAYS, 0.0);
        let total: f32 = directions
            .map(|direction| self.light_along(from, direction, shading))
            .sum();
        let openness = total / RAYS as f32;
        darkest + (1.0 - darkest) * (openness * OPENNESS_GAIN).min(1.0)
    }

    fn light_along(&self, from: Point3<f32>, direction: Vector3<f32>, shading: Shading) -> f32 {
        let is_shaded_by_hair = matches!(shading, Shading::Skin | Shading::Hair);
        if !self.without_hair.is_clear(from, direction, REACH_METRES) {
            0.0
        } else if is_shaded_by_hair && !self.with_hair.is_clear(from, direction, REACH_METRES) {
            THROUGH_HAIR
        } else {
            1.0
        }
    }
}
