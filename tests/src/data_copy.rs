//! A data folder that a test may damage.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::folders::files_under;
use crate::program::{data_folder, nightcap};

/// Each file of its packages is a link to the real one, until it is damaged. It starts with no cache.
pub struct DataCopy {
    /// The data folder itself.
    pub folder: TempDir,
}

impl DataCopy {
    /// The packages as the first release left them, with no inventories beside them.
    pub fn of_first_release() -> DataCopy {
        let copy = DataCopy {
            folder: tempfile::tempdir().unwrap(),
        };
        for file in files_under(&data_folder().join("packages")) {
            let is_in_a_package = file.components().count() > 1;
            if is_in_a_package {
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
                let name = path.file_name().unwrap();
                fs::copy(&path, copy.path("packages").join(name)).unwrap();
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
        // The link goes first, so that the real file is not written to.
        fs::remove_file(&path).unwrap();
        let mut half = File::create(path).unwrap();
        io::copy(&mut whole.take(length / 2), &mut half).unwrap();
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
