//! The sentences with which `nightcap bench turn` times replies.

use anyhow::Result;
use serde::Deserialize;

use crate::embedded::embedded_source;
use crate::toml_file::parse_recipe;

#[derive(Deserialize)]
struct TurnsFile {
    sentences: Vec<(String, String)>,
}

/// Pairs of an act's name and a sentence that means it. A `|` in a sentence marks a hesitation.
pub fn turn_sentences() -> Result<Vec<(String, String)>> {
    let TurnsFile { sentences } = parse_recipe(&embedded_source("library/turns.toml")?)?;
    Ok(sentences)
}
