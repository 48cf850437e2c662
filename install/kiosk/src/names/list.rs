//! A list of first names, and how one is read from text.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use nightcap_library::first_names;
use nightcap_playable::names::{plain_spelling, speakable};
use unicode_normalization::UnicodeNormalization;

const MOST_NAMES: usize = 3000;
/// A refusal quotes this many characters of the entry.
const MOST_QUOTED: usize = 40;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Sorts names by the alphabet whatever their accents, and is the same whatever their capitals.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SortKey {
    plain: String,
    lower_case: String,
}

/// Names in the order of the alphabet, each once.
#[derive(Default)]
pub struct NameList(BTreeMap<SortKey, String>);

impl NameList {
    /// Reads names that are one to a line, or parted by commas. A refusal names the first line at
    /// fault.
    pub fn parse(text: &str) -> Result<NameList> {
        let (list, mistake) = NameList::parse_leniently(text);
        if let Some(mistake) = mistake {
            bail!("{mistake} Write one word of letters on each line.");
        }
        list.check_length()?;
        Ok(list)
    }

    /// The names that can be read, and the first mistake among the rest.
    pub(super) fn parse_leniently(text: &str) -> (NameList, Option<String>) {
        let mut list = NameList::default();
        let mut first_mistake = None;
        for (line, number) in normalised(text).lines().zip(1..) {
            let entries = line.split([',', '\r']).map(str::trim);
            for entry in entries.filter(|entry| !entry.is_empty()) {
                if let Some(name) = as_name(entry) {
                    list.add(name);
                } else if first_mistake.is_none() {
                    first_mistake = Some(not_a_name(number, entry));
                }
            }
        }
        (list, first_mistake)
    }

    /// The list that Nightcap comes with.
    pub(super) fn built_in() -> Result<NameList> {
        NameList::parse(&first_names()?.join("\n"))
    }

    /// This list without the names that were removed, and with those that were added.
    pub fn changed(mut self, added: NameList, removed: &NameList) -> Result<NameList> {
        self.0.retain(|key, _| !removed.0.contains_key(key));
        for name in added.0.into_values() {
            self.add(name);
        }
        self.check_length()?;
        Ok(self)
    }

    /// The names, in order.
    pub fn names(&self) -> Vec<String> {
        self.0.values().cloned().collect()
    }

    /// One name to a line.
    pub fn text(&self) -> String {
        self.names().join("\n")
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn add(&mut self, name: String) {
        let key = SortKey {
            plain: plain_spelling(&name),
            lower_case: name.to_lowercase(),
        };
        self.0.entry(key).or_insert(name);
    }

    fn check_length(&self) -> Result<()> {
        ensure!(
            self.0.len() <= MOST_NAMES,
            "The list can have up to {MOST_NAMES} names."
        );
        Ok(())
    }
}

/// Composes the accents, and straightens the apostrophe that a tablet's keyboard curls.
fn normalised(text: &str) -> String {
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    text.replace('’', "'").nfc().collect()
}

/// The entry with a capital, if the whole of it is a name.
fn as_name(entry: &str) -> Option<String> {
    speakable(entry).filter(|name| name.to_lowercase() == entry.to_lowercase())
}

fn not_a_name(line: usize, entry: &str) -> String {
    let quoted: String = entry.chars().take(MOST_QUOTED).collect();
    format!("Line {line}: “{quoted}” is not a first name.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_sort_by_the_alphabet_and_are_kept_once() {
        let text = "Zoë\nZoe\u{308}\nZOË\nZack\némile\r\nEve, Eli\nD’Arcy\nØrjan\nZoe";
        let names = NameList::parse(text).unwrap().names();
        assert_eq!(names.join(" "), "D'Arcy Eli Émile Eve Ørjan Zack Zoe Zoë");
    }

    #[test]
    fn a_refusal_names_the_line() {
        let refusal = NameList::parse("Ada\r\n\r\nMary Ann\r\nR2").err().unwrap();
        let refusal = refusal.to_string();
        assert!(
            refusal.starts_with("Line 3: “Mary Ann” is not a first name."),
            "{refusal}"
        );
    }
}
