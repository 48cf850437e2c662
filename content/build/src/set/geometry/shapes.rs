//! Curved meshes that are worked out rather than fetched. Each has its origin at the middle of its
//! base, and a size is a width, a height and a depth.

use std::f32::consts::{PI, TAU};

use nalgebra::{Vector2, Vector3};
use nightcap_model::{Mesh, Vertex};

/// The name of a cushion's or a curtain's one material.
const CLOTH: &str = "cloth";

/// Turns a profile of radii and heights about the upright axis. Each band has its own vertices,
/// so the profile's corners stay sharp.
pub fn lathe(profile: &[[f32; 2]]) -> Mesh {
    const SIDES: u32 = 20;
    let mut mesh = Mesh::default();
    for band in profile.windows(2) {
        let slope = (Vector2::from(band[1]) - Vector2::from(band[0])).normalize();
        for side in 0..=SIDES {
            let first = mesh.vertices.len() as u32;
            let (sine, cosine) = (side as f32 / SIDES as f32 * TAU).sin_cos();
            let normal = [sine * slope.y, -slope.x, cosine * slope.y];
            for &[radius, height] in band {
                let position = [sine * radius, height, cosine * radius];
                mesh.vertices.push(Vertex::new(position, normal, [0.0; 2]));
            }
            if side < SIDES {
                mesh.indices
                    .extend([0, 2, 3, 0, 3, 1].map(|corner| first + corner));
            }
        }
    }
    mesh
}

/// Which way the triangles of a grid face.
#[derive(Clone, Copy)]
enum Winding {
    /// The way of a row's direction × a column's.
    RowFirst,
    /// The opposite way.
    ColumnFirst,
}

/// Adds a sheet of `columns` by `rows` cells. `vertex_at` is given shares from 0 to 1 of each.
fn add_grid(
    mesh: &mut Mesh,
    [columns, rows]: [u32; 2],
    winding: Winding,
    vertex_at: impl Fn(f32, f32) -> Vertex,
) {
    let stride = columns + 1;
    let cell = match winding {
        Winding::RowFirst => [0, 1, stride, 1, stride + 1, stride],
        Winding::ColumnFirst => [0, stride, 1, 1, stride, stride + 1],
    };
    for row in 0..=rows {
        for column in 0..=columns {
            let first = mesh.vertices.len() as u32;
            mesh.vertices.push(vertex_at(
                column as f32 / columns as f32,
                row as f32 / rows as f32,
            ));
            if row < rows && column < columns {
                mesh.indices.extend(cell.map(|corner| first + corner));
            }
        }
    }
}

/// A square cushion, lying flat: plump in the middle, and thin at the seam.
pub fn cushion(size: [f32; 3]) -> Mesh {
    const CELLS: [u32; 2] = [10, 10];
    let mut mesh = Mesh::named(CLOTH);
    for (bulge, winding) in [(1.0, Winding::ColumnFirst), (-1.0, Winding::RowFirst)] {
        let half = CushionHalf { size, bulge };
        add_grid(&mut mesh, CELLS, winding, |across, along| {
            half.vertex(across, along)
        });
    }
    mesh
}

struct CushionHalf {
    size: [f32; 3],
    /// 1 for the upper half, and -1 for the lower.
    bulge: f32,
}

impl CushionHalf {
    fn vertex(&self, across: f32, along: f32) -> Vertex {
        /// Slopes are measured over this far to each side.
        const STEP: f32 = 0.02;
        const TEXTURE_SCALE: f32 = 0.2;
        // The sine crowds the vertices toward the seam, where the cloth curves most.
        let x = ((across - 0.5) * PI).sin();
        let z = ((along - 0.5) * PI).sin();
        let slope_x = self.point(x + STEP, z) - self.point(x - STEP, z);
        let slope_z = self.point(x, z + STEP) - self.point(x, z - STEP);
        let normal = slope_z.cross(&slope_x).normalize() * self.bulge;
        let uv = [x * TEXTURE_SCALE, z * TEXTURE_SCALE];
        Vertex::new(self.point(x, z).into(), normal.into(), uv)
    }

    /// `x` and `z` run from -1 to 1.
    fn point(&self, x: f32, z: f32) -> Vector3<f32> {
        let [width, height, depth] = self.size;
        let plumpness = ((1.0 - x.powi(2)) * (1.0 - z.powi(2))).max(0.0).powf(0.4);
        // The filling pulls the middle of each side in.
        let pinch = |along: f32| 0.93 + 0.07 * along * along;
        let rise = 1.0 + self.bulge * plumpness;
        Vector3::new(x * pinch(z) * width, rise * height, z * pinch(x) * depth) / 2.0
    }
}

/// A sheet that hangs in folds, which are regular at the rail and wander toward the hem.
pub fn curtain([width, height, depth]: [f32; 3]) -> Mesh {
    const FOLD_METRES: f32 = 0.13;
    const COLUMNS_PER_FOLD: f32 = 8.0;
    const ROWS: u32 = 10;
    /// Slopes are measured over this far to each side.
    const STEP_METRES: f32 = 0.01;
    let z_at = |x: f32, up: f32| {
        let wander = (1.0 - up) * 1.6 * (x * 11.0).sin();
        (x / FOLD_METRES * TAU + wander).sin() * depth / 2.0
    };
    let columns = (width / FOLD_METRES * COLUMNS_PER_FOLD).ceil() as u32;
    let mut mesh = Mesh::named(CLOTH);
    add_grid(
        &mut mesh,
        [columns, ROWS],
        Winding::RowFirst,
        |across, up| {
            let x = (across - 0.5) * width;
            let y = up * height;
            let fall = z_at(x - STEP_METRES, up) - z_at(x + STEP_METRES, up);
            let normal = Vector3::new(fall, 0.0, 2.0 * STEP_METRES).normalize();
            Vertex::new([x, y, z_at(x, up)], normal.into(), [x, y])
        },
    );
    mesh
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn triangles_face_the_way_of_their_normals() {
        let tube = lathe(&[[1.0, 0.0], [1.0, 2.0]]);
        for mesh in [tube, cushion([0.4, 0.1, 0.4]), curtain([1.0, 2.0, 0.05])] {
            for triangle in mesh.triangles() {
                let corners = triangle.map(|index| mesh.vertices[index as usize]);
                let [first, second, third] = corners.map(|corner| Vector3::from(corner.position));
                let front = (second - first).cross(&(third - first));
                let normal: Vector3<f32> = corners
                    .iter()
                    .map(|corner| Vector3::from(corner.normal))
                    .sum();
                assert!(front.dot(&normal) > 0.0, "{} {triangle:?}", mesh.name);
            }
        }
    }

    #[test]
    fn a_cushion_fills_its_size_and_rests_on_the_floor() {
        let bounds = cushion([0.5, 0.125, 0.25]).bounds().unwrap();

        assert_eq!(bounds.min.y, 0.0);
        assert!((bounds.size() - Vector3::new(0.5, 0.125, 0.25)).norm() < 1e-5);
    }
}
