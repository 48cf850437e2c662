//! A set that `extends` another one, and dresses it differently.

use anyhow::{Result, bail};
use nightcap_drama::set::{Lamp, Mark, Opening, Piece, Room};
use nightcap_drama::{Location, Source};
use serde::Deserialize;
use toml::{Table, Value};

use crate::toml_file::parse_recipe;

/// A recipe that extends another. The fields that go unused are parsed so that a fault in them is
/// found while its line is still known.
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

/// A set's whole recipe. If it extends another, `read_base` is asked for that one by name. An entry
/// with the name of one in the base replaces it, and others are added.
pub fn redressed(source: Source, read_base: impl FnOnce(&str) -> Result<Source>) -> Result<Source> {
    let mut own: Table = parse_recipe(&source)?;
    if own.remove("extends").is_none() {
        return Ok(source);
    }
    own.remove("without");

    let changes: Changes = parse_recipe(&source)?;
    let mut whole: Table = parse_recipe(&read_base(&changes.extends)?)?;
    for label in &changes.without {
        if !remove_entries(&mut whole, label) {
            let message = format!("`{}` has no `{label}` to do without", changes.extends);
            let help = "give a name, or the model of a piece that has none";
            bail!(Location::of_file(&source.name).error(message, help));
        }
    }
    merge(&mut whole, own);
    Ok(Source::new(source.name, whole.to_string()))
}

/// Takes what has this label out of all the recipe's lists, and says whether there was any.
fn remove_entries(recipe: &mut Table, label: &str) -> bool {
    let mut is_found = false;
    for (_, value) in recipe.iter_mut() {
        if let Value::Array(entries) = value {
            let count = entries.len();
            entries.retain(|entry| label_of(entry) != Some(label));
            is_found |= entries.len() < count;
        }
    }
    is_found
}

fn label_of(entry: &Value) -> Option<&str> {
    entry.get("name").or(entry.get("model"))?.as_str()
}

/// Lists are merged entry by entry. Any other value replaces that of the base.
fn merge(base: &mut Table, changes: Table) {
    for (key, change) in changes {
        match (base.get_mut(&key), change) {
            (Some(Value::Array(entries)), Value::Array(more)) => {
                for entry in more {
                    replace_or_add(entries, entry);
                }
            }
            (_, change) => {
                base.insert(key, change);
            }
        }
    }
}

fn replace_or_add(entries: &mut Vec<Value>, entry: Value) {
    let name = entry.get("name");
    let is_namesake = |old: &Value| name.is_some() && old.get("name") == name;
    match entries.iter().position(is_namesake) {
        Some(index) => entries[index] = entry,
        None => entries.push(entry),
    }
}

#[cfg(test)]
mod tests {
    use toml::toml;

    use super::*;

    fn base() -> Table {
        toml! {
            format = 1
            piece = [{ name = "sofa", model = "box" }, { model = "box" }]
        }
    }

    fn redress(changes: &str) -> Result<Table> {
        let text = format!("format = 1\nextends = 'flat'\n{changes}");
        let read_base = |name: &str| Ok(Source::new(name, base().to_string()));
        parse_recipe(&redressed(Source::new("a.toml", text), read_base)?)
    }

    #[test]
    fn a_model_takes_out_only_the_pieces_that_have_no_name() {
        let expected = toml! {
            format = 1
            piece = [{ name = "sofa", model = "box" }]
        };
        assert_eq!(redress("without = ['box']").unwrap(), expected);
    }

    #[test]
    fn doing_without_what_the_base_lacks_is_an_error() {
        let error = redress("without = ['piano']").unwrap_err();
        assert!(
            error.to_string().contains("`flat` has no `piano`"),
            "{error}"
        );
    }

    #[test]
    fn a_named_entry_replaces_its_namesake_and_others_are_added() {
        let mut whole = base();
        let changes = toml! {
            piece = [{ model = "picture" }, { name = "sofa", model = "cushion" }]
        };
        merge(&mut whole, changes);
        let expected = toml! {
            format = 1
            piece = [{ name = "sofa", model = "cushion" }, { model = "box" }, { model = "picture" }]
        };
        assert_eq!(whole, expected);
    }
}
