//! Reads, from a log that keeps words, those that the story had no answer to.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use rusqlite::{Connection, OpenFlags};

/// A turn from before the log noted what answered it counts if it gave no act.
const UNANSWERED_WORDS: &str = "
    SELECT story, words
    FROM acts JOIN visits ON visits.id = acts.visit LEFT JOIN replies USING (visit, t)
    WHERE words IS NOT NULL AND ifnull(answered_by IN ('deflection', 'nothing'), acts = '[]')
    ORDER BY acts.rowid";
const HAS_WORDS: &str = "SELECT EXISTS (SELECT 1 FROM acts WHERE words IS NOT NULL)";

/// What visitors said that got a deflection, or nothing.
pub struct Unanswered {
    /// Whether the log holds anyone's words at all.
    pub has_words: bool,
    /// By each story's title.
    pub by_story: BTreeMap<String, Vec<String>>,
}

/// Reads the log at `path`, and changes nothing in it.
pub fn unanswered_words(path: &Path) -> Result<Unanswered> {
    read(path).with_context(|| format!("cannot read the visit log {}", path.display()))
}

fn read(path: &Path) -> Result<Unanswered> {
    let log = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    if !log.table_exists(None, "replies")? {
        log.execute_batch("CREATE TEMP TABLE replies (visit, t, answered_by)")?;
    }
    let has_words = log.query_row(HAS_WORDS, [], |row| row.get(0))?;
    let mut by_story: BTreeMap<String, Vec<String>> = BTreeMap::new();
    let mut query = log.prepare(UNANSWERED_WORDS)?;
    for row in query.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))? {
        let (story, words) = row?;
        by_story.entry(story).or_default().push(words);
    }
    Ok(Unanswered {
        has_words,
        by_story,
    })
}
