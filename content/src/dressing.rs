//! A set that is another one, dressed differently.

use anyhow::Result;
use nightcap_drama::set::{Lamp, Mark, Opening, Piece, Room};
use nightcap_drama::{Location, Source};
use serde::Deserialize;
use toml::{Table, Value};

use crate::text::parse_recipe;

/// Reading the changes by their types finds a fault while its line is still known.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Changes {
    extends: String,
    /// Names, or the models of pieces that have none.
    #[serde(default)]
    without: Vec<String>,
    #[serde(rename = "format")]
    _format: u32,
    #[serde(rename = "visitor")]
    _visitor: Option<Mark>,
    #[serde(rename = "room")]
    _rooms: Option<Vec<Room>>,
    #[serde(rename = "opening")]
    _openings: Option<Vec<Opening>>,
    #[serde(rename = "piece")]
    _pieces: Option<Vec<Piece>>,
    #[serde(rename = "lamp")]
    _lamps: Option<Vec<Lamp>>,
}

/// The whole recipe. An entry with the name of one in the base replaces it, and others are added.
pub(crate) fn redressed(
    source: Source,
    base: impl FnOnce(&str) -> Result<Source>,
) -> Result<Source> {
    let mut own: Table = parse_recipe(&source)?;
    if own.remove("extends").is_none() {
        return Ok(source);
    }
    own.remove("without");
    let Changes {
        extends, without, ..
    } = parse_recipe(&source)?;
    let mut whole: Table = parse_recipe(&base(&extends)?)?;
    let label = |entry: &Value| {
        Some(
            entry
                .get("name")
                .or(entry.get("model"))?
                .as_str()?
                .to_owned(),
        )
    };
    for name in without {
        let mut is_found = false;
        for entries in whole
            .iter_mut()
            .filter_map(|(_, value)| value.as_array_mut())
        {
            is_found |= entries
                .iter()
                .any(|entry| label(entry).as_ref() == Some(&name));
            entries.retain(|entry| label(entry).as_ref() != Some(&name));
        }
        if !is_found {
            let message = format!("`{extends}` has no `{name}` to do without");
            anyhow::bail!(Location::of_file(&source.name).error(
                message,
                "give a name, or the model of a piece that has none"
            ));
        }
    }
    for (key, value) in own {
        match (whole.get_mut(&key), value) {
            (Some(Value::Array(entries)), Value::Array(more)) => {
                for entry in more {
                    match entries.iter_mut().find(|old| {
                        old.get("name").is_some() && old.get("name") == entry.get("name")
                    }) {
                        Some(old) => *old = entry,
                        None => entries.push(entry),
                    }
                }
            }
            (_, value) => drop(whole.insert(key, value)),
        }
    }
    Ok(Source {
        text: whole.to_string(),
        ..source
    })
}
