//! What was really said in each sound file, from a table with the columns `file` and `text`.

use std::path::Path;

use anyhow::{Context, Result};
use nightcap_library::{file_key, read_source};

use super::spreadsheet;

pub(super) struct Transcripts {
    /// A file's name, and what is said in it.
    rows: Vec<[String; 2]>,
}

impl Transcripts {
    pub fn read(path: &Path) -> Result<Transcripts> {
        let rows = spreadsheet::columns(&read_source(path)?, ["file", "text"])?;
        Ok(Transcripts { rows })
    }

    /// What is said in this file. A row with the very name of the file comes before one that spells
    /// it another way, and a later row before an earlier.
    pub fn of(&self, path: &Path) -> Result<&str> {
        let name = path.file_name().unwrap_or_default();
        let key = file_key(name);
        let latest_first = || self.rows.iter().rev();
        let [_, said] = latest_first()
            .find(|[file, _]| name == file.as_str())
            .or_else(|| latest_first().find(|[file, _]| file_key(file.as_ref()) == key))
            .with_context(|| format!("the table has no row for {}", name.display()))?;
        Ok(said)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_found_however_its_accents_are_spelled_but_best_by_its_own_spelling() {
        let rows = [
            ["é.wav", "one"],
            ["e\u{301}.wav", "two"],
            ["ö.wav", "three"],
        ];
        let transcripts = Transcripts {
            rows: rows.map(|row| row.map(String::from)).into(),
        };
        let said = |path| transcripts.of(Path::new(path)).ok();
        assert_eq!(said("sounds/é.wav"), Some("one"));
        assert_eq!(said("o\u{308}.wav"), Some("three"));
        assert_eq!(said("other.wav"), None);
    }
}
