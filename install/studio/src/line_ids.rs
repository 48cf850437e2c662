//! `nightcap ids`: writes an ID after each line that has none, so that it can have a recording.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use nightcap_drama::{Story, write_line_ids};
use nightcap_library::StoryFiles;
use nightcap_playable::story::{compile, counted};
use nightcap_setup::durable;

/// Gives every line an ID, and returns the story as it then stands.
pub fn write_ids(story_files: &StoryFiles) -> Result<Arc<Story>> {
    let folder = writable_folder(story_files)?;
    let story = compile(story_files)?;
    // A deleted line's ID is not given out again while its recording is still there.
    let mut taken = recorded_ids(folder);
    let mut changed_files = 0;
    for source in story_files.sources()? {
        if let Some(text) = write_line_ids(&story, &source, &mut taken) {
            durable::write(Path::new(&source.name), text.as_bytes())?;
            changed_files += 1;
        }
    }
    if changed_files == 0 {
        return Ok(story);
    }
    eprintln!("wrote line IDs in {}", counted(changed_files, "file"));
    compile(story_files)
}

/// The story's folder, or an error if it is built in.
pub fn writable_folder(story_files: &StoryFiles) -> Result<&Path> {
    story_files.folder().context(
        "a built-in story cannot be changed; name its folder, such as content/stories/evening in \
         the source",
    )
}

fn recorded_ids(story_folder: &Path) -> BTreeSet<String> {
    let Ok(entries) = std::fs::read_dir(story_folder.join("voices")) else {
        return BTreeSet::new();
    };
    entries
        .flatten()
        .filter_map(|entry| entry.path().file_stem()?.to_str().map(String::from))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{STORY, StoryFolder};

    #[test]
    fn an_id_is_not_given_out_while_a_recording_has_it() {
        let without_id = STORY.replace("  #hello", "");
        let new_id = |folder: StoryFolder| write_ids(&folder.files()).unwrap().lines[0].id.clone();
        let usual = new_id(StoryFolder::with_story(&without_id));

        let folder = StoryFolder::with_story(&without_id);
        folder.write(&format!("voices/{usual}.opus"), "");

        assert_ne!(new_id(folder), usual);
    }
}
