//! Gathers all that the renderer needs to draw a story.

use std::sync::Arc;

use anyhow::{Context, Result};
use nightcap_library::{StoryFiles, built_in_stories};
use nightcap_model::Model;
use nightcap_setup::home::Home;
use nightcap_setup::packages::{FONT, FONT_FILE};
use nightcap_xr::{Assets, Font};
use rayon::prelude::*;

use super::{model_cache, portrait};
use crate::compiling::compile;
use crate::recipes::{Recipes, recipes, repertoire};
use crate::story::PlayableStory;
use crate::understanding;

/// The captions' font.
pub fn font(home: &Home) -> Result<Font> {
    let path = FONT.require(home)?.join(FONT_FILE);
    let cannot_read = || format!("cannot read {}", path.display());
    let bytes = std::fs::read(&path).with_context(cannot_read)?;
    Font::new(&bytes).with_context(cannot_read)
}

/// All that is needed to draw a story. Models that the cache lacks are built, which takes a while.
pub fn assets(playable: &PlayableStory, home: &Home) -> Result<Arc<Assets>> {
    assets_with(font(home)?, playable, home)
}

/// Like [`assets()`], with the font given.
pub fn assets_with(font: Font, playable: &PlayableStory, home: &Home) -> Result<Arc<Assets>> {
    let recipes = recipes(&playable.story_files, &playable.story)?;
    let mut models = load_models(&recipes, home)?;
    let set = models.remove(0);
    let hands = models.remove(0);
    let mut assets = Arc::new(Assets {
        set,
        hands,
        cast: models,
        repertoire: repertoire()?,
        font,
    });
    if let Some(image) = assets.set.lighting.portrait {
        let slot = model_cache::portrait_slot(&recipes, home);
        let portrait = portrait::read_or_take(&slot, &assets, playable)?;
        let assets = Arc::get_mut(&mut assets).context("the assets are still in use")?;
        assets.set.images[image] = portrait;
    }
    Ok(assets)
}

/// The models, in the order of [`Recipes::iter`].
fn load_models(recipes: &Recipes, home: &Home) -> Result<Vec<Model>> {
    let files: Vec<Vec<u8>> = recipes
        .iter()
        .map(|recipe| model_cache::read_or_build(recipe, home))
        .collect::<Result<_>>()?;
    files
        .into_par_iter()
        .map(|bytes| nightcap_xr::read_glb(&bytes))
        .collect()
}

/// Fills the cache for the built-in stories, so that they start at once.
pub fn build_built_in(home: &Home) -> Result<()> {
    for name in built_in_stories() {
        let story_files = StoryFiles::open(name)?;
        let story = compile(&story_files)?;
        let recipes = recipes(&story_files, &story)?;
        let is_set_new = !model_cache::is_built(&recipes.set, home);
        for recipe in recipes.iter() {
            model_cache::read_or_build(recipe, home)?;
        }
        // This fills the cache of the examples' embeddings.
        understanding::interpreter(&story, home)?;
        if is_set_new {
            // This takes the portrait of the cast. Without Vulkan, that waits for the first picture.
            let _ = assets(&PlayableStory::of(story_files, home)?, home);
        }
    }
    Ok(())
}
