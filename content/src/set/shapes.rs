//! Plain geometry, and the operations on meshes that building a set needs.

use std::collections::HashMap;

use nalgebra::{Isometry3, Point3, Vector2, Vector3};
use nightcap_xr::model::{Mesh, Vertex};

/// Generated textures for floors and walls repeat at this distance.
const TILE_METRES: f32 = 2.0;

/// A rectangle from a corner along two edges. It faces the way of `across` × `up`.
#[derive(Clone, Copy)]
pub(super) struct Rectangle {
    pub corner: Point3<f32>,
    pub across: Vector3<f32>,
    pub up: Vector3<f32>,
}

impl Rectangle {
    pub fn normal(&self) -> Vector3<f32> {
        self.across.cross(&self.up).normalize()
    }

    pub fn at(&self, [across, up]: [f32; 2]) -> Point3<f32> {
        self.corner + self.across * across + self.up * up
    }

    /// Adds it with a texture that is stretched over it, or else tiled in the world.
    pub fn add_to(&self, mesh: &mut Mesh, is_stretched: bool) {
        let first = mesh.vertices.len() as u32;
        mesh.vertices.extend(CORNERS.map(|shares @ [across, up]| {
            let point = self.at(shares);
            let tiled = [self.across, self.up]
                .map(|edge| point.coords.dot(&edge.normalize()) / TILE_METRES);
            Vertex::new(
                point.into(),
                self.normal().into(),
                if is_stretched {
                    [across, 1.0 - up]
                } else {
                    tiled
                },
            )
        }));
        mesh.indices
            .extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }
}

pub(super) const CORNERS: [[f32; 2]; 4] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];

/// The six outward faces of a box between two corners.
pub(super) fn box_faces(one: Point3<f32>, other: Point3<f32>) -> impl Iterator<Item = Rectangle> {
    let (least, size) = (one.inf(&other), (other - one).abs());
    (0..3).flat_map(move |axis| {
        let [depth, across, up] =
            [0, 1, 2].map(|offset| Vector3::ith((axis + offset) % 3, size[(axis + offset) % 3]));
        [
            Rectangle {
                corner: least + depth,
                across,
                up,
            },
            Rectangle {
                corner: least,
                across: up,
                up: across,
            },
        ]
    })
}

pub(super) fn add_box(mesh: &mut Mesh, one: Point3<f32>, other: Point3<f32>) {
    box_faces(one, other).for_each(|face| face.add_to(mesh, false));
}

/// Turns a profile of radii and heights about the upright axis.
pub(super) fn lathe(profile: &[[f32; 2]]) -> Mesh {
    const SIDES: u32 = 20;
    let mut mesh = Mesh::default();
    for pair in profile.windows(2) {
        let (first, slope) = (
            mesh.vertices.len() as u32,
            (Vector2::from(pair[1]) - Vector2::from(pair[0])).normalize(),
        );
        for side in 0..=SIDES {
            let (sine, cosine) = (side as f32 / SIDES as f32 * std::f32::consts::TAU).sin_cos();
            mesh.vertices.extend(pair.iter().map(|[radius, height]| {
                Vertex::new(
                    [sine * radius, *height, cosine * radius],
                    [sine * slope.y, -slope.x, cosine * slope.y],
                    [0.0; 2],
                )
            }));
            mesh.indices.extend(
                [0, 2, 3, 0, 3, 1]
                    .into_iter()
                    .filter(|_| side < SIDES)
                    .map(|corner| first + side * 2 + corner),
            );
        }
    }
    mesh
}

/// A square cushion, lying flat: plump in the middle, and thin at the seam.
pub(super) fn cushion([width, height, depth]: [f32; 3]) -> Mesh {
    const CELLS: u32 = 10;
    let mut mesh = Mesh {
        name: "cloth".into(),
        ..Mesh::default()
    };
    for side in [1.0_f32, -1.0] {
        let point = |[x, z]: [f32; 2]| {
            let plump = ((1.0 - x.powi(2)) * (1.0 - z.powi(2))).max(0.0).powf(0.4);
            let [pinch_x, pinch_z] = [z, x].map(|along| 0.93 + 0.07 * along * along);
            Vector3::new(
                x * pinch_x * width,
                (1.0 + side * plump) * height,
                z * pinch_z * depth,
            ) / 2.0
        };
        let first = mesh.vertices.len() as u32;
        for (row, column) in
            (0..=CELLS).flat_map(|row| (0..=CELLS).map(move |column| (row, column)))
        {
            let [x, z] = [column, row]
                .map(|at| ((at as f32 / CELLS as f32 - 0.5) * std::f32::consts::PI).sin());
            let (across, along) = (
                point([x + 0.02, z]) - point([x - 0.02, z]),
                point([x, z + 0.02]) - point([x, z - 0.02]),
            );
            let normal = along.cross(&across).normalize() * side;
            mesh.vertices.push(Vertex::new(
                point([x, z]).into(),
                normal.into(),
                [x * 0.2, z * 0.2],
            ));
            let corners = if side > 0.0 {
                [0, CELLS + 1, 1, 1, CELLS + 1, CELLS + 2]
            } else {
                [0, 1, CELLS + 1, 1, CELLS + 2, CELLS + 1]
            };
            let at = first + row * (CELLS + 1) + column;
            mesh.indices.extend(
                corners
                    .into_iter()
                    .filter(|_| row.max(column) < CELLS)
                    .map(|corner| at + corner),
            );
        }
    }
    mesh
}

