//! Installs packages from a bundle.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::layout::{self, CHECKSUMS, FORMAT, Listed, MANIFEST};
use crate::home::{Home, PACKAGES_FOLDER};
use crate::installing::unusable;
use crate::lock::SetupLock;
use crate::packages::{ALL, Need, Package};
use crate::{checksum, durable};

const DAMAGED: &str = "the bundle is damaged; copy it again";

/// Installs the packages that are missing or damaged.
pub(crate) fn install(bundle: &Path, home: &Home) -> Result<()> {
    check_format(bundle)?;
    let checksums = read_text(bundle, CHECKSUMS)?;
    let listing = layout::files_by_package(&checksums)
        .with_context(|| format!("{DAMAGED}: {CHECKSUMS} cannot be read"))?;

    let _lock = SetupLock::take(home)?;
    for package in unusable(ALL, home) {
        let name = package.name;
        let Some(files) = listing.get(name) else {
            do_without(package, home)?;
            continue;
        };
        let source = bundle.join(PACKAGES_FOLDER).join(name);
        package
            .install_with(home, |folder| copy(files, &source, folder))
            .with_context(|| format!("could not install {name} from the bundle"))?;
        eprintln!("installed {name}");
    }
    Ok(())
}

fn check_format(bundle: &Path) -> Result<()> {
    let manifest = read_text(bundle, MANIFEST)?;
    let format = layout::format_of(&manifest)
        .with_context(|| format!("{DAMAGED}: {MANIFEST} gives no format"))?;
    ensure!(
        format == FORMAT,
        "this program reads bundles of format {FORMAT}; update Nightcap"
    );
    Ok(())
}

fn read_text(bundle: &Path, name: &str) -> Result<String> {
    fs::read_to_string(bundle.join(name))
        .with_context(|| format!("the bundle has no {name}; copy it again, whole"))
}

/// For a package that the bundle lacks. It fails if the package is required.
fn do_without(package: &Package, home: &Home) -> Result<()> {
    let name = package.name;
    ensure!(
        package.need != Need::Always,
        "the bundle lacks {name}; make it again with this version of Nightcap"
    );
    if package.is_installed(home) {
        eprintln!("note: {name} is damaged, and the bundle lacks it. Nightcap plays without it.");
    }
    Ok(())
}

fn copy(files: &[Listed], from: &Path, to: &Path) -> Result<()> {
    for Listed { file, sha256 } in files {
        let source = from.join(file);
        checksum::verify(&source, Some(sha256)).context(DAMAGED)?;
        durable::write_part(&to.join(file), File::open(&source)?)?;
    }
    Ok(())
}
