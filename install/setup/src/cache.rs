//! The data folder's `cache/`, for what can be made again from the packages.
//!
//! A file is called `KEY.CHECKSUM.ENDING`. Its name vouches for its content, so a damaged one counts as
//! absent, and no second file has to be kept in step with it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rayon::prelude::*;

use crate::home::Home;
use crate::{checksum, durable};

const CHECKSUM_DIGITS: usize = 16;

/// The place of one thing in the cache.
pub struct Slot {
    folder: PathBuf,
    key: String,
    ending: &'static str,
}

/// A file in the cache, with what its name says.
struct Entry {
    path: PathBuf,
    key: String,
    checksum: String,
    ending: String,
}

impl Slot {
    /// The place of the file with this key and ending.
    ///
    /// `key` must change with everything that the content depends on, and has no full stop in it.
    pub fn new(home: &Home, key: impl Into<String>, ending: &'static str) -> Slot {
        Slot {
            folder: home.cache(),
            key: key.into(),
            ending,
        }
    }

    /// The content, if it is there and whole.
    pub fn read(&self) -> Option<Vec<u8>> {
        self.entries().iter().find_map(Entry::read)
    }

    /// Stores the content, in the place of any earlier one.
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        let earlier = self.entries();
        let name = format!("{}.{}.{}", self.key, short_checksum(bytes), self.ending);
        let path = self.folder.join(name);
        durable::create_folder(&self.folder)
            .with_context(|| format!("cannot make {}", self.folder.display()))?;
        durable::write(&path, bytes)?;
        for entry in earlier.iter().filter(|entry| entry.path != path) {
            // Another process may have been first.
            let _ = fs::remove_file(&entry.path);
        }
        Ok(())
    }

    fn entries(&self) -> Vec<Entry> {
        let mut entries = entries_in(&self.folder);
        entries.retain(|entry| entry.key == self.key && entry.ending == self.ending);
        entries
    }
}

impl Entry {
    /// `None` for a file whose name is not of the cache's form.
    fn at(path: PathBuf) -> Option<Entry> {
        let name = path.file_name()?.to_str()?;
        let parts: Vec<String> = name.split('.').map(String::from).collect();
        let [key, checksum, ending] = parts.try_into().ok()?;
        (checksum.len() == CHECKSUM_DIGITS).then_some(Entry {
            path,
            key,
            checksum,
            ending,
        })
    }

    /// The content, if it agrees with the name.
    fn read(&self) -> Option<Vec<u8>> {
        let bytes = fs::read(&self.path).ok()?;
        (short_checksum(&bytes) == self.checksum).then_some(bytes)
    }

    /// A file that another process has just replaced is gone, and not damaged.
    fn is_damaged(&self) -> bool {
        self.read().is_none() && self.path.exists()
    }
}

/// The files in the cache that are not as they were written.
pub fn damaged(home: &Home) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = entries_in(&home.cache())
        .into_par_iter()
        .filter(Entry::is_damaged)
        .map(|entry| entry.path)
        .collect();
    paths.sort();
    paths
}

/// Deletes the damaged files.
pub(crate) fn sweep(home: &Home) -> Result<()> {
    for path in damaged(home) {
        fs::remove_file(&path)
            .with_context(|| format!("cannot delete the damaged {}", path.display()))?;
        eprintln!("deleted {}, which was damaged", path.display());
    }
    Ok(())
}

fn entries_in(folder: &Path) -> Vec<Entry> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    files.filter_map(|file| Entry::at(file.path())).collect()
}

fn short_checksum(bytes: &[u8]) -> String {
    checksum::of(bytes)[..CHECKSUM_DIGITS].to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::temporary_home;

    #[test]
    fn a_slot_holds_only_its_latest_content() {
        let (_folder, home) = temporary_home();
        let slot = Slot::new(&home, "sofa", "glb");
        let other = Slot::new(&home, "sofa-bed", "glb");
        other.write(b"other").unwrap();

        slot.write(b"first").unwrap();
        slot.write(b"second").unwrap();

        assert_eq!(slot.read().unwrap(), b"second");
        assert_eq!(other.read().unwrap(), b"other");
        assert_eq!(fs::read_dir(home.cache()).unwrap().count(), 2);
    }

    #[test]
    fn a_damaged_file_counts_as_absent_and_is_swept() {
        for damage in ["", "who", "whale"] {
            let (_folder, home) = temporary_home();
            let slot = Slot::new(&home, "sofa", "glb");
            slot.write(b"whole").unwrap();
            let path = slot.entries().remove(0).path;
            fs::write(home.cache().join("from-an-earlier-release.glb"), "unknown").unwrap();

            fs::write(&path, damage).unwrap();

            assert_eq!(slot.read(), None);
            assert_eq!(damaged(&home), std::slice::from_ref(&path));
            sweep(&home).unwrap();
            assert!(!path.exists());
        }
    }
}
