//! Watches a story's folder, and compiles the story again when it is saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};
use nightcap_library::StoryFiles;
use nightcap_playable::recipes::{self, Recipe};
use nightcap_playable::story::PlayableStory;
use nightcap_setup::home::Home;

const POLL: Duration = Duration::from_millis(400);
/// How many levels of folders are watched below the story's own.
const DEPTH: usize = 2;
const WATCHED_EXTENSIONS: [&str; 3] = ["story", "toml", "opus"];

/// Gives the story, or its errors, after each save. `None` for a built-in story, which cannot change.
pub fn watch(
    playable: &PlayableStory,
    home: &Home,
) -> Option<Receiver<Result<Arc<PlayableStory>>>> {
    let folder = playable.story_files.folder()?.to_owned();
    let scenery = scenery_fingerprints(playable);
    let home = home.clone();
    let mut saves = SaveDetector::new(&folder);
    let (send_edit, edits) = mpsc::channel();
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(POLL);
            if saves.poll() && send_edit.send(load(&folder, &scenery, &home)).is_err() {
                return;
            }
        }
    });
    Some(edits)
}

fn load(folder: &Path, scenery: &[String], home: &Home) -> Result<Arc<PlayableStory>> {
    let playable = PlayableStory::of(StoryFiles::Folder(folder.to_owned()), home)?;
    ensure!(
        scenery_fingerprints(&playable) == scenery,
        "the cast or the set has changed; start again to see that"
    );
    Ok(playable.into())
}

/// What the picture was built from, which a running program cannot change.
fn scenery_fingerprints(playable: &PlayableStory) -> Vec<String> {
    let mut fingerprints = Vec::new();
    for character in &playable.story.characters {
        fingerprints.push(character.id.to_string());
    }
    if let Ok(all) = recipes::recipes(&playable.story_files, &playable.story) {
        fingerprints.extend(all.cast.iter().map(Recipe::fingerprint));
    }
    let set = recipes::set_recipe(&playable.story_files);
    fingerprints.push(set.map_or(String::new(), |set| set.fingerprint()));
    fingerprints
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct FileStamp {
    path: PathBuf,
    modified: Option<SystemTime>,
    bytes: u64,
}

/// Finds a save once the files have stopped changing, so that half of one is not compiled.
struct SaveDetector {
    folder: PathBuf,
    at_last_save: Vec<FileStamp>,
    at_last_poll: Vec<FileStamp>,
}

impl SaveDetector {
    fn new(folder: &Path) -> SaveDetector {
        let stamps = stamps_in(folder, DEPTH);
        SaveDetector {
            folder: folder.to_owned(),
            at_last_save: stamps.clone(),
            at_last_poll: stamps,
        }
    }

    /// Whether there is a new save.
    fn poll(&mut self) -> bool {
        let stamps = stamps_in(&self.folder, DEPTH);
        let is_new_save = stamps == self.at_last_poll && stamps != self.at_last_save;
        if is_new_save {
            self.at_last_save.clone_from(&stamps);
        }
        self.at_last_poll = stamps;
        is_new_save
    }
}

/// In order of their paths. What cannot be read is left out.
fn stamps_in(folder: &Path, depth: usize) -> Vec<FileStamp> {
    let Ok(entries) = std::fs::read_dir(folder) else {
        return Vec::new();
    };
    let mut stamps = Vec::new();
    for path in entries.flatten().map(|entry| entry.path()) {
        let Ok(metadata) = path.metadata() else {
            continue;
        };
        if metadata.is_dir() && depth > 0 {
            stamps.extend(stamps_in(&path, depth - 1));
        } else if is_watched(&path) {
            stamps.push(FileStamp {
                path,
                modified: metadata.modified().ok(),
                bytes: metadata.len(),
            });
        }
    }
    stamps.sort();
    stamps
}

fn is_watched(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    let is_same = |watched| extension.eq_ignore_ascii_case(watched);
    WATCHED_EXTENSIONS.into_iter().any(is_same)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_is_found_once_when_the_story_files_have_stopped_changing() {
        let folder = tempfile::tempdir().unwrap();
        let write = |name, text| std::fs::write(folder.path().join(name), text).unwrap();
        let mut saves = SaveDetector::new(folder.path());

        write("notes.txt", "not part of the story");
        assert_eq!([saves.poll(), saves.poll()], [false, false]);

        write("main.story", "half");
        assert!(!saves.poll());
        write("main.story", "half, and the rest");
        assert_eq!(
            [saves.poll(), saves.poll(), saves.poll()],
            [false, true, false]
        );
    }
}
