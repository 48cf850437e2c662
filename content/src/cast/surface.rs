//! Turns polygons into a skinned mesh with face shapes, and shades its hollows.

use std::collections::BTreeMap;

use nalgebra::{Point3, Vector3};
use nightcap_xr::model::{Material, Mesh, Shading, Shift, Vertex};
use rayon::prelude::*;

use super::skeleton::{Ties, strongest};
use super::sources::{Field, Polygon};
use crate::rays::{Obstacles, hemisphere};

const LEAST_SHIFT_METRES: f32 = 0.00008;
/// Face shapes add up, and their creases would add up to lumps.
const CREASING: f32 = 0.65;
const OCCLUSION_METRES: f32 = 0.07;
const OCCLUSION_RAYS: usize = 40;

/// In metres.
pub(super) struct Surface<'a> {
    pub positions: &'a Field,
    pub uvs: &'a [[f32; 2]],
    pub polygons: Vec<Polygon>,
    pub ties: &'a [Ties],
}

fn normals(positions: &Field, triangles: &[[(usize, usize); 3]]) -> Field {
    let mut sums = vec![Vector3::zeros(); positions.len()];
    for triangle in triangles {
        let [a, b, c] = triangle.map(|(vertex, _)| positions[vertex]);
        triangle
            .iter()
            .for_each(|(vertex, _)| sums[*vertex] += (b - a).cross(&(c - a)));
    }
    sums.into_iter()
        .map(|sum| sum.try_normalize(1e-14).unwrap_or(Vector3::y()))
        .collect()
}

impl Surface<'_> {
    pub fn mesh(&self, name: &str, material: Material, shapes: &BTreeMap<String, Field>) -> Mesh {
        let triangles: Vec<_> = self
            .polygons
            .iter()
            .flat_map(|polygon| {
                polygon[1..]
                    .windows(2)
                    .map(|pair| [polygon[0], pair[0], pair[1]])
            })
            .collect();
        let (rest_normals, mut numbers, mut corners) = (
            normals(self.positions, &triangles),
            BTreeMap::new(),
            Vec::new(),
        );
        let number = |corner: &(usize, usize)| {
            *numbers.entry(*corner).or_insert_with(|| {
                corners.push(*corner);
                corners.len() as u32 - 1
            })
        };
        let indices = triangles.as_flattened().iter().map(number).collect();
        let vertices = corners.iter().map(|(vertex, uv)| {
            let ((joints, weights), [across, up]) = (strongest(&self.ties[*vertex]), self.uvs[*uv]);
            Vertex {
                joints,
                weights,
                ..Vertex::new(
                    self.positions[*vertex].into(),
                    rest_normals[*vertex].into(),
                    [across, 1.0 - up],
                )
            }
        });
        let shapes = shapes.iter().filter_map(|(name, field)| {
            let turned = normals(
                &self
                    .positions
                    .iter()
                    .zip(field)
                    .map(|(position, shift)| position + shift)
                    .collect(),
                &triangles,
            );
            let moved = (0..)
                .zip(&corners)
                .filter(|(_, (vertex, _))| field[*vertex].norm() > LEAST_SHIFT_METRES);
            let shifts: Vec<Shift> = moved
                .map(|(index, (vertex, _))| Shift {
                    vertex: index,
                    position: field[*vertex].into(),
                    normal: ((turned[*vertex] - rest_normals[*vertex]) * CREASING).into(),
                })
                .collect();
            (!shifts.is_empty()).then(|| (name.clone(), shifts))
        });
        Mesh {
            name: name.into(),
            vertices: vertices.collect(),
            indices,
            coarse: None,
            material,
            shapes: shapes.collect(),
        }
    }
}

/// Gives each eye the normals of a ball, so that its sunken iris catches the light as a cornea would.
pub(super) fn round_off(eyes: &mut Mesh) {
    for side in [1.0, -1.0] {
        let own = || {
            eyes.vertices
                .iter()
                .map(|vertex| Vector3::from(vertex.position))
                .filter(|at| at.x * side > 0.0)
        };
        let (Some(least), Some(most)) = (
            own().reduce(|a, b| a.inf(&b)),
            own().reduce(|a, b| a.sup(&b)),
        ) else {
            continue;
        };
        let (middle, radius) = ((least + most) / 2.0, (most.x - least.x) / 2.0);
        for vertex in eyes
            .vertices
            .iter_mut()
            .filter(|vertex| vertex.position[0] * side > 0.0)
        {
            let offset = (Vector3::from(vertex.position) - middle).xy() / radius;
            vertex.normal = [
                offset.x,
                offset.y,
                (1.0 - offset.norm_squared()).max(0.01).sqrt(),
            ];
        }
    }
}

/// Darkens what is in a hollow or under hair. The mouth and the eyes are left out, since they open and turn.
pub(super) fn occlude(meshes: &mut [Mesh]) {
    let is_within = |mesh: &Mesh| {
        ["teeth", "tongue", "eyelashes", "eyebrows"]
            .iter()
            .any(|kind| mesh.name.starts_with(kind))
    };
    let solid = Obstacles::new(meshes, |mesh| {
        !is_within(mesh) && mesh.material.shading != Shading::Hair
    });
    let hair = Obstacles::new(meshes, |mesh| !is_within(mesh));
    for mesh in meshes.iter_mut().filter(|mesh| !is_within(mesh)) {
        let (shading, least) = (
            mesh.material.shading,
            if mesh.material.shading == Shading::Skin {
                0.12
            } else {
                0.35
            },
        );
        mesh.vertices.par_iter_mut().for_each(|vertex| {
            let normal = Vector3::from(vertex.normal);
            let from = Point3::from(vertex.position) + normal * 0.0012;
            let openness =
                |way: Vector3<f32>| match (solid.is_clear(from, way, OCCLUSION_METRES), shading) {
                    (false, _) => 0.0,
                    (true, Shading::Skin | Shading::Hair)
                        if !hair.is_clear(from, way, OCCLUSION_METRES) =>
                    {
                        0.55
                    }
                    _ => 1.0,
                };
            let open = hemisphere(normal, OCCLUSION_RAYS, 0.0)
                .map(openness)
                .sum::<f32>()
                / OCCLUSION_RAYS as f32;
            vertex.light = [if shading == Shading::Eye {
                0.85
            } else {
                least + (1.0 - least) * (open * 1.1).min(1.0)
            }; 3];
        });
    }
}
