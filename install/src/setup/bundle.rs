//! A bundle: the installed packages in one folder, with checksums and credits, for a machine with no network.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressIterator;

use super::fetch::{sha256_of, verify};
use super::packages::{ALL, Need};
use super::unpack::save;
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

fn files_under(folder: &Path, files: &mut Vec<PathBuf>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() { files_under(&path, files)? } else { files.push(path) }
    }
    Ok(())
}

pub fn bundle(folder: &Path, home: &Home) -> Result<()> {
    let is_empty = fs::read_dir(folder).map_or(true, |mut entries| entries.next().is_none());
    ensure!(is_empty || is_bundle(folder), "{} has other things in it; name a new folder", folder.display());
    super::setup(None, true, home)?;
    // Each file would be copied onto itself, and emptied.
    let packages = |folder: &Path| fs::canonicalize(folder.join("packages")).ok();
    ensure!(
        packages(folder) != packages(home.path()),
        "{} is the data folder; name a new folder",
        folder.display()
    );
    fs::create_dir_all(folder.join("packages"))
        .with_context(|| format!("cannot make {}", folder.display()))?;
    let _ = fs::remove_file(folder.join(MANIFEST));
    let (mut files, mut checksums) = (Vec::new(), String::new());
    for package in ALL {
        if package.is_installed(home) {
            files_under(&package.folder(home), &mut files)?;
        } else {
            eprintln!(
                "note: {} is not installed here, so the bundle lacks {}",
                package.name, package.purpose
            );
        }
    }
    files.sort();
    for path in files.iter().progress() {
        let name = path.strip_prefix(home.path())?;
        save(&folder.join(name), &mut fs::File::open(path)?)
            .with_context(|| format!("cannot write in {}", folder.display()))?;
        checksums += &format!("{}  {}\n", sha256_of(path)?, name.to_string_lossy().replace('\\', "/"));
    }
    let manifest = format!("format = {FORMAT}\nmade_by = \"{}\"\n", env!("CARGO_PKG_VERSION"));
    for (name, text) in
        TEXTS.into_iter().chain([(CHECKSUMS, checksums.as_str()), (MANIFEST, manifest.as_str())])
    {
        durable::write(&folder.join(name), text.replace("](../LICENSE", "](LICENSE").as_bytes())?;
    }
    eprintln!(
        "Wrote {} files. On the other machine, run `nightcap setup --from {}`.",
        files.len(),
        folder.display()
    );
    Ok(())
}

pub fn is_bundle(folder: &Path) -> bool {
    folder.join(MANIFEST).is_file() || folder.join("packages").is_dir()
}

pub fn install(folder: &Path, home: &Home) -> Result<()> {
    let read = |name: &str| {
        fs::read_to_string(folder.join(name))
            .with_context(|| format!("the bundle has no {name}; copy it again, whole"))
    };
    let format =
        read(MANIFEST)?.parse::<toml::Table>().ok().and_then(|table| table.get("format")?.as_integer());
    ensure!(format == Some(FORMAT.into()), "this program reads bundles of format {FORMAT}; update Nightcap");
    let (checksums, mut packages) = (read(CHECKSUMS)?, BTreeMap::<&str, Vec<(&str, &str)>>::new());
    for line in checksums.lines() {
        let entry =
            line.split_once("  packages/").and_then(|(hash, path)| Some((hash, path.split_once('/')?)));
        let is_plain =
            |path: &str| Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
        let (hash, (package, file)) = entry
            .filter(|(_, (_, file))| is_plain(file))
            .with_context(|| format!("{CHECKSUMS} is damaged"))?;
        packages.entry(package).or_default().push((file, hash));
    }
    let _lock = super::lock(home)?;
    for package in ALL.into_iter().filter(|package| !package.is_installed(home)) {
        let Some(files) = packages.get(package.name) else {
            ensure!(
                package.need != Need::Always,
                "the bundle lacks {}; make it again with this version of Nightcap",
                package.name
            );
            continue;
        };
        let partial = home.package(&format!("{}.partial", package.name));
        let _ = fs::remove_dir_all(&partial);
        for (file, hash) in files {
            let source = folder.join("packages").join(package.name).join(file);
            verify(&source, Some(hash)).context("the bundle is damaged; copy it again")?;
            save(&partial.join(file), &mut fs::File::open(&source)?)?;
        }
        fs::rename(&partial, package.folder(home))?;
        eprintln!("installed {}", package.name);
    }
    Ok(())
}
