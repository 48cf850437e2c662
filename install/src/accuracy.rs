//! Counts the words that a recogniser got wrong.

use std::path::Path;

use anyhow::{Context, Result};
use nightcap_content::{file_key, read_source};

use crate::table;

/// Without case or punctuation.
pub fn words(text: &str) -> Vec<String> {
    let kept = text.to_lowercase().replace(['\'', '\u{2019}'], "");
    kept.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// The fewest words to add, drop or change.
pub fn errors(said: &str, heard: &str) -> usize {
    strsim::generic_levenshtein(&words(said), &words(heard))
}

/// What is said in each file, from a table with the columns `file` and `text`.
pub struct Transcripts {
    rows: Vec<[String; 2]>,
}

impl Transcripts {
    /// Reads the table.
    pub fn read(path: &Path) -> Result<Transcripts> {
        Ok(Transcripts {
            rows: table::columns(&read_source(path)?, ["file", "text"])?,
        })
    }

    /// A row with the very name of the file comes before one that spells it another way.
    pub fn of(&self, path: &Path) -> Result<&str> {
        let name = path.file_name().unwrap_or_default();
        let key = file_key(name);
        let exact = self.rows.iter().rfind(|[file, _]| name == file.as_str());
        let row = exact.or_else(|| {
            self.rows
                .iter()
                .rfind(|[file, _]| file_key(file.as_ref()) == key)
        });
        let [_, said] =
            row.with_context(|| format!("the table has no row for {}", name.display()))?;
        Ok(said)
    }
}
