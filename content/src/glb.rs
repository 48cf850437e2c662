//! Writes a model as binary glTF 2.0.

use std::io::Cursor;

use anyhow::Result;
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat, RgbaImage};
use nalgebra::{Matrix4, Point3};
use nightcap_xr::model::{LIGHTMAP_RANGE, Mesh, Model, Shading, Shift};
use serde_json::{Value, json};

const FLOAT: u32 = 5126;
const BYTE: u32 = 5121;
const UNSIGNED: u32 = 5125;

#[derive(Default)]
struct Writer {
    binary: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
}

fn pushed(list: &mut Vec<Value>, value: Value) -> usize {
    list.push(value);
    list.len() - 1
}

fn extremes(points: &[[f32; 3]], start: Option<[f32; 3]>) -> [[f32; 3]; 2] {
    [f32::min, f32::max].map(|pick| {
        points
            .iter()
            .copied()
            .chain(start)
            .reduce(|a, b| [0, 1, 2].map(|axis| pick(a[axis], b[axis])))
            .unwrap_or_default()
    })
}

impl Writer {
    fn view(&mut self, bytes: &[u8]) -> usize {
        let view =
            json!({ "buffer": 0, "byteOffset": self.binary.len(), "byteLength": bytes.len() });
        self.binary.extend_from_slice(bytes);
        self.binary.resize(self.binary.len().next_multiple_of(4), 0);
        pushed(&mut self.views, view)
    }

    fn accessor<T: bytemuck::Pod>(
        &mut self,
        kind: &str,
        component: u32,
        values: impl Iterator<Item = T>,
    ) -> usize {
        let values: Vec<T> = values.collect();
        let accessor = json!({ "bufferView": self.view(bytemuck::cast_slice(&values)), "componentType": component, "type": kind, "count": values.len() });
        pushed(&mut self.accessors, accessor)
    }

    /// Zero for all but the vertices that a face shape moves.
    fn sparse(&mut self, count: usize, shifts: &[Shift], part: fn(&Shift) -> [f32; 3]) -> usize {
        let (vertices, values): (Vec<u32>, Vec<[f32; 3]>) = shifts
            .iter()
            .map(|shift| (shift.vertex, part(shift)))
            .unzip();
        let indices = json!({ "bufferView": self.view(bytemuck::cast_slice(&vertices)), "componentType": UNSIGNED });
        let sparse = json!({ "count": shifts.len(), "indices": indices, "values": { "bufferView": self.view(bytemuck::cast_slice(&values)) } });
        let [least, most] = extremes(&values, (shifts.len() < count).then_some([0.0; 3]));
        pushed(
            &mut self.accessors,
            json!({ "componentType": FLOAT, "type": "VEC3", "count": count, "min": least, "max": most, "sparse": sparse }),
        )
    }

    fn mesh(&mut self, mesh: &Mesh, material: usize, is_skinned: bool) -> Value {
        let vertices = || mesh.vertices.iter();
        let positions: Vec<[f32; 3]> = vertices().map(|vertex| vertex.position).collect();
        let position = self.accessor("VEC3", FLOAT, positions.iter().copied());
        [
            self.accessors[position]["min"],
            self.accessors[position]["max"],
        ] = extremes(&positions, None).map(|corner| json!(corner));
        let mut attributes = json!({
            "POSITION": position,
            "NORMAL": self.accessor("VEC3", FLOAT, vertices().map(|vertex| vertex.normal)),
            "TEXCOORD_0": self.accessor("VEC2", FLOAT, vertices().map(|vertex| vertex.uv)),
            "TEXCOORD_1": self.accessor("VEC2", FLOAT, vertices().map(|vertex| vertex.light_uv)),
            "COLOR_0": self.accessor("VEC3", FLOAT, vertices().map(|vertex| vertex.light.map(|light| (light / LIGHTMAP_RANGE).clamp(0.0, 1.0)))),
        });
        if is_skinned {
            attributes["JOINTS_0"] = self
                .accessor("VEC4", BYTE, vertices().map(|vertex| vertex.joints))
                .into();
            attributes["WEIGHTS_0"] = self
                .accessor("VEC4", FLOAT, vertices().map(|vertex| vertex.weights))
                .into();
        }
        let mut primitive = json!({ "attributes": attributes, "indices": self.accessor("SCALAR", UNSIGNED, mesh.indices.iter().copied()), "material": material });
        if !mesh.shapes.is_empty() {
            let target = |(_, shifts): &(String, Vec<Shift>)| json!({ "POSITION": self.sparse(positions.len(), shifts, |shift| shift.position), "NORMAL": self.sparse(positions.len(), shifts, |shift| shift.normal) });
            primitive["targets"] = mesh.shapes.iter().map(target).collect();
        }
        let names: Vec<&String> = mesh.shapes.iter().map(|(name, _)| name).collect();
        let coarse = mesh
            .coarse
            .as_ref()
            .map(|indices| [self.binary.len(), indices.len()]);
        self.binary.extend(
            mesh.coarse
                .iter()
                .flat_map(|indices| bytemuck::cast_slice::<u32, u8>(indices)),
        );
        json!({ "name": mesh.name, "primitives": [primitive], "extras": { "targetNames": names, "coarse": coarse } })
    }

