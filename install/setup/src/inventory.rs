//! The size and checksum of each file in a package, by which damage is found and named.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::packages::Download;
use crate::{checksum, durable};

/// How closely files are looked at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Depth {
    /// Finds a file that is missing or cut short, without reading any.
    Sizes,
    /// Reads every byte.
    Checksums,
}

/// What one file should be.
#[derive(Deserialize, Serialize)]
struct Item {
    bytes: u64,
    sha256: String,
}

/// What a package's files should be, by each one's path in it, with `/` between the parts.
#[derive(Deserialize, Serialize)]
pub(crate) struct Inventory(BTreeMap<String, Item>);

impl Inventory {
    /// Reads every file under a folder.
    pub fn take(folder: &Path) -> Result<Inventory> {
        let mut paths = Vec::new();
        gather(folder, &mut paths).with_context(|| format!("cannot read {}", folder.display()))?;
        let describe = |path: &PathBuf| {
            let name = path.strip_prefix(folder)?.to_string_lossy();
            Ok((name.replace('\\', "/"), Item::of_file(path)?))
        };
        let items = paths.par_iter().map(describe).collect::<Result<_>>()?;
        Ok(Inventory(items))
    }

    /// For downloads that are installed as they are. It needs the checksum of each.
    pub fn of_downloads(downloads: &[Download]) -> Option<Inventory> {
        let mut items = BTreeMap::new();
        for download in downloads {
            let item = Item {
                bytes: download.bytes,
                sha256: download.sha256?.into(),
            };
            items.insert(download.file.to_owned(), item);
        }
        Some(Inventory(items))
    }

    /// The saved inventory, unless it is missing or damaged itself.
    pub fn load(path: &Path) -> Option<Inventory> {
        serde_json::from_slice(&fs::read(path).ok()?).ok()
    }

    /// Saves it for [`Inventory::load`].
    pub fn save(&self, path: &Path) -> Result<()> {
        durable::write(path, &serde_json::to_vec_pretty(self)?)
    }

    /// The path and checksum of each file.
    pub fn checksums(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(name, item)| (name.as_str(), item.sha256.as_str()))
    }

    /// One checksum for all the files and their names.
    pub fn fingerprint(&self) -> String {
        checksum::of_listing(self.checksums())
    }

    /// The size of all the files.
    pub fn bytes(&self) -> u64 {
        self.0.values().map(|item| item.bytes).sum()
    }

    /// The first of its files that is not in the folder as it should be. All the sizes are looked
    /// at before any file is read.
    pub fn first_damaged(&self, folder: &Path, depth: Depth) -> Option<PathBuf> {
        let files: Vec<(PathBuf, &Item)> = self
            .0
            .iter()
            .map(|(name, item)| (folder.join(name), item))
            .collect();
        let resized = files.iter().find(|(path, item)| !item.has_size_of(path));
        let damaged = match (resized, depth) {
            (None, Depth::Checksums) => files
                .par_iter()
                .find_first(|(path, item)| !item.has_checksum_of(path)),
            _ => resized,
        };
        damaged.map(|(path, _)| path.clone())
    }
}

impl Item {
    fn of_file(path: &Path) -> Result<Item> {
        let sha256 = checksum::of_file(path)?;
        let bytes = path.metadata()?.len();
        Ok(Item { bytes, sha256 })
    }

    fn has_size_of(&self, path: &Path) -> bool {
        path.metadata().is_ok_and(|found| found.len() == self.bytes)
    }

    fn has_checksum_of(&self, path: &Path) -> bool {
        checksum::of_file(path).is_ok_and(|found| found == self.sha256)
    }
}

/// Adds every file under a folder, following links.
fn gather(folder: &Path, files: &mut Vec<PathBuf>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            gather(&path, files)?;
        } else {
            files.push(path);
        }
    }
    Ok(())
}
