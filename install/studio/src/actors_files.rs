//! The actors' recordings in a story's folder: which line each is for, and why any other file there
//! is not used.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use nightcap_drama::{Diagnostic, Line, Location, Story};
use nightcap_library::{StoryFiles, file_key};

/// Of two files for one line, that whose ending comes first here is used. Any other letter case
/// comes last.
const READABLE_ENDINGS: [&str; 5] = ["wav", "flac", "ogg", "WAV", "mp3"];
/// These cannot be read, but show that a file was meant for a recording.
const OTHER_SOUND_ENDINGS: [&str; 8] = ["aac", "aif", "aiff", "m4a", "mp4", "oga", "webm", "wma"];

/// What was found in a story's folder.
#[derive(Default)]
pub struct ActorsFiles {
    by_line_id: BTreeMap<String, PathBuf>,
    /// A warning for each file that is not used, apart from `spare`.
    pub unused: Vec<Diagnostic>,
    /// The names of the files that `record` made for lines which are gone.
    pub spare: Vec<String>,
}

impl ActorsFiles {
    /// Looks through the story's folder. A built-in story has none.
    pub fn find(story_files: &StoryFiles, story: &Story) -> ActorsFiles {
        let lines: BTreeMap<&str, &Line> = story
            .lines
            .iter()
            .map(|line| (line.id.as_str(), line))
            .collect();
        let voices = story_files.own_path("voices").unwrap_or_default();
        let mut paths = story_files.own_paths();
        paths.sort_by_key(|path| preference(path));

        let mut found = ActorsFiles::default();
        for path in paths {
            let id = file_key(path.file_stem().unwrap_or_default());
            let line = lines.get(id.as_str()).copied();
            if path.parent() == Some(&voices) {
                found.add(path, line);
            } else if path.starts_with(&voices) || (is_sound(&path) && line.is_some()) {
                found.pass_over(&path, "it is not directly in voices/", "move it there");
            }
        }
        found
    }

    /// The file of an actor's recording of the line.
    pub fn of(&self, line: &Line) -> Option<&Path> {
        self.by_line_id.get(&line.id).map(PathBuf::as_path)
    }

    /// Sorts a file in `voices/`. `line` is the one whose ID is its name.
    fn add(&mut self, path: PathBuf, line: Option<&Line>) {
        if has_ending(&path, &["opus"]) {
            if !line.is_some_and(|line| is_played(&path, line)) {
                let name = path.file_name().unwrap_or_default();
                self.spare.push(name.to_string_lossy().into());
            }
            return;
        }
        let Some(line) = line else {
            let help = "name it as `nightcap record --script` does, or delete it";
            return self.pass_over(&path, "no line has its name for an ID", help);
        };
        if line.is_named() {
            let cause = "a line with the visitor's name is synthesised during play";
            self.pass_over(&path, cause, "delete it");
        } else if !has_ending(&path, &READABLE_ENDINGS) {
            let help = "save it as WAV, FLAC, MP3 or Ogg";
            self.pass_over(&path, "this kind of file cannot be read", help);
        } else if let Some(used) = self.of(line) {
            let cause = format!("{} is for the same line", used.display());
            self.pass_over(&path, &cause, "keep one file for each line");
        } else {
            self.by_line_id.insert(line.id.clone(), path);
        }
    }

    fn pass_over(&mut self, path: &Path, cause: &str, help: &str) {
        let at = Location::of_file(&path.to_string_lossy());
        let message = format!("this file is not used: {cause}");
        self.unused.push(at.warning(message, help));
    }
}

/// Whether the player finds this Opus file, which it looks for under the line's ID, letter for letter.
fn is_played(path: &Path, line: &Line) -> bool {
    let ending = ending_of(path);
    let looked_for = path.with_file_name(format!("{}.{ending}", line.id));
    ["opus", "OPUS"].contains(&ending) && looked_for.exists()
}

/// Lower is better.
fn preference(path: &Path) -> usize {
    READABLE_ENDINGS
        .iter()
        .position(|known| *known == ending_of(path))
        .unwrap_or(usize::MAX)
}

fn is_sound(path: &Path) -> bool {
    has_ending(path, &READABLE_ENDINGS) || has_ending(path, &OTHER_SOUND_ENDINGS)
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let own = ending_of(path);
    endings.iter().any(|known| known.eq_ignore_ascii_case(own))
}

fn ending_of(path: &Path) -> &str {
    let ending = path.extension().and_then(|ending| ending.to_str());
    ending.unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::StoryFolder;

    /// What is found among these files, and the name of the one that is used for the first line.
    fn find(files: &[&str]) -> (ActorsFiles, Option<String>) {
        let folder = StoryFolder::new();
        for file in files {
            folder.write(file, "");
        }
        let story = folder.compile();
        let found = ActorsFiles::find(&folder.files(), &story);
        let used = found.of(&story.lines[0]).and_then(Path::file_name);
        let used = used.map(|name| name.display().to_string());
        (found, used)
    }

    #[test]
    fn of_two_files_for_a_line_the_lossless_one_is_used() {
        let (found, used) = find(&["voices/hello.mp3", "voices/hello.wav"]);
        assert_eq!(used.as_deref(), Some("hello.wav"));
        assert!(found.unused[0].message.ends_with("is for the same line"));
    }

    #[test]
    fn each_file_that_is_passed_over_is_given_its_cause() {
        for (file, cause) in [
            ("hello.wav", "it is not directly in voices/"),
            ("voices/old/hello.wav", "it is not directly in voices/"),
            ("voices/hullo.wav", "no line has its name for an ID"),
            ("voices/hello.m4a", "this kind of file cannot be read"),
        ] {
            let (found, used) = find(&[file]);
            assert_eq!(used, None, "{file}");
            assert!(found.unused[0].message.ends_with(cause), "{file}");
        }
    }

    #[test]
    fn only_the_recording_of_a_line_that_is_gone_is_spare() {
        let (found, _) = find(&["voices/hello.opus", "voices/gone.opus"]);
        assert_eq!(found.spare, ["gone.opus"]);
        assert!(found.unused.is_empty());
    }
}
