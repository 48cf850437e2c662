//! Lets one set-up at a time change a data folder.

use std::fs::File;

use anyhow::{Context, Result};

use crate::durable;
use crate::home::Home;

/// Keeps other set-ups waiting until it is dropped, or its process ends.
pub(crate) struct SetupLock {
    _file: File,
}

impl SetupLock {
    /// Makes the data folder if there is none, and waits for any other set-up in it.
    pub fn take(home: &Home) -> Result<SetupLock> {
        let folder = home.path();
        let cannot_write = || {
            let folder = folder.display();
            format!("cannot write in {folder}; set NIGHTCAP_HOME to a folder that you can write to")
        };
        durable::create_folder(folder).with_context(cannot_write)?;
        let file = File::create(folder.join("setup.lock")).with_context(cannot_write)?;
        if file.try_lock().is_err() {
            eprintln!("Waiting for another set-up to finish.");
            file.lock()?;
        }
        Ok(SetupLock { _file: file })
    }
}
