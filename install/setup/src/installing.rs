//! Installs packages from their downloads, and tells the user how that goes.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::download::fetch;
use crate::home::Home;
use crate::installed::Sibling;
use crate::inventory::Depth;
use crate::lock::SetupLock;
use crate::packages::{Need, Package};
use crate::unpack::unpack;
use crate::{checksum, durable};

const MEGABYTE: u64 = 1_000_000;

/// Installs those of the packages that are missing or damaged. `from` is a folder that has their
/// downloads, to be used in place of the network.
///
/// An optional package that cannot be had gets a note, and is no error.
pub fn install(wanted: &[&Package], from: Option<&Path>, home: &Home) -> Result<()> {
    let lacking = unusable(wanted, home);
    if lacking.is_empty() {
        return Ok(());
    }
    let _lock = SetupLock::take(home)?;
    // Another set-up may have installed some while this one waited.
    let lacking = unusable(&lacking, home);
    announce(&lacking, from, home);

    for package in lacking {
        let installed = match from {
            Some(folder) => install_from(folder, package, home),
            None => download_and_install(package, home),
        };
        match installed.with_context(|| format!("could not install {}", package.name)) {
            Ok(()) => eprintln!("installed {}", package.name),
            Err(error) if package.need == Need::Always => return Err(error),
            Err(error) => {
                eprintln!("note: {error:#}. Nightcap plays without it.");
                // Without the mark it is only asked for again.
                let _ = File::create(package.sibling(Sibling::RefusalMark, home));
            }
        }
    }
    Ok(())
}

/// Those of the packages that are missing or damaged, going by every byte.
pub(crate) fn unusable<'a>(packages: &[&'a Package], home: &Home) -> Vec<&'a Package> {
    let mut packages = packages.to_vec();
    packages.retain(|package| package.check(Depth::Checksums, home).is_err());
    packages
}

/// Lists what is about to be installed, with the sizes.
fn announce(packages: &[&Package], from: Option<&Path>, home: &Home) {
    let verb = if from.is_some() {
        "Copying"
    } else {
        "Downloading"
    };
    let total_bytes = packages
        .iter()
        .map(|package| package.download_bytes())
        .sum();
    eprintln!(
        "{verb} {} into {}:",
        megabytes(total_bytes),
        home.path().display()
    );
    for package in packages {
        let size = megabytes(package.download_bytes());
        let reason = if package.is_installed(home) {
            ", which is damaged"
        } else {
            ""
        };
        eprintln!(
            "  {size:>7}  {} ({}{reason})",
            package.purpose, package.name
        );
    }
}

fn megabytes(bytes: u64) -> String {
    format!("{} MB", bytes.div_ceil(MEGABYTE))
}

fn install_from(downloads: &Path, package: &Package, home: &Home) -> Result<()> {
    let mut files = Vec::new();
    for download in package.downloads {
        let path = downloads.join(download.file);
        checksum::verify(&path, download.sha256)?;
        files.push(path);
    }
    package.install_with(home, |folder| unpack(package, &files, folder))
}

fn download_and_install(package: &Package, home: &Home) -> Result<()> {
    let downloads = home.downloads();
    durable::create_folder(&downloads)?;
    let files: Vec<PathBuf> = package
        .downloads
        .iter()
        .map(|download| fetch(download, &downloads))
        .collect::<Result<_>>()?;
    let installed = package.install_with(home, |folder| unpack(package, &files, folder));
    // A download that could not be unpacked must not be trusted next time either.
    for file in files {
        fs::remove_file(file)?;
    }
    installed
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::{PAIR, temporary_home};
    use crate::home::PACKAGES_FOLDER;

    #[test]
    fn only_a_required_package_that_cannot_be_had_is_an_error() {
        let (_folder, home) = temporary_home();
        fs::create_dir(home.path().join(PACKAGES_FOLDER)).unwrap();
        let empty = tempfile::tempdir().unwrap();
        let required = Package {
            need: Need::Always,
            ..PAIR
        };
        let error = install(&[&required], Some(empty.path()), &home).unwrap_err();
        assert_eq!(error.to_string(), "could not install pair");

        install(&[&PAIR], Some(empty.path()), &home).unwrap();
        assert!(PAIR.sibling(Sibling::RefusalMark, &home).exists());
    }
}
