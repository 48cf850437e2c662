//! Finds what would fail after a story has compiled: when it is recorded, built, rehearsed or played.

mod recordings;
mod visitors;

use nightcap_content::{Materials, Shelf, phrases};
use nightcap_drama::{Diagnostic, Location, Story};

use crate::home::Home;
use crate::setup::packages::{BODY, FURNITURE, WARDROBE};
pub use recordings::unreadable_pronunciations;

/// `story` is `None` if it does not compile. Then only what does not depend on it is looked at.
pub fn problems(shelf: &Shelf, story: Option<&Story>, home: &Home) -> Vec<Diagnostic> {
    let mut problems = unread_story_files(shelf);
    problems.extend(
        phrases(shelf)
            .err()
            .map(|error| at_its_line(error, "phrases.toml")),
    );
    problems.extend(visitors::problems(shelf, story));
    if let Some(story) = story {
        problems.extend(recordings::problems(shelf, story));
        problems.extend(shelf.recipe_faults(story, materials(home).as_ref()));
    }
    problems
}

/// A warning for each file that looks like a part of the story, but is not read.
pub fn unread_story_files(shelf: &Shelf) -> Vec<Diagnostic> {
    let help = "a story is the files in its own folder whose names end in .story, and the libraries that it \
        uses; move or rename this one if it belongs";
    let paths = shelf.unread_story_files();
    let places = paths
        .iter()
        .map(|path| Location::of_file(&path.to_string_lossy()));
    places
        .map(|at| at.warning("this file is not read", help))
        .collect()
}

fn materials(home: &Home) -> Option<Materials> {
    Some(Materials {
        body: BODY.require(home).ok()?,
        wardrobe: WARDROBE.require(home).ok()?,
        furniture: FURNITURE.require(home).ok()?,
    })
}

/// An error that knows no line is put at the start of the file.
fn at_its_line(error: anyhow::Error, file: &str) -> Diagnostic {
    let unplaced =
        |error| Location::of_file(file).error(format!("{error:#}"), "mend the file, or remove it");
    error.downcast().unwrap_or_else(unplaced)
}
