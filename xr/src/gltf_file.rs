//! Reads a model from the binary glTF that `content` writes.

use anyhow::{Context, Result, bail};
use gltf::json::extras::RawValue;
use nalgebra::{Point3, Vector3};
use rayon::prelude::*;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::model::{Bone, Material, Mesh, Model, Shading, Shift, Vertex};

#[derive(Default, Deserialize)]
struct MaterialExtras {
    shading: Shading,
    glow: f32,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct MeshExtras {
    target_names: Vec<String>,
    /// The offset and the count of the coarse indices in the binary part.
    coarse: Option<[usize; 2]>,
}

fn extras<T: DeserializeOwned + Default>(raw: &Option<Box<RawValue>>) -> Result<T> {
    Ok(raw
        .as_ref()
        .map(|raw| serde_json::from_str(raw.get()))
        .transpose()?
        .unwrap_or_default())
}

impl Model {
    pub fn from_glb(bytes: &[u8]) -> Result<Model> {
        let file = gltf::Gltf::from_slice(bytes)?;
        let blob = file
            .blob
            .as_deref()
            .context("the file has no binary part")?;
        let encoded = file.images().map(|image| match image.source() {
            gltf::image::Source::View { view, .. } => blob
                .get(view.offset()..view.offset() + view.length())
                .context("an image is cut short"),
            gltf::image::Source::Uri { .. } => bail!("an image is in another file"),
        });
        let encoded: Vec<&[u8]> = encoded.collect::<Result<_>>()?;
        let images = encoded
            .par_iter()
            .map(|bytes| Ok(image::load_from_memory(bytes)?.into_rgba8()))
            .collect::<Result<_>>()?;
        let meshes = file
            .meshes()
            .map(|mesh| read_mesh(&mesh, blob))
            .collect::<Result<_>>()?;
        let lighting = file
            .scenes()
            .next()
            .map(|scene| extras(scene.extras()))
            .transpose()?
            .unwrap_or_default();
        Ok(Model {
            meshes,
            images,
            bones: read_bones(&file),
            lighting,
        })
    }
}

fn read_bones(file: &gltf::Document) -> Vec<Bone> {
    let joints: Vec<gltf::Node> = file
        .skins()
        .take(1)
        .flat_map(|skin| skin.joints())
        .collect();
    let mut bones: Vec<Bone> = Vec::new();
    for (index, joint) in joints.iter().enumerate() {
        let parent = joints[..index]
            .iter()
            .position(|other| other.children().any(|child| child.index() == joint.index()));
        let head = parent.map_or(Point3::origin(), |parent| bones[parent].head)
            + Vector3::from(joint.transform().decomposed().0);
        bones.push(Bone {
            name: joint.name().unwrap_or_default().into(),
            parent,
            head,
        });
    }
    bones
}

fn read_mesh(mesh: &gltf::Mesh, blob: &[u8]) -> Result<Mesh> {
    let primitive = mesh.primitives().next().context("a mesh is empty")?;
    let reader = primitive.reader(|_| Some(blob));
    let positions = reader
        .read_positions()
        .zip(reader.read_normals())
        .context("a mesh has no positions or no normals")?;
    let mut vertices: Vec<Vertex> = positions
        .0
        .zip(positions.1)
        .map(|(position, normal)| Vertex::new(position, normal, [0.0; 2]))
        .collect();
    fn fill<T>(
        vertices: &mut [Vertex],
        values: Option<impl Iterator<Item = T>>,
        set: impl Fn(&mut Vertex, T),
    ) {
        vertices
            .iter_mut()
            .zip(values.into_iter().flatten())
            .for_each(|(vertex, value)| set(vertex, value));
    }
    fill(
        &mut vertices,
        reader.read_tex_coords(0).map(|uvs| uvs.into_f32()),
        |vertex, uv| vertex.uv = uv,
    );
    fill(
        &mut vertices,
        reader.read_tex_coords(1).map(|uvs| uvs.into_f32()),
        |vertex, uv| vertex.light_uv = uv,
    );
    let lights = reader.read_colors(0).map(|colours| colours.into_rgb_f32());
    fill(&mut vertices, lights, |vertex, light| {
        vertex.light = light.map(|channel| channel * crate::model::LIGHTMAP_RANGE)
    });
    fill(
        &mut vertices,
        reader.read_joints(0).map(|joints| joints.into_u16()),
        |vertex, joints| vertex.joints = joints.map(|joint| joint as u8),
    );
    fill(
        &mut vertices,
        reader.read_weights(0).map(|weights| weights.into_f32()),
        |vertex, weights| vertex.weights = weights,
    );
    let indices: Vec<u32> = reader
        .read_indices()
        .context("a mesh has no indices")?
        .into_u32()
        .collect();
    let MeshExtras {
        target_names,
        coarse,
    } = extras(mesh.extras())?;
    let coarse = coarse.map(|[offset, count]| {
        blob.get(offset..)
            .and_then(|rest| rest.get(..count.checked_mul(4)?))
            .context("a mesh is cut short")
    });
    let coarse: Option<Vec<u32>> = coarse.transpose()?.map(bytemuck::pod_collect_to_vec);
    anyhow::ensure!(
        indices
            .iter()
            .chain(coarse.iter().flatten())
            .all(|index| (*index as usize) < vertices.len()),
        "a mesh's indices are out of range"
    );
    let shifts = reader.read_morph_targets().map(|(positions, normals, _)| {
        let all = (0..vertices.len() as u32).zip(
            positions
                .into_iter()
                .flatten()
                .zip(normals.into_iter().flatten()),
        );
        all.map(|(vertex, (position, normal))| Shift {
            vertex,
            position,
            normal,
        })
        .filter(|shift| shift.position != [0.0; 3] || shift.normal != [0.0; 3])
        .collect()
    });
    let shapes = target_names.into_iter().zip(shifts).collect();
    let (source, more) = (
        primitive.material().pbr_metallic_roughness(),
        extras::<MaterialExtras>(primitive.material().extras())?,
    );
    let material = Material {
        colour: source.base_color_factor(),
        texture: source
            .base_color_texture()
            .map(|info| info.texture().source().index()),
        roughness: source.roughness_factor(),
        metal: source.metallic_factor(),
        glow: more.glow,
        shading: more.shading,
    };
    Ok(Mesh {
        name: mesh.name().unwrap_or_default().into(),
        vertices,
        indices,
        coarse,
        material,
        shapes,
    })
}
