//! Writes the installed packages to a bundle.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};
use indicatif::ProgressIterator;

use super::layout::{self, CHECKSUMS, MANIFEST};
use crate::home::{Home, PACKAGES_FOLDER};
use crate::installed::Unusable;
use crate::inventory::{Depth, Inventory};
use crate::packages::{ALL, Package};
use crate::{checksum, durable};

/// The name and the text of each notice that goes with the packages.
const NOTICES: [(&str, &str); 3] = [
    ("CREDITS.md", include_str!("../../../../docs/credits.md")),
    ("LICENSE-MIT", include_str!("../../../../LICENSE-MIT")),
    ("LICENSE-APACHE", include_str!("../../../../LICENSE-APACHE")),
];

/// Writes a bundle, and returns how many files its packages have. Those that the folder already has
/// whole are left alone.
pub(crate) fn write(folder: &Path, home: &Home) -> Result<usize> {
    durable::create_folder(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let files = usable_files(home);
    let mut checksums = String::new();
    for (name, sha256) in files.iter().progress() {
        let copy = folder.join(name);
        if checksum::verify(&copy, Some(sha256)).is_err() {
            let original = File::open(home.path().join(name))?;
            durable::write_part(&copy, original)?;
        }
        checksums += &checksum::listing_line(name, sha256);
    }
    durable::sync_folders(folder)?;

    for (name, text) in NOTICES {
        // The credits link to the licences, which here lie beside them.
        let text = text.replace("](../LICENSE", "](LICENSE");
        durable::write(&folder.join(name), text.as_bytes())?;
    }
    durable::write(&folder.join(CHECKSUMS), checksums.as_bytes())?;
    durable::write(&folder.join(MANIFEST), layout::manifest().as_bytes())?;
    Ok(files.len())
}

/// The checksum of each file of the usable packages, by its path in the data folder.
fn usable_files(home: &Home) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for package in ALL {
        match inventory_if_usable(package, home) {
            Ok(inventory) => {
                for (file, sha256) in inventory.checksums() {
                    let path = format!("{PACKAGES_FOLDER}/{}/{file}", package.name);
                    files.insert(path, sha256.to_owned());
                }
            }
            Err(unusable) => {
                let lacking = package.purpose;
                eprintln!("note: {unusable} here, so the bundle lacks {lacking}");
            }
        }
    }
    files
}

/// Sizes are enough, since set-up has just read every file and marked any damage.
fn inventory_if_usable(package: &Package, home: &Home) -> Result<Inventory, Unusable> {
    package.check(Depth::Sizes, home)?;
    package.inventory(home)
}
