//! `names.txt` in the data folder, with one name to a line.

use std::path::{Path, PathBuf};

use anyhow::Result;
use nightcap_library::read_source;
use nightcap_setup::durable;

use super::list::NameList;
use crate::faults::Faults;
use crate::files;

/// In the data folder.
pub const FILE: &str = "names.txt";
/// What mends a damaged file.
pub const REMEDY: &str = "Look over the names at the foot of the panel, and press Save names.";

/// What came of reading the file.
pub struct Contents {
    /// The names in it that can be read, or else the built-in ones.
    pub list: NameList,
    /// What is wrong with it, in whole sentences.
    pub damage: Option<String>,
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

    /// The names to use. Raises a fault if the file is damaged.
    pub fn load(&self) -> Result<NameList> {
        let contents = self.read()?;
        if let Some(damage) = contents.damage {
            let detail = format!("{FILE} is damaged. {damage} {REMEDY}");
            self.faults.raise(FILE, detail);
        }
        Ok(contents.list)
    }

    /// A damaged file is set aside first, since it may hold names that could not be read.
    pub fn save(&self, list: &NameList) -> Result<()> {
        if self.read()?.damage.is_some() {
            files::set_aside(&self.path)?;
        }
        let text = list.text() + "\n";
        durable::write_private(&self.path, text.as_bytes())?;
        files::keep_private(&self.path, &self.faults);
        self.faults.clear(FILE);
        Ok(())
    }

    /// Reads the file, and raises no fault.
    pub fn read(&self) -> Result<Contents> {
        if !self.path.exists() {
            let list = NameList::built_in()?;
            return Ok(Contents { list, damage: None });
        }
        let source = match read_source(&self.path) {
            Ok(source) => source,
            Err(error) => return built_in_because(&unreadable(&error)),
        };
        let (list, mistake) = NameList::parse_leniently(&source.text);
        let damage = match mistake {
            None => None,
            Some(mistake) if list.is_empty() => return built_in_because(&mistake),
            Some(mistake) => Some(format!("{mistake} The names that can be read are in use.")),
        };
        Ok(Contents { list, damage })
    }
}

fn built_in_because(cause: &str) -> Result<Contents> {
    Ok(Contents {
        list: NameList::built_in()?,
        damage: Some(format!("{cause} The built-in names are in use.")),
    })
}

fn unreadable(error: &anyhow::Error) -> String {
    let message = format!("{error:#}");
    let first_line = message.lines().next().unwrap_or_default();
    format!("It cannot be read ({first_line}).")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_file_gives_names_and_a_fault_and_is_kept_when_the_list_is_saved() {
        let built_in = NameList::built_in().unwrap().names();
        let damaged: [&[u8]; 3] = [b"Ada\nZo\xc3", b"Ada\n<b>\n", b"\0\0\0\0\0\0\0"];
        for bytes in damaged {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join(FILE);
            std::fs::write(&path, bytes).unwrap();
            let faults = Faults::default();
            let file = NameFile::open(folder.path(), faults.clone());

            let list = file.load().unwrap();
            assert!(list.names() == ["Ada"] || list.names() == built_in);
            assert!(faults.list()[FILE].contains("Save names"));

            file.save(&list).unwrap();
            assert!(faults.list().is_empty());
            let copy = &files::copies_set_aside(&path)[0];
            assert_eq!(std::fs::read(copy).unwrap(), bytes);
        }
    }
}
