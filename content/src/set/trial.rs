//! Tries each part of a set's recipe, without the slow work of simplifying and lighting it.

use std::path::Path;

use anyhow::{Context, Error, Result};
use nightcap_drama::set::{Piece, Set};

use super::{Builder, Catalogue};
use crate::paint::hex;
use crate::pictures::Pictures;

/// Every reason why the set would not build. Only the pieces that `is_untried` picks are loaded.
pub(crate) fn faults(
    set: &Set,
    pictures: &Pictures,
    furniture: &Path,
    is_untried: impl Fn(&Piece) -> bool,
) -> Result<Vec<Error>> {
    let mut builder = Builder::default();
    let mut catalogue = Catalogue::open(furniture).context("the furniture cannot be read")?;
    builder.textures = pictures
        .decode()?
        .into_keys()
        .map(|name| (name, 0))
        .collect();
    let mut results = Vec::new();
    for room in &set.rooms {
        results.push(
            builder
                .room(room, set)
                .with_context(|| format!("the room `{}`", room.name)),
        );
    }
    for opening in &set.openings {
        results.push(
            builder
                .opening(opening, set)
                .with_context(|| format!("the opening `{}`", opening.name)),
        );
    }
    for piece in set.pieces.iter().filter(|piece| is_untried(piece)) {
        let unsimplified = Piece {
            triangles: None,
            ..piece.clone()
        };
        let built = builder.piece(&unsimplified, &mut catalogue);
        results.push(built.with_context(|| format!("the model `{}`", piece.model)));
    }
    results.extend(set.lamps.iter().map(|lamp| hex(&lamp.colour).map(drop)));
    Ok(results.into_iter().filter_map(Result::err).collect())
}
