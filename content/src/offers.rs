//! What a visitor who does not speak can pick from.

use std::collections::BTreeMap;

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
    let source = shelf
        .own_file("phrases.toml")
        .unwrap_or_else(|| embedded_source("library/phrases.toml"))?;
    let phrases = parse_recipe::<File>(&source)?.phrases;
    if let Some(extra) = phrases.get(MOST_PHRASES) {
        let at = source
            .line_with(extra)
            .unwrap_or_else(|| Location::of_file(&source.name));
        bail!(at.error(
            format!("there are more than {MOST_PHRASES} phrases"),
            "take some out"
        ));
    }
    Ok(phrases)
}

#[derive(Deserialize)]
struct NamesFile {
    names: String,
    pronounce: BTreeMap<String, String>,
}

fn names_file() -> Result<NamesFile> {
    parse_recipe(&embedded_source("library/names.toml")?)
}

/// The built-in list of names that a visitor may give.
pub fn first_names() -> Result<Vec<String>> {
    Ok(names_file()?
        .names
        .split_whitespace()
        .map(String::from)
        .collect())
}

/// The phonemes of the built-in names that the dictionaries lack or get wrong.
pub fn name_pronunciations() -> Result<BTreeMap<String, String>> {
    Ok(names_file()?.pronounce)
}
