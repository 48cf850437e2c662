//! Puts a new copy of a package in the data folder, so that no power cut leaves half of one there.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::durable;
use crate::home::Home;
use crate::installed::Sibling;
use crate::packages::Package;

impl Package {
    /// Has `fill` write the files into a new folder, checks them, and only then replaces what was
    /// installed.
    pub(crate) fn install_with(
        &self,
        home: &Home,
        fill: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<()> {
        let folder = self.folder(home);
        let fresh = self.sibling(Sibling::Unfinished, home);
        let replaced = self.sibling(Sibling::Replaced, home);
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

        // The inventory changes while neither folder has the name, so it never describes the wrong one.
        if folder.exists() {
            durable::rename(&folder, &replaced)
                .with_context(|| format!("cannot replace {}", folder.display()))?;
        }
        if self.built_in_inventory().is_none() {
            inventory.save(&self.sibling(Sibling::Inventory, home))?;
        }
        durable::rename(&fresh, &folder)
            .with_context(|| format!("cannot make {}", folder.display()))?;

        let _ = fs::remove_file(self.sibling(Sibling::DamageMark, home));
        let _ = fs::remove_dir_all(replaced);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::fixtures::{PAIR, temporary_home, write_pair};
    use crate::inventory::Depth;

    #[test]
    fn a_replacement_that_fails_leaves_what_was_installed() {
        let (_folder, home) = temporary_home();
        let install = |second| PAIR.install_with(&home, |folder| write_pair(folder, second));
        install("second").unwrap();

        install("wrong").unwrap_err();

        assert_eq!(PAIR.check(Depth::Checksums, &home), Ok(()));
    }
}
