//! The names that the hosts will say: `names.txt` in the data folder, one to a line.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use nightcap_content::{first_names, read_source};
use unicode_normalization::UnicodeNormalization;

use super::faults::Faults;
use super::files;
use crate::durable;
use crate::names::{plain_spelling, speakable};

/// In the data folder.
pub const FILE: &str = "names.txt";
/// What mends a damaged file.
pub const REMEDY: &str = "Look over the names at the foot of the panel, and press Save names.";
const MOST_NAMES: usize = 3000;
/// A refusal quotes this many characters of the entry.
const MOST_QUOTED: usize = 40;

/// Names in the order of the alphabet, each once whatever its capitals. The key is the name's plain
/// spelling, and then its own in small letters.
#[derive(Default)]
pub struct NameList(BTreeMap<(String, String), String>);

impl NameList {
    /// Reads names that are one to a line, or parted by commas. A refusal names the first line at fault.
    pub fn parse(text: &str) -> Result<NameList> {
        let (list, mistake) = NameList::parse_what_is_sound(text);
        if let Some(mistake) = mistake {
            bail!("{mistake} Write one word of letters on each line.");
        }
        list.check_length()?;
        Ok(list)
    }

    /// The names that can be read, and the first mistake among the rest.
    fn parse_what_is_sound(text: &str) -> (NameList, Option<String>) {
        let mut list = NameList::default();
        let mut mistake = None;
        // A tablet's keyboard curls the apostrophe.
        let text = text
            .trim_start_matches('\u{feff}')
            .replace('’', "'")
            .nfc()
            .collect::<String>();
        for (line, number) in text.lines().zip(1..) {
            for entry in line
                .split([',', '\r'])
                .map(str::trim)
                .filter(|entry| !entry.is_empty())
            {
                match speakable(entry).filter(|name| name.to_lowercase() == entry.to_lowercase()) {
                    Some(name) => list.add(name),
                    None => {
                        let quoted: String = entry.chars().take(MOST_QUOTED).collect();
                        mistake.get_or_insert(format!(
                            "Line {number}: “{quoted}” is not a first name."
                        ));
                    }
                }
            }
        }
        (list, mistake)
    }

    fn built_in() -> Result<NameList> {
        NameList::parse(&first_names()?.join("\n"))
    }

    fn add(&mut self, name: String) {
        self.0
            .entry((plain_spelling(&name), name.to_lowercase()))
            .or_insert(name);
    }

    fn check_length(&self) -> Result<()> {
        ensure!(
            self.0.len() <= MOST_NAMES,
            "The list can have up to {MOST_NAMES} names."
        );
        Ok(())
    }

    /// This list without the names that were removed, and with those that were added.
    pub fn changed(mut self, added: NameList, removed: &NameList) -> Result<NameList> {
        self.0.retain(|key, _| !removed.0.contains_key(key));
        added.0.into_values().for_each(|name| self.add(name));
        self.check_length()?;
        Ok(self)
    }

    /// In order.
    pub fn names(&self) -> Vec<String> {
        self.0.values().cloned().collect()
    }

    /// One name to a line.
    pub fn text(&self) -> String {
        self.names().join("\n")
    }
}

/// Where the list is kept. Damage to it shows as a fault until the list is next saved.
pub struct NameFile {
    path: PathBuf,
    faults: Faults,
}

impl NameFile {
    /// Makes the file private, if there is one.
    pub fn open(folder: &Path, faults: Faults) -> NameFile {
        let path = folder.join(FILE);
        files::keep_private(&path, &faults);
        NameFile { path, faults }
    }

    /// The names in the file that can be read, or else the built-in ones.
    pub fn load(&self) -> Result<NameList> {
        let (list, damage) = self.read()?;
        if let Some(damage) = damage {
            self.faults
                .raise(FILE, format!("{FILE} is damaged. {damage} {REMEDY}"));
        }
        Ok(list)
    }

    /// A damaged file is set aside first, since it may hold names that could not be read.
    pub fn save(&self, list: &NameList) -> Result<()> {
        let (_, damage) = self.read()?;
        if damage.is_some() {
            files::set_aside(&self.path)?;
        }
        durable::write_private(&self.path, (list.text() + "\n").as_bytes())?;
        files::keep_private(&self.path, &self.faults);
        self.faults.clear(FILE);
        Ok(())
    }

    /// The list, and what is wrong with the file.
    pub fn read(&self) -> Result<(NameList, Option<String>)> {
        if !self.path.exists() {
            return Ok((NameList::built_in()?, None));
        }
        let cause = match read_source(&self.path) {
            Ok(source) => match NameList::parse_what_is_sound(&source.text) {
                (list, None) => return Ok((list, None)),
                (list, Some(mistake)) if list.0.is_empty() => mistake,
                (list, Some(mistake)) => {
                    return Ok((
                        list,
                        Some(format!("{mistake} The names that can be read are in use.")),
                    ));
                }
            },
            Err(error) => {
                let message = format!("{error:#}");
                format!(
                    "It cannot be read ({}).",
                    message.lines().next().unwrap_or_default()
                )
            }
        };
        Ok((
            NameList::built_in()?,
            Some(format!("{cause} The built-in names are in use.")),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_sort_by_the_alphabet_and_are_kept_once() {
        let list =
            NameList::parse("Zoë\nZoe\u{308}\nZOË\nZack\némile\r\nEve, Eli\nD’Arcy\nØrjan\nZoe")
                .unwrap();
        assert_eq!(
            list.names(),
            [
                "D'Arcy", "Eli", "Émile", "Eve", "Ørjan", "Zack", "Zoe", "Zoë"
            ]
        );
    }

    #[test]
    fn a_refusal_names_the_line() {
        let refusal = NameList::parse("Ada\r\n\r\nMary Ann\r\nR2")
            .err()
            .unwrap()
            .to_string();
        assert!(
            refusal.starts_with("Line 3: “Mary Ann” is not a first name."),
            "{refusal}"
        );
    }

    #[test]
    fn a_damaged_file_gives_names_and_a_fault_and_is_kept_when_the_list_is_saved() {
        let damaged: [&[u8]; 3] = [b"Ada\nZo\xc3", b"Ada\n<b>\n", b"\0\0\0\0\0\0\0"];
        for bytes in damaged {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join(FILE);
            std::fs::write(&path, bytes).unwrap();
            let faults = Faults::default();
            let file = NameFile::open(folder.path(), faults.clone());

            let list = file.load().unwrap();
            assert!(
                list.names() == ["Ada"] || list.names() == NameList::built_in().unwrap().names()
            );
            assert!(faults.list()[FILE].contains("Save names"));

            file.save(&list).unwrap();
            assert!(faults.list().is_empty());
            assert_eq!(
                std::fs::read(&files::copies_set_aside(&path)[0]).unwrap(),
                bytes
            );
        }
    }
}
