//! The data folder, where fetched dependencies and built models are kept.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// The folder that holds the packages, in a data folder and in a bundle alike.
pub(crate) const PACKAGES_FOLDER: &str = "packages";

/// Where a data folder is. It need not exist yet.
#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    /// The folder that `NIGHTCAP_HOME` names, or else the usual one for this user.
    pub fn find() -> Result<Home> {
        let folder = match std::env::var_os("NIGHTCAP_HOME") {
            Some(chosen) if !chosen.is_empty() => PathBuf::from(chosen),
            _ => dirs::data_local_dir()
                .context("this user has no data folder; set NIGHTCAP_HOME")?
                .join("nightcap"),
        };
        Ok(Home(std::path::absolute(folder)?))
    }

    /// A data folder other than the usual one.
    pub fn at(folder: PathBuf) -> Home {
        Home(folder)
    }

    /// The folder itself.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The folder of a fetched dependency. It exists only once it is complete.
    pub fn package(&self, name: &str) -> PathBuf {
        self.0.join(PACKAGES_FOLDER).join(name)
    }

    /// The folder of what can be made again from the packages.
    pub fn cache(&self) -> PathBuf {
        self.0.join("cache")
    }

    /// The folder where downloads wait until they are unpacked.
    pub(crate) fn downloads(&self) -> PathBuf {
        self.0.join("downloads")
    }
}
