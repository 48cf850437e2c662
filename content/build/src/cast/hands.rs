//! Cuts the visitor's hands from a figure.

use anyhow::{Context, Result};
use nalgebra::Vector3;
use nightcap_model::{Mesh, Model};

use super::base_mesh::{FaceFields, Side};
use super::figure::Figure;
use super::look::Look;
use super::occlusion::occlude;
use super::textures::paint_skin;
use crate::package_folders::PackageFolders;

const SKIN_PIXELS: u32 = 1024;
/// No part of a hand is further than this from its wrist.
const HAND_METRES: f32 = 0.25;
/// This much of the forearm is cut out with the hand.
const CUFF_METRES: f32 = 0.075;
/// The forearm narrows from this far above the wrist.
const TAPER_START_METRES: f32 = 0.02;
/// The length over which it narrows to nothing.
const TAPER_METRES: f32 = CUFF_METRES - 0.045;
/// Where its tip is. That is short of the cut, whose edge is ragged.
const STUMP_METRES: f32 = CUFF_METRES - 0.025;

/// The left hand and the right, on a whole skeleton.
pub fn hands(look: &Look, packages: &PackageFolders) -> Result<Model> {
    let figure = Figure::new(look, packages)?;
    let mut meshes = vec![hand(&figure, Side::Left)?, hand(&figure, Side::Right)?];
    occlude(&mut meshes);
    Ok(Model {
        meshes,
        images: vec![paint_skin(look, &figure.base, packages, SKIN_PIXELS)?],
        bones: figure.bones,
        ..Model::default()
    })
}

fn hand(figure: &Figure, side: Side) -> Result<Mesh> {
    let name = format!("hand_{}", side.letter());
    let wrist = head_of(figure, &name)?;
    let elbow = head_of(figure, &format!("lowerarm_{}", side.letter()))?;
    let up_the_arm = (elbow - wrist).normalize();
    let is_in_hand = |vertex: usize| {
        let offset = figure.positions[vertex] - wrist;
        offset.norm() < HAND_METRES && offset.dot(&up_the_arm) < CUFF_METRES
    };
    let mut mesh = figure.skin(&name, &FaceFields::new(), |polygon| {
        polygon.iter().all(|corner| is_in_hand(corner.vertex))
    });
    close_stump(&mut mesh, wrist, up_the_arm);
    Ok(mesh)
}

fn head_of(figure: &Figure, bone_name: &str) -> Result<Vector3<f32>> {
    let bone = figure.bones.iter().find(|bone| bone.name == bone_name);
    Ok(bone.context("the rig has no arm")?.head.coords)
}

/// Draws the open end in to a dome.
fn close_stump(hand: &mut Mesh, wrist: Vector3<f32>, up_the_arm: Vector3<f32>) {
    for vertex in &mut hand.vertices {
        let offset = Vector3::from(vertex.position) - wrist;
        let distance = offset.dot(&up_the_arm);
        let outward = offset - up_the_arm * distance;
        let taper = ((distance - TAPER_START_METRES) / TAPER_METRES).clamp(0.0, 1.0);
        let girth = (1.0 - taper * taper).sqrt();
        let on_axis = wrist + up_the_arm * distance.min(STUMP_METRES);
        vertex.position = (on_axis + outward * girth).into();
    }
}
