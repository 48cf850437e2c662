//! `bench frame`: what a frame costs in story, animation and drawing, with all the cast in view.
//!
//! Each built-in story is measured, and the headline figures are the worst of them.

use std::time::{Duration, Instant};

use anyhow::Result;
use nalgebra::Point3;
use nightcap_drama::{Entity, Event, Options, Visit};
use nightcap_library::built_in_stories;
use nightcap_playable::captions::{Captions, Lettering};
use nightcap_playable::scenery::{WINDOW_DEGREES, assets};
use nightcap_playable::statistics::quantile;
use nightcap_playable::story::PlayableStory;
use nightcap_setup::home::Home;
use nightcap_xr::{FrameCost, Offscreen, Scene, View, describe_vulkan};
use serde_json::{Map, Value, json};

use crate::allocations::AllocationCounter;

const PIXELS: [u32; 2] = [960, 540];
const ASPECT: f32 = PIXELS[0] as f32 / PIXELS[1] as f32;
/// The story takes this many steps before any is measured, so that it is well under way.
const WARM_UP_STEPS: usize = 1500;
/// The last of those steps are drawn too, so that the renderer's buffers have grown.
const WARM_UP_FRAMES: usize = 5;
/// Each has one step of the story.
const MEASURED_FRAMES: usize = 200;
/// The camera stands this far inside a corner of the living room.
const CORNER_INSET_METRES: f32 = 0.5;
const EYE_HEIGHT_METRES: f32 = 1.6;

/// The device's name, the worst of each figure, and each story's own figures under its name.
pub fn measure(home: &Home) -> Result<Value> {
    let mut stories = Map::new();
    for name in built_in_stories() {
        stories.insert(name.to_owned(), measure_story(name, home)?);
    }
    let mut figures = Map::new();
    figures.insert("device".to_owned(), describe_vulkan()?.name.into());
    figures.extend(worst_figures(&stories));
    figures.extend(stories);
    Ok(figures.into())
}

/// For each figure, the highest of any story.
fn worst_figures(stories: &Map<String, Value>) -> Map<String, Value> {
    let number = |figure: &Value| figure.as_f64().unwrap_or(0.0);
    let mut worst = Map::new();
    for (name, figure) in stories.values().filter_map(Value::as_object).flatten() {
        if worst
            .get(name)
            .is_none_or(|known| number(figure) >= number(known))
        {
            worst.insert(name.clone(), figure.clone());
        }
    }
    worst
}

fn measure_story(name: &str, home: &Home) -> Result<Value> {
    let opened = Instant::now();
    let playable = PlayableStory::open(name, home)?;
    let mut frame_loop = FrameLoop::new(&playable, home)?;
    frame_loop.frame()?;
    let until_first_picture = opened.elapsed();

    for _ in 1..WARM_UP_STEPS - WARM_UP_FRAMES {
        frame_loop.step_story();
        frame_loop.animate();
    }
    for _ in 0..WARM_UP_FRAMES {
        frame_loop.frame()?;
    }
    let frames: Vec<Frame> = (0..MEASURED_FRAMES)
        .map(|_| frame_loop.frame())
        .collect::<Result<_>>()?;
    figures_of(&frames, until_first_picture)
}

