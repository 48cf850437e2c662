//! Tries each part of a cast recipe, without the slow work of painting and shading it.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Error, Result, ensure};

use super::{Figure, Look, Part, Proxy};
use crate::paint::hex;
use crate::recipes::Materials;

/// Every reason why the person would not build.
pub(crate) fn faults(look: &Look, materials: &Materials) -> Vec<Error> {
    let skin = materials.wardrobe.join("skins").join(&look.skin);
    let mut results = vec![exists(&skin, "skin", &look.skin)];
    results.extend(
        look.paint
            .values()
            .chain([&look.tone])
            .map(|colour| hex(colour).map(drop)),
    );
    match Figure::new(look, materials) {
        Ok(figure) => {
            results.extend(
                look.paint
                    .keys()
                    .map(|mask| exists(&figure.base.mask(mask), "mask", mask)),
            );
            for part in &look.parts {
                let fitted = try_part(&figure, part, materials);
                results.push(fitted.with_context(|| format!("the part `{}`", part.from)));
            }
        }
        Err(error) => results.push(Err(error)),
    }
    results.into_iter().filter_map(Result::err).collect()
}

fn try_part(figure: &Figure, part: &Part, materials: &Materials) -> Result<()> {
    let folder = materials.wardrobe.join("proxies").join(&part.from);
    let proxy = Proxy::open(&folder)?;
    figure.part(part, &proxy, &BTreeMap::new(), 0)?;
    let texture = part
        .texture
        .as_deref()
        .or(proxy.texture())
        .context("it has no texture")?;
    exists(&folder.join(texture), "texture", texture)?;
    part.dye.iter().try_for_each(|dye| hex(dye).map(drop))
}

fn exists(path: &Path, kind: &str, name: &str) -> Result<()> {
    ensure!(path.is_file(), "there is no {kind} `{name}`");
    Ok(())
}
