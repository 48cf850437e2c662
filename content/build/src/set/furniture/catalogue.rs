//! Finds furniture by name in Sweet Home 3D's libraries, each of which lists its own models.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use nalgebra::{Matrix3, Vector3};
use nightcap_drama::did_you_mean;
use nightcap_model::Bounds;

use super::archive::Archive;
use super::obj;
use super::part::Part;

/// A library's list of its models, as Java properties whose keys end in `#NUMBER`.
const LISTING: &str = "PluginFurnitureCatalog.properties";

/// The models of all the libraries in a folder.
#[derive(Default)]
pub struct Catalogue {
    archives: Vec<Archive>,
    /// By `library/model`.
    entries: BTreeMap<String, Entry>,
}

struct Entry {
    /// An index into the catalogue's archives.
    archive: usize,
    /// Of its OBJ file, in that archive.
    path: String,
    /// Stands the model upright, facing forward.
    rotation: Matrix3<f32>,
}

impl Catalogue {
    pub fn open(folder: &Path) -> Result<Catalogue> {
        let mut catalogue = Catalogue::default();
        for file in fs::read_dir(folder)? {
            let mut archive = Archive::open(&file?.path())?;
            let listing = archive.read(LISTING)?;
            catalogue.add_entries(&String::from_utf8_lossy(&listing), catalogue.archives.len());
            catalogue.archives.push(archive);
        }
        Ok(catalogue)
    }

    fn add_entries(&mut self, listing: &str, archive: usize) {
        let pairs = listing.lines().filter_map(|line| line.split_once('='));
        let properties: BTreeMap<&str, &str> = pairs.collect();
        for (key, value) in &properties {
            let Some(number) = key.strip_prefix("model#") else {
                continue;
            };
            let path = value.trim().trim_start_matches('/');
            let rotation = properties.get(format!("modelRotation#{number}").as_str());
            let rotation = rotation.and_then(|text| parse_matrix(text));
            let entry = Entry {
                archive,
                path: path.into(),
                rotation: rotation.unwrap_or_else(Matrix3::identity),
            };
            self.entries.insert(name_of(path), entry);
        }
    }

    /// The parts of a model, stretched to this width, height and depth.
    pub fn load(&mut self, name: &str, size: Vector3<f32>) -> Result<Vec<Part>> {
        let Some(entry) = self.entries.get(name) else {
            let known = self.entries.keys().map(String::as_str);
            let advice = did_you_mean(name, known).unwrap_or_default();
            bail!("the catalogue has no such model; {advice}");
        };
        let archive = &mut self.archives[entry.archive];
        let mut parts = obj::load(archive, &entry.path, &entry.rotation)?;
        stretch(&mut parts, size)?;
        Ok(parts)
    }
}

/// `scopia/sofa/sofa2.obj` is called `scopia/sofa2`.
fn name_of(path: &str) -> String {
    let library = path.split('/').next().unwrap_or_default();
    let model = Path::new(path).file_stem().unwrap_or_default();
    format!("{library}/{}", model.display())
}

/// Nine numbers, row by row.
fn parse_matrix(text: &str) -> Option<Matrix3<f32>> {
    let numbers: Vec<f32> = text.split_whitespace().flat_map(str::parse).collect();
    (numbers.len() == 9).then(|| Matrix3::from_row_slice(&numbers))
}

/// Gives the parts together this size, and puts the middle of their base at the origin.
fn stretch(parts: &mut [Part], size: Vector3<f32>) -> Result<()> {
    let positions = parts.iter().flat_map(|part| part.mesh.positions());
    let bounds = Bounds::of(positions).context("the model is empty")?;
    // A rug can have no height at all.
    let own_size = bounds.size().map(|extent| extent.max(1e-6));
    let scale = size.component_div(&own_size);
    let base = Vector3::new(bounds.centre().x, bounds.min.y, bounds.centre().z);
    for vertex in parts.iter_mut().flat_map(|part| &mut part.mesh.vertices) {
        let position = (Vector3::from(vertex.position) - base).component_mul(&scale);
        // A normal stays square to a stretched surface if it is scaled by the inverse.
        let normal = Vector3::from(vertex.normal).component_div(&scale);
        vertex.position = position.into();
        vertex.normal = normal.try_normalize(1e-20).unwrap_or(Vector3::y()).into();
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use nalgebra::Point3;
    use nightcap_model::Mesh;

    use super::*;
    use crate::set::geometry::add_box;

    #[test]
    fn a_listing_gives_each_model_a_name_and_its_own_rotation() {
        let listing = "name#1=Sofa\nmodel#1=/scopia/sofa/sofa2.obj\n\
            model#2=/scopia/lamp.obj\nmodelRotation#2=1 0 0 0 0 1 0 -1 0\n";
        let mut catalogue = Catalogue::default();

        catalogue.add_entries(listing, 0);

        assert_eq!(catalogue.entries.len(), 2);
        assert_eq!(
            catalogue.entries["scopia/sofa2"].rotation,
            Matrix3::identity()
        );
        assert_eq!(
            catalogue.entries["scopia/lamp"].rotation * Vector3::z(),
            Vector3::y()
        );
    }

    #[test]
    fn a_stretched_model_stands_on_the_origin() {
        let mut mesh = Mesh::default();
        add_box(
            &mut mesh,
            Point3::new(10.0, 10.0, 10.0),
            Point3::new(12.0, 14.0, 18.0),
        );
        let mut parts = [Part::untextured(mesh)];

        stretch(&mut parts, Vector3::new(1.0, 1.0, 2.0)).unwrap();

        let bounds = parts[0].mesh.bounds().unwrap();
        assert_eq!(bounds.min, Point3::new(-0.5, 0.0, -1.0));
        assert_eq!(bounds.max, Point3::new(0.5, 1.0, 1.0));
    }
}
