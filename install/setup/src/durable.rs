//! Writes that survive a power cut: afterwards a file is whole, or as it was before.
//!
//! The content reaches the disk under a temporary name, a rename gives it the real one, and then the
//! folder is synced, since the name is the folder's data.

use std::fs::{self, File, Permissions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// The ending of a file or folder that is not finished yet.
pub(crate) const UNFINISHED: &str = ".partial";

#[cfg(unix)]
const OWNER_ONLY_MODE: u32 = 0o600;

/// Who may read a file once it is written.
#[derive(Clone, Copy)]
enum Readers {
    /// Those of the file that is replaced, or of any new file.
    Usual,
    OwnerOnly,
}

/// Replaces or makes a file. A link is followed, and a file that is replaced keeps its permissions.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes, Readers::Usual).with_context(|| cannot_write(path))
}

/// Like [`write()`], for a file that only its owner may read, even while it is being written.
pub fn write_private(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes, Readers::OwnerOnly).with_context(|| cannot_write(path))
}

/// Writes one of many files that count only once [`sync_folders`] and a last write have finished
/// them, such as those of a package. It makes the folders that the file is in, and waits for the
/// disk half as often as [`write()`].
pub(crate) fn write_part(path: &Path, mut content: impl Read) -> Result<()> {
    let mut write = || {
        fs::create_dir_all(parent_of(path))?;
        let mut file = File::create(path)?;
        io::copy(&mut content, &mut file)?;
        file.sync_all()
    };
    write().with_context(|| cannot_write(path))
}

/// Waits until the names in a folder, and in all the folders under it, are on the disk.
pub(crate) fn sync_folders(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            sync_folders(&entry.path())?;
        }
    }
    sync_folder(folder)
}

/// Fails if [`write()`] would, as far as can be known beforehand, and changes nothing.
pub fn check_writable(path: &Path) -> Result<()> {
    let tried = match fs::metadata(path) {
        Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => Ok(()),
        _ => tempfile::tempfile_in(parent_of(&followed(path))).map(drop),
    };
    tried.with_context(|| cannot_write(path))
}

/// Renames a file or folder whose content is on the disk already, and waits until the new name is too.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    sync_folder(parent_of(to))
}

/// Makes a folder and any that are missing above it.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    let parent = parent_of(folder);
    if parent != folder {
        create_folder(parent)?;
    }
    fs::create_dir_all(folder)?;
    sync_folder(parent)
}

/// Waits until the names in a folder are on the disk.
fn sync_folder(folder: &Path) -> io::Result<()> {
    if !cfg!(unix) {
        return Ok(());
    }
    match File::open(folder).and_then(|folder| folder.sync_all()) {
        // Some network file systems cannot sync a folder, and a folder can be writable yet not readable.
        Err(error) if is_refusal(&error) => Ok(()),
        synced => synced,
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn is_refusal(error: &io::Error) -> bool {
    use io::ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported)
}

/// The folder that a path is in, which for a bare name is the current one.
fn parent_of(path: &Path) -> &Path {
    match path.parent() {
        Some(parent) if !parent.as_os_str().is_empty() => parent,
        _ => Path::new("."),
    }
}

/// Where a link leads, or else the path itself.
fn followed(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}

fn replace(path: &Path, bytes: &[u8], readers: Readers) -> io::Result<()> {
    let path = followed(path);
    let old = fs::metadata(&path).ok();
    // A pipe or a device, such as /dev/stdout, cannot be replaced.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    let mut builder = tempfile::Builder::new();
    builder.prefix(".").suffix(UNFINISHED);
    let mut file = builder.make_in(parent_of(&path), |temporary| create(temporary, readers))?;
    if let Some(permissions) = kept_permissions(old, readers) {
        file.as_file().set_permissions(permissions)?;
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    sync_folder(parent_of(&path))
}

fn kept_permissions(old: Option<fs::Metadata>, readers: Readers) -> Option<Permissions> {
    match readers {
        Readers::Usual => old.map(|old| old.permissions()),
        Readers::OwnerOnly => None,
    }
}

#[cfg_attr(not(unix), allow(unused_variables))]
fn create(path: &Path, readers: Readers) -> io::Result<File> {
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    if let Readers::OwnerOnly = readers {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, OWNER_ONLY_MODE);
    }
    options.open(path)
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    fn mode_of(path: &Path) -> u32 {
        path.metadata().unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn a_file_is_replaced_through_a_link_and_keeps_its_mode() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("file");
        let link = folder.path().join("link");
        write(&file, b"old").unwrap();
        fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
        symlink(&file, &link).unwrap();

        write(&link, b"new").unwrap();

        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(mode_of(&file), 0o640);
        assert!(link.is_symlink());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }

    #[test]
    fn a_private_file_is_private_whatever_it_replaces() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("names");
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, Permissions::from_mode(0o644)).unwrap();

        write_private(&file, b"Ada").unwrap();

        assert_eq!(mode_of(&file), 0o600);
    }

    #[test]
    fn a_failure_names_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let error = write(&folder.path().join("absent/file"), b"").unwrap_err();
        assert!(error.to_string().ends_with("absent/file"), "{error}");
    }
}
