//! Keeps what recipes build in the cache, under keys that change with all that went into it.

use std::time::Duration;

use anyhow::Result;
use indicatif::ProgressBar;
use nightcap_build::PackageFolders;
use nightcap_setup::cache::Slot;
use nightcap_setup::home::Home;
use nightcap_setup::packages::{BODY, FURNITURE, WARDROBE};
use nightcap_setup::{Depth, checksum};

use crate::recipes::{Recipe, Recipes};

const KEY_DIGITS: usize = 20;
const SPINNER_TICK: Duration = Duration::from_millis(120);

/// The recipe's glTF file. It is built if the cache does not have it whole.
pub(super) fn read_or_build(recipe: &Recipe, home: &Home) -> Result<Vec<u8>> {
    let slot = model_slot(recipe, home);
    if let Some(bytes) = slot.read() {
        return Ok(bytes);
    }
    // What is built from a damaged mesh would stay in the cache after the mesh was mended.
    let packages = PackageFolders {
        body: BODY.require_to(Depth::Checksums, home)?,
        wardrobe: WARDROBE.require_to(Depth::Checksums, home)?,
        furniture: FURNITURE.require_to(Depth::Checksums, home)?,
    };
    eprintln!("building {}", recipe.name());
    let spinner = ProgressBar::new_spinner();
    spinner.enable_steady_tick(SPINNER_TICK);
    let built = recipe.build(&packages);
    spinner.finish_and_clear();
    let bytes = built?;
    slot.write(&bytes)?;
    Ok(bytes)
}

pub(super) fn is_built(recipe: &Recipe, home: &Home) -> bool {
    model_slot(recipe, home).read().is_some()
}

/// Where the portrait of this cast in this set is kept.
pub(super) fn portrait_slot(recipes: &Recipes, home: &Home) -> Slot {
    let keys: String = recipes.iter().map(model_key).collect();
    Slot::new(home, short_checksum(&keys), "png")
}

fn model_slot(recipe: &Recipe, home: &Home) -> Slot {
    Slot::new(home, model_key(recipe), "glb")
}

/// Changes with the recipe, and with the packages that it draws on.
fn model_key(recipe: &Recipe) -> String {
    let fingerprint = recipe.fingerprint();
    let sources = [&fingerprint, BODY.name, WARDROBE.name, FURNITURE.name];
    short_checksum(&sources.join(" "))
}

fn short_checksum(text: &str) -> String {
    checksum::of(text)[..KEY_DIGITS].to_owned()
}
