//! Puts a model's meshes, images and bones together into one file.

use std::io::Cursor;

use anyhow::Result;
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat};
use nalgebra::{Matrix4, Point3};
use nightcap_model::{Bone, Model};
use serde_json::{Value, json};

use super::buffer::{ALIGNMENT_BYTES, Buffer};
use super::meshes::{describe_material, write_mesh};

const JPEG_QUALITY: u8 = 94;

/// The bytes of a `.glb` file.
pub fn write(model: &Model) -> Result<Vec<u8>> {
    let mut buffer = Buffer::default();
    let mut meshes = Vec::new();
    let mut materials = Vec::new();
    for (index, mesh) in model.meshes.iter().enumerate() {
        meshes.push(write_mesh(&mut buffer, model, index));
        materials.push(describe_material(&mesh.material));
    }
    let mut images = Vec::new();
    let mut textures = Vec::new();
    for index in 0..model.images.len() {
        images.push(write_image(&mut buffer, model, index)?);
        textures.push(json!({ "source": index }));
    }
    let nodes = describe_nodes(model);
    let has_parent = |node: usize| {
        model
            .bones
            .get(node)
            .is_some_and(|bone| bone.parent.is_some())
    };
    let roots: Vec<usize> = (0..nodes.len()).filter(|node| !has_parent(*node)).collect();
    let mut document = json!({
        "asset": { "version": "2.0", "generator": "Nightcap" },
        "scene": 0,
        "scenes": [{ "nodes": roots, "extras": model.lighting }],
        "nodes": nodes,
        "meshes": meshes,
        "materials": materials,
        "textures": textures,
        "images": images,
    });
    if !model.bones.is_empty() {
        document["skins"] = json!([write_skin(&mut buffer, &model.bones)]);
    }
    document["buffers"] = json!([{ "byteLength": buffer.bytes.len() }]);
    document["bufferViews"] = buffer.views.into();
    document["accessors"] = buffer.accessors.into();
    Ok(container(serde_json::to_vec(&document)?, &buffer.bytes))
}

/// As JPEG, unless that would lose its transparency or blur the lightmap's charts together.
fn write_image(buffer: &mut Buffer, model: &Model, index: usize) -> Result<Value> {
    let image = &model.images[index];
    let is_lightmap = model.lighting.lightmap == Some(index);
    let is_opaque = image.pixels().all(|pixel| pixel[3] == u8::MAX);
    let mut encoded = Cursor::new(Vec::new());
    let format = if is_opaque && !is_lightmap {
        let encoder = JpegEncoder::new_with_quality(&mut encoded, JPEG_QUALITY);
        DynamicImage::from(image.clone())
            .to_rgb8()
            .write_with_encoder(encoder)?;
        ImageFormat::Jpeg
    } else {
        image.write_to(&mut encoded, ImageFormat::Png)?;
        ImageFormat::Png
    };
    let view = buffer.add_view(encoded.get_ref());
    Ok(json!({ "bufferView": view, "mimeType": format.to_mime_type() }))
}

/// A node for each bone, with the bone's own index, and then one for each mesh.
fn describe_nodes(model: &Model) -> Vec<Value> {
    let bones = &model.bones;
    let mut nodes = Vec::new();
    for (index, bone) in bones.iter().enumerate() {
        let parent_head = bone
            .parent
            .map_or(Point3::origin(), |parent| bones[parent].head);
        let offset: [f32; 3] = (bone.head - parent_head).into();
        let mut node = json!({ "name": bone.name, "translation": offset });
        let is_child = |other: &usize| bones[*other].parent == Some(index);
        let children: Vec<usize> = (0..bones.len()).filter(is_child).collect();
        if !children.is_empty() {
            node["children"] = children.into();
        }
        nodes.push(node);
    }
    for mesh in 0..model.meshes.len() {
        let mut node = json!({ "mesh": mesh });
        if !bones.is_empty() {
            node["skin"] = 0.into();
        }
        nodes.push(node);
    }
    nodes
}

fn write_skin(buffer: &mut Buffer, bones: &[Bone]) -> Value {
    // No bone is turned at rest, so undoing its pose is only a move.
    let inverse_bind =
        |bone: &Bone| -> [[f32; 4]; 4] { Matrix4::new_translation(&-bone.head.coords).into() };
    let inverse_binds = buffer.add_accessor(bones.iter().map(inverse_bind));
    let joints: Vec<usize> = (0..bones.len()).collect();
    json!({ "joints": joints, "inverseBindMatrices": inverse_binds })
}

/// A header, a chunk of JSON and a chunk of binary data, as the glTF specification lays them out.
fn container(mut json: Vec<u8>, binary: &[u8]) -> Vec<u8> {
    const VERSION: u32 = 2;
    const HEADER_BYTES: usize = 12;
    const CHUNK_HEADER_BYTES: usize = 8;
    json.resize(json.len().next_multiple_of(ALIGNMENT_BYTES), b' ');
    let length = HEADER_BYTES + 2 * CHUNK_HEADER_BYTES + json.len() + binary.len();
    let mut file = Vec::with_capacity(length);
    file.extend(b"glTF");
    file.extend(VERSION.to_le_bytes());
    file.extend((length as u32).to_le_bytes());
    for (kind, chunk) in [(b"JSON", json.as_slice()), (b"BIN\0", binary)] {
        file.extend((chunk.len() as u32).to_le_bytes());
        file.extend(kind);
        file.extend(chunk);
    }
    file
}

#[cfg(test)]
mod tests {
    use image::{Rgba, RgbaImage};

    use super::*;

    fn length_at(file: &[u8], offset: usize) -> usize {
        u32::from_le_bytes(file[offset..offset + 4].try_into().unwrap()) as usize
    }

    fn document_of(model: &Model) -> Value {
        let file = write(model).unwrap();
        assert_eq!(length_at(&file, 8), file.len());
        serde_json::from_slice(&file[20..20 + length_at(&file, 12)]).unwrap()
    }

    #[test]
    fn the_lightmap_and_clear_images_are_stored_exactly() {
        let image = |alpha| RgbaImage::from_pixel(2, 2, Rgba([9, 9, 9, alpha]));
        let mut model = Model {
            images: vec![image(255), image(128), image(255)],
            ..Model::default()
        };
        model.lighting.lightmap = Some(2);

        let document = document_of(&model);

        let types = [0, 1, 2].map(|index| document["images"][index]["mimeType"].clone());
        assert_eq!(types, ["image/jpeg", "image/png", "image/png"]);
    }

    #[test]
    fn a_bone_is_placed_from_its_parent() {
        let bone = |parent, height| Bone {
            name: "bone".into(),
            parent,
            head: Point3::new(0.0, height, 0.0),
        };
        let model = Model {
            bones: vec![bone(None, 1.0), bone(Some(0), 1.5)],
            ..Model::default()
        };

        let document = document_of(&model);

        assert_eq!(document["scenes"][0]["nodes"], json!([0]));
        assert_eq!(document["nodes"][0]["children"], json!([1]));
        assert_eq!(document["nodes"][1]["translation"], json!([0.0, 0.5, 0.0]));
    }
}
