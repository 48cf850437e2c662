//! Chooses what a frame draws, in which order, and with how many of its triangles.

use nalgebra::Point3;
use nightcap_model::Shading;

use super::geometry::PackedMesh;
use super::pass::Pass;
use super::quality::Quality;
use crate::picture::Draw;
use crate::view::View;

/// A sphere of this radius round a skin's centre holds it in any pose.
const BODY_RADIUS_METRES: f32 = 1.15;
/// At plain quality, only people who are nearer than this are drawn with all their triangles.
const CLOSE_METRES: f32 = 1.25;
/// Seen from above the rooms, whatever is baked and this near to the ceiling is left out.
const OVERHEAD_METRES: f32 = 0.3;
/// Hair that is this rough is brows or lashes, which have no solid part.
const MATT_ROUGHNESS: f32 = 0.9;

/// Which of a mesh's two sets of triangles to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Detail {
    Coarse,
    Whole,
}

/// A draw that may be seen. The order of the fields is the order of sorting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct QueuedDraw {
    pub pass: Pass,
    /// Its place within the pass.
    order: u32,
    /// An index into the picture's draws.
    pub draw: usize,
    pub detail: Detail,
}

/// The draws of one frame, culled and sorted.
pub(super) struct DrawQueue {
    entries: Vec<QueuedDraw>,
    quality: Quality,
    /// The height of the rooms.
    ceiling: f32,
}

impl DrawQueue {
    /// It has room for each mesh to be drawn twice, as hair and drinks are, so it never grows.
    pub fn new(mesh_count: usize, quality: Quality, ceiling: f32) -> DrawQueue {
        DrawQueue {
            entries: Vec::with_capacity(mesh_count * 2),
            quality,
            ceiling,
        }
    }

    /// In the order of drawing.
    pub fn entries(&self) -> &[QueuedDraw] {
        &self.entries
    }

    /// Replaces the entries with those draws that any of the views may see.
    pub fn fill(&mut self, draws: &[Draw], meshes: &[PackedMesh], views: &[View]) {
        self.entries.clear();
        for (index, draw) in draws.iter().enumerate() {
            self.add(index, draw, &meshes[draw.mesh], views);
        }
        self.entries.sort_unstable();
    }

    fn add(&mut self, index: usize, draw: &Draw, mesh: &PackedMesh, views: &[View]) {
        let eye = views[0].position();
        let Sphere { centre, radius } = bounding_sphere(draw, mesh);
        let is_overhead =
            mesh.material.shading == Shading::Baked && centre.y > self.ceiling - OVERHEAD_METRES;
        let is_cut_away = is_overhead && eye.y > self.ceiling;
        if is_cut_away || !views.iter().any(|view| view.may_see(centre, radius)) {
            return;
        }

        let is_close_person = draw.skin.is_some() && (centre - eye).xz().norm() < CLOSE_METRES;
        let detail = if self.quality == Quality::Fine || is_close_person {
            Detail::Whole
        } else {
            Detail::Coarse
        };
        let mut push = |pass: Pass, order: u32| {
            self.entries.push(QueuedDraw {
                pass,
                order,
                draw: index,
                detail,
            });
        };

        // Solid things go from near to far, and large ones late, so that hidden pixels cost
        // nothing. Blended things must go from far to near.
        let distance_mm = ((centre - eye).norm() * 1000.0) as u32;
        let diameter_mm = (radius * 2000.0) as u32;
        let pass = pass_of(draw, mesh);
        if pass == Pass::HairEdges && mesh.material.roughness < MATT_ROUGHNESS {
            push(Pass::HairCore, distance_mm);
        }
        if pass.is_blended() {
            push(pass, u32::MAX - distance_mm);
        } else {
            push(pass, distance_mm + diameter_mm);
        }
    }
}

struct Sphere {
    centre: Point3<f32>,
    radius: f32,
}

fn bounding_sphere(draw: &Draw, mesh: &PackedMesh) -> Sphere {
    match draw.skin {
        Some(skin) => Sphere {
            centre: skin.centre,
            radius: BODY_RADIUS_METRES,
        },
        None => Sphere {
            centre: draw.transform.transform_point(&mesh.centre),
            radius: mesh.radius,
        },
    }
}

fn pass_of(draw: &Draw, mesh: &PackedMesh) -> Pass {
    let is_skinned = draw.skin.is_some();
    let [.., opacity] = mesh.material.colour;
    match mesh.material.shading {
        Shading::Hair if is_skinned => Pass::HairEdges,
        _ if is_skinned => Pass::Bodies,
        Shading::Baked => Pass::Room,
        _ if opacity < 1.0 => Pass::Glass,
        _ => Pass::Props,
    }
}

#[cfg(test)]
mod tests {
    use nalgebra::{Matrix4, Vector3};
    use nightcap_model::Material;

    use super::*;
    use crate::picture::LocalLight;

    const CEILING: f32 = 2.5;

    fn small_mesh(centre: [f32; 3], shading: Shading, opacity: f32) -> PackedMesh {
        PackedMesh {
            whole: 0..3,
            coarse: 0..3,
            first_vertex: 0,
            is_shell: false,
            material: Material {
                colour: [opacity; 4],
                shading,
                ..Material::default()
            },
            texture: 0,
            centre: centre.into(),
            radius: 0.1,
        }
    }

    /// The meshes that a view draws, in order.
    fn drawn(meshes: &[PackedMesh], eye: [f32; 3], gaze: Vector3<f32>) -> Vec<usize> {
        let draws: Vec<Draw> = (0..meshes.len())
            .map(|mesh| Draw {
                mesh,
                transform: Matrix4::identity(),
                skin: None,
                light: LocalLight::default(),
                glow: 0.0,
            })
            .collect();
        let mut queue = DrawQueue::new(meshes.len(), Quality::Fine, CEILING);
        queue.fill(
            &draws,
            meshes,
            &[View::looking(eye.into(), gaze, 90.0, 1.0)],
        );
        queue.entries().iter().map(|entry| entry.draw).collect()
    }

    #[test]
    fn solids_go_near_to_far_and_then_glass_far_to_near() {
        let meshes = [
            small_mesh([0.0, 0.0, 1.0], Shading::Plain, 0.5),
            small_mesh([0.0, 0.0, 2.0], Shading::Plain, 0.5),
            small_mesh([0.0, 0.0, 4.0], Shading::Plain, 1.0),
            small_mesh([0.0, 0.0, 3.0], Shading::Plain, 1.0),
            small_mesh([0.0, 0.0, -3.0], Shading::Plain, 1.0),
        ];
        assert_eq!(drawn(&meshes, [0.0; 3], Vector3::z()), [3, 2, 1, 0]);
    }

    #[test]
    fn the_ceiling_is_left_out_only_from_above() {
        let ceiling = small_mesh([0.0, CEILING, 1.0], Shading::Baked, 1.0);
        let lamp = small_mesh([0.0, CEILING, 1.0], Shading::Plain, 1.0);
        let meshes = [ceiling, lamp];
        let upward = Vector3::new(0.0, 1.0, 1.0);
        assert_eq!(drawn(&meshes, [0.0, 1.5, 0.0], upward).len(), 2);
        let downward = Vector3::new(0.0, -1.0, 1.0);
        assert_eq!(drawn(&meshes, [0.0, 3.5, 0.0], downward), [1]);
    }
}
