//! Reads hair, eyes, teeth and clothes, which MakeHuman calls proxies. Each vertex of one is a
//! weighted sum of three of the base mesh, plus an offset, so it fits a body of any shape.

use std::path::Path;

use anyhow::{Result, ensure};
use nalgebra::Vector3;
use serde::Deserialize;
use serde_json::Value;

use super::base_mesh::{Corner, Field, METRES_PER_UNIT, Polygon};
use super::files::read_json;
use super::skeleton::{Influence, Influences};

/// A part's file, which is in three.js's JSON model format.
#[derive(Default, Deserialize)]
pub struct Proxy {
    /// For each vertex, the three of the base mesh.
    #[serde(rename = "ref_vIdxs")]
    anchors: Vec<[usize; 3]>,
    weights: Vec<[f32; 3]>,
    offsets: Vec<[f32; 3]>,
    faces: Vec<usize>,
    uvs: Vec<Vec<f32>>,
    materials: Vec<Value>,
    metadata: Value,
}

impl Proxy {
    /// Reads the file that has the folder's own name.
    pub fn open(folder: &Path) -> Result<Proxy> {
        let name = folder.file_name().unwrap_or_default();
        read_json(&folder.join(name).with_extension("json"))
    }

    /// Where its vertices are on a body, in metres.
    pub fn positions_on(&self, body: &Field) -> Field {
        let anchored = self.transfer(body).into_iter().zip(&self.offsets);
        anchored
            .map(|(position, offset)| position + Vector3::from(*offset) * METRES_PER_UNIT)
            .collect()
    }

    /// Carries a field over from the base mesh's vertices to its own.
    pub fn transfer(&self, field: &Field) -> Field {
        let mut transferred = Field::new();
        for (anchors, weights) in self.anchors.iter().zip(&self.weights) {
            let terms = anchors.iter().zip(weights);
            transferred.push(terms.map(|(anchor, weight)| field[*anchor] * *weight).sum());
        }
        transferred
    }

    /// Carries the bones' influences over in the same way.
    pub fn transfer_influences(&self, on_body: &[Influences]) -> Vec<Influences> {
        let mut transferred = Vec::new();
        for (anchors, weights) in self.anchors.iter().zip(&self.weights) {
            let mut mixed = Influences::new();
            for (anchor, weight) in anchors.iter().zip(weights) {
                mixed.extend(on_body[*anchor].iter().map(|influence| Influence {
                    bone: influence.bone,
                    share: influence.share * weight,
                }));
            }
            transferred.push(mixed);
        }
        transferred
    }

    /// Places in the texture, from its bottom left.
    pub fn uvs(&self) -> &[[f32; 2]] {
        self.uvs
            .first()
            .map_or(&[], |numbers| numbers.as_chunks().0)
    }

    /// Each is stored as its flags, its vertices, a material, and its places in the texture.
    pub fn polygons(&self) -> Result<Vec<Polygon>> {
        const IS_QUAD: usize = 0b0001;
        const HAS_MATERIAL_AND_UVS: usize = 0b1010;
        let mut polygons = Vec::new();
        let mut rest = self.faces.as_slice();
        while let Some((flags, numbers)) = rest.split_first() {
            let corners = if flags & IS_QUAD == 0 { 3 } else { 4 };
            let is_known = flags & !IS_QUAD == HAS_MATERIAL_AND_UVS;
            ensure!(
                is_known && numbers.len() > 2 * corners,
                "its faces are in an unknown form"
            );
            let (vertices, from_material) = numbers.split_at(corners);
            let (uvs, after) = from_material[1..].split_at(corners);
            let pairs = vertices.iter().zip(uvs);
            polygons.push(pairs.map(|(&vertex, &uv)| Corner { vertex, uv }).collect());
            rest = after;
        }
        Ok(polygons)
    }

    /// The file of its usual texture, in its folder.
    pub fn texture(&self) -> Option<&str> {
        self.materials.first()?["mapDiffuse"].as_str()
    }

    /// Whether it covers this vertex of the body.
    pub fn hides(&self, vertex: usize) -> bool {
        match &self.metadata["deleteVerts"][vertex] {
            Value::Bool(is_hidden) => *is_hidden,
            other => other.as_f64().is_some_and(|flag| flag != 0.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn polygons_of(faces: &[usize]) -> Result<Vec<Polygon>> {
        let proxy = Proxy {
            faces: faces.into(),
            ..Proxy::default()
        };
        proxy.polygons()
    }

    #[test]
    fn triangles_and_quads_can_be_mixed() {
        let triangle = [10, 1, 2, 3, 0, 21, 22, 23];
        let quad = [11, 4, 5, 6, 7, 0, 24, 25, 26, 27];

        let polygons = polygons_of(&[&triangle[..], &quad].concat()).unwrap();

        assert_eq!(polygons[0].len(), 3);
        assert_eq!(polygons[1][3], Corner { vertex: 7, uv: 27 });
    }

    #[test]
    fn a_face_that_is_cut_short_or_has_normals_is_refused() {
        assert!(polygons_of(&[10, 1, 2, 3, 0, 21, 22]).is_err());
        assert!(polygons_of(&[42, 1, 2, 3, 0, 21, 22, 23]).is_err());
    }
}
