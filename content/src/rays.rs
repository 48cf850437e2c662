//! Casts rays against meshes, for baking light and occlusion.

use nalgebra::{Point3, Vector3};
use nightcap_xr::model::Mesh;
use obvhs::BvhBuildParams;
use obvhs::bvh2::Bvh2;
use obvhs::bvh2::builder::build_bvh2_from_tris;
use obvhs::ray::{Ray, RayHit};
use obvhs::triangle::Triangle;

pub(crate) struct Obstacles {
    tree: Bvh2,
    /// In the tree's order, each with the index of its mesh and of its first corner.
    triangles: Vec<(Triangle, usize, usize)>,
}

pub(crate) struct Hit {
    pub mesh: usize,
    /// An index into the mesh's indices, and the shares of the second and third corners.
    pub corner: usize,
    pub shares: [f32; 2],
    pub distance: f32,
    /// The ray met the triangle from behind.
    pub is_inside: bool,
}

fn ray(from: Point3<f32>, direction: Vector3<f32>, reach: f32) -> Ray {
    Ray::new(
        <[f32; 3]>::from(from).into(),
        <[f32; 3]>::from(direction).into(),
        0.0,
        reach,
    )
}

impl Obstacles {
    pub fn new(meshes: &[Mesh], blocks: impl Fn(&Mesh) -> bool) -> Obstacles {
        let mut all = Vec::new();
        for (index, mesh) in meshes.iter().enumerate().filter(|(_, mesh)| blocks(mesh)) {
            for (number, corners) in mesh.indices.as_chunks::<3>().0.iter().enumerate() {
                let [v0, v1, v2] =
                    corners.map(|corner| mesh.vertices[corner as usize].position.into());
                all.push((Triangle { v0, v1, v2 }, index, number * 3));
            }
        }
        let bare: Vec<Triangle> = all.iter().map(|(triangle, ..)| *triangle).collect();
        let tree = build_bvh2_from_tris(
            &bare,
            BvhBuildParams::medium_build(),
            &mut std::time::Duration::default(),
        );
        Obstacles {
            triangles: tree
                .primitive_indices
                .iter()
                .map(|index| all[*index as usize])
                .collect(),
            tree,
        }
    }

    pub fn is_clear(&self, from: Point3<f32>, direction: Vector3<f32>, reach: f32) -> bool {
        self.tree
            .ray_traverse_miss(ray(from, direction, reach), |ray, index| {
                self.triangles[index].0.intersect(ray)
            })
    }

    pub fn first_hit(&self, from: Point3<f32>, direction: Vector3<f32>) -> Option<Hit> {
        let (ray, mut hit) = (ray(from, direction, 100.0), RayHit::none());
        self.tree
            .ray_traverse(ray, &mut hit, |ray, index| {
                self.triangles[index].0.intersect(ray)
            })
            .then(|| {
                let (triangle, mesh, corner) = self.triangles[hit.primitive_id as usize];
                let is_inside = (triangle.v1 - triangle.v0)
                    .cross(triangle.v2 - triangle.v0)
                    .dot(ray.direction)
                    > 0.0;
                Hit {
                    mesh,
                    corner,
                    shares: triangle.compute_barycentric(&ray).into(),
                    distance: hit.t,
                    is_inside,
                }
            })
    }
}

/// Evenly spread directions about a normal, denser toward it as diffuse light is. `spin` runs from 0 to 1.
pub(crate) fn hemisphere(
    normal: Vector3<f32>,
    count: usize,
    spin: f32,
) -> impl Iterator<Item = Vector3<f32>> {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let across = normal
        .cross(&if normal.x.abs() < 0.9 {
            Vector3::x()
        } else {
            Vector3::y()
        })
        .normalize();
    (0..count).map(move |index| {
        let (area, (sine, cosine)) = (
            (index as f32 + 0.5) / count as f32,
            (index as f32 * GOLDEN_ANGLE + spin * std::f32::consts::TAU).sin_cos(),
        );
        (across * cosine + normal.cross(&across) * sine) * area.sqrt()
            + normal * (1.0 - area).sqrt()
    })
}
