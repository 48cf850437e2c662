//! The built-in list of first names that a visitor may give.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Deserialize;

use crate::embedded::embedded_source;
use crate::toml_file::parse_recipe;

#[derive(Deserialize)]
struct NamesFile {
    /// With spaces between them.
    names: String,
    pronounce: BTreeMap<String, String>,
}

impl NamesFile {
    fn read() -> Result<NamesFile> {
        parse_recipe(&embedded_source("library/names.toml")?)
    }
}

/// The names, in the order of the list.
pub fn first_names() -> Result<Vec<String>> {
    let names = NamesFile::read()?.names;
    Ok(names.split_whitespace().map(String::from).collect())
}

/// The phonemes of the built-in names that the dictionaries lack or get wrong.
pub fn name_pronunciations() -> Result<BTreeMap<String, String>> {
    Ok(NamesFile::read()?.pronounce)
}
