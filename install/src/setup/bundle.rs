//! A bundle: the installed packages in one folder, with checksums and credits, for a machine with no network.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Component, Path};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressIterator;

use super::Depth;
use super::fetch::verify;
use super::packages::{ALL, Need};
use crate::durable;
use crate::home::Home;

const FORMAT: u32 = 1;
/// Written last, so that a folder without it is known to be unfinished.
const MANIFEST: &str = "bundle.toml";
/// In the form that `sha256sum --check` reads.
const CHECKSUMS: &str = "SHA256SUMS";
const TEXTS: [(&str, &str); 3] = [
    ("CREDITS.md", include_str!("../../../docs/credits.md")),
    ("LICENSE-MIT", include_str!("../../../LICENSE-MIT")),
    ("LICENSE-APACHE", include_str!("../../../LICENSE-APACHE")),
];
const DAMAGED: &str = "the bundle is damaged; copy it again";

/// A line of [`CHECKSUMS`].
struct Listed<'a> {
    /// Its path in its package.
    file: &'a str,
    sha256: &'a str,
}

/// Writes a bundle. An earlier one in that folder stays usable meanwhile, as its whole files are left alone.
pub fn bundle(folder: &Path, home: &Home) -> Result<()> {
    let is_empty = fs::read_dir(folder).map_or(true, |mut entries| entries.next().is_none());
    ensure!(
        is_empty || is_bundle(folder),
        "{} has other things in it; name a new folder",
        folder.display()
    );
    super::setup(None, true, home)?;
    let packages = |folder: &Path| fs::canonicalize(folder.join("packages")).ok();
    ensure!(
        packages(folder) != packages(home.path()),
        "{} is the data folder; name a new folder",
        folder.display()
    );
    durable::create_folder(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let files = whole_files(home);
    let mut checksums = String::new();
    for (name, sha256) in files.iter().progress() {
        let copy = folder.join(name);
        if verify(&copy, Some(sha256)).is_err() {
            durable::write_part(&copy, File::open(home.path().join(name))?)?;
        }
        checksums += &format!("{sha256}  {name}\n");
    }
    durable::sync_folders(folder)?;
    for (name, text) in TEXTS {
        durable::write(
            &folder.join(name),
            text.replace("](../LICENSE", "](LICENSE").as_bytes(),
        )?;
    }
    durable::write(&folder.join(CHECKSUMS), checksums.as_bytes())?;
    let manifest = format!(
        "format = {FORMAT}\nmade_by = \"{}\"\n",
        env!("CARGO_PKG_VERSION")
    );
    durable::write(&folder.join(MANIFEST), manifest.as_bytes())?;
    eprintln!(
        "Wrote {} files. On the other machine, run `nightcap setup --from {}`.",
        files.len(),
        folder.display()
    );
    Ok(())
}

/// The checksum of each file of the usable packages, by its path in the data folder. Set-up has just read them all.
fn whole_files(home: &Home) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for package in ALL {
        match package
            .check(Depth::Sizes, home)
            .and_then(|()| package.inventory(home))
        {
            Ok(inventory) => {
                for (file, sha256) in inventory.checksums() {
                    files.insert(
                        format!("packages/{}/{file}", package.name),
                        sha256.to_owned(),
                    );
                }
            }
            Err(unusable) => eprintln!(
                "note: {unusable} here, so the bundle lacks {}",
                package.purpose
            ),
        }
    }
    files
}

/// Whether the folder is a bundle, finished or not.
pub fn is_bundle(folder: &Path) -> bool {
    folder.join(MANIFEST).is_file() || folder.join("packages").is_dir()
}

/// Installs the packages that are missing or damaged.
pub fn install(bundle: &Path, home: &Home) -> Result<()> {
    let read = |name: &str| {
        fs::read_to_string(bundle.join(name))
            .with_context(|| format!("the bundle has no {name}; copy it again, whole"))
    };
    let manifest = read(MANIFEST)?.parse::<toml::Table>().unwrap_or_default();
    let format = manifest.get("format").and_then(toml::Value::as_integer);
    let format = format.with_context(|| format!("{DAMAGED}: {MANIFEST} gives no format"))?;
    ensure!(
        format == i64::from(FORMAT),
        "this program reads bundles of format {FORMAT}; update Nightcap"
    );
    let checksums = read(CHECKSUMS)?;
    let listing =
        by_package(&checksums).with_context(|| format!("{DAMAGED}: {CHECKSUMS} cannot be read"))?;
    let _lock = super::lock(home)?;
    for package in super::unusable(ALL, home) {
        let Some(files) = listing.get(package.name) else {
            ensure!(
                package.need != Need::Always,
                "the bundle lacks {}; make it again with this version of Nightcap",
                package.name
            );
            if package.is_installed(home) {
                eprintln!(
                    "note: {} is damaged, and the bundle lacks it. Nightcap plays without it.",
                    package.name
                );
            }
            continue;
        };
        let source = bundle.join("packages").join(package.name);
        let installed = package.install_with(home, |folder| copy(files, &source, folder));
        installed.with_context(|| format!("could not install {} from the bundle", package.name))?;
        eprintln!("installed {}", package.name);
    }
    Ok(())
}

fn copy(files: &[Listed], from: &Path, to: &Path) -> Result<()> {
    for Listed { file, sha256 } in files {
        let source = from.join(file);
        verify(&source, Some(sha256)).context(DAMAGED)?;
        durable::write_part(&to.join(file), File::open(&source)?)?;
    }
    Ok(())
}

/// Nothing if a line is malformed, or leads out of its package.
fn by_package(checksums: &str) -> Option<BTreeMap<&str, Vec<Listed<'_>>>> {
    let mut packages = BTreeMap::<_, Vec<_>>::new();
    for line in checksums.lines() {
        let (sha256, path) = line.split_once("  packages/")?;
        let (package, file) = path.split_once('/')?;
        if !Path::new(file)
            .components()
            .all(|part| matches!(part, Component::Normal(_)))
        {
            return None;
        }
        packages
            .entry(package)
            .or_default()
            .push(Listed { file, sha256 });
    }
    Some(packages)
}
