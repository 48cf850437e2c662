//! Describes meshes and their materials in glTF.

use nightcap_model::{FaceShape, LIGHTMAP_RANGE, Material, Mesh, Model, Shading, Vertex};
use serde_json::{Value, json};

use super::buffer::Buffer;

/// Writes the data of one of the model's meshes. Its material has the same index.
pub fn write_mesh(buffer: &mut Buffer, model: &Model, index: usize) -> Value {
    let mesh = &model.meshes[index];
    let mut attributes = write_attributes(buffer, mesh);
    if !model.bones.is_empty() {
        let joints = mesh.vertices.iter().map(|vertex| vertex.joints);
        let weights = mesh.vertices.iter().map(|vertex| vertex.weights);
        attributes["JOINTS_0"] = buffer.add_accessor(joints).into();
        attributes["WEIGHTS_0"] = buffer.add_accessor(weights).into();
    }
    let indices = buffer.add_accessor(mesh.indices.iter().copied());
    let mut primitive = json!({ "attributes": attributes, "indices": indices, "material": index });
    if !mesh.shapes.is_empty() {
        let write = |shape| write_target(buffer, shape, mesh.vertices.len());
        primitive["targets"] = mesh.shapes.iter().map(write).collect();
    }
    let shape_names: Vec<&String> = mesh.shapes.iter().map(|(name, _)| name).collect();
    // glTF has no place for a second list of indices, so it is given by offset and count.
    let coarse = mesh
        .coarse
        .as_ref()
        .map(|indices| [buffer.append(indices), indices.len()]);
    json!({
        "name": mesh.name,
        "primitives": [primitive],
        "extras": { "targetNames": shape_names, "coarse": coarse },
    })
}

fn write_attributes(buffer: &mut Buffer, mesh: &Mesh) -> Value {
    let vertices = || mesh.vertices.iter();
    let positions = buffer.add_accessor(mesh.positions());
    buffer.set_bounds(positions, mesh.bounds().unwrap_or_default());
    let normals = buffer.add_accessor(vertices().map(|vertex| vertex.normal));
    let uvs = buffer.add_accessor(vertices().map(|vertex| vertex.uv));
    let light_uvs = buffer.add_accessor(vertices().map(|vertex| vertex.light_uv));
    let colours = buffer.add_accessor(vertices().map(light_as_colour));
    json!({
        "POSITION": positions,
        "NORMAL": normals,
        "TEXCOORD_0": uvs,
        "TEXCOORD_1": light_uvs,
        "COLOR_0": colours,
    })
}

/// glTF's vertex colours run from 0 to 1.
fn light_as_colour(vertex: &Vertex) -> [f32; 3] {
    vertex
        .light
        .map(|light| (light / LIGHTMAP_RANGE).clamp(0.0, 1.0))
}

/// A morph target, which is sparse because a face shape moves few of a body's vertices.
fn write_target(buffer: &mut Buffer, (_, shifts): &FaceShape, vertex_count: usize) -> Value {
    let moved: Vec<u32> = shifts.iter().map(|shift| shift.vertex).collect();
    let positions: Vec<_> = shifts.iter().map(|shift| shift.position).collect();
    let normals: Vec<_> = shifts.iter().map(|shift| shift.normal).collect();
    let positions = buffer.add_sparse_accessor(vertex_count, &moved, &positions);
    let normals = buffer.add_sparse_accessor(vertex_count, &moved, &normals);
    json!({ "POSITION": positions, "NORMAL": normals })
}

pub fn describe_material(material: &Material) -> Value {
    let mut surface = json!({
        "baseColorFactor": material.colour,
        "roughnessFactor": material.roughness,
        "metallicFactor": material.metal,
    });
    if let Some(texture) = material.texture {
        surface["baseColorTexture"] = json!({ "index": texture });
    }
    let [.., opacity] = material.colour;
    let is_blended = opacity < 1.0 || material.shading == Shading::Hair;
    json!({
        "pbrMetallicRoughness": surface,
        "alphaMode": if is_blended { "BLEND" } else { "OPAQUE" },
        "doubleSided": true,
        "extras": { "shading": material.shading, "glow": material.glow },
    })
}
