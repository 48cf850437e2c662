//! Builds a person from a cast recipe: a shaped body with a skeleton, face shapes, skin, hair and clothes.

mod skeleton;
mod sources;
mod surface;
mod textures;
pub(crate) mod trial;

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use nalgebra::Vector3;
use nightcap_xr::model::{Bone, Material, Mesh, Model, Shading};
use serde::Deserialize;

use crate::paint::{hex, linear};
use crate::recipes::Materials;
use skeleton::{Ties, fitted, skeleton};
use sources::{Base, Field, Proxy};
use surface::{Surface, occlude, round_off};
use textures::{bleach, comb, picture};

const FORMAT: u32 = 1;
const METRES: f32 = 0.1;
/// The visitor's hands include this much of the forearm.
const CUFF_METRES: f32 = 0.075;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Look {
    format: u32,
    skin: String,
    /// The skin's texture is multiplied by this colour.
    tone: String,
    /// And by these, under the body's masks.
    #[serde(default)]
    paint: BTreeMap<String, String>,
    shape: BTreeMap<String, f32>,
    #[serde(default, rename = "part")]
    parts: Vec<Part>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    from: String,
    texture: Option<String>,
    /// Replaces the texture's colour, and keeps its light and shade.
    dye: Option<String>,
    /// What is higher above the floor than this, in metres, is cut away.
    below: Option<f32>,
    /// How far hair is moved off the scalp, in metres.
    lift: Option<f32>,
}

/// A shaped body, in metres and standing on the floor.
struct Figure {
    base: Base,
    positions: Field,
    bones: Vec<Bone>,
    ties: Vec<Ties>,
}

impl Figure {
    fn new(look: &Look, materials: &Materials) -> Result<Figure> {
        const SOLE_METRES: f32 = 0.02;
        ensure!(
            look.format == FORMAT,
            "it has format {}, and this program reads {FORMAT}",
            look.format
        );
        let base = Base::open(&materials.body)?;
        let shaped = base.shaped(&look.shape)?;
        let lowest = base
            .polygons
            .iter()
            .flatten()
            .map(|(vertex, _)| shaped[*vertex].y)
            .fold(f32::MAX, f32::min);
        let positions = shaped
            .iter()
            .map(|position| position * METRES + Vector3::y() * (SOLE_METRES - lowest * METRES))
            .collect();
        let (bones, ties) = skeleton(&base, &positions)?;
        Ok(Figure {
            base,
            positions,
            bones,
            ties,
        })
    }

    fn skin(
        &self,
        name: &str,
        shows: impl Fn(&sources::Polygon) -> bool,
        shapes: &BTreeMap<String, Field>,
    ) -> Mesh {
        let polygons = self
            .base
            .polygons
            .iter()
            .filter(|polygon| shows(polygon))
            .cloned()
            .collect();
        let material = Material {
            texture: Some(0),
            roughness: 0.5,
            shading: Shading::Skin,
            ..Material::default()
        };
        Surface {
            positions: &self.positions,
            uvs: &self.base.uvs,
            polygons,
            ties: &self.ties,
        }
        .mesh(name, material, shapes)
    }

    /// Hair that dips into the scalp has a jagged edge. Lifted at the crown too, it would come to a peak.
    fn lift(&self, hair: &mut Field, metres: f32) {
        let skin = self
            .base
            .polygons
            .iter()
            .flatten()
            .map(|(vertex, _)| self.positions[*vertex]);
        let Some(crown) = skin.max_by(|a, b| a.y.total_cmp(&b.y)) else {
            return;
        };
        for position in hair {
            let offset = *position - crown + Vector3::y() * 0.1;
            *position += offset.normalize() * metres * (offset.y / 0.05 + 1.0).clamp(0.0, 1.0);
            position.y -= (position.y - crown.y).max(0.0) * 0.4;
        }
    }

    fn part(
        &self,
        part: &Part,
        proxy: &Proxy,
        shapes: &BTreeMap<String, Field>,
        texture: usize,
    ) -> Result<Mesh> {
        let kind = part.from.split('/').next().unwrap_or_default();
        let mut positions: Field = proxy
            .fit(&self.positions)
            .iter()
            .zip(&proxy.offsets)
            .map(|(at, offset)| at + Vector3::from(*offset) * METRES)
            .collect();
        let (uvs, mut polygons) = (proxy.uvs(), proxy.polygons()?);
        // The cornea is a clear shell over the iris, and has its own corner of the texture.
        polygons.retain(|polygon| {
            kind != "eyes"
                || !matches!(uvs[polygon[0].1], [across, up] if across > 0.85 && up < 0.15)
        });
        polygons.retain(|polygon| {
            part.below.is_none_or(|height| {
                polygon
                    .iter()
                    .all(|(vertex, _)| positions[*vertex].y < height)
            })
        });
        if kind == "teeth" {
            // As they come, the upper teeth are hidden behind the lip.
            positions
                .iter_mut()
                .for_each(|position| *position += Vector3::new(0.0, -0.0034, 0.0012));
        }
        if let Some(metres) = part.lift {
            ensure!(
                (0.0..=0.02).contains(&metres),
                "`lift` must be from 0 to 0.02 metres"
            );
            self.lift(&mut positions, metres);
        }
        let (roughness, shading) = match kind {
            "hair" => (0.5, Shading::Hair),
            "eyebrows" | "eyelashes" => (1.0, Shading::Hair),
            "eyes" => (0.1, Shading::Eye),
            "teeth" | "tongue" => (0.4, Shading::Plain),
            _ => (0.8, Shading::Plain),
        };
        let moving = shapes
            .iter()
            .filter(|_| !["hair", "clothes", "eyes"].contains(&kind))
            .map(|(name, field)| (name.clone(), proxy.fit(field)))
            .collect();
        let material = Material {
            texture: Some(texture),
            roughness,
            shading,
            ..Material::default()
        };
        let mut mesh = Surface {
            positions: &positions,
            uvs: &uvs,
            polygons,
            ties: &fitted(proxy, &self.ties),
        }
        .mesh(&part.from, material, &moving);
        if kind == "eyes" {
            round_off(&mut mesh);
        }
        if let Some(front) = mesh
            .vertices
            .iter()
            .map(|vertex| vertex.position[2])
            .reduce(f32::max)
            .filter(|_| ["teeth", "tongue"].contains(&kind))
        {
            // Little light gets into a mouth, and less the further back.
            let most = if kind == "teeth" {
                [0.62, 0.57, 0.5]
            } else {
                [0.25, 0.2, 0.2]
            };
            mesh.vertices.iter_mut().for_each(|vertex| {
                vertex.light =
                    most.map(|light| light * ((vertex.position[2] - front) / 0.012).exp())
            });
        }
        ensure!(!mesh.indices.is_empty(), "nothing is left of it");
        Ok(mesh)
    }
}

