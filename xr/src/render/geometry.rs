//! Packs all the meshes into one list each of vertices, indices and face shifts.

use std::ops::Range;

use nalgebra::Point3;
use nightcap_model::{Material, Mesh, Shift};

use super::shader_data::{ShiftData, VertexData, padded};

/// Where a mesh lies in the shared buffers, and what is needed to sort and draw it.
pub(super) struct PackedMesh {
    /// The indices of all its triangles.
    pub whole: Range<u32>,
    /// The indices of its simpler form. It is the same as `whole` for a mesh that has none.
    pub coarse: Range<u32>,
    pub first_vertex: i32,
    /// It is part of a room's shell, which is lightmapped and only ever seen from the front.
    pub is_shell: bool,
    pub material: Material,
    /// An index among all the textures.
    pub texture: usize,
    /// Of a sphere that holds it at rest.
    pub centre: Point3<f32>,
    pub radius: f32,
}

/// Every mesh that has been added, ready to be uploaded.
#[derive(Default)]
pub(super) struct Geometry {
    pub meshes: Vec<PackedMesh>,
    pub vertices: Vec<VertexData>,
    pub indices: Vec<u32>,
    pub shifts: Vec<ShiftData>,
}

impl Geometry {
    /// `shape_slots` names the face shapes of the mesh's model, in the order of their weights.
    pub fn add(&mut self, mesh: &Mesh, shape_slots: &[&str], texture: usize) {
        let whole = self.add_indices(&mesh.indices);
        let coarse = match &mesh.coarse {
            Some(coarse) => self.add_indices(coarse),
            None => whole.clone(),
        };
        let (least, most) = bounds(mesh);
        self.meshes.push(PackedMesh {
            whole,
            coarse,
            first_vertex: self.vertices.len() as i32,
            is_shell: mesh
                .vertices
                .iter()
                .any(|vertex| vertex.light_uv != [0.0; 2]),
            material: mesh.material.clone(),
            texture,
            centre: nalgebra::center(&least, &most),
            radius: (most - least).norm() / 2.0,
        });
        self.add_vertices(mesh, shape_slots);
    }

    /// The height of the rooms.
    pub fn ceiling(&self) -> f32 {
        let shell = self.meshes.iter().filter(|mesh| mesh.is_shell);
        shell.map(|mesh| mesh.centre.y).fold(0.0, f32::max)
    }

    fn add_indices(&mut self, indices: &[u32]) -> Range<u32> {
        let start = self.indices.len() as u32;
        self.indices.extend_from_slice(indices);
        start..self.indices.len() as u32
    }

    /// A mesh lists its shifts shape by shape. The shader wants each vertex's together.
    fn add_vertices(&mut self, mesh: &Mesh, shape_slots: &[&str]) {
        let mut pending = shifts_by_vertex(mesh, shape_slots).into_iter().peekable();
        for (index, vertex) in (0..).zip(&mesh.vertices) {
            let first_shift = self.shifts.len() as u32;
            while let Some((slot, shift)) = pending.next_if(|(_, shift)| shift.vertex == index) {
                self.shifts.push(ShiftData {
                    position: shift.position,
                    slot,
                    normal: padded(shift.normal),
                });
            }
            self.vertices.push(VertexData {
                position: vertex.position,
                normal: vertex.normal,
                uv: vertex.uv,
                light_uv: vertex.light_uv,
                light: vertex.light,
                joints: vertex.joints,
                joint_weights: vertex.weights,
                shifts: [first_shift, self.shifts.len() as u32],
            });
        }
    }
}

/// Each shift with its shape's slot. A shape that has no slot is left out.
fn shifts_by_vertex<'a>(mesh: &'a Mesh, shape_slots: &[&str]) -> Vec<(u32, &'a Shift)> {
    let mut slotted = Vec::new();
    for (name, shifts) in &mesh.shapes {
        if let Some(slot) = shape_slots.iter().position(|slot| slot == name) {
            slotted.extend(shifts.iter().map(|shift| (slot as u32, shift)));
        }
    }
    slotted.sort_by_key(|(_, shift)| shift.vertex);
    slotted
}

fn bounds(mesh: &Mesh) -> (Point3<f32>, Point3<f32>) {
    let points = mesh
        .vertices
        .iter()
        .map(|vertex| Point3::from(vertex.position));
    points.fold(
        (Point3::from([f32::MAX; 3]), Point3::from([f32::MIN; 3])),
        |(least, most), point| (least.inf(&point), most.sup(&point)),
    )
}

#[cfg(test)]
mod tests {
    use nightcap_model::Vertex;

    use super::*;

    fn triangle() -> Mesh {
        Mesh {
            vertices: vec![Vertex::new([0.0; 3], [0.0, 1.0, 0.0], [0.0; 2]); 3],
            indices: vec![0, 1, 2],
            ..Mesh::default()
        }
    }

    #[test]
    fn each_vertex_gets_its_own_run_of_shifts() {
        let shape = |name: &str, vertices: &[u32]| {
            let shifts = vertices.iter().map(|vertex| Shift {
                vertex: *vertex,
                position: [1.0; 3],
                normal: [0.0; 3],
            });
            (name.to_owned(), shifts.collect())
        };
        let mut mesh = triangle();
        mesh.shapes = vec![
            shape("smile", &[0, 2]),
            shape("blink", &[2]),
            shape("other", &[1]),
        ];
        let mut geometry = Geometry::default();
        geometry.add(&mesh, &["blink", "smile"], 0);

        let runs: Vec<_> = geometry
            .vertices
            .iter()
            .map(|vertex| vertex.shifts)
            .collect();
        assert_eq!(runs, [[0, 1], [1, 1], [1, 3]]);
        let slots: Vec<_> = geometry.shifts.iter().map(|shift| shift.slot).collect();
        assert_eq!(slots, [1, 1, 0]);
    }

    #[test]
    fn a_mesh_with_no_coarse_form_is_its_own() {
        let mut simplified = triangle();
        simplified.coarse = Some(vec![2, 1, 0]);
        let mut geometry = Geometry::default();
        geometry.add(&simplified, &[], 0);
        geometry.add(&triangle(), &[], 0);

        assert_eq!(geometry.meshes[0].coarse, 3..6);
        assert_eq!(geometry.meshes[1].coarse, 6..9);
        assert_eq!(geometry.meshes[1].whole, 6..9);
        assert_eq!(geometry.meshes[1].first_vertex, 3);
    }
}
