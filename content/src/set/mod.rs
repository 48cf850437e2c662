//! Builds a set from its recipe: the rooms, what stands in them, and their light.

mod bake;
mod catalogue;
mod shapes;
mod shell;
pub(crate) mod trial;

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail};
use image::RgbaImage;
use nalgebra::{Isometry3, Point3, Vector3};
use nightcap_drama::did_you_mean;
use nightcap_drama::set::{Finish, Piece, PieceKind, Set};
use nightcap_xr::model::{Lamp, Mesh, Model, Shading};

use crate::paint::{self, hex, linear};
use crate::pictures::Pictures;
use crate::recipes::Materials;
use crate::simplify::{join_plain_parts, simplified};
use bake::Panel;
use catalogue::Catalogue;
use shapes::{Rectangle, add_box, box_faces, compact, curtain, cushion, lathe, place, subdivide};

const LONGEST_EDGE_METRES: f32 = 0.2;
const FRAME_METRES: f32 = 0.03;

#[derive(Default)]
struct Builder {
    model: Model,
    /// The generated textures and the story's own pictures, by name.
    textures: BTreeMap<String, usize>,
    panels: Vec<Panel>,
    backdrops: Vec<usize>,
}

pub(crate) fn build(set: &Set, pictures: &Pictures, materials: &Materials) -> Result<Model> {
    set.validate().map_err(|fault| anyhow!(fault))?;
    let (mut builder, mut catalogue) = (Builder::default(), Catalogue::open(&materials.furniture)?);
    for (name, image) in pictures.decode()? {
        builder.textures.insert(name, builder.model.images.len());
        builder.model.images.push(image);
    }
    for room in &set.rooms {
        builder
            .room(room, set)
            .with_context(|| format!("the room `{}`", room.name))?;
    }
    for opening in &set.openings {
        builder
            .opening(opening, set)
            .with_context(|| format!("the opening `{}`", opening.name))?;
    }
    for piece in &set.pieces {
        builder.piece(piece, &mut catalogue).with_context(|| {
            format!(
                "the piece `{}`",
                piece.name.as_ref().unwrap_or(&piece.model)
            )
        })?;
    }
    let Builder {
        mut model,
        panels,
        backdrops,
        textures,
    } = builder;
    for lamp in &set.lamps {
        let colour = (linear(hex(&lamp.colour)?) * lamp.power).into();
        model.lighting.lamps.push(Lamp {
            position: lamp.at,
            colour,
            radius: lamp.radius,
            downward: lamp.downward,
        });
    }
    model.lighting.portrait = textures.get("portrait").copied();
    bake::bake(&mut model, &panels, &backdrops, set);
    join_plain_parts(&mut model.meshes);
    Ok(model)
}

impl Builder {
    /// Gives a mesh its finish and adds it. `image` is the texture that it came with.
    fn add(&mut self, mut mesh: Mesh, finish: &Finish, image: Option<RgbaImage>) -> Result<()> {
        let (material, images) = (&mut mesh.material, &mut self.model.images);
        if let Some(name) = &finish.texture {
            if !self.textures.contains_key(name) {
                images.push(paint::texture(name)?);
                self.textures.insert(name.clone(), images.len() - 1);
            }
            (material.texture, material.colour) = (Some(self.textures[name]), [1.0; 4]);
        } else if let Some(image) = image.filter(|_| finish.colour.is_none()) {
            material.texture = Some(
                images
                    .iter()
                    .position(|known| *known == image)
                    .unwrap_or_else(|| {
                        images.push(image);
                        images.len() - 1
                    }),
            );
        }
        if let Some(colour) = &finish.colour {
            material.colour[..3].copy_from_slice(linear(hex(colour)?).as_slice());
        }
        material.colour[3] = finish.opacity.unwrap_or(material.colour[3]).clamp(0.0, 1.0);
        material.roughness = finish
            .roughness
            .unwrap_or(material.roughness)
            .clamp(0.0, 1.0);
        (material.metal, material.glow) = (
            finish.metal.unwrap_or(0.0).clamp(0.0, 1.0),
            finish.glow.unwrap_or(0.0),
        );
        if !mesh.indices.is_empty() {
            self.model.meshes.push(mesh);
        }
        Ok(())
    }

    fn add_baked(
        &mut self,
        mut mesh: Mesh,
        finish: &Finish,
        image: Option<RgbaImage>,
    ) -> Result<()> {
        (mesh.name, mesh.material.shading, mesh.material.colour[3]) =
            (String::new(), Shading::Baked, 1.0);
        self.add(
            mesh,
            &Finish {
                opacity: None,
                ..finish.clone()
            },
            image,
        )
    }

    fn add_fixed(
        &mut self,
        mut mesh: Mesh,
        finish: &Finish,
        image: Option<RgbaImage>,
    ) -> Result<()> {
        subdivide(&mut mesh, LONGEST_EDGE_METRES);
        self.add_baked(mesh, finish, image)
    }

    fn add_moving(&mut self, name: &str, mesh: Mesh, finish: &Finish) -> Result<()> {
        self.add(
            Mesh {
                name: name.to_lowercase(),
                ..mesh
            },
            finish,
            None,
        )
    }

