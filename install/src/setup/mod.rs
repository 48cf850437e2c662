//! `nightcap setup`: fetches the dependencies, replaces damaged ones, and builds the built-in stories'
//! casts and sets.
//!
//! A package's folder gets its name in one move, when it is complete. So set-up can be stopped
//! at any moment and run again.

mod bundle;
mod fetch;
mod hub;
mod installed;
mod inventory;
pub mod packages;
mod unpack;
mod zips;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};

use crate::home::Home;
use crate::{cache, durable};
pub use bundle::bundle;
pub use installed::{REMEDY, Unusable};
pub use inventory::Depth;
use packages::{Need, Package};

fn megabytes(bytes: u64) -> String {
    format!("{} MB", bytes.div_ceil(1_000_000))
}

/// With `if_needed`, a missing optional package is fetched only along with a missing required one.
pub fn setup(from: Option<&Path>, if_needed: bool, home: &Home) -> Result<()> {
    let mut wanted = packages::ALL.to_vec();
    let has_required = wanted
        .iter()
        .all(|package| package.need != Need::Always || package.is_installed(home));
    match from {
        Some(folder) if bundle::is_bundle(folder) => bundle::install(folder, home)?,
        _ => {
            if if_needed && has_required {
                wanted.retain(|package| package.is_installed(home) || is_overdue(package, home));
            }
            install(&wanted, from, home)?;
        }
    }
    cache::sweep(home)?;
    crate::scenery::build_built_in(home)?;
    if !if_needed {
        eprintln!(
            "Nightcap is set up in {}. `nightcap play` starts it.",
            home.path().display()
        );
    }
    Ok(())
}

/// An empty file, which says that the package was asked for in vain.
fn refusal_mark(package: &Package, home: &Home) -> PathBuf {
    home.package(&format!("{}.refused", package.name))
}

fn is_overdue(package: &Package, home: &Home) -> bool {
    package.need == Need::ForCare && !refusal_mark(package, home).exists()
}

/// Keeps other set-ups waiting until it is dropped.
fn lock(home: &Home) -> Result<File> {
    let lock = durable::create_folder(home.path())
        .and_then(|()| File::create(home.path().join("setup.lock")));
    let lock = lock.with_context(|| {
        format!(
            "cannot write in {}; set NIGHTCAP_HOME to a folder that you can write to",
            home.path().display()
        )
    })?;
    if lock.try_lock().is_err() {
        eprintln!("Waiting for another set-up to finish.");
        lock.lock()?;
    }
    Ok(lock)
}

/// Those of the packages that are missing or damaged, going by every byte.
fn unusable<'a>(packages: &[&'a Package], home: &Home) -> Vec<&'a Package> {
    packages
        .iter()
        .copied()
        .filter(|package| package.check(Depth::Checksums, home).is_err())
        .collect()
}

/// Installs those of the packages that are missing or damaged.
pub fn install(wanted: &[&Package], from: Option<&Path>, home: &Home) -> Result<()> {
    let lacking = unusable(wanted, home);
    if lacking.is_empty() {
        return Ok(());
    }
    let _lock = lock(home)?;
    // Another set-up may have installed some while this one waited.
    let lacking = unusable(&lacking, home);
    let total = megabytes(lacking.iter().map(|package| package.bytes()).sum());
    let verb = if from.is_some() {
        "Copying"
    } else {
        "Downloading"
    };
    eprintln!("{verb} {total} into {}:", home.path().display());
    for package in &lacking {
        let reason = if package.is_installed(home) {
            ", which is damaged"
        } else {
            ""
        };
        eprintln!(
            "  {:>7}  {} ({}{reason})",
            megabytes(package.bytes()),
            package.purpose,
            package.name
        );
    }
    for package in lacking {
        let installed = match from {
            Some(folder) => install_from(folder, package, home),
            None => download_and_install(package, home),
        };
        match installed.with_context(|| format!("could not install {}", package.name)) {
            Ok(()) => eprintln!("installed {}", package.name),
            Err(error) if package.need != Need::Always => {
                eprintln!("note: {error:#}. Nightcap plays without it.");
                // Without the mark it is only asked for again.
                let _ = File::create(refusal_mark(package, home));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

fn install_from(downloads: &Path, package: &Package, home: &Home) -> Result<()> {
    let mut files = Vec::new();
    for download in package.downloads {
        let path = downloads.join(download.file);
        fetch::verify(&path, download.sha256)?;
        files.push(path);
    }
    package.install_with(home, |folder| unpack::unpack(package, &files, folder))
}

fn download_and_install(package: &Package, home: &Home) -> Result<()> {
    let downloads = home.path().join("downloads");
    durable::create_folder(&downloads)?;
    let style = ProgressStyle::with_template(
        "{msg:34} {wide_bar} {decimal_bytes:>10} of {decimal_total_bytes}",
    )?;
    let mut files: Vec<PathBuf> = Vec::new();
    for download in package.downloads {
        let progress = ProgressBar::new(download.bytes)
            .with_style(style.clone())
            .with_message(download.file);
        let fetched = fetch::fetch(download, &downloads, &progress);
        progress.finish_and_clear();
        files.push(fetched?);
    }
    let installed = package.install_with(home, |folder| unpack::unpack(package, &files, folder));
    // A download that could not be unpacked must not be trusted next time either.
    for file in files {
        fs::remove_file(file)?;
    }
    installed
}
