//! A package in the data folder: putting it there, and knowing whether it is still whole.
//!
//! Beside `packages/NAME/` is its inventory, `NAME.inventory`. Where that is missing, it is taken again from
//! the files, and believed if it agrees with what the program pins.

use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::inventory::{Depth, Inventory};
use super::packages::{Package, Pinned, Unpacking};
use super::zips;
use crate::durable::{self, UNFINISHED};
use crate::home::Home;

/// A package up to this size is read whole whenever it is opened, which takes some hundredths of a second.
/// That covers the native libraries, where damage would end the process without a word.
const SMALL_BYTES: u64 = 32_000_000;

/// What mends a package that is missing or damaged.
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

impl Package {
    /// Where it is, or would be.
    pub fn folder(&self, home: &Home) -> PathBuf {
        home.package(self.name)
    }

    /// Whether it is there, whole or not.
    pub fn is_installed(&self, home: &Home) -> bool {
        self.folder(home).is_dir()
    }

    /// The folder, or an error that names what is wrong and the remedy. It is quick enough for each start.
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
        // Damage that only a checksum shows is remembered, so that a start does not overlook it.
        let mark = self.beside("damaged", home);
        let needs_reading = inventory.bytes() <= SMALL_BYTES || mark.exists();
        let depth = if needs_reading {
            Depth::Checksums
        } else {
            least
        };
        match inventory.first_damaged(&self.folder(home), depth) {
            Some(path) => {
                let _ = fs::File::create(mark);
                Err(Unusable::Damaged(path))
            }
            None => {
                let _ = fs::remove_file(mark);
                Ok(())
            }
        }
    }

    /// What the installed package should hold.
    pub(super) fn inventory(&self, home: &Home) -> Result<Inventory, Unusable> {
        if !self.is_installed(home) {
            return Err(Unusable::Missing(self.name));
        }
        let path = self.beside("inventory", home);
        let known = self.built_in_inventory().or_else(|| Inventory::load(&path));
        if let Some(inventory) = known.filter(|inventory| self.has_fingerprint_of(inventory)) {
            return Ok(inventory);
        }
        let inventory = self.take_inventory(&self.folder(home))?;
        // In a folder that cannot be written to, it is taken at each start.
        let _ = inventory.save(&path);
        Ok(inventory)
    }

    /// Has `fill` write the files into a new folder, checks them, and only then replaces what was installed.
    pub(super) fn install_with(
        &self,
        home: &Home,
        fill: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<()> {
        let folder = self.folder(home);
        let fresh = home.package(&format!("{}{UNFINISHED}", self.name));
        let replaced = self.beside("replaced", home);
        for leftover in [&fresh, &replaced] {
            let _ = fs::remove_dir_all(leftover);
        }
        durable::create_folder(&fresh)
            .with_context(|| format!("cannot make {}", fresh.display()))?;
        fill(&fresh)?;
        durable::sync_folders(&fresh)?;
        let Ok(inventory) = self.take_inventory(&fresh) else {
            bail!("its files do not have the expected checksums");
        };
        if folder.exists() {
            durable::rename(&folder, &replaced)
                .with_context(|| format!("cannot replace {}", folder.display()))?;
        }
        if self.built_in_inventory().is_none() {
            inventory.save(&self.beside("inventory", home))?;
        }
        durable::rename(&fresh, &folder)
            .with_context(|| format!("cannot make {}", folder.display()))?;
        let _ = fs::remove_file(self.beside("damaged", home));
        let _ = fs::remove_dir_all(replaced);
        Ok(())
    }

    fn beside(&self, ending: &str, home: &Home) -> PathBuf {
        home.package(&format!("{}.{ending}", self.name))
    }

    fn built_in_inventory(&self) -> Option<Inventory> {
        match self.unpacking {
            Unpacking::Plain => Inventory::of_downloads(self.downloads),
            Unpacking::Keep { .. } | Unpacking::Whisper => None,
        }
    }

    fn has_fingerprint_of(&self, inventory: &Inventory) -> bool {
        match self.pinned {
            Pinned::Unpacked(fingerprint) => inventory.fingerprint() == fingerprint,
            Pinned::Downloads | Pinned::InsideZips(_) => true,
        }
    }

    /// The inventory of a folder that holds what the program pins.
    fn take_inventory(&self, folder: &Path) -> Result<Inventory, Unusable> {
        if let Some(path) = self.first_unlike_its_pin(folder) {
            return Err(Unusable::Damaged(path));
        }
        let inventory = Inventory::take(folder).map_err(|_| Unusable::Damaged(folder.into()))?;
        if self.has_fingerprint_of(&inventory) {
            return Ok(inventory);
        }
        let names: Vec<&str> = inventory.checksums().map(|(name, _)| name).collect();
        match names[..] {
            [only] => Err(Unusable::Damaged(folder.join(only))),
            _ => Err(Unusable::Damaged(folder.into())),
        }
    }

    /// Of the files that are pinned one by one.
    fn first_unlike_its_pin(&self, folder: &Path) -> Option<PathBuf> {
        let Pinned::InsideZips(archives) = self.pinned else {
            return self
                .built_in_inventory()?
                .first_damaged(folder, Depth::Checksums);
        };
        archives.iter().find_map(|(name, pin)| {
            let path = folder.join(name);
            let is_as_pinned = zips::fingerprint(&path).is_ok_and(|found| found == *pin);
            (!is_as_pinned).then_some(path)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::packages::{ALL, BODY, Need};
    use super::*;

    /// Its fingerprint is `sha256sum a b | sha256sum`, where `a` holds "first" and `b` holds "second".
    const PAIR: Package = Package {
        name: "pair",
        need: Need::IfAvailable,
        pinned: Pinned::Unpacked(
            "bee03b6d305e5090127363c0df9cf0ac8679adc9d660bf71b48a1bade93bc88d",
        ),
        ..BODY
    };

    fn write_pair(folder: &Path, second: &str) -> Result<()> {
        fs::create_dir_all(folder)?;
        fs::write(folder.join("a"), "first")?;
        Ok(fs::write(folder.join("b"), second)?)
    }

    #[test]
    fn a_folder_with_no_inventory_is_believed_only_if_it_is_as_pinned() {
        let (_folder, home) = Home::temporary();
        let folder = PAIR.folder(&home);
        assert_eq!(
            PAIR.check(Depth::Sizes, &home),
            Err(Unusable::Missing("pair"))
        );

        write_pair(&folder, "sec").unwrap();
        assert_eq!(
            PAIR.check(Depth::Sizes, &home),
            Err(Unusable::Damaged(folder.clone()))
        );

        write_pair(&folder, "second").unwrap();
        assert_eq!(PAIR.check(Depth::Sizes, &home), Ok(()));

        write_pair(&folder, "sec").unwrap();
        assert_eq!(
            PAIR.check(Depth::Sizes, &home),
            Err(Unusable::Damaged(folder.join("b")))
        );
    }

    /// It needs the packages that set-up has installed.
    #[test]
    #[cfg(unix)]
    fn each_file_of_each_package_is_named_at_the_start_once_it_is_cut_short() {
        let real = Home::find().unwrap();
        for package in ALL
            .iter()
            .filter(|package| package.need == Need::Always || package.is_installed(&real))
        {
            let (_folder, home) = Home::temporary();
            let files = Inventory::take(&package.folder(&real)).unwrap();
            let link = |name: &str| {
                let path = package.folder(&home).join(name);
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                std::os::unix::fs::symlink(package.folder(&real).join(name), path).unwrap();
            };
            files.checksums().for_each(|(name, _)| link(name));
            assert!(!crate::damage::faults(&home).contains_key(package.name));

            for (name, _) in files.checksums() {
                let path = package.folder(&home).join(name);
                let length = path.metadata().unwrap().len();
                fs::remove_file(&path).unwrap();
                fs::File::create(&path)
                    .unwrap()
                    .set_len(length / 2)
                    .unwrap();

                let problem = &crate::damage::faults(&home)[package.name].problem;
                assert_eq!(*problem, format!("{} is damaged", path.display()));

                fs::remove_file(&path).unwrap();
                link(name);
            }
        }
    }

    #[test]
    fn a_replacement_that_fails_leaves_what_was_installed() {
        let (_folder, home) = Home::temporary();
        PAIR.install_with(&home, |folder| write_pair(folder, "second"))
            .unwrap();

        PAIR.install_with(&home, |folder| write_pair(folder, "wrong"))
            .unwrap_err();

        assert_eq!(PAIR.check(Depth::Checksums, &home), Ok(()));
    }

    #[test]
    fn damage_in_a_large_package_needs_a_checksum_to_find_and_is_then_remembered() {
        let (_folder, home) = Home::temporary();
        let large = Package {
            pinned: Pinned::Downloads,
            ..PAIR
        };
        let file = large.folder(&home).join("weights");
        let filled_with = |byte: u8| vec![byte; SMALL_BYTES as usize + 1];
        let install = || {
            large.install_with(&home, |folder| {
                Ok(fs::write(folder.join("weights"), filled_with(1))?)
            })
        };
        install().unwrap();

        fs::write(&file, filled_with(0)).unwrap();

        assert_eq!(large.check(Depth::Sizes, &home), Ok(()));
        assert_eq!(
            large.check(Depth::Checksums, &home),
            Err(Unusable::Damaged(file.clone()))
        );
        assert_eq!(
            large.check(Depth::Sizes, &home),
            Err(Unusable::Damaged(file))
        );
        install().unwrap();
        assert_eq!(large.check(Depth::Checksums, &home), Ok(()));
    }
}
