//! The files that hold something of visitors. Only the kiosk's user may read them, and a damaged
//! one is kept.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use nightcap_setup::durable;

use crate::faults::Faults;

/// A copy that is set aside is called like its original, with this and a number after it.
const SET_ASIDE: &str = ".damaged-";
/// The endings of the files that SQLite keeps beside a database.
const COMPANIONS: [&str; 3] = ["-journal", "-wal", "-shm"];
/// Only the owner may read and write.
#[cfg(unix)]
const PRIVATE_MODE: u32 = 0o600;
/// The bits of a mode that are for anyone but the owner.
#[cfg(unix)]
const OTHERS_MODE_BITS: u32 = 0o077;

/// Makes an empty private file, unless the file exists.
pub fn create_private(path: &Path) -> io::Result<()> {
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, PRIVATE_MODE);
    match options.open(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
        created => created.map(drop),
    }
}

/// Makes a file private, along with its journal and the copies that were set aside.
pub fn keep_private(path: &Path, faults: &Faults) {
    let refusal = named_after(path, "").into_iter().find_map(|file| {
        let error = restrict(&file).err()?;
        Some(format!(
            "Other users of this computer can read {}: {error}. \
            The technician should make the kiosk's user its owner.",
            file.display()
        ))
    });
    faults.set(&format!("privacy of {}", name_of(path)), refusal);
}

/// Moves a damaged file and its journal to a name that is not in use, and returns that name.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = unused_name(path);
    // The journal goes first, since SQLite would play one that was left behind into the new file.
    for ending in COMPANIONS {
        let companion = with_ending(path, ending);
        if companion.exists() {
            durable::rename(&companion, &with_ending(&aside, ending))?;
        }
    }
    durable::rename(path, &aside)?;
    Ok(aside)
}

/// The copies of a file that were set aside and are still beside it.
pub fn copies_set_aside(path: &Path) -> Vec<PathBuf> {
    let mut copies = named_after(path, SET_ASIDE);
    copies.retain(|copy| !is_companion(copy));
    copies.sort();
    copies
}

fn unused_name(path: &Path) -> PathBuf {
    let mut number = 1;
    loop {
        let candidate = with_ending(path, &format!("{SET_ASIDE}{number}"));
        if !candidate.exists() {
            return candidate;
        }
        number += 1;
    }
}

fn is_companion(path: &Path) -> bool {
    let name = name_of(path);
    COMPANIONS.iter().any(|ending| name.ends_with(ending))
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut longer = path.as_os_str().to_owned();
    longer.push(ending);
    longer.into()
}

/// The files beside `path` whose names start with its name and then `ending`.
fn named_after(path: &Path, ending: &str) -> Vec<PathBuf> {
    let start = name_of(path) + ending;
    let Some(Ok(entries)) = path.parent().map(fs::read_dir) else {
        return Vec::new();
    };
    entries
        .flatten()
        .map(|entry| entry.path())
        .filter(|other| name_of(other).starts_with(&start) && other.is_file())
        .collect()
}

#[cfg(unix)]
fn restrict(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    let mode = path.metadata()?.permissions().mode();
    if mode & OTHERS_MODE_BITS == 0 {
        return Ok(());
    }
    fs::set_permissions(path, fs::Permissions::from_mode(PRIVATE_MODE))
}

/// Windows keeps a user's data folder to that user.
#[cfg(not(unix))]
fn restrict(_: &Path) -> io::Result<()> {
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_damaged_copy_is_kept_with_its_journal() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("log");
        for content in ["first", "second"] {
            fs::write(&path, content).unwrap();
            fs::write(with_ending(&path, "-journal"), content).unwrap();
            let aside = set_aside(&path).unwrap();
            assert_eq!(
                fs::read_to_string(with_ending(&aside, "-journal")).unwrap(),
                content
            );
        }
        let kept: Vec<_> = copies_set_aside(&path)
            .iter()
            .flat_map(fs::read_to_string)
            .collect();
        assert_eq!(kept, ["first", "second"]);
        assert!(!path.exists());
    }
}
