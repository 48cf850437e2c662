//! Puts a whole person together: a figure, its skin, and the parts that it wears.

use anyhow::{Context, Result};
use image::RgbaImage;
use nightcap_model::{Mesh, Model};

use super::base_mesh::FaceFields;
use super::figure::Figure;
use super::files::read_image;
use super::look::{Look, Part, PartKind};
use super::occlusion::occlude;
use super::parts::{fit, texture_name};
use super::proxy::Proxy;
use super::textures::{dye, paint_skin, with_strands};
use crate::package_folders::PackageFolders;
use crate::paint::colour::parse_hex;

const SKIN_PIXELS: u32 = 2048;
/// Skin is kept for this far under the edge of a part that was cut short.
const OVERLAP_METRES: f32 = 0.03;

/// A part on a figure.
struct Worn {
    mesh: Mesh,
    image: RgbaImage,
    proxy: Proxy,
    /// It hides no skin above this height.
    covers_up_to: f32,
}

/// The model's first mesh is the body, and the parts follow in the recipe's order.
pub fn person(look: &Look, packages: &PackageFolders) -> Result<Model> {
    let figure = Figure::new(look, packages)?;
    let face_shapes = figure.base.face_shapes()?;
    let skin = paint_skin(look, &figure.base, packages, SKIN_PIXELS)?;
    let mut outfit = Vec::new();
    for part in &look.parts {
        let worn = wear(part, &figure, &face_shapes, packages);
        outfit.push(worn.with_context(|| format!("the part `{}`", part.from))?);
    }
    let mut model = Model {
        meshes: vec![uncovered_skin(&figure, &face_shapes, &outfit)],
        images: vec![skin],
        bones: figure.bones,
        ..Model::default()
    };
    for mut worn in outfit {
        worn.mesh.material.texture = Some(model.images.len());
        model.images.push(worn.image);
        model.meshes.push(worn.mesh);
    }
    occlude(&mut model.meshes);
    Ok(model)
}

fn wear(
    part: &Part,
    figure: &Figure,
    face_shapes: &FaceFields,
    packages: &PackageFolders,
) -> Result<Worn> {
    let folder = part.folder(packages);
    let proxy = Proxy::open(&folder)?;
    let mut mesh = fit(part, &proxy, figure, face_shapes)?;
    let mut image = read_image(&folder.join(texture_name(part, &proxy)?))?;
    if let Some(colour) = &part.dye {
        mesh.material.colour = dye(&mut image, parse_hex(colour)?);
    }
    if part.kind() == PartKind::Hair {
        image = with_strands(&image);
    }
    let covers_up_to = part.below.unwrap_or(f32::MAX) - OVERLAP_METRES;
    Ok(Worn {
        mesh,
        image,
        proxy,
        covers_up_to,
    })
}

/// The body, without the skin that would only poke through its clothes.
fn uncovered_skin(figure: &Figure, face_shapes: &FaceFields, outfit: &[Worn]) -> Mesh {
    let is_covered = |vertex: usize| {
        let height = figure.positions[vertex].y;
        outfit
            .iter()
            .any(|worn| worn.proxy.hides(vertex) && height < worn.covers_up_to)
    };
    // A polygon goes only if all of it is covered, or gaps would show at the edges of clothes.
    figure.skin("body", face_shapes, |polygon| {
        !polygon.iter().all(|corner| is_covered(corner.vertex))
    })
}
