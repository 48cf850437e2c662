//! Finds a Vosk model where a person has unpacked it.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

const MOST_FOLDERS_DOWN: usize = 2;
/// Keeps the search short if it is pointed at a large tree.
const MOST_ENTRIES_A_LEVEL: usize = 200;

/// The model in this folder, or up to two folders further down, where unpacking often leaves it.
pub fn find_vosk_model(folder: &Path) -> Result<PathBuf> {
    let mut level = vec![folder.to_owned()];
    for _ in 0..=MOST_FOLDERS_DOWN {
        if let Some(model) = level.iter().find(|path| is_model(path)) {
            return Ok(model.clone());
        }
        level = entries_of(&level);
    }
    let problem = if folder.is_file() {
        "is a file; unpack it, and name the folder"
    } else if folder.is_dir() {
        "holds no Vosk model: there is no am/final.mdl in it"
    } else {
        "does not exist"
    };
    bail!("{} {problem}", folder.display())
}

fn is_model(folder: &Path) -> bool {
    folder.join("am/final.mdl").is_file() || folder.join("final.mdl").is_file()
}

fn entries_of(folders: &[PathBuf]) -> Vec<PathBuf> {
    let listings = folders.iter().filter_map(|folder| folder.read_dir().ok());
    let entries = listings.flatten().filter_map(Result::ok);
    let mut paths: Vec<PathBuf> = entries
        .take(MOST_ENTRIES_A_LEVEL)
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    paths
}
