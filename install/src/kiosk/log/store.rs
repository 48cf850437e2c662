//! The log's SQLite file. Each visit is one transaction, so it is there whole or not at all.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use nightcap_drama::Responder;
use rusqlite::{Connection, ErrorCode, ffi, params};

use super::record::{Record, Turn};
use crate::kiosk::clock::UnixTime;
use crate::kiosk::files;

/// Kept in `user_version`.
const FORMAT: i64 = 1;
const SCHEMA: &str = "
    PRAGMA auto_vacuum = FULL;
    BEGIN;
    CREATE TABLE visits (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        ended INTEGER NOT NULL,
        story TEXT NOT NULL,
        role TEXT NOT NULL,
        seed INTEGER NOT NULL,
        outcome TEXT NOT NULL,
        ending TEXT,
        seconds REAL NOT NULL,
        utterances INTEGER NOT NULL,
        not_understood INTEGER NOT NULL,
        reply_ms REAL,
        sound BLOB
    );
    CREATE TABLE acts (
        visit INTEGER NOT NULL REFERENCES visits ON DELETE CASCADE,
        t REAL NOT NULL,
        acts TEXT NOT NULL,
        words TEXT
    );
    CREATE INDEX visits_by_time ON visits (ended);
    CREATE INDEX acts_by_visit ON acts (visit);
    PRAGMA user_version = 1;
    COMMIT;";
/// It is made at the first count, so that opening a log never changes it.
const DISTRESS_SCHEMA: &str = "CREATE TABLE IF NOT EXISTS distress_by_day (day TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID";
/// What answered each turn whose words are kept. It is made with the first such turn.
const REPLIES_SCHEMA: &str = "
    CREATE TABLE IF NOT EXISTS replies (
        visit INTEGER NOT NULL REFERENCES visits ON DELETE CASCADE,
        t REAL NOT NULL,
        answered_by TEXT NOT NULL,
        PRIMARY KEY (visit, t)
    ) WITHOUT ROWID";
const PATIENCE: Duration = Duration::from_secs(2);

/// Whether an error means that the file itself is broken, and not that the disk is full or busy.
pub fn is_damage(error: &anyhow::Error) -> bool {
    let code = error
        .downcast_ref::<rusqlite::Error>()
        .and_then(rusqlite::Error::sqlite_error_code);
    matches!(
        code,
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)
    )
}

/// Looks for damage in a log that exists, without making or migrating one.
pub fn examine(path: &Path) -> Result<()> {
    // Without the right to write, SQLite could not undo a transaction that a power cut has left open.
    Store(Connection::open_with_flags(
        path,
        rusqlite::OpenFlags::SQLITE_OPEN_READ_WRITE,
    )?)
    .check()
}

/// An open log.
pub struct Store(pub(super) Connection);

impl Store {
    /// Makes the file if there is none.
    pub fn open(path: &Path) -> Result<Store> {
        // SQLite would let everyone read a file that it made. It gives the journal the file's own mode.
        files::create_private(path)?;
        let connection = Connection::open(path)?;
        connection.busy_timeout(PATIENCE)?;
        connection.execute_batch(
            "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;",
        )?;
        let format: i64 = connection.query_row("PRAGMA user_version", [], |row| row.get(0))?;
        ensure!(
            format <= FORMAT,
            "it has format {format}, from a newer Nightcap, and is left as it is"
        );
        if format == 0 {
            connection.execute_batch(SCHEMA)?;
        }
        Ok(Store(connection))
    }

