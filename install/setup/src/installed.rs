//! Tells whether a package in the data folder is still whole, and names the file that is not.
//!
//! Beside `packages/NAME/` is its inventory, `NAME.inventory`. Where that is missing, it is taken
//! again from the files, and believed if it agrees with what the program pins.

use std::fmt;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::archive::zip_fingerprint;
use crate::durable::UNFINISHED;
use crate::home::Home;
use crate::inventory::{Depth, Inventory};
use crate::packages::{Package, Pinned, Unpacking};

/// A package up to this size is read whole whenever it is opened, which takes some hundredths of a
/// second. That covers the native libraries, where damage would end the process without a word.
const SMALL_BYTES: u64 = 32_000_000;

/// What mends a package that is missing or damaged. The words go on from "run".
pub const REMEDY: &str = "`nightcap setup`, with `--from BUNDLE` where there is no network";

/// Why a package cannot be used.
#[derive(Debug, PartialEq)]
pub enum Unusable {
    /// It has this name, and is not installed.
    Missing(&'static str),
    /// This file is damaged or gone. It is the package's folder where the file is not known.
    Damaged(PathBuf),
}

impl fmt::Display for Unusable {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Unusable::Missing(name) => write!(formatter, "{name} is not installed"),
            Unusable::Damaged(path) => write!(formatter, "{} is damaged", path.display()),
        }
    }
}

/// What may lie beside a package's folder, under the same name with an ending.
#[derive(Clone, Copy)]
pub(crate) enum Sibling {
    /// The size and checksum of each file.
    Inventory,
    /// An empty file. It recalls damage that only a checksum shows, so a start does not overlook it.
    DamageMark,
    /// An empty file, which says that the package was asked for in vain.
    RefusalMark,
    /// The folder of a new copy, while it is being filled.
    Unfinished,
    /// The folder of the old copy, while a new one takes its place.
    Replaced,
}

impl Package {
    /// Where it is, or would be.
    pub fn folder(&self, home: &Home) -> PathBuf {
        home.package(self.name)
    }

    pub(crate) fn sibling(&self, sibling: Sibling, home: &Home) -> PathBuf {
        let ending = match sibling {
            Sibling::Inventory => ".inventory",
            Sibling::DamageMark => ".damaged",
            Sibling::RefusalMark => ".refused",
            Sibling::Unfinished => UNFINISHED,
            Sibling::Replaced => ".replaced",
        };
        home.package(&format!("{}{ending}", self.name))
    }

    /// Whether it is there, whole or not.
    pub fn is_installed(&self, home: &Home) -> bool {
        self.folder(home).is_dir()
    }

    /// The folder, or an error that names what is wrong and the remedy. It is quick enough for each
    /// start.
    pub fn require(&self, home: &Home) -> Result<PathBuf> {
        self.require_to(Depth::Sizes, home)
    }

    /// Like [`Package::require`], but it looks at least this closely.
    pub fn require_to(&self, depth: Depth, home: &Home) -> Result<PathBuf> {
        match self.check(depth, home) {
            Ok(()) => Ok(self.folder(home)),
            Err(unusable) => bail!("{unusable}; run {REMEDY}"),
        }
    }

    /// Looks at least this closely at each of its files.
    pub fn check(&self, least: Depth, home: &Home) -> Result<(), Unusable> {
        let inventory = self.inventory(home)?;
        let mark = self.sibling(Sibling::DamageMark, home);
        let needs_reading = inventory.bytes() <= SMALL_BYTES || mark.exists();
        let depth = if needs_reading {
            Depth::Checksums
        } else {
            least
        };
        // A folder that cannot be written to is checked all the same, without the mark.
        if let Some(path) = inventory.first_damaged(&self.folder(home), depth) {
            let _ = File::create(mark);
            return Err(Unusable::Damaged(path));
        }
        let _ = fs::remove_file(mark);
        Ok(())
    }

    /// What the installed package should hold.
    pub(crate) fn inventory(&self, home: &Home) -> Result<Inventory, Unusable> {
        if !self.is_installed(home) {
            return Err(Unusable::Missing(self.name));
        }
        let path = self.sibling(Sibling::Inventory, home);
        let known = self.built_in_inventory().or_else(|| Inventory::load(&path));
        if let Some(inventory) = known
            && self.has_fingerprint_of(&inventory)
        {
            return Ok(inventory);
        }
        let inventory = self.take_inventory(&self.folder(home))?;
        // In a folder that cannot be written to, it is taken at each start.
        let _ = inventory.save(&path);
        Ok(inventory)
    }

    /// The program knows every file of a package whose downloads are used as they are.
    pub(crate) fn built_in_inventory(&self) -> Option<Inventory> {
        match self.unpacking {
            Unpacking::Plain => Inventory::of_downloads(self.downloads),
            Unpacking::Keep { .. } | Unpacking::Whisper => None,
        }
    }

