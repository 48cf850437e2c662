//! The log's tables.

/// The newest format that can be opened. A log keeps its own in `user_version`.
pub const FORMAT: i64 = 1;

/// Makes a new log.
pub const VISITS_AND_ACTS: &str = "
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
pub const DISTRESS_BY_DAY: &str = "CREATE TABLE IF NOT EXISTS distress_by_day \
    (day TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID";

/// What answered each turn whose words are kept. It is made with the first such turn.
pub const REPLIES: &str = "
    CREATE TABLE IF NOT EXISTS replies (
        visit INTEGER NOT NULL REFERENCES visits ON DELETE CASCADE,
        t REAL NOT NULL,
        answered_by TEXT NOT NULL,
        PRIMARY KEY (visit, t)
    ) WITHOUT ROWID";