    /// Reads the whole file, to find damage that opening it does not meet.
    pub fn check(&self) -> Result<()> {
        let verdict: String = self
            .0
            .query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        ensure!(
            verdict == "ok",
            rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CORRUPT), Some(verdict))
        );
        Ok(())
    }

    /// Adds to the count for the day of `time`, by the station's clock. The time itself is not stored.
    pub fn count_distress(&self, time: UnixTime, count: u32) -> Result<()> {
        self.0.execute_batch(DISTRESS_SCHEMA)?;
        self.0.execute(
            "INSERT INTO distress_by_day VALUES (date(?1, 'unixepoch', 'localtime'), ?2)
            ON CONFLICT DO UPDATE SET count = count + ?2",
            (time.0, count),
        )?;
        Ok(())
    }

    /// The count for a day such as 2027-03-14.
    pub fn distress_on(&self, date: &str) -> Result<u32> {
        if !self.0.table_exists(None, "distress_by_day")? {
            return Ok(0);
        }
        let query = "SELECT ifnull(sum(count), 0) FROM distress_by_day WHERE day = ?";
        Ok(self.0.query_row(query, [date], |row| row.get(0))?)
    }

    /// Drops the oldest visits while the file is larger than `most_bytes`.
    pub fn add(&mut self, record: &Record, most_bytes: i64) -> Result<()> {
        let Record {
            ended,
            story,
            role,
            seed,
            ending,
            utterances,
            not_understood,
            reply_ms,
            sound,
            ..
        } = record;
        let (change, tenths) = (self.0.transaction()?, |seconds: f32| {
            (f64::from(seconds) * 10.0).round() / 10.0
        });
        change.execute(
            "INSERT INTO visits VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                ended.0,
                story,
                role,
                seed,
                record.outcome.word(),
                ending,
                tenths(record.seconds),
                utterances,
                not_understood,
                reply_ms,
                sound
            ],
        )?;
        let id = change.last_insert_rowid();
        for Turn {
            seconds,
            acts,
            words,
            answered_by,
            ..
        } in &record.turns
        {
            change.execute(
                "INSERT INTO acts VALUES (?, ?, ?, ?)",
                params![id, tenths(*seconds), serde_json::to_string(acts)?, words],
            )?;
            if words.is_some() {
                change.execute_batch(REPLIES_SCHEMA)?;
                change.execute(
                    "INSERT OR IGNORE INTO replies VALUES (?, ?, ?)",
                    params![
                        id,
                        tenths(*seconds),
                        answered_by.map_or("nothing", Responder::word)
                    ],
                )?;
            }
        }
        let size = "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        while change.query_row(size, [], |row| row.get::<_, i64>(0))? > most_bytes
            && change.execute(
                "DELETE FROM visits WHERE id = (SELECT min(id) FROM visits) AND id < ?",
                [id],
            )? > 0
        {}
        Ok(change.commit()?)
    }
}

#[cfg(test)]
mod tests {
    use super::super::Outcome;
    use super::*;

    fn record() -> Record {
        Record {
            ended: UnixTime(0),
            story: "'); DROP TABLE visits; --".into(),
            role: "guest",
            seed: 1,
            outcome: Outcome::Finished,
            ending: None,
            seconds: 9.0,
            utterances: 1,
            not_understood: 0,
            reply_ms: None,
            turns: vec![Turn {
                seconds: 1.0,
                acts: Vec::new(),
                words: Some("word ".repeat(2000)),
                answered_by: None,
                was_understood: Some(false),
                is_sensitive: false,
            }],
            samples: None,
            sound: None,
        }
    }

    #[test]
    fn the_oldest_visits_go_when_the_log_is_full() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("log");
        let mut store = Store::open(&path).unwrap();
        (0..40).for_each(|_| store.add(&record(), 100_000).unwrap());
        let span = |table: &str| {
            store
                .0
                .query_row(table, [], |row| {
                    Ok((row.get::<_, i64>(0)?, row.get::<_, i64>(1)?))
                })
                .unwrap()
        };
        let (first, last) = span("SELECT min(id), max(id) FROM visits");
        assert!(first > 25 && first < 39 && last == 40, "{first} to {last}");
        assert_eq!(
            span("SELECT min(visit), max(visit) FROM acts"),
            (first, last)
        );
        assert!(path.metadata().unwrap().len() <= 100_000);
    }

    #[test]
    fn a_log_from_a_newer_release_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("log");
        Store::open(&path)
            .unwrap()
            .0
            .execute_batch("PRAGMA user_version = 2")
            .unwrap();
        assert!(Store::open(&path).is_err_and(|error| error.to_string().contains("newer")));
    }
}
