//! Tries each part of a set's recipe, without the slow work of simplifying and lighting it.

use anyhow::{Context, Error, Result};
use nightcap_drama::set::{Piece, Set};

use super::builder::SetBuilder;
use super::furniture::Catalogue;
use super::pieces::add_piece;
use super::rooms::{add_opening, add_room};
use crate::package_folders::PackageFolders;
use crate::paint::colour::parse_hex;
use crate::pictures::Pictures;

/// Every reason why the set would not build. Each quotes the words at fault in backticks, and
/// gives any advice after a semicolon.
///
/// Loading furniture is slow, so only the pieces that `should_try` picks are tried.
pub fn set_faults(
    set: &Set,
    pictures: &Pictures,
    packages: &PackageFolders,
    should_try: impl Fn(&Piece) -> bool,
) -> Result<Vec<Error>> {
    let mut catalogue =
        Catalogue::open(&packages.furniture).context("the furniture cannot be read")?;
    let mut builder = SetBuilder::new(pictures)?;
    let mut faults = Vec::new();
    for room in &set.rooms {
        faults.extend(add_room(&mut builder, room, set).err());
    }
    for opening in &set.openings {
        faults.extend(add_opening(&mut builder, opening, set).err());
    }
    for piece in set.pieces.iter().filter(|piece| should_try(piece)) {
        let unsimplified = Piece {
            triangles: None,
            ..piece.clone()
        };
        let added = add_piece(&mut builder, &unsimplified, &mut catalogue);
        faults.extend(
            added
                .with_context(|| format!("the model `{}`", piece.model))
                .err(),
        );
    }
    for lamp in &set.lamps {
        faults.extend(parse_hex(&lamp.colour).err());
    }
    Ok(faults)
}
