//! A body that has been given its shape and its bones, before anything is put on it.

use anyhow::{Result, ensure};
use nalgebra::Vector3;
use nightcap_model::{Bone, Material, Mesh, Shading};

use super::base_mesh::{BaseMesh, FaceFields, Field, METRES_PER_UNIT, Polygon};
use super::look::{FORMAT, Look};
use super::skeleton::{Influences, bind, place_bones};
use super::surface::Surface;
use crate::package_folders::PackageFolders;

/// The feet are this far above the floor, to leave room for shoes.
const SOLE_METRES: f32 = 0.02;
const SKIN_ROUGHNESS: f32 = 0.5;

/// A shaped body, in metres and standing on the floor.
pub struct Figure {
    pub base: BaseMesh,
    /// Where each of the base mesh's vertices is.
    pub positions: Field,
    /// What moves each of them.
    pub influences: Vec<Influences>,
    pub bones: Vec<Bone>,
}

impl Figure {
    pub fn new(look: &Look, packages: &PackageFolders) -> Result<Figure> {
        ensure!(
            look.format == FORMAT,
            "it has format {}, and this program reads {FORMAT}",
            look.format
        );
        let base = BaseMesh::open(&packages.body)?;
        let shaped = base.shaped(&look.shape)?;
        let heights = base.skin_vertices().map(|vertex| shaped[vertex].y);
        let lowest = heights.fold(f32::MAX, f32::min);
        let onto_floor = Vector3::y() * (SOLE_METRES - lowest * METRES_PER_UNIT);
        let stand = |position: &Vector3<f32>| position * METRES_PER_UNIT + onto_floor;
        let positions: Field = shaped.iter().map(stand).collect();
        let bones = place_bones(&base, &positions)?;
        let influences = bind(&base, &bones, positions.len())?;
        Ok(Figure {
            base,
            positions,
            influences,
            bones,
        })
    }

    /// A mesh of those polygons of the skin that `is_shown` picks. Its texture is the model's first.
    pub fn skin(
        &self,
        name: &str,
        face_shapes: &FaceFields,
        is_shown: impl Fn(&Polygon) -> bool,
    ) -> Mesh {
        let shown = self
            .base
            .polygons
            .iter()
            .filter(|polygon| is_shown(polygon));
        let surface = Surface {
            polygons: shown.cloned().collect(),
            positions: &self.positions,
            uvs: &self.base.uvs,
            influences: &self.influences,
            face_shapes,
        };
        let material = Material {
            texture: Some(0),
            roughness: SKIN_ROUGHNESS,
            shading: Shading::Skin,
            ..Material::default()
        };
        surface.to_mesh(name, material)
    }

    /// The top of the head.
    pub fn crown(&self) -> Option<Vector3<f32>> {
        let skin = self
            .base
            .skin_vertices()
            .map(|vertex| self.positions[vertex]);
        skin.max_by(|one, other| one.y.total_cmp(&other.y))
    }
}
