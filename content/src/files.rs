//! Finds files whose names were typed on one system and saved on another.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

/// A story's folder may be a home folder, with a great deal else in it.
const MOST_DEPTH: usize = 4;

/// A file's name in a form that ignores letter case, and how its accents are stored.
pub fn file_key(name: &OsStr) -> String {
    name.to_string_lossy().to_lowercase().nfc().collect()
}

/// The path as the disk spells it, or else as it was given.
pub fn on_disk(path: &Path) -> PathBuf {
    if path.exists() {
        return path.into();
    }
    let (Some(parent), Some(name)) = (path.parent(), path.file_name()) else {
        return path.into();
    };
    let folder = on_disk(parent);
    let entries = std::fs::read_dir(Path::new(".").join(&folder))
        .into_iter()
        .flatten()
        .flatten();
    let wanted = file_key(name);
    let found = entries
        .map(|entry| entry.file_name())
        .filter(|name| file_key(name) == wanted)
        .min();
    found.map_or_else(|| path.into(), |name| folder.join(name))
}

/// In the order of their names, without those that are hidden.
pub(crate) fn files_under(folder: &Path) -> Vec<PathBuf> {
    let walk = WalkDir::new(folder)
        .min_depth(1)
        .max_depth(MOST_DEPTH)
        .follow_links(true)
        .sort_by_file_name();
    let shown = walk
        .into_iter()
        .filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    shown
        .flatten()
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| entry.into_path())
        .collect()
}
