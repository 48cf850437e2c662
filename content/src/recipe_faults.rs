//! Says what would keep a story's cast and set from being built, without building them.

use std::collections::BTreeSet;

use anyhow::{Error, Result};
use nightcap_drama::set::{Piece, Set};
use nightcap_drama::{Character, Diagnostic, Location, Source, Story};

use crate::dressing::redressed;
use crate::pictures::Pictures;
use crate::recipes::Materials;
use crate::shelf::{Shelf, named_set};
use crate::text::parse_recipe;
use crate::{cast, set};

const HELP: &str = "see docs/recipes.md for the keys and their values";

impl Shelf {
    /// Without `materials`, the names of models, skins and clothes go unchecked.
    pub fn recipe_faults(&self, story: &Story, materials: Option<&Materials>) -> Vec<Diagnostic> {
        let mut problems: Vec<Diagnostic> = Vec::new();
        problems.extend(
            story
                .characters
                .iter()
                .filter_map(|character| self.missing_look(character)),
        );
        let looks = story
            .characters
            .iter()
            .map(|character| character.look.as_str());
        for look in looks.chain(["visitor"]).collect::<BTreeSet<_>>() {
            // A file that cannot be read as text is a missing look, and is reported above.
            if let Some(Ok(source)) = self.own_file(&format!("cast/{look}.toml")) {
                problems.extend(placed(look_faults(&source, materials), &[source]));
            }
        }
        let mut sources = Vec::new();
        let faults = self.set_faults(materials, &mut sources);
        problems.extend(placed(faults, &sources));
        problems
    }

    /// A character who is given no `look` may be meant for the terminal alone.
    fn missing_look(&self, character: &Character) -> Option<Diagnostic> {
        let error = self.recipe("cast", &character.look, &character.at).err()?;
        let has_file = self
            .own_path(&format!("cast/{}.toml", character.look))
            .is_some_and(|path| path.exists());
        if character.look == character.id && !has_file {
            let message = "this character has no look, so the story plays only in the terminal";
            return Some(
                character
                    .at
                    .warning(message, "add a line such as `look grace`"),
            );
        }
        Some(
            error
                .downcast()
                .unwrap_or_else(|error| character.at.error(format!("{error:#}"), HELP)),
        )
    }

    /// `own` gains the story's own recipes that the set is made from.
    fn set_faults(
        &self,
        materials: Option<&Materials>,
        own: &mut Vec<Source>,
    ) -> Result<Vec<Error>> {
        let (name, at) = named_set(&self.draft()?);
        let mut read = |name: &str| {
            own.extend(self.own_file(&format!("sets/{name}.toml")).transpose()?);
            self.recipe("sets", name, &at)
        };
        let whole = redressed(read(&name)?, read)?;
        let set: Set = parse_recipe(&whole)?;
        let pictures = Pictures::of(&set, self)?;
        let is_own = |piece: &Piece| own.iter().any(|source| source.text.contains(&piece.model));
        match materials {
            Some(materials) if !own.is_empty() => {
                set::trial::faults(&set, &pictures, &materials.furniture, is_own)
            }
            _ => pictures.decode().map(|_| Vec::new()),
        }
    }
}

fn look_faults(source: &Source, materials: Option<&Materials>) -> Result<Vec<Error>> {
    let look = parse_recipe(source)?;
    Ok(materials
        .map(|materials| cast::trial::faults(&look, materials))
        .unwrap_or_default())
}

fn placed(faults: Result<Vec<Error>>, sources: &[Source]) -> Vec<Diagnostic> {
    let faults = faults.unwrap_or_else(|error| vec![error]);
    faults
        .into_iter()
        .map(|fault| {
            fault
                .downcast()
                .unwrap_or_else(|fault| place(&fault, sources))
        })
        .collect()
}

/// A builder's error quotes the words at fault, the most exact last, and gives its advice after a semicolon.
fn place(fault: &Error, sources: &[Source]) -> Diagnostic {
    let text = format!("{fault:#}");
    let (message, help) = text.split_once("; ").unwrap_or((&text, HELP));
    let quoted: Vec<&str> = message.split('`').skip(1).step_by(2).collect();
    let line = quoted
        .iter()
        .rev()
        .find_map(|word| sources.iter().find_map(|source| source.line_with(word)));
    let file = sources.first().map_or("story", |source| &source.name);
    line.unwrap_or_else(|| Location::of_file(file))
        .error(message, help)
}
