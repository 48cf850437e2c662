//! What the unit tests share: an empty data folder, and a package of two small files.

use std::fs;
use std::path::Path;

use anyhow::Result;
use tempfile::TempDir;

use crate::home::Home;
use crate::packages::{BODY, Need, Package, Pinned};

/// Its fingerprint is `sha256sum a b | sha256sum`, where `a` holds "first" and `b` holds "second".
pub const PAIR: Package = Package {
    name: "pair",
    need: Need::IfAvailable,
    pinned: Pinned::Unpacked("bee03b6d305e5090127363c0df9cf0ac8679adc9d660bf71b48a1bade93bc88d"),
    ..BODY
};

/// Writes the files of [`PAIR`], with this text in the second.
pub fn write_pair(folder: &Path, second: &str) -> Result<()> {
    fs::create_dir_all(folder)?;
    fs::write(folder.join("a"), "first")?;
    Ok(fs::write(folder.join("b"), second)?)
}

/// An empty data folder, which lasts as long as the first of the two.
pub fn temporary_home() -> (TempDir, Home) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path().into());
    (folder, home)
}
