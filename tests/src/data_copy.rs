//! A data folder that a test may damage.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::{data_folder, folder_with, nightcap};

/// Each file of its packages is a link to the real one, until it is damaged. It starts with no cache.
pub struct DataCopy {
    pub folder: TempDir,
}

/// A story that is quick to build, with a visitor's script called `script`.
pub fn cell_story() -> TempDir {
    folder_with(&[
        ("a.story", include_str!("../stories/cell.story")),
        ("sets/cell.toml", include_str!("../stories/cell.toml")),
        ("script", "1 say thanks a lot\n"),
    ])
}

/// Every file under a folder, in order, as a path from that folder.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let entry = entry.unwrap();
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            files.extend(
                files_under(&entry.path())
                    .iter()
                    .map(|file| name.join(file)),
            );
        } else {
            files.push(name);
        }
    }
    files.sort();
    files
}

impl DataCopy {
    /// The packages as the first release left them, with no inventories beside them.
    pub fn of_first_release() -> DataCopy {
        let copy = DataCopy {
            folder: tempfile::tempdir().unwrap(),
        };
        for file in files_under(&data_folder().join("packages")) {
            if file.components().count() > 1 {
                copy.link(&Path::new("packages").join(file));
            }
        }
        copy
    }

    /// The packages as set-up leaves them.
    pub fn of_packages() -> DataCopy {
        let copy = DataCopy::of_first_release();
        for entry in fs::read_dir(data_folder().join("packages")).unwrap() {
            let path = entry.unwrap().path();
            if path.extension().is_some_and(|ending| ending == "inventory") {
                fs::copy(&path, copy.path("packages").join(path.file_name().unwrap())).unwrap();
            }
        }
        copy
    }

    /// Adds the real cache, so that `setup` has nothing to build.
    pub fn with_cache(self) -> DataCopy {
        for file in files_under(&data_folder().join("cache")) {
            self.link(&Path::new("cache").join(file));
        }
        self
    }

    /// Where a file of the copy is.
    pub fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(file)
    }

    /// The program, working in this data folder.
    pub fn nightcap(&self, arguments: &[&str]) -> Command {
        let mut command = nightcap(arguments);
        command.env("NIGHTCAP_HOME", self.folder.path());
        command
    }

    /// Cuts a file to half its length.
    pub fn halve(&self, file: impl AsRef<Path>) {
        let path = self.path(file);
        let whole = File::open(&path).unwrap();
        let length = whole.metadata().unwrap().len();
        fs::remove_file(&path).unwrap();
        io::copy(
            &mut whole.take(length / 2),
            &mut File::create(path).unwrap(),
        )
        .unwrap();
    }

    /// Fills a file with zeros, and leaves its length as it is.
    pub fn blank(&self, file: impl AsRef<Path>) {
        let path = self.path(file);
        let length = path.metadata().unwrap().len();
        fs::remove_file(&path).unwrap();
        File::create(path).unwrap().set_len(length).unwrap();
    }

    /// Puts a link to the real file in this one's place.
    pub fn link(&self, file: &Path) {
        let path = self.path(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let _ = fs::remove_file(&path);
        symlink(data_folder().join(file), path).unwrap();
    }
}
