//! The actors' recordings in a story's folder: which line each is for, and why any other is not used.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use nightcap_audio::{Resampler, SoundFile};
use nightcap_content::{Shelf, file_key};
use nightcap_drama::{Diagnostic, Line, Location, Story};
use nightcap_speech::SYNTHESIS_RATE;

/// Of two files for one line, that whose ending comes first here is used. Any other letter case comes last.
const ENDINGS: [&str; 5] = ["wav", "flac", "ogg", "WAV", "mp3"];
/// Outside `voices/`, a file is taken for a recording only if it ends in one of these, or of those above.
const OTHER_SOUND_ENDINGS: [&str; 8] = ["aac", "aif", "aiff", "m4a", "mp4", "oga", "webm", "wma"];
const LONGEST_SECONDS: usize = 120;

/// What was found in a story's folder.
#[derive(Default)]
pub struct Performances {
    /// By the ID of the line.
    files: BTreeMap<String, PathBuf>,
    /// A warning for each file that is not used, apart from `spare`.
    pub unused: Vec<Diagnostic>,
    /// The names of the recordings that were made for lines which are gone.
    pub spare: Vec<String>,
}

impl Performances {
    /// Looks through the story's folder. A built-in story has none.
    pub fn find(shelf: &Shelf, story: &Story) -> Performances {
        let lines: BTreeMap<&str, &Line> = story
            .lines
            .iter()
            .map(|line| (line.id.as_str(), line))
            .collect();
        let voices = shelf.own_path("voices").unwrap_or_default();
        let mut paths = shelf.own_paths();
        paths.sort_by_key(|path| {
            ENDINGS
                .iter()
                .position(|known| ending_of(path) == *known)
                .unwrap_or(usize::MAX)
        });
        let mut found = Performances::default();
        for path in paths {
            let line = lines
                .get(file_key(path.file_stem().unwrap_or_default()).as_str())
                .copied();
            let is_sound = has_ending(&path, &ENDINGS) || has_ending(&path, &OTHER_SOUND_ENDINGS);
            if path.parent() == Some(&voices) {
                found.add(path, line);
            } else if path.starts_with(&voices) || (is_sound && line.is_some()) {
                found.pass_over(&path, "it is not directly in voices/", "move it there");
            }
        }
        found
    }

    /// The file of an actor's recording of the line.
    pub fn of(&self, line: &Line) -> Option<&Path> {
        self.files.get(&line.id).map(PathBuf::as_path)
    }

    /// `line` is the one whose ID is the name of this file in `voices/`.
    fn add(&mut self, path: PathBuf, line: Option<&Line>) {
        if has_ending(&path, &["opus"]) {
            let is_read = ["opus", "OPUS"].contains(&ending_of(&path));
            if !is_read
                || line.is_none_or(|line| {
                    !path
                        .with_file_name(format!("{}.{}", line.id, ending_of(&path)))
                        .exists()
                })
            {
                self.spare.push(
                    path.file_name()
                        .unwrap_or_default()
                        .to_string_lossy()
                        .into(),
                );
            }
            return;
        }
        let Some(line) = line else {
            let help = "name it as `nightcap record --script` does, or delete it";
            return self.pass_over(&path, "no line has its name for an ID", help);
        };
        if line.is_named() {
            self.pass_over(
                &path,
                "a line with the visitor's name is synthesised during play",
                "delete it",
            );
        } else if !has_ending(&path, &ENDINGS) {
            self.pass_over(
                &path,
                "this kind of file cannot be read",
                "save it as WAV, FLAC, MP3 or Ogg",
            );
        } else if let Some(used) = self.of(line) {
            let cause = format!("{} is for the same line", used.display());
            self.pass_over(&path, &cause, "keep one file for each line");
        } else {
            self.files.insert(line.id.clone(), path);
        }
    }

    fn pass_over(&mut self, path: &Path, cause: &str, help: &str) {
        let at = Location::of_file(&path.to_string_lossy());
        self.unused
            .push(at.warning(format!("this file is not used: {cause}"), help));
    }
}

fn ending_of(path: &Path) -> &str {
    path.extension()
        .and_then(|ending| ending.to_str())
        .unwrap_or_default()
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    endings
        .iter()
        .any(|ending| ending.eq_ignore_ascii_case(ending_of(path)))
}

/// The sound of an actor's recording, at the synthesiser's rate.
pub fn samples_of(path: &Path) -> Result<Vec<f32>> {
    let mut file = SoundFile::open(path)?;
    let mut samples = Vec::new();
    while samples.len() < LONGEST_SECONDS * file.rate as usize && file.read(&mut samples)? {}
    let mut resampled = Vec::new();
    Resampler::new(file.rate, SYNTHESIS_RATE)?.process(&samples, &mut resampled)?;
    Ok(resampled)
}
