//! A story's cast and set: built from their recipes on first use, and kept by the recipe's fingerprint.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use image::imageops;
use indicatif::ProgressBar;
use nalgebra::Vector3;
use nightcap_content::{Materials, Recipe, Shelf, built_in_stories, repertoire};
use nightcap_drama::{Expression, Face, Stage, Story, set};
use nightcap_xr::model::Model;
use nightcap_xr::{Assets, Font, Moment, Offscreen, Scene, View};
use rayon::prelude::*;

use crate::cache::Slot;
use crate::home::Home;
use crate::production::{Production, compile};
use crate::setup::Depth;
use crate::setup::packages::{BODY, FONT, FONT_FILE, FURNITURE, WARDROBE};
use crate::{checksum, durable};

/// The height of a window's view.
pub const WINDOW_DEGREES: f32 = 52.0;
const KEY_DIGITS: usize = 20;
const PORTRAIT_PIXELS: [u32; 2] = [384, 512];

/// Changes with the recipe, and with the packages that it draws on.
fn key_of(recipe: &Recipe) -> String {
    let sources = [
        &recipe.fingerprint(),
        BODY.name,
        WARDROBE.name,
        FURNITURE.name,
    ]
    .join(" ");
    checksum::of(sources)[..KEY_DIGITS].to_owned()
}

fn slot_of(recipe: &Recipe, home: &Home) -> Slot {
    Slot::new(home, key_of(recipe), "glb")
}

/// The recipe's glTF file. It is built if the cache does not have it whole.
fn built(recipe: &Recipe, home: &Home) -> Result<Vec<u8>> {
    let slot = slot_of(recipe, home);
    if let Some(bytes) = slot.read() {
        return Ok(bytes);
    }
    // What is built from a damaged mesh would stay in the cache after the mesh was mended.
    let materials = Materials {
        body: BODY.require_to(Depth::Checksums, home)?,
        wardrobe: WARDROBE.require_to(Depth::Checksums, home)?,
        furniture: FURNITURE.require_to(Depth::Checksums, home)?,
    };
    eprintln!("building {}", recipe.name());
    let spinner = ProgressBar::new_spinner();
    spinner.enable_steady_tick(std::time::Duration::from_millis(120));
    let bytes = recipe.build(&materials);
    spinner.finish_and_clear();
    let bytes = bytes?;
    slot.write(&bytes)?;
    Ok(bytes)
}

/// The set, the visitor's hands, and each of the cast.
fn recipes_in_order(shelf: &Shelf, story: &Story) -> Result<Vec<Recipe>> {
    let recipes = shelf.recipes(story)?;
    Ok([recipes.set, recipes.hands]
        .into_iter()
        .chain(recipes.cast)
        .collect())
}

/// Fills the cache for the built-in stories.
pub fn build_built_in(home: &Home) -> Result<()> {
    for name in built_in_stories() {
        let shelf = Shelf::open(name)?;
        let story = compile(&shelf)?;
        let is_new = slot_of(&shelf.set_recipe()?, home).read().is_none();
        for recipe in recipes_in_order(&shelf, &story)? {
            built(&recipe, home)?;
        }
        // This fills the cache of the examples' embeddings.
        crate::understanding::interpreter(&story, home)?;
        // This takes the set's photograph of the cast. Without Vulkan, that waits for the first picture.
        if is_new {
            let _ = assets(&Production::of(shelf, home)?, home);
        }
    }
    Ok(())
}

/// The captions' font.
pub fn font(home: &Home) -> Result<Font> {
    let path = FONT.require(home)?.join(FONT_FILE);
    let font = std::fs::read(&path)
        .map_err(Into::into)
        .and_then(|bytes| Font::new(&bytes));
    font.with_context(|| format!("cannot read {}", path.display()))
}

/// All that is needed to draw a story.
pub fn assets(production: &Production, home: &Home) -> Result<Arc<Assets>> {
    assets_with(font(home)?, production, home)
}

/// Like [`assets`], with the font given.
pub fn assets_with(font: Font, production: &Production, home: &Home) -> Result<Arc<Assets>> {
    let recipes = recipes_in_order(&production.shelf, &production.story)?;
    let files: Vec<Vec<u8>> = recipes
        .iter()
        .map(|recipe| built(recipe, home))
        .collect::<Result<_>>()?;
    let mut models: Vec<Model> = files
        .into_par_iter()
        .map(|bytes| Model::from_glb(&bytes))
        .collect::<Result<_>>()?;
    let set = models.remove(0);
    let hands = models.remove(0);
    let mut assets = Arc::new(Assets {
        set,
        hands,
        cast: models,
        repertoire: repertoire()?,
        font,
    });
    if let Some(index) = assets.set.lighting.portrait {
        let keys: String = recipes.iter().map(key_of).collect();
        let slot = Slot::new(home, &checksum::of(keys)[..KEY_DIGITS], "png");
        let portrait = portrait(&slot, &assets, production)?;
        Arc::get_mut(&mut assets)
            .context("the assets are still in use")?
            .set
            .images[index] = portrait;
    }
    Ok(assets)
}

fn portrait(
    slot: &Slot,
    assets: &Arc<Assets>,
    production: &Production,
) -> Result<image::RgbaImage> {
    if let Some(bytes) = slot.read() {
        return Ok(image::load_from_memory(&bytes)?.into_rgba8());
    }
    let portrait = photograph_cast(assets, production)?;
    slot.write(&png(portrait.clone())?)?;
    Ok(portrait)
}

/// Writes a PNG file.
pub fn save_picture(path: &Path, picture: image::RgbaImage) -> Result<()> {
    durable::write(path, &png(picture)?)
}

fn png(picture: image::RgbaImage) -> Result<Vec<u8>> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::DynamicImage::from(picture)
        .into_rgb8()
        .write_to(&mut bytes, image::ImageFormat::Png)?;
    Ok(bytes.into_inner())
}

/// The first two of the cast, side by side and smiling, in black and white.
fn photograph_cast(assets: &Arc<Assets>, production: &Production) -> Result<image::RgbaImage> {
    let story = &*production.story;
    let mut stage: Stage = production.visit(&Default::default())?.stage().clone();
    let middle = story.set.living_room().centre() - set::forward(0.0) * 0.8;
    for (index, body) in stage.bodies.iter_mut().enumerate() {
        let side = index as f32 - 0.5;
        (body.position, body.heading) = (
            middle + nalgebra::Vector2::x() * side * if index < 2 { 0.33 } else { 3.0 },
            -side * 0.9,
        );
        (body.face, body.gaze) = (
            Face::of(Expression::Smile),
            nightcap_drama::Gaze::At(nightcap_drama::Entity::Visitor),
        );
    }
    stage.visitor.head = [middle.x, 1.6, middle.y + 1.5].into();
    let mut scene = Scene::new(assets.clone(), story, &stage)?;
    scene.update(&Moment {
        story,
        stage: &stage,
        time: 0.0,
        tension: 0.0,
        lines: &|line| production.line(line),
        hands: &[None; 2],
        grasp: None,
        scale: 1.0,
    });
    let view = View::looking(
        stage.visitor.head,
        Vector3::new(0.0, -0.1, -1.0),
        34.0,
        0.75,
    );
    let photograph =
        Offscreen::new(assets, PORTRAIT_PIXELS, false)?.photograph(&scene.picture, &[view])?;
    Ok(
        image::DynamicImage::from(imageops::brighten(&imageops::grayscale(&photograph), 25))
            .into_rgba8(),
    )
}
