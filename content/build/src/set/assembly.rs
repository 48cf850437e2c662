//! The steps from a set's recipe to its lit model.

use anyhow::{Context, Result, anyhow};
use nightcap_drama::set::{self, Set};
use nightcap_model::{Lamp, Model};

use super::bake::bake;
use super::builder::SetBuilder;
use super::furniture::Catalogue;
use super::join::join_plain_meshes;
use super::pieces::add_piece;
use super::rooms::{add_opening, add_room};
use crate::package_folders::PackageFolders;
use crate::paint::colour::{parse_hex, to_linear};
use crate::pictures::Pictures;

/// Stops at the recipe's first fault.
pub fn assemble(set: &Set, pictures: &Pictures, packages: &PackageFolders) -> Result<Model> {
    set.validate().map_err(|fault| anyhow!(fault))?;
    let mut catalogue = Catalogue::open(&packages.furniture)?;
    let mut builder = SetBuilder::new(pictures)?;
    for room in &set.rooms {
        add_room(&mut builder, room, set)?;
    }
    for opening in &set.openings {
        add_opening(&mut builder, opening, set)?;
    }
    for piece in &set.pieces {
        let name = piece.name.as_ref().unwrap_or(&piece.model);
        add_piece(&mut builder, piece, &mut catalogue)
            .with_context(|| format!("the piece `{name}`"))?;
    }
    let lamps = set.lamps.iter().map(lamp).collect::<Result<_>>()?;
    let mut model = bake(builder.into_unlit(), lamps, &set.rooms);
    model.meshes = join_plain_meshes(model.meshes);
    Ok(model)
}

fn lamp(recipe: &set::Lamp) -> Result<Lamp> {
    let colour = to_linear(parse_hex(&recipe.colour)?);
    Ok(Lamp {
        position: recipe.at,
        colour: (colour * recipe.power).into(),
        radius: recipe.radius,
        downward: recipe.downward,
    })
}
