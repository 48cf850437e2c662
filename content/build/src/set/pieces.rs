//! Puts a piece of furniture, a prop or a picture into a set.

use anyhow::{Result, bail};
use nalgebra::{Isometry3, Vector3};
use nightcap_drama::did_you_mean;
use nightcap_drama::set::{Finish, Piece, PieceKind};
use nightcap_model::Mesh;

use super::builder::{SetBuilder, plain_finish};
use super::furniture::{Catalogue, FRAME, Part, generated_parts};
use super::geometry::{drop_unused_vertices, lathe, transform};
use crate::simplify::{Target, simplified};

/// In a piece's finishes, it stands for the materials that are not named.
const ALL_MATERIALS: &str = "all";
/// A part is never simplified below this, or handles and legs would vanish.
const FEWEST_TRIANGLES: usize = 24;
const SIMPLIFYING_ERROR_SHARE: f32 = 0.06;
const SIMPLIFYING_NORMAL_WEIGHT: f32 = 0.25;
/// The wine in a stemmed glass: radii and heights, as shares of the glass's width and height.
const DRINK_PROFILE: [[f32; 2]; 6] = [
    [0.0, 0.53],
    [0.2, 0.54],
    [0.36, 0.59],
    [0.42, 0.66],
    [0.43, 0.72],
    [0.0, 0.72],
];

/// What can be picked up keeps its origin at its base. All else is put in its place.
pub fn add_piece(builder: &mut SetBuilder, piece: &Piece, catalogue: &mut Catalogue) -> Result<()> {
    let mut parts = match generated_parts(&piece.model, piece.size) {
        Some(parts) => parts,
        None => catalogue.load(&piece.model, piece.size.into())?,
    };
    check_material_names(piece, &parts)?;
    if let Some(triangles) = piece.triangles {
        simplify(&mut parts, triangles)?;
    }
    let pose = Isometry3::new(piece.at.into(), Vector3::y() * piece.facing.to_radians());
    for Part { mut mesh, image } in parts {
        let finish = finish_of(piece, &mesh.name);
        if let Some(name) = prop_name(piece) {
            builder.add_moving(name, mesh, &finish, image)?;
        } else {
            transform(&mut mesh, &pose);
            builder.add_fixed(mesh, &finish, image)?;
        }
    }
    if let (PieceKind::Cup, Some(name)) = (piece.kind, prop_name(piece)) {
        let wine = plain_finish("#4a0814", 0.15);
        builder.add_moving(&format!("{name}.drink"), drink(piece.size), &wine, None)?;
    }
    Ok(())
}

/// Its name, if a story can pick it up.
fn prop_name(piece: &Piece) -> Option<&str> {
    match piece.kind {
        PieceKind::Prop | PieceKind::Cup | PieceKind::Bottle => piece.name.as_deref(),
        PieceKind::Solid | PieceKind::Seat | PieceKind::Dressing => None,
    }
}

fn check_material_names(piece: &Piece, parts: &[Part]) -> Result<()> {
    let mut known: Vec<&str> = parts.iter().map(|part| part.mesh.name.as_str()).collect();
    known.push(ALL_MATERIALS);
    for name in piece.finish.keys() {
        if !known.contains(&name.as_str()) {
            let advice = did_you_mean(name, known).unwrap_or_default();
            bail!("the model has no material `{name}`; {advice}");
        }
    }
    Ok(())
}

/// A picture's finish for all materials is meant for its canvas, so a frame does not take it.
fn finish_of(piece: &Piece, material: &str) -> Finish {
    let general = piece
        .finish
        .get(ALL_MATERIALS)
        .filter(|_| material != FRAME);
    piece
        .finish
        .get(material)
        .or(general)
        .cloned()
        .unwrap_or_default()
}

/// Shares about `budget` triangles among the parts, in proportion to what each has.
fn simplify(parts: &mut [Part], budget: usize) -> Result<()> {
    let total: usize = parts.iter().map(|part| part.mesh.triangles().len()).sum();
    if total <= budget {
        return Ok(());
    }
    for Part { mesh, .. } in parts {
        let share = mesh.triangles().len() * budget / total;
        let target = Target {
            triangles: share.max(FEWEST_TRIANGLES),
            error: SIMPLIFYING_ERROR_SHARE,
            normal_weight: SIMPLIFYING_NORMAL_WEIGHT,
        };
        mesh.indices = simplified(mesh, target)?;
        drop_unused_vertices(mesh);
    }
    Ok(())
}

fn drink([width, height, _]: [f32; 3]) -> Mesh {
    lathe(&DRINK_PROFILE.map(|[radius, up]| [radius * width, up * height]))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    /// The meshes of a piece that is half a metre each way, at `x` = 3.
    fn meshes_of(mut recipe: Value) -> Result<Vec<Mesh>> {
        recipe["at"] = json!([3, 0, 0]);
        recipe["size"] = json!([0.5, 0.5, 0.5]);
        let mut builder = SetBuilder::default();
        add_piece(
            &mut builder,
            &serde_json::from_value(recipe)?,
            &mut Catalogue::default(),
        )?;
        Ok(builder.into_unlit().model.meshes)
    }

    #[test]
    fn furniture_is_put_in_its_place() {
        let meshes = meshes_of(json!({ "model": "box", "name": "table" })).unwrap();
        assert_eq!(meshes[0].bounds().unwrap().centre().x, 3.0);
    }

    #[test]
    fn a_cup_stays_at_the_origin_and_gets_a_drink() {
        let meshes = meshes_of(json!({ "model": "box", "name": "Glass", "kind": "cup" })).unwrap();

        assert_eq!(meshes[0].bounds().unwrap().centre().x, 0.0);
        assert_eq!(meshes[1].name, "glass.drink");
    }

    #[test]
    fn a_finish_for_all_leaves_a_frame_alone() {
        let recipe = json!({ "model": "picture", "finish": { "all": { "texture": "swatches" } } });

        let meshes = meshes_of(recipe).unwrap();

        assert_eq!(meshes[0].material.texture, None);
        assert_eq!(meshes[1].material.texture, Some(0));
    }

    #[test]
    fn a_misspelt_material_gets_a_suggestion() {
        let recipe = json!({ "model": "picture", "finish": { "canvass": {} } });

        let message = meshes_of(recipe).unwrap_err().to_string();

        assert!(
            message.starts_with("the model has no material `canvass`;"),
            "{message}"
        );
        assert!(message.contains("`canvas`"), "{message}");
    }
}
