//! Reads a Wavefront OBJ model, with its materials and their textures, from a library.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use image::RgbaImage;
use nalgebra::{Matrix3, Vector3};
use nightcap_model::{Mesh, Vertex};

use super::archive::Archive;
use super::part::Part;
use crate::paint::colour::to_linear;

/// The longest side that a texture keeps.
const MOST_TEXTURE_PIXELS: u32 = 1024;
/// For a material that has a texture, or no colour. It is in sRGB.
const OFF_WHITE: [f32; 3] = [0.95; 3];
/// The shares of the light that the blackest and the whitest real surfaces reflect.
const LEAST_ALBEDO: f32 = 0.008;
const MOST_ALBEDO: f32 = 0.85;
const LEAST_OPACITY: f32 = 0.1;

/// One part for each material, turned by `rotation` and still in the model's own units.
pub fn load(archive: &mut Archive, path: &str, rotation: &Matrix3<f32>) -> Result<Vec<Part>> {
    let (objects, materials) = parse(archive, path)?;
    let mut by_material: BTreeMap<Option<usize>, Mesh> = BTreeMap::new();
    for object in objects.iter().map(|object| &object.mesh) {
        if !object.indices.is_empty() {
            append(
                by_material.entry(object.material_id).or_default(),
                object,
                rotation,
            );
        }
    }
    let no_material = tobj::Material::default();
    let mut parts = Vec::new();
    for (index, mut mesh) in by_material {
        let material = index
            .and_then(|index| materials.get(index))
            .unwrap_or(&no_material);
        let image = read_texture(archive, path, material);
        let paint = material.diffuse.filter(|_| image.is_none());
        mesh.name.clone_from(&material.name);
        mesh.material.colour = plausible_colour(paint, material.dissolve);
        parts.push(Part { mesh, image });
    }
    Ok(parts)
}

/// A model whose materials cannot be read has none.
fn parse(archive: &mut Archive, path: &str) -> Result<(Vec<tobj::Model>, Vec<tobj::Material>)> {
    let bytes = archive.read(path)?;
    let text = String::from_utf8_lossy(&bytes);
    // `tobj` wants an `Fn`, and reading from a zip file moves its cursor.
    let archive = RefCell::new(archive);
    let load_materials = |file: &Path| {
        let bytes = archive
            .borrow_mut()
            .read_beside(path, &file.to_string_lossy());
        let bytes = bytes.unwrap_or_default();
        tobj::load_mtl_buf(&mut String::from_utf8_lossy(&bytes).as_bytes())
    };
    let (objects, materials) = tobj::load_obj_buf(
        &mut text.as_bytes(),
        &tobj::GPU_LOAD_OPTIONS,
        load_materials,
    )?;
    Ok((objects, materials.unwrap_or_default()))
}

/// Where a texture is missing or broken, the plain colour has to serve.
fn read_texture(
    archive: &mut Archive,
    model_path: &str,
    material: &tobj::Material,
) -> Option<RgbaImage> {
    let bytes = archive
        .read_beside(model_path, material.diffuse_texture.as_ref()?)
        .ok()?;
    let mut image = image::load_from_memory(&bytes).ok()?;
    if image.width().max(image.height()) > MOST_TEXTURE_PIXELS {
        image = image.thumbnail(MOST_TEXTURE_PIXELS, MOST_TEXTURE_PIXELS);
    }
    Some(image.into_rgba8())
}

fn plausible_colour(paint: Option<[f32; 3]>, opacity: Option<f32>) -> [f32; 4] {
    let linear = to_linear(paint.unwrap_or(OFF_WHITE).into());
    let albedo = linear.map(|channel| channel.clamp(LEAST_ALBEDO, MOST_ALBEDO));
    let opacity = opacity.unwrap_or(1.0).clamp(LEAST_OPACITY, 1.0);
    albedo.push(opacity).into()
}

fn append(mesh: &mut Mesh, object: &tobj::Mesh, rotation: &Matrix3<f32>) {
    let first = mesh.vertices.len() as u32;
    let positions = vectors(&object.positions);
    let mut normals = vectors(&object.normals);
    if normals.len() != positions.len() {
        normals = smooth_normals(&positions, &object.indices);
    }
    let uvs: &[[f32; 2]] = object.texcoords.as_chunks().0;
    for (index, (position, normal)) in positions.iter().zip(normals).enumerate() {
        let uv = uvs
            .get(index)
            .map_or([0.0; 2], |&[across, up]| [across, 1.0 - up]);
        mesh.vertices.push(Vertex::new(
            (rotation * position).into(),
            (rotation * normal).into(),
            uv,
        ));
    }
    mesh.indices
        .extend(object.indices.iter().map(|index| first + index));
}

fn vectors(numbers: &[f32]) -> Vec<Vector3<f32>> {
    numbers
        .chunks_exact(3)
        .map(Vector3::from_column_slice)
        .collect()
}

/// For each position, the sum of its triangles' normals, weighted by their areas.
fn smooth_normals(positions: &[Vector3<f32>], indices: &[u32]) -> Vec<Vector3<f32>> {
    let mut normals = vec![Vector3::zeros(); positions.len()];
    for triangle in indices.as_chunks::<3>().0 {
        let [first, second, third] = triangle.map(|corner| positions[corner as usize]);
        let normal = (second - first).cross(&(third - first));
        for corner in triangle {
            normals[*corner as usize] += normal;
        }
    }
    normals
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_object_with_no_normals_gets_those_of_its_triangles() {
        let object = tobj::Mesh {
            positions: vec![0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0],
            indices: vec![0, 1, 2],
            ..tobj::Mesh::default()
        };
        let mut mesh = Mesh::default();

        append(&mut mesh, &object, &Matrix3::identity());
        append(&mut mesh, &object, &Matrix3::identity());

        assert_eq!(mesh.indices, [0, 1, 2, 3, 4, 5]);
        assert_eq!(mesh.vertices[5].normal, [0.0, 0.0, 1.0]);
    }

    #[test]
    fn nothing_is_quite_black_or_white_or_invisible() {
        let colour = plausible_colour(Some([0.0, 1.0, 1.0]), Some(0.0));
        assert_eq!(
            colour,
            [LEAST_ALBEDO, MOST_ALBEDO, MOST_ALBEDO, LEAST_OPACITY]
        );
    }
}