fn figures_of(frames: &[Frame], until_first_picture: Duration) -> Result<Value> {
    let mut cpu = Vec::new();
    let mut gpu = Vec::new();
    let mut whole = Vec::new();
    let mut enlargement = Vec::new();
    for frame in frames {
        cpu.push(milliseconds(frame.preparing + frame.cost.recording));
        gpu.extend(frame.cost.drawing.map(milliseconds));
        whole.push(milliseconds(frame.whole));
        enlargement.push(f64::from(1.0 / frame.cost.scale));
    }
    let most = |count: fn(&FrameCost) -> usize| frames.iter().map(|frame| count(&frame.cost)).max();
    let allocations: u64 = frames.iter().map(|frame| frame.allocations).sum();
    let has_gpu = !describe_vulkan()?.is_software;
    Ok(json!({
        "cpu_ms_median": quantile(&cpu, 0.5),
        "cpu_ms_p99": quantile(&cpu, 0.99),
        "gpu_ms_median": quantile(&gpu, 0.5).filter(|_| has_gpu),
        "whole_frame_ms_median": quantile(&whole, 0.5),
        "scene_enlarged_by": quantile(&enlargement, 0.5),
        "first_picture_ms": milliseconds(until_first_picture).round(),
        "draws": most(|cost| cost.draws),
        "triangles": most(|cost| cost.triangles),
        "triangles_on_gpu": most(|cost| cost.whole_triangles),
        "allocations_per_frame": allocations as f64 / frames.len() as f64,
    }))
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

/// What one frame took.
struct Frame {
    /// The story's step, the animation and the captions.
    preparing: Duration,
    cost: FrameCost,
    /// From the story's step until the device had finished.
    whole: Duration,
    /// In animating and drawing. Those of the story's step are left out.
    allocations: u64,
}

/// A visit with a silent visitor, drawn as a window would draw it.
struct FrameLoop<'a> {
    playable: &'a PlayableStory,
    visit: Visit,
    scene: Scene,
    offscreen: Offscreen,
    captions: Captions,
    /// Kept between steps, as a player keeps its own.
    events: Vec<Event>,
    allocations: AllocationCounter,
}

impl<'a> FrameLoop<'a> {
    fn new(playable: &'a PlayableStory, home: &Home) -> Result<FrameLoop<'a>> {
        let assets = assets(playable, home)?;
        let visit = playable.visit(&Options::default())?;
        Ok(FrameLoop {
            playable,
            scene: Scene::new(assets.clone(), &playable.story, visit.stage())?,
            offscreen: Offscreen::like_a_window(&assets, PIXELS)?,
            visit,
            captions: Captions::default(),
            events: Vec::new(),
            allocations: AllocationCounter::start(),
        })
    }

    fn frame(&mut self) -> Result<Frame> {
        let started = Instant::now();
        self.step_story();
        let allocations_before = self.allocations.reading();
        self.animate();
        let preparing = started.elapsed();
        let view = self.view_of_the_cast();
        let cost = self.offscreen.draw(&self.scene.picture, view)?;
        Ok(Frame {
            preparing,
            cost,
            whole: started.elapsed(),
            allocations: self.allocations.reading() - allocations_before,
        })
    }

    fn step_story(&mut self) {
        self.visit.step([], &mut self.events);
        for event in self.events.drain(..) {
            self.captions.note(&event, &self.visit);
        }
    }

    fn animate(&mut self) {
        let visit = &self.visit;
        let now = visit.now().seconds();
        let scene = &mut self.scene;
        self.playable
            .moment(visit, now, |moment| scene.update(&moment));
        let overlay = &mut scene.picture.overlay;
        overlay.begin_flat(ASPECT);
        self.captions.draw(overlay, visit, Lettering::USUAL);
    }

    /// From a corner of the room, toward the middle of the characters.
    fn view_of_the_cast(&self) -> View {
        let story = &self.playable.story;
        let corner = story.set.living_room().grown(-CORNER_INSET_METRES).max();
        let eye = Point3::new(corner.x, EYE_HEIGHT_METRES, corner.y);
        let gaze = story
            .character_ids()
            .map(|id| self.visit.stage().focus(story, Entity::Character(id)))
            .map(|face| (face - eye).normalize())
            .sum();
        View::looking(eye, gaze, WINDOW_DEGREES, ASPECT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_headline_figure_is_that_of_the_story_that_does_worst_in_it() {
        let stories = json!({
            "one": { "draws": 9, "cpu_ms": 1.5, "gpu_ms": null },
            "two": { "draws": 7, "cpu_ms": 2.5, "gpu_ms": null },
        });
        let worst = Value::from(worst_figures(stories.as_object().unwrap()));
        assert_eq!(worst, json!({ "draws": 9, "cpu_ms": 2.5, "gpu_ms": null }));
    }
}
