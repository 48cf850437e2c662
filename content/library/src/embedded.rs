//! The files of `content` that the program carries. A path here starts from that folder, and has
//! `/` between its parts.

use anyhow::{Context, Result};
use nightcap_drama::Source;

use crate::text::decode_text;

/// Each file's path and bytes, sorted by path. The build script writes the list.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// The text of a built-in file, such as `acting/faces.toml`.
pub fn embedded_source(path: &str) -> Result<Source> {
    let bytes = bytes(path).with_context(|| format!("{path} is not built in"))?;
    Ok(Source::new(path, decode_text(path, bytes)?))
}

/// The bytes of a built-in file, if there is one at this path.
pub(crate) fn bytes(path: &str) -> Option<&'static [u8]> {
    let index = FILES.binary_search_by_key(&path, |(name, _)| name).ok()?;
    let (_, bytes) = FILES[index];
    Some(bytes)
}

/// The files at any depth under a folder, in order, each as a path from that folder.
pub(crate) fn files_under(folder: &str) -> impl Iterator<Item = &'static str> {
    FILES
        .iter()
        .filter_map(move |(path, _)| path.strip_prefix(folder)?.strip_prefix('/'))
}

/// The names of the folders that are directly in this one, in order.
pub(crate) fn folders_in(folder: &str) -> Vec<&'static str> {
    let mut names: Vec<&str> = files_under(folder)
        .filter_map(|path| path.split_once('/'))
        .map(|(name, _)| name)
        .collect();
    names.dedup();
    names
}

/// The `.story` files under a folder, in order.
pub(crate) fn story_sources(folder: &str) -> Result<Vec<Source>> {
    files_under(folder)
        .filter(|file| file.ends_with(".story"))
        .map(|file| embedded_source(&format!("{folder}/{file}")))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_found_by_its_path() {
        for (path, content) in FILES {
            assert_eq!(bytes(path).map(<[u8]>::len), Some(content.len()), "{path}");
        }
    }

    #[test]
    fn this_crates_own_code_is_not_taken_for_a_library() {
        assert!(bytes("library/Cargo.toml").is_none());
        assert!(folders_in("library").contains(&"english"));
        assert!(!folders_in("library").contains(&"src"));
    }
}
