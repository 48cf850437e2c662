//! The log's place on the disk. Whoever meets damage there sets the file aside, and a new log
//! begins.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};

use super::day::Day;
use super::store::{self, Store};
use crate::faults::Faults;
use crate::files;

/// In the data folder.
const FILE: &str = "visits.sqlite";

/// Where a data folder has its log.
pub fn path_in(folder: &Path) -> PathBuf {
    folder.join(FILE)
}

/// How many visits the log in a data folder holds.
pub fn count_logged_visits(folder: &Path) -> Result<u32> {
    let file = LogFile::in_folder(folder, Faults::default());
    file.with_store(|store| store.count_visits())
}

/// `visits.sqlite`, shared by the thread that writes it and the panel that reads it.
pub struct LogFile {
    path: PathBuf,
    faults: Faults,
    /// Held while the file is open, so that it is not set aside under someone.
    in_use: Mutex<()>,
}

impl LogFile {
    /// Touches nothing yet.
    pub fn in_folder(folder: &Path, faults: Faults) -> LogFile {
        LogFile {
            path: path_in(folder),
            faults,
            in_use: Mutex::default(),
        }
    }

    /// `date` is like 2027-03-14, and today if left out. `None` if it is no date.
    pub fn day(&self, date: Option<&str>) -> Result<Option<Day>> {
        self.with_store(|store| Day::read(store, date))
    }

    /// The file is opened afresh each time, so that one that was moved or restored is picked up.
    /// If it proves to be damaged, `work` is done again on a new one.
    pub(super) fn with_store<T>(&self, mut work: impl FnMut(&mut Store) -> Result<T>) -> Result<T> {
        let _in_use = self.in_use.lock().unwrap_or_else(PoisonError::into_inner);
        files::keep_private(&self.path, &self.faults);
        let mut attempt = || work(&mut Store::open(&self.path)?);
        match attempt() {
            Err(error) if store::is_damage(&error) => {
                self.set_aside()?;
                attempt()
            }
            done => done,
        }
    }

    /// Shows a fault for as long as a damaged copy lies in the data folder, so that a restart does
    /// not hide it.
    pub(super) fn report_copies_set_aside(&self) {
        let copies = files::copies_set_aside(&self.path);
        let detail = copies.last().map(|copy| {
            format!(
                "{FILE} was damaged, so a new log was begun without the earlier visits. \
                The old one is kept as {}. \
                The technician can clear this by moving it out of that folder.",
                copy.display()
            )
        });
        self.faults.set(FILE, detail);
    }

    fn set_aside(&self) -> Result<()> {
        let stuck = || format!("{} is damaged, and cannot be moved", self.path.display());
        files::set_aside(&self.path).with_context(stuck)?;
        self.report_copies_set_aside();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clock::UnixTime;

    /// Made by the first release: two visits, with words kept.
    const RELEASED: &[u8] = include_bytes!("../../../../tests/logs/format-1.sqlite");

    fn log_with(bytes: &[u8]) -> (LogFile, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(FILE), bytes).unwrap();
        (LogFile::in_folder(folder.path(), Faults::default()), folder)
    }

    fn rows_of(path: &Path) -> Vec<String> {
        let connection = rusqlite::Connection::open(path).unwrap();
        let mut rows = Vec::new();
        let queries = [
            "SELECT * FROM visits",
            "SELECT * FROM acts",
            "PRAGMA user_version",
        ];
        for query in queries {
            let mut statement = connection.prepare(query).unwrap();
            let printed = statement.query_map([], |row| Ok(format!("{row:?}")));
            rows.extend(printed.unwrap().map(Result::unwrap));
        }
        rows
    }

    #[test]
    fn a_released_log_opens_whole() {
        let (log, folder) = log_with(RELEASED);
        let before = rows_of(&log.path);
        log.with_store(|store| store.check()).unwrap();
        log.with_store(|store| store.count_distress(UnixTime::now(), 2))
            .unwrap();

        assert_eq!(rows_of(&log.path), before);
        assert_eq!(count_logged_visits(folder.path()).unwrap(), 2);
        assert_eq!(serde_json::json!(log.day(None).unwrap())["distress"], 2);
        assert!(log.faults.list().is_empty());
    }

    #[test]
    fn a_damaged_log_is_set_aside_as_it_is_and_a_new_one_begun() {
        let mut blotted = RELEASED.to_vec();
        blotted[RELEASED.len() - 4096..].fill(0xff);
        let lengths = [10, 100, 5000, RELEASED.len() / 2, RELEASED.len() - 4096];
        let cut = lengths.map(|length| &RELEASED[..length]);
        for bytes in cut.into_iter().chain([blotted.as_slice()]) {
            let (log, folder) = log_with(bytes);
            log.with_store(|store| store.check()).unwrap();

            let copy = files::copies_set_aside(&log.path).remove(0);
            assert!(
                std::fs::read(&copy).unwrap() == bytes,
                "the copy of {} bytes was changed",
                bytes.len()
            );
            assert_eq!(count_logged_visits(folder.path()).unwrap(), 0);
            assert!(log.faults.list()[FILE].contains("visits.sqlite.damaged-1"));

            std::fs::remove_file(copy).unwrap();
            log.report_copies_set_aside();
            assert!(log.faults.list().is_empty());
        }
    }
}
