//! The data folder, where fetched dependencies and built models are kept.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    pub fn find() -> Result<Home> {
        let chosen = std::env::var_os("NIGHTCAP_HOME")
            .filter(|path| !path.is_empty())
            .map(PathBuf::from);
        let usual = || dirs::data_local_dir().map(|folder| folder.join("nightcap"));
        let folder = chosen
            .or_else(usual)
            .context("this user has no data folder; set NIGHTCAP_HOME")?;
        Ok(Home(std::path::absolute(folder)?))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The folder of a fetched dependency. It exists only once it is complete.
    pub fn package(&self, name: &str) -> PathBuf {
        self.0.join("packages").join(name)
    }

    /// The folder of what can be made again from the packages.
    pub fn cache(&self) -> PathBuf {
        self.0.join("cache")
    }

    /// An empty data folder, which lasts as long as the first of the two.
    #[cfg(test)]
    pub fn temporary() -> (tempfile::TempDir, Home) {
        let folder = tempfile::tempdir().unwrap();
        let home = Home(folder.path().into());
        (folder, home)
    }
}
