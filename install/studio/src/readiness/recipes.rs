//! Says what would keep a story's cast and set from being built, without building them.

use std::collections::BTreeSet;

use anyhow::{Error, Result};
use nightcap_build::{PackageFolders, person_faults, set_faults};
use nightcap_drama::set::{Piece, Set};
use nightcap_drama::{Character, Diagnostic, Source, Story};
use nightcap_library::{StoryFiles, named_set, parse_recipe, redressed};
use nightcap_playable::recipes::{VISITOR_LOOK, pictures};
use nightcap_setup::home::Home;
use nightcap_setup::packages::{BODY, FURNITURE, WARDROBE};

use super::placing::{self, RECIPE_HELP};

/// Only the story's own recipes are tried. Where the packages are not installed, the names of
/// models, skins and clothes go unchecked.
pub(super) fn problems(story_files: &StoryFiles, story: &Story, home: &Home) -> Vec<Diagnostic> {
    let packages = installed_packages(home);
    let mut problems = Vec::new();
    let mut looks = BTreeSet::from([VISITOR_LOOK]);
    for character in &story.characters {
        problems.extend(missing_look(story_files, character));
        looks.insert(&character.look);
    }
    for look in looks {
        // A file that cannot be read as text is a missing look, and is reported above.
        if let Some(Ok(recipe)) = story_files.own_file(&look_file(look)) {
            let faults = try_look(&recipe, packages.as_ref());
            problems.extend(placed(faults, &[recipe]));
        }
    }
    let mut set_recipes = Vec::new();
    let faults = try_set(story_files, packages.as_ref(), &mut set_recipes);
    problems.extend(placed(faults, &set_recipes));
    problems
}

fn installed_packages(home: &Home) -> Option<PackageFolders> {
    Some(PackageFolders {
        body: BODY.require(home).ok()?,
        wardrobe: WARDROBE.require(home).ok()?,
        furniture: FURNITURE.require(home).ok()?,
    })
}

fn look_file(look: &str) -> String {
    format!("cast/{look}.toml")
}

/// A character who is given no `look` may be meant for the terminal alone, so that is only a warning.
fn missing_look(story_files: &StoryFiles, character: &Character) -> Option<Diagnostic> {
    let at = &character.at;
    let error = story_files.recipe("cast", &character.look, at).err()?;
    let own_path = story_files.own_path(&look_file(&character.look));
    let has_file = own_path.is_some_and(|path| path.exists());
    if character.look == character.id && !has_file {
        let message = "this character has no look, so the story plays only in the terminal";
        return Some(at.warning(message, "add a line such as `look grace`"));
    }
    let at_character = |unplaced| at.error(format!("{unplaced:#}"), RECIPE_HELP);
    Some(error.downcast().unwrap_or_else(at_character))
}

fn try_look(recipe: &Source, packages: Option<&PackageFolders>) -> Result<Vec<Error>> {
    let look = parse_recipe(recipe)?;
    Ok(match packages {
        Some(packages) => person_faults(&look, packages),
        None => Vec::new(),
    })
}

/// `own_recipes` gains those of the story's own that were read, even if the set then fails.
fn try_set(
    story_files: &StoryFiles,
    packages: Option<&PackageFolders>,
    own_recipes: &mut Vec<Source>,
) -> Result<Vec<Error>> {
    let set = read_set(story_files, own_recipes)?;
    let pictures = pictures(&set, story_files)?;
    let is_own = |piece: &Piece| {
        let mut texts = own_recipes.iter().map(|recipe| &recipe.text);
        texts.any(|text| text.contains(&piece.model))
    };
    match packages {
        Some(packages) if !own_recipes.is_empty() => set_faults(&set, &pictures, packages, is_own),
        _ => pictures.check().map(|()| Vec::new()),
    }
}

fn read_set(story_files: &StoryFiles, own_recipes: &mut Vec<Source>) -> Result<Set> {
    let (name, at) = named_set(&story_files.draft()?);
    let mut read = |name: &str| {
        if let Some(own) = story_files.own_file(&format!("sets/{name}.toml")) {
            own_recipes.push(own?);
        }
        story_files.recipe("sets", name, &at)
    };
    parse_recipe(&redressed(read(&name)?, read)?)
}

/// An error that stopped a trial is its one fault.
fn placed(faults: Result<Vec<Error>>, recipes: &[Source]) -> Vec<Diagnostic> {
    faults
        .unwrap_or_else(|error| vec![error])
        .into_iter()
        .map(|fault| placing::in_recipes(fault, recipes))
        .collect()
}

#[cfg(test)]
mod tests {
    use nightcap_drama::Severity;

    use super::*;
    use crate::testing::{STORY, StoryFolder};

    fn severity_for(story: &str) -> Severity {
        let folder = StoryFolder::with_story(story);
        let character = &folder.compile().characters[0];
        missing_look(&folder.files(), character).unwrap().severity
    }

    #[test]
    fn a_missing_look_is_an_error_only_if_it_was_asked_for() {
        assert_eq!(severity_for(STORY), Severity::Warning);
        let with_look = STORY.replace("voice af_bella", "look nobody");
        assert_eq!(severity_for(&with_look), Severity::Error);
    }
}
