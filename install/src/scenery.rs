//! A story's cast and set: built from their recipes on first use, and kept by the recipe's fingerprint.

use std::path::{Path, PathBuf};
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
use sha2::{Digest, Sha256};

use crate::durable;
use crate::home::Home;
use crate::production::{Production, compile};
use crate::setup::packages::{BODY, FONT, FURNITURE, WARDROBE};

/// The height of a window's view.
pub const WINDOW_DEGREES: f32 = 52.0;
const PORTRAIT_PIXELS: [u32; 2] = [384, 512];

fn place_of(recipe: &Recipe, home: &Home) -> Result<PathBuf> {
    let key = Sha256::digest([&recipe.fingerprint(), BODY.name, WARDROBE.name, FURNITURE.name].join(" "));
    Ok(home.cache()?.join(format!("{key:.20x}.glb")))
}

fn built(recipe: &Recipe, home: &Home) -> Result<PathBuf> {
    let path = place_of(recipe, home)?;
    if !path.is_file() {
        let materials = Materials {
            body: BODY.require(home)?,
            wardrobe: WARDROBE.require(home)?,
            furniture: FURNITURE.require(home)?,
        };
        eprintln!("building {}", recipe.name());
        let spinner = ProgressBar::new_spinner();
        spinner.enable_steady_tick(std::time::Duration::from_millis(120));
        let bytes = recipe.build(&materials);
        spinner.finish_and_clear();
        durable::write(&path, &bytes?)?;
    }
    Ok(path)
}

/// The files of the set, the visitor's hands, and each of the cast.
fn files(shelf: &Shelf, story: &Story, home: &Home) -> Result<Vec<PathBuf>> {
    let recipes = shelf.recipes(story)?;
    [&recipes.set, &recipes.hands]
        .into_iter()
        .chain(&recipes.cast)
        .map(|recipe| built(recipe, home))
        .collect()
}

pub fn build_built_in(home: &Home) -> Result<()> {
    for name in built_in_stories() {
        let shelf = Shelf::open(name)?;
        let story = compile(&shelf)?;
        let is_new = !place_of(&shelf.recipes(&story)?.set, home)?.is_file();
        files(&shelf, &story, home)?;
        // This fills the cache of the examples' embeddings.
        crate::production::understander(&story, home);
        // This takes the set's photograph of the cast. Without Vulkan, that waits for the first picture.
        if is_new {
            let _ = assets(&Production::of(shelf, home)?, home);
        }
    }
    Ok(())
}

pub fn assets(production: &Production, home: &Home) -> Result<Arc<Assets>> {
    let paths = files(&production.shelf, &production.story, home)?;
    let load = |path: &PathBuf| {
        let model = std::fs::read(path).map_err(Into::into).and_then(|bytes| Model::from_glb(&bytes));
        model.with_context(|| format!("{} is damaged; delete it, and it will be built again", path.display()))
    };
    let mut models: Vec<Model> = paths.par_iter().map(load).collect::<Result<_>>()?;
    let (set, hands) = (models.remove(0), models.remove(0));
    let font = Font::new(&std::fs::read(FONT.require(home)?.join("Inter_500Medium.ttf"))?)?;
    let mut assets = Arc::new(Assets { set, hands, cast: models, repertoire: repertoire()?, font });
    if let Some(index) = assets.set.lighting.portrait {
        let stems: Vec<_> = paths.iter().filter_map(|path| path.file_stem()?.to_str()?.get(..8)).collect();
        let path = home.cache()?.join(format!("{}.png", stems.join("-")));
        let portrait = match image::open(&path) {
            Ok(saved) => saved.into_rgba8(),
            Err(_) => {
                let portrait = photograph_cast(&assets, production)?;
                save_picture(&path, portrait.clone())?;
                portrait
            }
        };
        Arc::get_mut(&mut assets).context("the assets are still in use")?.set.images[index] = portrait;
    }
    Ok(assets)
}

pub fn save_picture(path: &Path, picture: image::RgbaImage) -> Result<()> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::DynamicImage::from(picture).into_rgb8().write_to(&mut bytes, image::ImageFormat::Png)?;
    durable::write(path, bytes.get_ref())
}

/// The first two of the cast, side by side and smiling, in black and white.
fn photograph_cast(assets: &Arc<Assets>, production: &Production) -> Result<image::RgbaImage> {
    let story = &*production.story;
    let mut stage: Stage = production.visit(&Default::default())?.stage().clone();
    let middle = story.set.living_room().centre() - set::forward(0.0) * 0.8;
    for (index, body) in stage.bodies.iter_mut().enumerate() {
        let side = index as f32 - 0.5;
        (body.position, body.heading) =
            (middle + nalgebra::Vector2::x() * side * if index < 2 { 0.33 } else { 3.0 }, -side * 0.9);
        (body.face, body.gaze) =
            (Face::of(Expression::Smile), nightcap_drama::Gaze::At(nightcap_drama::Entity::Visitor));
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
    let view = View::looking(stage.visitor.head, Vector3::new(0.0, -0.1, -1.0), 34.0, 0.75);
    let photograph = Offscreen::new(assets, PORTRAIT_PIXELS, false)?.photograph(&scene.picture, &[view])?;
    Ok(image::DynamicImage::from(imageops::brighten(&imageops::grayscale(&photograph), 25)).into_rgba8())
}
