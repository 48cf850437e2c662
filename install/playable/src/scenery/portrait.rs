//! The photograph of the cast that a set may have on show: the first two of them, side by side and
//! smiling, in black and white.

use std::sync::Arc;

use anyhow::Result;
use image::{DynamicImage, RgbaImage, imageops};
use nalgebra::{Point3, Vector2, Vector3};
use nightcap_drama::{Entity, Expression, Face, Gaze, Options, Stage, Story, set};
use nightcap_setup::cache::Slot;
use nightcap_xr::{Assets, Moment, Offscreen, PerSide, Scene, View};

use super::png;
use crate::story::PlayableStory;

const SIZE_PIXELS: [u32; 2] = [384, 512];
const ASPECT: f32 = SIZE_PIXELS[0] as f32 / SIZE_PIXELS[1] as f32;
const VIEW_DEGREES: f32 = 34.0;
const CAMERA_HEIGHT_METRES: f32 = 1.6;
const CAMERA_DISTANCE_METRES: f32 = 1.5;
/// How far behind the middle of the room the couple stand.
const SETBACK_METRES: f32 = 0.8;
const COUPLE_SPACING_METRES: f32 = 0.33;
/// Puts the rest of the cast out of the frame.
const OTHERS_SPACING_METRES: f32 = 3.0;
/// The angle between the couple, who turn toward each other.
const TURN_RADIANS: f32 = 0.9;
/// Added to each pixel, out of 255.
const BRIGHTENING: i32 = 25;

/// The portrait in this slot of the cache. It is taken if the cache does not have it.
pub(super) fn read_or_take(
    slot: &Slot,
    assets: &Arc<Assets>,
    playable: &PlayableStory,
) -> Result<RgbaImage> {
    if let Some(bytes) = slot.read() {
        return Ok(image::load_from_memory(&bytes)?.into_rgba8());
    }
    let portrait = take(assets, playable)?;
    slot.write(&png::encode(portrait.clone())?)?;
    Ok(portrait)
}

fn take(assets: &Arc<Assets>, playable: &PlayableStory) -> Result<RgbaImage> {
    let story = &*playable.story;
    let mut stage = playable.visit(&Options::default())?.stage().clone();
    pose(&mut stage, story);
    let mut scene = Scene::new(assets.clone(), story, &stage)?;
    scene.update(&Moment {
        story,
        stage: &stage,
        time: 0.0,
        tension: 0.0,
        lines: &|line| playable.line(line),
        hands: &PerSide::both(None),
        grasp: None,
        scale: 1.0,
    });
    let slightly_down = Vector3::new(0.0, -0.1, -1.0);
    let view = View::looking(stage.visitor.head, slightly_down, VIEW_DEGREES, ASPECT);
    let mut offscreen = Offscreen::for_stills(assets, SIZE_PIXELS)?;
    let photograph = offscreen.photograph(&scene.picture, &[view])?;
    let grey = imageops::brighten(&imageops::grayscale(&photograph), BRIGHTENING);
    Ok(DynamicImage::from(grey).into_rgba8())
}

/// Lines the cast up before the visitor, whose head is the camera.
fn pose(stage: &mut Stage, story: &Story) {
    let middle = story.set.living_room().centre() - set::forward(0.0) * SETBACK_METRES;
    for (index, body) in stage.bodies.iter_mut().enumerate() {
        let place_in_row = index as f32 - 0.5;
        let spacing = if index < 2 {
            COUPLE_SPACING_METRES
        } else {
            OTHERS_SPACING_METRES
        };
        body.position = middle + Vector2::x() * place_in_row * spacing;
        body.heading = -place_in_row * TURN_RADIANS;
        body.face = Face::of(Expression::Smile);
        body.gaze = Gaze::At(Entity::Visitor);
    }
    let camera_z = middle.y + CAMERA_DISTANCE_METRES;
    stage.visitor.head = Point3::new(middle.x, CAMERA_HEIGHT_METRES, camera_z);
}
