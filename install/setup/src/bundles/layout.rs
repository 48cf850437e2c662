//! The files that describe a bundle, and what is written in them.

use std::collections::BTreeMap;
use std::path::Path;

use crate::archive::stays_inside;
use crate::home::PACKAGES_FOLDER;

/// The version of the layout. A program reads only its own.
pub(super) const FORMAT: i64 = 1;
/// Gives the format. It is written last, so a folder without it is known to be unfinished.
pub(super) const MANIFEST: &str = "bundle.toml";
/// Lists the packages' files, in the form that `sha256sum --check` reads.
pub(super) const CHECKSUMS: &str = "SHA256SUMS";

/// A line of [`CHECKSUMS`].
#[derive(Debug, PartialEq)]
pub(super) struct Listed<'a> {
    /// Its path in its package.
    pub file: &'a str,
    pub sha256: &'a str,
}

/// Whether the folder is a bundle, finished or not.
pub(crate) fn is_bundle(folder: &Path) -> bool {
    folder.join(MANIFEST).is_file() || folder.join(PACKAGES_FOLDER).is_dir()
}

/// The text of a new bundle's [`MANIFEST`].
pub(super) fn manifest() -> String {
    let version = env!("CARGO_PKG_VERSION");
    format!("format = {FORMAT}\nmade_by = \"{version}\"\n")
}

/// The format that the text of a [`MANIFEST`] gives.
pub(super) fn format_of(manifest: &str) -> Option<i64> {
    let table: toml::Table = manifest.parse().ok()?;
    table.get("format")?.as_integer()
}

/// The lines of [`CHECKSUMS`], under their packages' names. `None` if a line is malformed, or leads
/// out of its package.
pub(super) fn files_by_package(checksums: &str) -> Option<BTreeMap<&str, Vec<Listed<'_>>>> {
    let separator = format!("  {PACKAGES_FOLDER}/");
    let mut packages: BTreeMap<&str, Vec<Listed>> = BTreeMap::new();
    for line in checksums.lines() {
        let (sha256, path) = line.split_once(&separator)?;
        let (package, file) = path.split_once('/')?;
        if !stays_inside(file) {
            return None;
        }
        let files = packages.entry(package).or_default();
        files.push(Listed { file, sha256 });
    }
    Some(packages)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_manifest_gives_back_its_format() {
        assert_eq!(format_of(&manifest()), Some(FORMAT));
        assert_eq!(format_of("format = "), None);
    }

    #[test]
    fn a_file_is_listed_under_its_package() {
        let packages = files_by_package("0a1b  packages/font/fonts/Inter.ttf\n").unwrap();
        let expected = Listed {
            file: "fonts/Inter.ttf",
            sha256: "0a1b",
        };
        assert_eq!(packages["font"], [expected]);
    }

    #[test]
    fn a_line_that_is_cut_short_or_leaves_its_package_spoils_the_listing() {
        for line in [
            "0a1b  pack",
            "0a1b  packages/font",
            "0a1b  packages/font/../other",
        ] {
            assert_eq!(files_by_package(line), None, "{line}");
        }
    }
}
