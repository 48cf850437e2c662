//! What a visitor who does not speak can pick from.

use anyhow::{Result, bail};
use nightcap_drama::Location;
use serde::Deserialize;

use crate::shelf::{Shelf, embedded_source};
use crate::text::parse_recipe;

/// More would not fit on a palm, or on the number keys.
const MOST_PHRASES: usize = 8;

/// Those in the story's own `phrases.toml`, or else the ones that suit any story with a guest.
pub fn phrases(shelf: &Shelf) -> Result<Vec<String>> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct File {
        phrases: Vec<String>,
    }
    let source = shelf.own_file("phrases.toml").unwrap_or_else(|| embedded_source("library/phrases.toml"))?;
    let phrases = parse_recipe::<File>(&source)?.phrases;
    if let Some(extra) = phrases.get(MOST_PHRASES) {
        let at = source.line_with(extra).unwrap_or_else(|| Location::of_file(&source.name));
        bail!(at.error(format!("there are more than {MOST_PHRASES} phrases"), "take some out"));
    }
    Ok(phrases)
}

pub fn first_names() -> Result<Vec<String>> {
    #[derive(Deserialize)]
    struct File {
        names: String,
    }
    let names = parse_recipe::<File>(&embedded_source("library/names.toml")?)?.names;
    Ok(names.split_whitespace().map(String::from).collect())
}