    fn image(&mut self, image: &RgbaImage, is_exact: bool) -> Result<Value> {
        let (mut bytes, is_jpeg) = (
            Cursor::new(Vec::new()),
            !is_exact && image.pixels().all(|pixel| pixel[3] == 255),
        );
        if is_jpeg {
            DynamicImage::from(image.clone())
                .to_rgb8()
                .write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, 94))?;
        } else {
            image.write_to(&mut bytes, ImageFormat::Png)?;
        }
        Ok(
            json!({ "bufferView": self.view(bytes.get_ref()), "mimeType": if is_jpeg { "image/jpeg" } else { "image/png" } }),
        )
    }
}

fn material(mesh: &Mesh) -> Value {
    let material = &mesh.material;
    let mut surface = json!({ "baseColorFactor": material.colour, "roughnessFactor": material.roughness, "metallicFactor": material.metal });
    if let Some(texture) = material.texture {
        surface["baseColorTexture"] = json!({ "index": texture });
    }
    let alpha = if material.colour[3] < 1.0 || material.shading == Shading::Hair {
        "BLEND"
    } else {
        "OPAQUE"
    };
    json!({ "pbrMetallicRoughness": surface, "alphaMode": alpha, "doubleSided": true, "extras": { "shading": material.shading, "glow": material.glow } })
}

pub(crate) fn write(model: &Model) -> Result<Vec<u8>> {
    let (mut writer, bones) = (Writer::default(), &model.bones);
    let meshes: Vec<Value> = model
        .meshes
        .iter()
        .enumerate()
        .map(|(index, mesh)| writer.mesh(mesh, index, !bones.is_empty()))
        .collect();
    let images = model
        .images
        .iter()
        .enumerate()
        .map(|(index, image)| writer.image(image, model.lighting.lightmap == Some(index)));
    let images: Vec<Value> = images.collect::<Result<_>>()?;
    let joints = bones.iter().enumerate().map(|(index, bone)| {
        let offset: [f32; 3] = (bone.head
            - bone
                .parent
                .map_or(Point3::origin(), |parent| bones[parent].head))
        .into();
        let children: Vec<usize> = (0..bones.len())
            .filter(|child| bones[*child].parent == Some(index))
            .collect();
        if children.is_empty() {
            json!({ "name": bone.name, "translation": offset })
        } else {
            json!({ "name": bone.name, "translation": offset, "children": children })
        }
    });
    let holders = (0..meshes.len()).map(|mesh| {
        if bones.is_empty() {
            json!({ "mesh": mesh })
        } else {
            json!({ "mesh": mesh, "skin": 0 })
        }
    });
    let nodes: Vec<Value> = joints.chain(holders).collect();
    let roots: Vec<usize> = (0..nodes.len())
        .filter(|node| bones.get(*node).is_none_or(|bone| bone.parent.is_none()))
        .collect();
    let mut document = json!({
        "asset": { "version": "2.0", "generator": "Nightcap" },
        "scene": 0,
        "scenes": [{ "nodes": roots, "extras": model.lighting }],
        "nodes": nodes,
        "meshes": meshes,
        "materials": model.meshes.iter().map(material).collect::<Value>(),
        "textures": (0..images.len()).map(|source| json!({ "source": source })).collect::<Value>(),
        "images": images,
    });
    if !bones.is_empty() {
        let inverses = writer.accessor(
            "MAT4",
            FLOAT,
            bones
                .iter()
                .map(|bone| <[[f32; 4]; 4]>::from(Matrix4::new_translation(&-bone.head.coords))),
        );
        document["skins"] = json!([{ "joints": (0..bones.len()).collect::<Value>(), "inverseBindMatrices": inverses }]);
    }
    document["buffers"] = json!([{ "byteLength": writer.binary.len() }]);
    (document["bufferViews"], document["accessors"]) =
        (writer.views.into(), writer.accessors.into());
    let mut text = serde_json::to_vec(&document)?;
    text.resize(text.len().next_multiple_of(4), b' ');
    let [version, whole, text_length, binary_length] = [
        2,
        28 + text.len() + writer.binary.len(),
        text.len(),
        writer.binary.len(),
    ]
    .map(|number| (number as u32).to_le_bytes());
    Ok([
        b"glTF",
        &version[..],
        &whole,
        &text_length,
        b"JSON",
        &text,
        &binary_length,
        b"BIN\0",
        &writer.binary,
    ]
    .concat())
}
