//! Reads furniture from Sweet Home 3D's libraries: zip files of OBJ models, each with a catalogue.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};
use image::RgbaImage;
use nalgebra::{Matrix3, Vector3};
use nightcap_drama::did_you_mean;
use nightcap_xr::model::{Material, Mesh, Vertex};
use zip::ZipArchive;

use crate::paint::linear;

const MOST_TEXTURE_PIXELS: u32 = 1024;

struct Entry {
    archive: usize,
    path: String,
    rotation: Matrix3<f32>,
}

pub(super) struct Catalogue {
    archives: Vec<ZipArchive<BufReader<File>>>,
    /// By `library/model`.
    entries: BTreeMap<String, Entry>,
}

fn file_in(archive: &mut ZipArchive<BufReader<File>>, path: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    archive.by_name(path)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Catalogue {
    pub fn open(folder: &Path) -> Result<Catalogue> {
        let mut catalogue = Catalogue {
            archives: Vec::new(),
            entries: BTreeMap::new(),
        };
        for file in std::fs::read_dir(folder)? {
            let mut archive = ZipArchive::new(BufReader::new(File::open(file?.path())?))?;
            let text = String::from_utf8_lossy(&file_in(
                &mut archive,
                "PluginFurnitureCatalog.properties",
            )?)
            .into_owned();
            let properties: BTreeMap<&str, &str> = text
                .lines()
                .filter_map(|line| line.split_once('='))
                .collect();
            for (number, path) in properties.iter().filter_map(|(key, path)| {
                Some((
                    key.strip_prefix("model#")?,
                    path.trim().trim_start_matches('/'),
                ))
            }) {
                let numbers: Vec<f32> = properties
                    .get(&*format!("modelRotation#{number}"))
                    .iter()
                    .flat_map(|text| text.split_whitespace())
                    .flat_map(str::parse)
                    .collect();
                let rotation = if numbers.len() == 9 {
                    Matrix3::from_row_slice(&numbers)
                } else {
                    Matrix3::identity()
                };
                let name = format!(
                    "{}/{}",
                    path.split('/').next().unwrap_or_default(),
                    Path::new(path)
                        .file_stem()
                        .unwrap_or_default()
                        .to_string_lossy()
                );
                catalogue.entries.insert(
                    name,
                    Entry {
                        archive: catalogue.archives.len(),
                        path: path.into(),
                        rotation,
                    },
                );
            }
            catalogue.archives.push(archive);
        }
        Ok(catalogue)
    }

    /// One mesh for each material, named after it, with its texture. The model is stretched to the
    /// size given, and has its origin at the middle of its base.
    pub fn model(
        &mut self,
        name: &str,
        size: Vector3<f32>,
    ) -> Result<Vec<(Mesh, Option<RgbaImage>)>> {
        let Some(entry) = self.entries.get(name) else {
            bail!(
                "the catalogue has no such model; {}",
                did_you_mean(name, self.entries.keys().map(String::as_str)).unwrap_or_default()
            );
        };
        let archive = std::cell::RefCell::new(&mut self.archives[entry.archive]);
        let folder = entry.path.rsplit_once('/').map_or("", |(folder, _)| folder);
        let beside = |file: &str| {
            {
                // Many of the catalogue's paths are those of its makers' own disks, and only their ends are right.
                let fits = |path: &&str| {
                    path.strip_prefix(folder)
                        .and_then(|rest| rest.strip_prefix('/'))
                        .is_some_and(|name| {
                            !name.is_empty() && file.to_lowercase().ends_with(&name.to_lowercase())
                        })
                };
                let path = archive
                    .borrow()
                    .file_names()
                    .filter(fits)
                    .max_by_key(|path| path.len())
                    .map(String::from);
                file_in(
                    &mut archive.borrow_mut(),
                    &path.unwrap_or(format!("{folder}/{file}")),
                )
            }
        };
        let text =
            |bytes: Vec<u8>| std::io::Cursor::new(String::from_utf8_lossy(&bytes).into_owned());
        let source = file_in(&mut archive.borrow_mut(), &entry.path)?;
        let (objects, materials) =
            tobj::load_obj_buf(&mut text(source), &tobj::GPU_LOAD_OPTIONS, |file| {
                tobj::load_mtl_buf(&mut text(
                    beside(&file.to_string_lossy()).unwrap_or_default(),
                ))
            })?;
        let (materials, mut meshes) = (
            materials.unwrap_or_default(),
            BTreeMap::<Option<usize>, Mesh>::new(),
        );
        for object in objects
            .iter()
            .map(|object| &object.mesh)
            .filter(|object| !object.indices.is_empty())
        {
            append(
                meshes.entry(object.material_id).or_default(),
                object,
                &entry.rotation,
            );
        }
        let points = || {
            meshes
                .values()
                .flat_map(|mesh| &mesh.vertices)
                .map(|vertex| Vector3::from(vertex.position))
        };
        let (least, most) = points()
            .reduce(|a, b| a.inf(&b))
            .zip(points().reduce(|a, b| a.sup(&b)))
            .context("the model is empty")?;
        let (scale, base) = (
            size.component_div(&(most - least).map(|extent| extent.max(1e-6))),
            Vector3::new(least.x + most.x, least.y * 2.0, least.z + most.z) / 2.0,
        );
        let finished = meshes.into_iter().map(|(material, mut mesh)| {
            for vertex in &mut mesh.vertices {
                vertex.position = (Vector3::from(vertex.position) - base)
                    .component_mul(&scale)
                    .into();
                vertex.normal = Vector3::from(vertex.normal)
                    .component_div(&scale)
                    .try_normalize(1e-20)
                    .unwrap_or(Vector3::y())
                    .into();
            }
            let source = material.and_then(|index| materials.get(index));
            // Where a texture is missing, the plain colour has to serve.
            let image = source.and_then(|source| {
                image::load_from_memory(&beside(source.diffuse_texture.as_ref()?).ok()?).ok()
            });
            let image = image.map(|image| {
                if image.width().max(image.height()) > MOST_TEXTURE_PIXELS {
                    image.thumbnail(MOST_TEXTURE_PIXELS, MOST_TEXTURE_PIXELS)
                } else {
                    image
                }
            });
            let paint = source
                .and_then(|source| source.diffuse)
                .filter(|_| image.is_none())
                .unwrap_or([0.95; 3]);
            let colour = linear(paint.into())
                .map(|channel| channel.clamp(0.008, 0.85))
                .push(
                    source
                        .and_then(|source| source.dissolve)
                        .unwrap_or(1.0)
                        .clamp(0.1, 1.0),
                );
            (mesh.name, mesh.material) = (
                source.map_or(String::new(), |source| source.name.clone()),
                Material {
                    colour: colour.into(),
                    ..Material::default()
                },
            );
            (mesh, image.map(|image| image.into_rgba8()))
        });
        Ok(finished.collect())
    }
}

fn append(mesh: &mut Mesh, object: &tobj::Mesh, rotation: &Matrix3<f32>) {
    let (positions, first) = (
        object.positions.as_chunks::<3>().0,
        mesh.vertices.len() as u32,
    );
    let mut normals: Vec<Vector3<f32>> = object
        .normals
        .as_chunks::<3>()
        .0
        .iter()
        .map(|normal| (*normal).into())
        .collect();
    if normals.len() != positions.len() {
        normals = vec![Vector3::zeros(); positions.len()];
        for triangle in object.indices.as_chunks::<3>().0 {
            let [a, b, c] = triangle.map(|corner| Vector3::from(positions[corner as usize]));
            triangle
                .iter()
                .for_each(|corner| normals[*corner as usize] += (b - a).cross(&(c - a)));
        }
    }
    for (index, (position, normal)) in positions.iter().zip(normals).enumerate() {
        let uv = object
            .texcoords
            .as_chunks::<2>()
            .0
            .get(index)
            .map_or([0.0; 2], |[across, up]| [*across, 1.0 - up]);
        mesh.vertices.push(Vertex::new(
            (rotation * Vector3::from(*position)).into(),
            (rotation * normal).into(),
            uv,
        ));
    }
    mesh.indices
        .extend(object.indices.iter().map(|index| first + index));
}
