//! Tells which files in a writer's folder are parts of a story, and reads them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use nightcap_drama::Source;
use walkdir::{DirEntry, WalkDir};

use crate::text::read_source;

/// A story's folder may be a home folder, with a great deal else in it.
const MOST_DEPTH: usize = 4;
const MOST_STORY_FILES: usize = 200;

/// The story files that are directly in a folder, in the order of their names. There must be some.
pub(crate) fn story_sources(folder: &Path) -> Result<Vec<Source>> {
    let name = folder.display();
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {name}"))?;
    let mut paths: Vec<PathBuf> = entries
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| is_story_file(path))
        .collect();
    if paths.is_empty() {
        let advice = advice_on_near_miss(folder).unwrap_or_default();
        bail!("{name} has no files that end in .story{advice}");
    }
    ensure!(
        paths.len() <= MOST_STORY_FILES,
        "{name} has more than {MOST_STORY_FILES} story files"
    );
    paths.sort();
    paths.iter().map(|path| read_source(path)).collect()
}

/// Points to a story file that has the wrong ending, or is a folder too deep.
fn advice_on_near_miss(folder: &Path) -> Option<String> {
    let paths = files_under(folder);
    let path = paths.iter().find(|path| is_meant_as_story_file(path))?;
    Some(format!("; rename {}, or name its folder", path.display()))
}

/// The files in a folder and its subfolders, in the order of their names, without hidden ones.
pub(crate) fn files_under(folder: &Path) -> Vec<PathBuf> {
    WalkDir::new(folder)
        .min_depth(1)
        .max_depth(MOST_DEPTH)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| !is_hidden(entry))
        .flatten()
        .filter(|entry| entry.file_type().is_file())
        .map(DirEntry::into_path)
        .collect()
}

fn is_hidden(entry: &DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b".")
}

/// Goes by the name alone. The twins that editors keep of open files, such as `.#act1.story`, are
/// not story files.
pub(crate) fn is_story_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    let name = name.to_string_lossy().to_lowercase();
    name.ends_with(".story") && !name.starts_with(['.', '~'])
}

/// Also takes in `act1.story.txt`, since Notepad adds `.txt` to a name that it does not know.
pub(crate) fn is_meant_as_story_file(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    if ending.eq_ignore_ascii_case("txt") {
        is_story_file(&path.with_extension(""))
    } else {
        is_story_file(path)
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    /// A folder of files that each hold their own name.
    fn folder_with(names: &[&str]) -> TempDir {
        let folder = tempfile::tempdir().unwrap();
        for name in names {
            fs::write(folder.path().join(name), name).unwrap();
        }
        folder
    }

    #[test]
    fn story_files_are_read_in_order_without_an_editors_twins() {
        let folder = folder_with(&["b.STORY", "a.story", ".#a.story", "~a.story", "notes.txt"]);
        let sources = story_sources(folder.path()).unwrap();
        let texts: Vec<&str> = sources.iter().map(|source| source.text.as_str()).collect();
        assert_eq!(texts, ["a.story", "b.STORY"]);
    }

    #[test]
    fn a_file_that_notepad_has_renamed_is_pointed_out() {
        let folder = folder_with(&["a.story.txt"]);
        let message = story_sources(folder.path()).unwrap_err().to_string();
        assert!(
            message.ends_with("a.story.txt, or name its folder"),
            "{message}"
        );
    }
}
