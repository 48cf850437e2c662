//! Finds the lips on a model's face, to measure the gap between them.

use nalgebra::Point3;
use nightcap_model::{Mesh, Model};
use nightcap_xr::shape_slots;

const JAW_SHAPE: &str = "jawOpen";
/// The lips are sought this near the middle of the face, and this near the front of the jaw.
const FROM_MIDDLE_METRES: f32 = 0.001;
const FROM_FRONT_METRES: f32 = 0.025;
/// They part by more than this share of the jaw's whole drop.
const PARTING_SHARE: f32 = 0.4;

/// The gap between the lips at rest, and how each face shape changes it.
pub(super) struct Lips {
    rest_gap: f32,
    /// In the order of the shapes' weights.
    widening: Vec<f32>,
}

/// A vertex down the middle of the face, and how far it rises as the jaw opens.
struct Candidate {
    vertex: usize,
    position: Point3<f32>,
    rise: f32,
}

impl Lips {
    /// The lips meet at the nearest two vertices that the opening jaw pulls well apart.
    pub fn find(model: &Model) -> Option<Lips> {
        let body = model.meshes.first()?;
        let position_of = |vertex: usize| Point3::from(body.vertices[vertex].position);
        let (_, jaw) = body.shapes.iter().find(|(name, _)| name == JAW_SHAPE)?;
        let deepest = jaw
            .iter()
            .map(|shift| shift.position[1])
            .fold(0.0, f32::min);
        let depths = jaw.iter().map(|shift| position_of(shift.vertex as usize).z);
        let front = depths.fold(f32::MIN, f32::max);

        let mut candidates = Vec::new();
        for vertex in 0..body.vertices.len() {
            let position = position_of(vertex);
            if position.x.abs() < FROM_MIDDLE_METRES && position.z > front - FROM_FRONT_METRES {
                let rise = rise(body, JAW_SHAPE, vertex);
                candidates.push(Candidate {
                    vertex,
                    position,
                    rise,
                });
            }
        }
        let pairs = candidates
            .iter()
            .flat_map(|upper| candidates.iter().map(move |lower| (upper, lower)));
        let parting =
            pairs.filter(|(upper, lower)| lower.rise - upper.rise < deepest * PARTING_SHARE);
        let distance =
            |(upper, lower): &(&Candidate, &Candidate)| (upper.position - lower.position).norm();
        let (upper, lower) = parting.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;

        let widening = |shape| rise(body, shape, upper.vertex) - rise(body, shape, lower.vertex);
        Some(Lips {
            rest_gap: upper.position.y - lower.position.y,
            widening: shape_slots(model).into_iter().map(widening).collect(),
        })
    }

    /// In metres, for a face with these weights.
    pub fn gap(&self, weights: &[f32]) -> f32 {
        let widenings = self
            .widening
            .iter()
            .zip(weights)
            .map(|(widening, weight)| widening * weight);
        (self.rest_gap + widenings.sum::<f32>()).max(0.0)
    }
}

/// How far a face shape moves a vertex upward.
fn rise(mesh: &Mesh, shape: &str, vertex: usize) -> f32 {
    let named = mesh.shapes.iter().filter(|(name, _)| name == shape);
    let shifts = named.flat_map(|(_, shifts)| shifts);
    let of_vertex = shifts.filter(|shift| shift.vertex as usize == vertex);
    of_vertex.map(|shift| shift.position[1]).sum()
}
