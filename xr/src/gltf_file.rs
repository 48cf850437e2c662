//! Reads a model from the binary glTF that `content/build` writes.
//!
//! What glTF has no place for is in its `extras`: a set's lighting, a material's shading and glow,
//! and a mesh's coarse indices.

use anyhow::{Context, Result, bail, ensure};
use gltf::json::Extras;
use image::RgbaImage;
use nalgebra::{Point3, Vector3};
use nightcap_model::{
    Bone, LIGHTMAP_RANGE, Lighting, Material, Mesh, Model, Shading, Shift, Vertex,
};
use rayon::prelude::*;
use serde::Deserialize;
use serde::de::DeserializeOwned;

#[derive(Default, Deserialize)]
struct MaterialExtras {
    shading: Shading,
    glow: f32,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct MeshExtras {
    /// Of the morph targets, which are the face shapes.
    target_names: Vec<String>,
    /// The offset and the count of the coarse indices in the binary part.
    coarse: Option<[usize; 2]>,
}

/// Reads a model from the bytes of a binary glTF file.
pub fn read_glb(bytes: &[u8]) -> Result<Model> {
    let file = gltf::Gltf::from_slice(bytes)?;
    let binary = file
        .blob
        .as_deref()
        .context("the file has no binary part")?;
    let images = read_images(&file, binary)?;
    let meshes = file.meshes().map(|mesh| read_mesh(&mesh, binary));
    let meshes = meshes.collect::<Result<_>>()?;
    let lighting = match file.scenes().next() {
        Some(scene) => read_extras(scene.extras())?,
        None => Lighting::default(),
    };
    Ok(Model {
        meshes,
        images,
        bones: read_bones(&file),
        lighting,
    })
}

fn read_extras<T: DeserializeOwned + Default>(extras: &Extras) -> Result<T> {
    match extras {
        Some(json) => Ok(serde_json::from_str(json.get())?),
        None => Ok(T::default()),
    }
}

fn read_images(file: &gltf::Document, binary: &[u8]) -> Result<Vec<RgbaImage>> {
    let encoded = file.images().map(|image| match image.source() {
        gltf::image::Source::View { view, .. } => {
            let range = view.offset()..view.offset() + view.length();
            binary.get(range).context("an image is cut short")
        }
        gltf::image::Source::Uri { .. } => bail!("an image is in another file"),
    });
    let encoded: Vec<&[u8]> = encoded.collect::<Result<_>>()?;
    let decode = |bytes| Ok(image::load_from_memory(bytes)?.into_rgba8());
    encoded.into_par_iter().map(decode).collect()
}

/// The joints of the first skin, in which parents come before their children.
fn read_bones(file: &gltf::Document) -> Vec<Bone> {
    let Some(skin) = file.skins().next() else {
        return Vec::new();
    };
    let joints: Vec<gltf::Node> = skin.joints().collect();
    let mut bones: Vec<Bone> = Vec::new();
    for (index, joint) in joints.iter().enumerate() {
        let is_parent =
            |other: &gltf::Node| other.children().any(|child| child.index() == joint.index());
        let parent = joints[..index].iter().position(is_parent);
        let origin = parent.map_or(Point3::origin(), |parent| bones[parent].head);
        let (translation, _, _) = joint.transform().decomposed();
        bones.push(Bone {
            name: joint.name().unwrap_or_default().to_owned(),
            parent,
            head: origin + Vector3::from(translation),
        });
    }
    bones
}

fn read_mesh(mesh: &gltf::Mesh, binary: &[u8]) -> Result<Mesh> {
    let primitive = mesh.primitives().next().context("a mesh is empty")?;
    let vertices = read_vertices(&primitive, binary)?;
    let reader = primitive.reader(|_| Some(binary));
    let indices = reader.read_indices().context("a mesh has no indices")?;
    let indices: Vec<u32> = indices.into_u32().collect();

    let extras: MeshExtras = read_extras(mesh.extras())?;
    let coarse = match extras.coarse {
        Some([offset, count]) => {
            Some(read_u32s(binary, offset, count).context("a mesh is cut short")?)
        }
        None => None,
    };
    let mut all_indices = indices.iter().chain(coarse.iter().flatten());
    ensure!(
        all_indices.all(|index| (*index as usize) < vertices.len()),
        "a mesh's indices are out of range"
    );

    let shifts = reader.read_morph_targets().map(|(positions, normals, _)| {
        let displacements = positions
            .into_iter()
            .flatten()
            .zip(normals.into_iter().flatten());
        sparse_shifts(displacements.take(vertices.len()))
    });
    let shapes = extras.target_names.into_iter().zip(shifts).collect();
    Ok(Mesh {
        name: mesh.name().unwrap_or_default().to_owned(),
        vertices,
        indices,
        coarse,
        material: read_material(&primitive.material())?,
        shapes,
    })
}

/// An attribute that the file lacks keeps the value of [`Vertex::new`].
fn read_vertices(primitive: &gltf::Primitive, binary: &[u8]) -> Result<Vec<Vertex>> {
    let reader = primitive.reader(|_| Some(binary));
    let (Some(positions), Some(normals)) = (reader.read_positions(), reader.read_normals()) else {
        bail!("a mesh has no positions or no normals");
    };
    let vertices = positions
        .zip(normals)
        .map(|(position, normal)| Vertex::new(position, normal, [0.0; 2]));
    let mut vertices: Vec<Vertex> = vertices.collect();

    if let Some(uvs) = reader.read_tex_coords(0) {
        for (vertex, uv) in vertices.iter_mut().zip(uvs.into_f32()) {
            vertex.uv = uv;
        }
    }
    if let Some(uvs) = reader.read_tex_coords(1) {
        for (vertex, uv) in vertices.iter_mut().zip(uvs.into_f32()) {
            vertex.light_uv = uv;
        }
    }
    if let Some(colours) = reader.read_colors(0) {
        for (vertex, colour) in vertices.iter_mut().zip(colours.into_rgb_f32()) {
            vertex.light = colour.map(|channel| channel * LIGHTMAP_RANGE);
        }
    }
    if let Some(joints) = reader.read_joints(0) {
        for (vertex, joints) in vertices.iter_mut().zip(joints.into_u16()) {
            vertex.joints = joints.map(|joint| joint as u8);
        }
    }
    if let Some(weights) = reader.read_weights(0) {
        for (vertex, weights) in vertices.iter_mut().zip(weights.into_f32()) {
            vertex.weights = weights;
        }
    }
    Ok(vertices)
}

/// `None` if the bytes end too soon.
fn read_u32s(binary: &[u8], offset: usize, count: usize) -> Option<Vec<u32>> {
    let length = count.checked_mul(size_of::<u32>())?;
    let bytes = binary.get(offset..)?.get(..length)?;
    Some(bytemuck::pod_collect_to_vec(bytes))
}

/// Takes a change of position and of normal for every vertex, and keeps those that are not zero.
fn sparse_shifts(displacements: impl Iterator<Item = ([f32; 3], [f32; 3])>) -> Vec<Shift> {
    let shifts = displacements
        .zip(0..)
        .map(|((position, normal), vertex)| Shift {
            vertex,
            position,
            normal,
        });
    shifts
        .filter(|shift| shift.position != [0.0; 3] || shift.normal != [0.0; 3])
        .collect()
}

fn read_material(material: &gltf::Material) -> Result<Material> {
    let surface = material.pbr_metallic_roughness();
    let extras: MaterialExtras = read_extras(material.extras())?;
    let texture = surface
        .base_color_texture()
        .map(|info| info.texture().source().index());
    Ok(Material {
        colour: surface.base_color_factor(),
        texture,
        roughness: surface.roughness_factor(),
        metal: surface.metallic_factor(),
        glow: extras.glow,
        shading: extras.shading,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_face_shape_keeps_only_the_vertices_that_it_moves() {
        let still = [0.0; 3];
        let moved = [0.0, 0.01, 0.0];
        let shifts = sparse_shifts([(still, still), (moved, still), (still, moved)].into_iter());
        assert!(shifts.iter().map(|shift| shift.vertex).eq([1, 2]));
    }

    #[test]
    fn indices_beyond_the_end_are_refused() {
        let binary = [0, 7, 0, 0, 0];
        assert_eq!(read_u32s(&binary, 1, 1), Some(vec![7]));
        assert_eq!(read_u32s(&binary, 1, 2), None);
        assert_eq!(read_u32s(&binary, 1, usize::MAX), None);
    }
}
