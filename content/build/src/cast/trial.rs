//! Tries each part of a cast recipe, without the slow work of painting and shading it.

use std::path::Path;

use anyhow::{Context, Error, Result, ensure};

use super::base_mesh::FaceFields;
use super::figure::Figure;
use super::look::{Look, Part};
use super::parts::{fit, texture_name};
use super::proxy::Proxy;
use crate::package_folders::PackageFolders;
use crate::paint::colour::parse_hex;

/// Every reason why the person would not build. Each quotes the words at fault in backticks, and
/// gives any advice after a semicolon.
pub fn person_faults(look: &Look, packages: &PackageFolders) -> Vec<Error> {
    let mut faults = Vec::new();
    faults.extend(require_file(&look.skin_path(packages), "skin", &look.skin).err());
    for colour in look.paint.values().chain([&look.tone]) {
        faults.extend(parse_hex(colour).err());
    }
    let figure = match Figure::new(look, packages) {
        Ok(figure) => figure,
        Err(fault) => {
            faults.push(fault);
            return faults;
        }
    };
    for mask in look.paint.keys() {
        faults.extend(require_file(&figure.base.mask_path(mask), "mask", mask).err());
    }
    for part in &look.parts {
        let tried = try_part(part, &figure, packages);
        faults.extend(
            tried
                .with_context(|| format!("the part `{}`", part.from))
                .err(),
        );
    }
    faults
}

fn try_part(part: &Part, figure: &Figure, packages: &PackageFolders) -> Result<()> {
    let folder = part.folder(packages);
    let proxy = Proxy::open(&folder)?;
    fit(part, &proxy, figure, &FaceFields::new())?;
    let texture = texture_name(part, &proxy)?;
    require_file(&folder.join(texture), "texture", texture)?;
    if let Some(colour) = &part.dye {
        parse_hex(colour)?;
    }
    Ok(())
}

fn require_file(path: &Path, kind: &str, name: &str) -> Result<()> {
    ensure!(path.is_file(), "there is no {kind} `{name}`");
    Ok(())
}