pub(crate) fn person(look: &Look, materials: &Materials) -> Result<Model> {
    let figure = Figure::new(look, materials)?;
    let mut shapes = figure.base.face_shapes()?;
    shapes
        .values_mut()
        .flatten()
        .for_each(|shift| *shift *= METRES);
    let (mut images, mut meshes, mut proxies) = (
        vec![figure.complexion(look, materials, 2048)?],
        Vec::new(),
        Vec::new(),
    );
    for part in &look.parts {
        let mut add = || -> Result<()> {
            let folder = materials.wardrobe.join("proxies").join(&part.from);
            let proxy = Proxy::open(&folder)?;
            let mut mesh = figure.part(part, &proxy, &shapes, images.len())?;
            let mut image = picture(
                &folder.join(
                    part.texture
                        .as_deref()
                        .or(proxy.texture())
                        .context("it has no texture")?,
                ),
            )?;
            if let Some(dye) = &part.dye {
                mesh.material.colour = (linear(hex(dye)?) / bleach(&mut image))
                    .map(|channel| channel.min(1.0))
                    .push(1.0)
                    .into();
            }
            if part.from.starts_with("hair") {
                comb(&mut image);
            }
            images.push(image);
            meshes.push(mesh);
            proxies.push((proxy, part.below.unwrap_or(f32::MAX)));
            Ok(())
        };
        add().with_context(|| format!("the part `{}`", part.from))?;
    }
    // A polygon goes only if all of it is covered, or gaps would show at the edges of clothes.
    let is_covered = |vertex: usize| {
        proxies
            .iter()
            .any(|(proxy, below)| proxy.hides(vertex) && figure.positions[vertex].y < below - 0.03)
    };
    meshes.insert(
        0,
        figure.skin(
            "body",
            |polygon| !polygon.iter().all(|(vertex, _)| is_covered(*vertex)),
            &shapes,
        ),
    );
    occlude(&mut meshes);
    Ok(Model {
        meshes,
        images,
        bones: figure.bones,
        ..Model::default()
    })
}

/// The left hand and the right, on a whole skeleton.
pub(crate) fn hands(look: &Look, materials: &Materials) -> Result<Model> {
    let figure = Figure::new(look, materials)?;
    let hand = |side: &str| -> Result<Mesh> {
        let head = |name: &str| {
            figure
                .bones
                .iter()
                .find(|bone| bone.name == format!("{name}_{side}"))
                .map(|bone| bone.head.coords)
                .context("the rig has no arm")
        };
        let (wrist, elbow) = (head("hand")?, head("lowerarm")?);
        let is_hand = |offset: Vector3<f32>| {
            offset.norm() < 0.25 && offset.dot(&(elbow - wrist).normalize()) < CUFF_METRES
        };
        let mut mesh = figure.skin(
            &format!("hand_{side}"),
            |polygon| {
                polygon
                    .iter()
                    .all(|(vertex, _)| is_hand(figure.positions[*vertex] - wrist))
            },
            &BTreeMap::new(),
        );
        // The open end is drawn in, like a rounded stump of sleeve.
        for vertex in &mut mesh.vertices {
            let (offset, axis) = (
                Vector3::from(vertex.position) - wrist,
                (elbow - wrist).normalize(),
            );
            let closing = ((offset.dot(&axis) - 0.02) / (CUFF_METRES - 0.045)).clamp(0.0, 1.0);
            let along = axis * offset.dot(&axis).min(CUFF_METRES - 0.025);
            vertex.position = (wrist
                + along
                + (offset - axis * offset.dot(&axis)) * (1.0 - closing * closing).sqrt())
            .into();
        }
        Ok(mesh)
    };
    let mut meshes = vec![hand("l")?, hand("r")?];
    occlude(&mut meshes);
    Ok(Model {
        meshes,
        images: vec![figure.complexion(look, materials, 1024)?],
        bones: figure.bones,
        ..Model::default()
    })
}
