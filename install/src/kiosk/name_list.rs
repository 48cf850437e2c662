//! The names that the hosts will say: `names.txt` in the data folder, one to a line.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use nightcap_content::{first_names, read_source};

use crate::durable;
use crate::names::speakable;

const FILE: &str = "names.txt";
const MOST_NAMES: usize = 3000;

/// Sorted, and each once.
pub fn parse(text: &str) -> Result<Vec<String>> {
    let entries = text
        .trim_start_matches('\u{feff}')
        .split(['\n', '\r', ','])
        .map(str::trim)
        .filter(|entry| !entry.is_empty());
    let name = |entry: &str| {
        let name = speakable(entry).filter(|name| name.to_lowercase() == entry.to_lowercase());
        name.with_context(|| {
            format!(
                "“{}” is not a first name. Write one word of letters on each line.",
                entry.chars().take(40).collect::<String>()
            )
        })
    };
    let mut names: Vec<String> = entries.map(name).collect::<Result<_>>()?;
    names.sort();
    names.dedup();
    ensure!(names.len() <= MOST_NAMES, "The list can have up to {MOST_NAMES} names.");
    Ok(names)
}

pub fn load(folder: &Path) -> Result<Vec<String>> {
    let path = folder.join(FILE);
    if path.exists() {
        parse(&read_source(&path)?.text).with_context(|| path.display().to_string())
    } else {
        first_names()
    }
}

pub fn save(folder: &Path, names: &[String]) -> Result<()> {
    durable::write(&folder.join(FILE), (names.join("\n") + "\n").as_bytes())
}