    /// The inventory of a folder, if that holds what the program pins.
    pub(crate) fn take_inventory(&self, folder: &Path) -> Result<Inventory, Unusable> {
        if let Some(path) = self.first_unlike_its_pin(folder) {
            return Err(Unusable::Damaged(path));
        }
        let inventory = Inventory::take(folder).map_err(|_| Unusable::Damaged(folder.into()))?;
        if self.has_fingerprint_of(&inventory) {
            return Ok(inventory);
        }
        // A fingerprint does not tell which of several files is wrong.
        let names: Vec<&str> = inventory.checksums().map(|(name, _)| name).collect();
        match names[..] {
            [only] => Err(Unusable::Damaged(folder.join(only))),
            _ => Err(Unusable::Damaged(folder.into())),
        }
    }

    /// True too for a package that is not pinned by a fingerprint.
    fn has_fingerprint_of(&self, inventory: &Inventory) -> bool {
        match self.pinned {
            Pinned::Unpacked(fingerprint) => inventory.fingerprint() == fingerprint,
            Pinned::Downloads | Pinned::InsideZips(_) => true,
        }
    }

    /// Looks only at those files that are pinned one by one.
    fn first_unlike_its_pin(&self, folder: &Path) -> Option<PathBuf> {
        let Pinned::InsideZips(archives) = self.pinned else {
            let inventory = self.built_in_inventory()?;
            return inventory.first_damaged(folder, Depth::Checksums);
        };
        archives.iter().find_map(|(name, pin)| {
            let path = folder.join(name);
            let is_as_pinned = zip_fingerprint(&path).is_ok_and(|found| found == *pin);
            (!is_as_pinned).then_some(path)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::{PAIR, temporary_home, write_pair};

    fn damaged(path: &Path) -> Result<(), Unusable> {
        Err(Unusable::Damaged(path.into()))
    }

    #[test]
    fn a_folder_with_no_inventory_is_believed_only_if_it_is_as_pinned() {
        let (_folder, home) = temporary_home();
        let folder = PAIR.folder(&home);
        let check = || PAIR.check(Depth::Sizes, &home);
        assert_eq!(check(), Err(Unusable::Missing("pair")));

        write_pair(&folder, "sec").unwrap();
        assert_eq!(check(), damaged(&folder));

        write_pair(&folder, "second").unwrap();
        assert_eq!(check(), Ok(()));

        write_pair(&folder, "sec").unwrap();
        assert_eq!(check(), damaged(&folder.join("b")));
    }

    #[test]
    fn damage_in_a_large_package_needs_a_checksum_to_find_and_is_then_remembered() {
        let (_folder, home) = temporary_home();
        let large = Package {
            pinned: Pinned::Downloads,
            ..PAIR
        };
        let file = large.folder(&home).join("weights");
        let filled_with = |byte: u8| vec![byte; SMALL_BYTES as usize + 1];
        let fill = |folder: &Path| Ok(fs::write(folder.join("weights"), filled_with(1))?);
        large.install_with(&home, fill).unwrap();

        fs::write(&file, filled_with(0)).unwrap();

        assert_eq!(large.check(Depth::Sizes, &home), Ok(()));
        assert_eq!(large.check(Depth::Checksums, &home), damaged(&file));
        assert_eq!(large.check(Depth::Sizes, &home), damaged(&file));
        large.install_with(&home, fill).unwrap();
        assert_eq!(large.check(Depth::Checksums, &home), Ok(()));
    }

    /// It needs the packages that set-up has installed.
    #[test]
    #[cfg(unix)]
    fn each_file_of_each_package_is_named_at_the_start_once_it_is_cut_short() {
        use crate::packages::{ALL, Need};

        let real = Home::find().unwrap();
        for package in ALL {
            if package.need == Need::Always || package.is_installed(&real) {
                cut_each_file_short(package, &package.folder(&real));
            }
        }
    }

    /// Works on a copy of the package that is made of links to the real files.
    #[cfg(unix)]
    fn cut_each_file_short(package: &Package, real_folder: &Path) {
        use crate::damage::faults;

        let (_folder, home) = temporary_home();
        let folder = package.folder(&home);
        let link = |name: &str| {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::os::unix::fs::symlink(real_folder.join(name), path).unwrap();
        };
        let inventory = Inventory::take(real_folder).unwrap();
        inventory.checksums().for_each(|(name, _)| link(name));
        assert!(!faults(&home).contains_key(package.name));

        for (name, _) in inventory.checksums() {
            let path = folder.join(name);
            let length = path.metadata().unwrap().len();
            fs::remove_file(&path).unwrap();
            File::create(&path).unwrap().set_len(length / 2).unwrap();

            let problem = &faults(&home)[package.name].problem;
            assert_eq!(*problem, format!("{} is damaged", path.display()));

            fs::remove_file(&path).unwrap();
            link(name);
        }
    }
}
