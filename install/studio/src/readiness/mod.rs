//! Finds what would fail after a story has compiled: when it is recorded, built, rehearsed or played.

mod placing;
mod recipes;
mod recordings;
mod visitors;

use nightcap_drama::{Diagnostic, Location, Story};
use nightcap_library::{StoryFiles, phrases};
use nightcap_setup::home::Home;

pub use recordings::unreadable_pronunciations;

/// `story` is `None` if it does not compile. Then only what does not depend on it is looked at.
pub fn problems(story_files: &StoryFiles, story: Option<&Story>, home: &Home) -> Vec<Diagnostic> {
    let mut problems = unread_story_files(story_files);
    if let Err(error) = phrases(story_files) {
        problems.push(placing::in_file(error, "phrases.toml"));
    }
    problems.extend(visitors::problems(story_files, story));
    if let Some(story) = story {
        problems.extend(recordings::problems(story_files, story));
        problems.extend(recipes::problems(story_files, story, home));
    }
    problems
}

/// A warning for each file that looks like a part of the story, but is not read.
pub fn unread_story_files(story_files: &StoryFiles) -> Vec<Diagnostic> {
    let help = "a story is the files in its own folder whose names end in .story, and the \
        libraries that it uses; move or rename this one if it belongs";
    story_files
        .unread_story_files()
        .iter()
        .map(|path| Location::of_file(&path.to_string_lossy()))
        .map(|at| at.warning("this file is not read", help))
        .collect()
}