    fn add_backdrop(&mut self, mesh: Mesh, finish: &Finish) -> Result<()> {
        self.backdrops.push(self.model.meshes.len());
        self.add_baked(mesh, finish, None)
    }

    /// Flat surfaces, which get their light from the lightmap.
    fn add_panels(&mut self, rectangles: &[Rectangle], finish: &Finish) -> Result<()> {
        let mut mesh = Mesh::default();
        for rectangle in rectangles {
            self.panels.push(Panel {
                rectangle: *rectangle,
                mesh: self.model.meshes.len(),
                first_vertex: mesh.vertices.len(),
            });
            rectangle.add_to(&mut mesh, false);
        }
        self.add_baked(mesh, finish, None)
    }

    fn piece(&mut self, piece: &Piece, catalogue: &mut Catalogue) -> Result<()> {
        let parts = match piece.model.as_str() {
            "box" | "picture" => plain_parts(piece),
            "cushion" => vec![(cushion(piece.size), None)],
            "curtain" => vec![(curtain(piece.size), None)],
            name => catalogue.model(name, piece.size.into())?,
        };
        let names = || {
            parts
                .iter()
                .map(|(mesh, _)| mesh.name.as_str())
                .chain(["all"])
        };
        if let Some(unknown) = piece
            .finish
            .keys()
            .find(|name| names().all(|known| known != *name))
        {
            bail!(
                "the model has no material `{unknown}`; {}",
                did_you_mean(unknown, names()).unwrap_or_default()
            );
        }
        let total: usize = parts.iter().map(|(mesh, _)| mesh.indices.len() / 3).sum();
        let moves_with = piece.name.as_ref().filter(|_| {
            matches!(
                piece.kind,
                PieceKind::Prop | PieceKind::Cup | PieceKind::Bottle
            )
        });
        let (pose, as_it_is) = (
            Isometry3::new(piece.at.into(), Vector3::y() * piece.facing.to_radians()),
            Finish::default(),
        );
        for (mut mesh, image) in parts {
            if let Some(triangles) = piece.triangles.filter(|triangles| *triangles < total) {
                mesh.indices = simplified(
                    &mesh,
                    (mesh.indices.len() / 3 * triangles / total).max(24),
                    0.06,
                    0.25,
                )?;
                compact(&mut mesh);
            }
            let finish = piece
                .finish
                .get(&mesh.name)
                .or(piece.finish.get("all").filter(|_| mesh.name != "frame"))
                .unwrap_or(&as_it_is);
            if let Some(name) = moves_with {
                self.add(
                    Mesh {
                        name: name.to_lowercase(),
                        ..mesh
                    },
                    finish,
                    image,
                )?;
            } else {
                place(&mut mesh, &pose);
                self.add_fixed(mesh, finish, image)?;
            }
        }
        if let Some(name) = moves_with.filter(|_| piece.kind == PieceKind::Cup) {
            let [width, height, _] = piece.size;
            let drink = lathe(
                &[
                    [0.0, 0.53],
                    [0.2, 0.54],
                    [0.36, 0.59],
                    [0.42, 0.66],
                    [0.43, 0.72],
                    [0.0, 0.72],
                ]
                .map(|[radius, up]| [radius * width, up * height]),
            );
            self.add_moving(
                &format!("{name}.drink"),
                drink,
                &Finish {
                    colour: Some("#4a0814".into()),
                    roughness: Some(0.15),
                    ..Finish::default()
                },
            )?;
        }
        Ok(())
    }
}

/// A box; or a picture, which is a canvas in a frame.
fn plain_parts(piece: &Piece) -> Vec<(Mesh, Option<RgbaImage>)> {
    let ([width, height, depth], mut solid) = (
        piece.size,
        Mesh {
            name: if piece.model == "box" { "box" } else { "frame" }.into(),
            ..Mesh::default()
        },
    );
    let corner =
        |across: f32, up: f32, front: f32| Point3::new(across - width / 2.0, up, front * depth);
    if piece.model == "box" {
        box_faces(corner(0.0, 0.0, -0.5), corner(width, height, 0.5))
            .for_each(|face| face.add_to(&mut solid, true));
        return vec![(solid, None)];
    }
    let (right, top) = (width - FRAME_METRES, height - FRAME_METRES);
    for [left, low, right, high] in [
        [0.0, 0.0, FRAME_METRES, height],
        [right, 0.0, width, height],
        [FRAME_METRES, 0.0, right, FRAME_METRES],
        [FRAME_METRES, top, right, height],
    ] {
        add_box(
            &mut solid,
            corner(left, low, -0.5),
            corner(right, high, 0.5),
        );
    }
    solid.material.colour = [0.02, 0.014, 0.01, 1.0];
    let mut canvas = Mesh {
        name: "canvas".into(),
        ..Mesh::default()
    };
    let [across, up] = [
        Vector3::x() * (right - FRAME_METRES),
        Vector3::y() * (top - FRAME_METRES),
    ];
    Rectangle {
        corner: corner(FRAME_METRES, FRAME_METRES, 0.3),
        across,
        up,
    }
    .add_to(&mut canvas, true);
    vec![(solid, None), (canvas, None)]
}
