//! The call for staff to check on a visitor. It lasts until they acknowledge it, so it is kept in
//! a file. That file holds the only record of when distress was spoken of, and goes with the alert.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Context, Result};
use nightcap_setup::durable;
use serde::{Deserialize, Serialize};

use crate::clock::UnixTime;
use crate::faults::Faults;

const FILE: &str = "alert.json";
const RETRY_INTERVAL: Duration = Duration::from_secs(5);

/// When staff were called, since they last acknowledged a call.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub first: UnixTime,
    pub latest: UnixTime,
}

/// The alert, and the thread that keeps its file in step with it.
pub struct Alert {
    call: Option<Call>,
    changes: Sender<Option<Call>>,
    writer: JoinHandle<()>,
}

impl Alert {
    /// Takes up the alert that was left in `folder`, if there is one.
    pub fn open(folder: &Path, faults: Faults) -> Alert {
        let path = folder.join(FILE);
        let call = read(&path);
        let (changes, inbox) = mpsc::channel();
        let writer = std::thread::spawn(move || keep_in_step(&path, &inbox, &faults));
        Alert {
            call,
            changes,
            writer,
        }
    }

    /// The call that staff have yet to acknowledge.
    pub fn call(&self) -> Option<Call> {
        self.call
    }

    /// Calls staff, or calls them again.
    pub fn raise(&mut self, now: UnixTime) {
        let first = self.call.map_or(now, |call| call.first);
        self.change(Some(Call { first, latest: now }));
    }

    /// Staff have seen the call.
    pub fn acknowledge(&mut self) {
        self.change(None);
    }

    /// Returns once the file is written.
    pub fn finish(self) {
        drop(self.changes);
        let _ = self.writer.join();
    }

    fn change(&mut self, call: Option<Call>) {
        self.call = call;
        let _ = self.changes.send(call);
    }
}

/// A file that cannot be understood still means that staff were called, when it was written.
fn read(path: &Path) -> Option<Call> {
    let metadata = path.metadata().ok()?;
    let written = metadata
        .modified()
        .map_or_else(|_| UnixTime::now(), UnixTime::from);
    let bytes = std::fs::read(path).unwrap_or_default();
    let call = serde_json::from_slice(&bytes).unwrap_or(Call {
        first: written,
        latest: written,
    });
    Some(call)
}

fn write(path: &Path, call: Option<Call>) -> Result<()> {
    match call {
        Some(call) => durable::write_private(path, &serde_json::to_vec(&call)?),
        None => match std::fs::remove_file(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed.with_context(|| format!("cannot remove {}", path.display())),
        },
    }
}

/// Writes each change, and tries again for as long as the disk refuses the latest.
fn keep_in_step(path: &Path, changes: &Receiver<Option<Call>>, faults: &Faults) {
    let mut unwritten = None;
    let mut is_open = true;
    while is_open {
        match changes.recv_timeout(RETRY_INTERVAL) {
            Ok(call) => unwritten = Some(call),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => is_open = false,
        }
        let Some(call) = unwritten else { continue };
        match write(path, call) {
            Ok(()) => {
                unwritten = None;
                faults.clear(FILE);
            }
            Err(error) => {
                let detail = format!(
                    "The disk refuses a change, which a restart would undo: {error:#}. \
                    Tell the technician."
                );
                faults.raise(FILE, detail);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alert_outlasts_a_restart_until_it_is_acknowledged() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Alert::open(folder.path(), Faults::default());
        let mut alert = open();
        alert.raise(UnixTime(100));
        alert.raise(UnixTime(160));
        alert.finish();

        let mut alert = open();
        assert_eq!(
            alert.call(),
            Some(Call {
                first: UnixTime(100),
                latest: UnixTime(160)
            })
        );
        alert.acknowledge();
        alert.finish();

        assert_eq!(open().call(), None);
        assert_eq!(
            std::fs::read_dir(&folder).unwrap().count(),
            0,
            "its time is not kept"
        );
    }

    #[test]
    fn a_damaged_file_still_calls_staff() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(FILE), r#"{"fir"#).unwrap();
        let alert = Alert::open(folder.path(), Faults::default());
        assert!(alert.call().is_some());
    }
}
