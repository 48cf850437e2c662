//! Finds files whose names were typed on one system and saved on another.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

/// A file's name in a form that ignores letter case, and how its accents are stored.
pub fn file_key(name: &OsStr) -> String {
    name.to_string_lossy().to_lowercase().nfc().collect()
}

/// The path as the disk spells it, or else as it was given.
pub fn on_disk(path: &Path) -> PathBuf {
    if path.exists() {
        return path.into();
    }
    respelled(path).unwrap_or_else(|| path.into())
}

fn respelled(path: &Path) -> Option<PathBuf> {
    let name = path.file_name()?;
    let folder = on_disk(path.parent()?);
    let spelling = spelling_in(&folder, name)?;
    Some(folder.join(spelling))
}

/// How a folder spells a name. Where it has several spellings, the first in order is taken.
fn spelling_in(folder: &Path, name: &OsStr) -> Option<OsString> {
    // The parent of a bare name is the empty path, which cannot be listed.
    let entries = fs::read_dir(Path::new(".").join(folder)).ok()?;
    let wanted = file_key(name);
    entries
        .flatten()
        .map(|entry| entry.file_name())
        .filter(|spelling| file_key(spelling) == wanted)
        .min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_part_of_a_path_is_found_whatever_its_case_and_accents() {
        let folder = tempfile::tempdir().unwrap();
        let cast = folder.path().join("Cast");
        fs::create_dir(&cast).unwrap();
        fs::write(cast.join("Rene\u{301}e.TOML"), "found").unwrap();

        let found = on_disk(&folder.path().join("cast/ren\u{e9}e.toml"));

        assert_eq!(fs::read_to_string(found).unwrap(), "found");
    }

    #[test]
    fn a_path_that_leads_nowhere_stays_as_it_was_given() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("Cast")).unwrap();
        let absent = folder.path().join("cast/nobody.toml");
        assert_eq!(on_disk(&absent), absent);
    }
}
