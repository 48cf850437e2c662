//! An open log. Each visit is one transaction, so it is there whole or not at all.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use nightcap_drama::Responder;
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, ffi, params};

use super::record::{KeptTurn, Record};
use super::schema;
use crate::clock::UnixTime;
use crate::files;

/// How long to wait for another program that has the file locked.
const BUSY_TIMEOUT: Duration = Duration::from_secs(2);
const PRAGMAS: &str =
    "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;";
const BYTES_IN_USE: &str = "
    SELECT (page_count - freelist_count) * page_size
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size";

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
    // Without the right to write, SQLite could not undo a transaction that a power cut left open.
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    Store { connection }.check()
}

/// A connection to the log.
pub struct Store {
    pub(super) connection: Connection,
}

impl Store {
    /// Makes the file if there is none.
    pub fn open(path: &Path) -> Result<Store> {
        // SQLite would let everyone read a file that it made. Its journal gets the file's mode.
        files::create_private(path)?;
        let connection = Connection::open(path)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        connection.execute_batch(PRAGMAS)?;
        let format: i64 = connection.query_row("PRAGMA user_version", [], |row| row.get(0))?;
        ensure!(
            format <= schema::FORMAT,
            "it has format {format}, from a newer Nightcap, and is left as it is"
        );
        if format == 0 {
            connection.execute_batch(schema::VISITS_AND_ACTS)?;
        }
        Ok(Store { connection })
    }

    /// Reads the whole file, to find damage that opening it does not meet.
    pub fn check(&self) -> Result<()> {
        let query = "PRAGMA quick_check(1)";
        let verdict: String = self.connection.query_row(query, [], |row| row.get(0))?;
        if verdict != "ok" {
            let corrupt = ffi::Error::new(ffi::SQLITE_CORRUPT);
            return Err(rusqlite::Error::SqliteFailure(corrupt, Some(verdict)).into());
        }
        Ok(())
    }

    /// Adds a visit. Then drops the oldest others while the file is larger than `most_bytes`.
    pub fn add(&mut self, record: &Record, most_bytes: i64) -> Result<()> {
        let transaction = self.connection.transaction()?;
        let id = insert_visit(&transaction, record)?;
        for turn in &record.turns {
            insert_turn(&transaction, id, turn)?;
        }
        make_room(&transaction, id, most_bytes)?;
        Ok(transaction.commit()?)
    }

    /// The visits of all days.
    pub fn count_visits(&self) -> Result<u32> {
        let query = "SELECT count(*) FROM visits";
        Ok(self.connection.query_row(query, [], |row| row.get(0))?)
    }

    /// Adds to the count for the day of `time`, by the station's clock. The time is not stored.
    pub fn count_distress(&self, time: UnixTime, count: u32) -> Result<()> {
        self.connection.execute_batch(schema::DISTRESS_BY_DAY)?;
        self.connection.execute(
            "INSERT INTO distress_by_day VALUES (date(?1, 'unixepoch', 'localtime'), ?2)
            ON CONFLICT DO UPDATE SET count = count + ?2",
            (time.0, count),
        )?;
        Ok(())
    }

    /// The count for a day such as 2027-03-14.
    pub fn distress_on(&self, date: &str) -> Result<u32> {
        if !self.connection.table_exists(None, "distress_by_day")? {
            return Ok(0);
        }
        let query = "SELECT ifnull(sum(count), 0) FROM distress_by_day WHERE day = ?";
        Ok(self.connection.query_row(query, [date], |row| row.get(0))?)
    }
}

/// Returns the visit's id.
fn insert_visit(transaction: &Transaction, record: &Record) -> Result<i64> {
    transaction.execute(
        "INSERT INTO visits VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            record.ended.0,
            record.story,
            record.role,
            record.seed,
            record.outcome.word(),
            record.ending,
            to_tenths(record.seconds),
            record.words.utterances,
            record.words.not_understood,
            record.reply_ms,
            record.sound,
        ],
    )?;
    Ok(transaction.last_insert_rowid())
}

fn insert_turn(transaction: &Transaction, visit: i64, turn: &KeptTurn) -> Result<()> {
    let seconds = to_tenths(turn.seconds);
    let acts = serde_json::to_string(&turn.acts)?;
    transaction.execute(
        "INSERT INTO acts VALUES (?, ?, ?, ?)",
        params![visit, seconds, acts, turn.words],
    )?;
    if turn.words.is_some() {
        let answered_by = turn.answered_by.map_or("nothing", Responder::word);
        transaction.execute_batch(schema::REPLIES)?;
        transaction.execute(
            "INSERT OR IGNORE INTO replies VALUES (?, ?, ?)",
            params![visit, seconds, answered_by],
        )?;
    }
    Ok(())
}

/// The visit `newest` stays, however large it is.
fn make_room(transaction: &Transaction, newest: i64, most_bytes: i64) -> Result<()> {
    let drop_oldest = "DELETE FROM visits WHERE id = (SELECT min(id) FROM visits) AND id < ?";
    loop {
        let bytes: i64 = transaction.query_row(BYTES_IN_USE, [], |row| row.get(0))?;
        if bytes <= most_bytes {
            return Ok(());
        }
        let dropped = transaction.execute(drop_oldest, [newest])?;
        if dropped == 0 {
            return Ok(());
        }
    }
}

fn to_tenths(seconds: f32) -> f64 {
    (f64::from(seconds) * 10.0).round() / 10.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::outcome::Outcome;
    use crate::turns::WordCounts;

    fn long_record() -> Record {
        Record {
            ended: UnixTime(0),
            story: "'); DROP TABLE visits; --".into(),
            role: "guest",
            seed: 1,
            outcome: Outcome::Finished,
            ending: None,
            seconds: 9.0,
            words: WordCounts::default(),
            reply_ms: None,
            turns: vec![KeptTurn {
                seconds: 1.0,
                acts: Vec::new(),
                words: Some("word ".repeat(2000)),
                answered_by: None,
            }],
            samples: None,
            sound: None,
        }
    }

    fn pair(store: &Store, query: &str) -> (i64, i64) {
        let both = |row: &rusqlite::Row| Ok((row.get(0)?, row.get(1)?));
        store.connection.query_row(query, [], both).unwrap()
    }

    #[test]
    fn the_oldest_visits_go_when_the_log_is_full() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("log");
        let mut store = Store::open(&path).unwrap();
        for _ in 0..40 {
            store.add(&long_record(), 100_000).unwrap();
        }
        let (first, last) = pair(&store, "SELECT min(id), max(id) FROM visits");
        assert!(first > 25 && first < 39 && last == 40, "{first} to {last}");
        let with_acts = pair(&store, "SELECT min(visit), max(visit) FROM acts");
        assert_eq!(with_acts, (first, last));
        assert!(path.metadata().unwrap().len() <= 100_000);
    }

    #[test]
    fn a_log_from_a_newer_release_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("log");
        let newer = Store::open(&path).unwrap().connection;
        newer.execute_batch("PRAGMA user_version = 2").unwrap();
        assert!(Store::open(&path).is_err_and(|error| error.to_string().contains("newer")));
    }
}
