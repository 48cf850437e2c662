//! The work of `nightcap setup` and `nightcap bundle`.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::home::{Home, PACKAGES_FOLDER};
use crate::installed::Sibling;
use crate::installing::install;
use crate::packages::{ALL, Need, Package};
use crate::{bundles, cache};

/// Installs the packages that are missing or damaged, and deletes what is damaged in the cache.
/// `from` is a bundle or a folder of downloads, to be used in place of the network.
///
/// With `if_needed`, a missing optional package is fetched only along with a missing required one.
pub fn setup(from: Option<&Path>, if_needed: bool, home: &Home) -> Result<()> {
    match from {
        Some(folder) if bundles::is_bundle(folder) => bundles::install(folder, home)?,
        _ if if_needed => install(&needed_packages(home), from, home)?,
        _ => install(ALL, from, home)?,
    }
    cache::sweep(home)
}

/// Sets up, and writes the packages to a folder that can set up a machine with no network. An
/// earlier bundle in that folder stays usable meanwhile.
pub fn bundle(folder: &Path, home: &Home) -> Result<()> {
    let name = folder.display();
    ensure!(
        is_empty_or_absent(folder) || bundles::is_bundle(folder),
        "{name} has other things in it; name a new folder"
    );
    setup(None, true, home)?;
    let packages_in = |folder: &Path| fs::canonicalize(folder.join(PACKAGES_FOLDER)).ok();
    ensure!(
        packages_in(folder) != packages_in(home.path()),
        "{name} is the data folder; name a new folder"
    );
    let file_count = bundles::write(folder, home)?;
    eprintln!(
        "Wrote {file_count} files. On the other machine, run `nightcap setup --from {name}`."
    );
    Ok(())
}

/// What `setup --if-needed` checks, and installs where it must.
fn needed_packages(home: &Home) -> Vec<&'static Package> {
    let mut packages = ALL.to_vec();
    let mut required = ALL.iter().filter(|package| package.need == Need::Always);
    if required.all(|package| package.is_installed(home)) {
        packages.retain(|package| package.is_installed(home) || is_overdue(package, home));
    }
    packages
}

/// Whether visitors' care rests on it, and it has never been asked for in vain.
fn is_overdue(package: &Package, home: &Home) -> bool {
    package.need == Need::ForCare && !package.sibling(Sibling::RefusalMark, home).exists()
}

fn is_empty_or_absent(folder: &Path) -> bool {
    match fs::read_dir(folder) {
        Ok(mut entries) => entries.next().is_none(),
        Err(_) => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::temporary_home;
    use crate::packages::{ANSWER_MODEL, VOICES};

    #[test]
    fn after_the_first_set_up_only_the_model_for_care_is_asked_for_and_only_once() {
        let (_folder, home) = temporary_home();
        let is_needed = |package: &Package| {
            let needed = needed_packages(&home);
            needed.iter().any(|other| other.name == package.name)
        };
        assert!(is_needed(&VOICES));

        for package in ALL.iter().filter(|package| package.need == Need::Always) {
            fs::create_dir_all(package.folder(&home)).unwrap();
        }
        assert!(!is_needed(&VOICES));
        assert!(is_needed(&ANSWER_MODEL));

        fs::write(ANSWER_MODEL.sibling(Sibling::RefusalMark, &home), "").unwrap();
        assert!(!is_needed(&ANSWER_MODEL));
    }
}