/// A sheet that hangs in folds, which are regular at the rail and wander toward the hem.
pub(super) fn curtain([width, height, depth]: [f32; 3]) -> Mesh {
    const FOLD_METRES: f32 = 0.13;
    const ROWS: u32 = 10;
    let (mut mesh, columns) = (
        Mesh {
            name: "cloth".into(),
            ..Mesh::default()
        },
        (width / FOLD_METRES * 8.0).ceil() as u32,
    );
    for (row, column) in (0..=ROWS).flat_map(|row| (0..=columns).map(move |column| (row, column))) {
        let (x, up) = (
            (column as f32 / columns as f32 - 0.5) * width,
            row as f32 / ROWS as f32,
        );
        let fold = |x: f32| {
            (x / FOLD_METRES * std::f32::consts::TAU + (1.0 - up) * 1.6 * (x * 11.0).sin()).sin()
                * depth
                / 2.0
        };
        let normal = Vector3::new(fold(x - 0.01) - fold(x + 0.01), 0.0, 0.02).normalize();
        mesh.vertices.push(Vertex::new(
            [x, up * height, fold(x)],
            normal.into(),
            [x, up * height],
        ));
        let corners = [0, 1, columns + 1, 1, columns + 2, columns + 1]
            .map(|corner| row * (columns + 1) + column + corner);
        mesh.indices.extend(
            corners
                .into_iter()
                .filter(|_| row < ROWS && column < columns),
        );
    }
    mesh
}

pub(super) fn place(mesh: &mut Mesh, pose: &Isometry3<f32>) {
    for vertex in &mut mesh.vertices {
        (vertex.position, vertex.normal) = (
            (pose * Point3::from(vertex.position)).into(),
            (pose * Vector3::from(vertex.normal)).into(),
        );
    }
}

/// Drops the vertices that no triangle uses.
pub(super) fn compact(mesh: &mut Mesh) {
    let (old, mut numbers) = (std::mem::take(&mut mesh.vertices), HashMap::new());
    for index in &mut mesh.indices {
        *index = *numbers.entry(*index).or_insert_with(|| {
            mesh.vertices.push(old[*index as usize]);
            mesh.vertices.len() as u32 - 1
        });
    }
}

/// Splits every edge longer than this, so that light stored at the vertices can vary over a large face.
pub(super) fn subdivide(mesh: &mut Mesh, longest: f32) {
    let (mut open, mut middles) = (
        std::mem::take(&mut mesh.indices)
            .as_chunks::<3>()
            .0
            .to_vec(),
        HashMap::new(),
    );
    while let Some(mut triangle) = open.pop() {
        let length = |from: u32, to: u32| {
            (Point3::from(mesh.vertices[from as usize].position)
                - Point3::from(mesh.vertices[to as usize].position))
            .norm()
        };
        let lengths = [0, 1, 2].map(|edge| length(triangle[edge], triangle[(edge + 1) % 3]));
        let edge = (0..3)
            .max_by(|a, b| lengths[*a].total_cmp(&lengths[*b]))
            .unwrap_or(0);
        // A sliver, such as the side of a thin leg, shows no more for being split.
        if lengths[edge] <= longest || lengths.iter().any(|length| *length < longest * 0.1) {
            mesh.indices.extend(triangle);
            continue;
        }
        triangle.rotate_left(edge);
        let [a, b, c] = triangle;
        let middle = *middles.entry((a.min(b), a.max(b))).or_insert_with(|| {
            let [a, b] = [a, b].map(|index| mesh.vertices[index as usize]);
            let normal = (Vector3::from(a.normal) + Vector3::from(b.normal))
                .try_normalize(1e-6)
                .map_or(a.normal, Into::into);
            mesh.vertices.push(Vertex::new(
                [0, 1, 2].map(|axis| (a.position[axis] + b.position[axis]) / 2.0),
                normal,
                [0, 1].map(|axis| (a.uv[axis] + b.uv[axis]) / 2.0),
            ));
            mesh.vertices.len() as u32 - 1
        });
        open.extend([[a, middle, c], [middle, b, c]]);
    }
}
