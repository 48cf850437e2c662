//! What a frame costs: the story, the animation and the recording of commands, with all the cast in view.
//! Each built-in story is measured, and the headline figures are the worst of them.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::time::{Duration, Instant};

use anyhow::Result;
use nightcap_content::built_in_stories;
use nightcap_drama::{Entity, Options};
use nightcap_xr::{Offscreen, Scene, View};
use serde_json::{Map, Value, json};

use super::quantile;
use crate::captions::{Captions, Lettering};
use crate::home::Home;
use crate::production::Production;
use crate::scenery::{WINDOW_DEGREES, assets};

const SIZE: [u32; 2] = [960, 540];
/// Story steps before measuring, and frames measured: one for each step after that.
const WARM_UP: usize = 1500;
const FRAMES: usize = 200;

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promise.
        unsafe { System.realloc(pointer, layout, size) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

pub fn measure(home: &Home) -> Result<Value> {
    let stories = built_in_stories()
        .into_iter()
        .map(|name| Ok((name.to_owned(), measure_story(name, home)?)));
    let stories: Map<String, Value> = stories.collect::<Result<_>>()?;
    let mut figures = Map::from_iter([(
        "device".to_owned(),
        json!(nightcap_xr::describe_vulkan()?.0),
    )]);
    for name in stories
        .values()
        .flat_map(Value::as_object)
        .flat_map(Map::keys)
    {
        let worst = stories.values().map(|story| &story[name]).max_by(|a, b| {
            a.as_f64()
                .unwrap_or(0.0)
                .total_cmp(&b.as_f64().unwrap_or(0.0))
        });
        figures.insert(name.clone(), worst.cloned().unwrap_or_default());
    }
    figures.extend(stories);
    Ok(figures.into())
}

fn measure_story(name: &str, home: &Home) -> Result<Value> {
    let opened = Instant::now();
    let production = Production::open(name, home)?;
    let (assets, story, mut visit) = (
        assets(&production, home)?,
        &production.story,
        production.visit(&Options::default())?,
    );
    let (mut scene, mut offscreen) = (
        Scene::new(assets.clone(), story, visit.stage())?,
        Offscreen::new(&assets, SIZE, true)?,
    );
    let (mut captions, mut events, mut first_picture) = (Captions::default(), Vec::new(), None);
    let [mut cpu, mut gpu, mut whole, mut shrinking] = [(); 4].map(|()| Vec::with_capacity(FRAMES));
    let (mut allocations, mut draws, mut triangles, aspect) =
        (0, 0, 0, SIZE[0] as f32 / SIZE[1] as f32);
    let mut whole_triangles = 0;
    let (corner, milliseconds) = (
        story.set.living_room().grown(-0.5).max(),
        |time: Duration| time.as_secs_f64() * 1000.0,
    );
    for step in 0..WARM_UP + FRAMES {
        let started = Instant::now();
        visit.step([], &mut events);
        events
            .drain(..)
            .for_each(|event| captions.note(&event, &visit));
        let allocated = ALLOCATIONS.get();
        production.moment(&visit, visit.now().seconds(), |moment| {
            scene.update(&moment)
        });
        scene.picture.overlay.begin_flat(aspect);
        captions.draw(&mut scene.picture.overlay, &visit, Lettering::USUAL);
        if (1..WARM_UP - 5).contains(&step) {
            continue;
        }
        let (eye, prepared) = (
            nalgebra::Point3::new(corner.x, 1.6, corner.y),
            started.elapsed(),
        );
        let gaze = story
            .character_ids()
            .map(|id| (visit.stage().focus(story, Entity::Character(id)) - eye).normalize())
            .sum();
        let cost = offscreen.draw(
            &scene.picture,
            View::looking(eye, gaze, WINDOW_DEGREES, aspect),
        )?;
        first_picture.get_or_insert_with(|| milliseconds(opened.elapsed()).round());
        if step >= WARM_UP {
            (allocations, draws, triangles) = (
                allocations + ALLOCATIONS.get() - allocated,
                draws.max(cost.draws),
                triangles.max(cost.triangles),
            );
            whole_triangles = whole_triangles.max(cost.whole_triangles);
            cpu.push(milliseconds(prepared + cost.recording));
            gpu.extend(cost.drawing.map(milliseconds));
            shrinking.push(f64::from(1.0 / cost.scale));
            whole.push(milliseconds(started.elapsed()));
        }
    }
    let is_software = nightcap_xr::describe_vulkan()?.1;
    Ok(json!({
        "cpu_ms_median": quantile(&cpu, 0.5),
        "cpu_ms_p99": quantile(&cpu, 0.99),
        "gpu_ms_median": quantile(&gpu, 0.5).filter(|_| !is_software),
        "whole_frame_ms_median": quantile(&whole, 0.5),
        "scene_enlarged_by": quantile(&shrinking, 0.5),
        "first_picture_ms": first_picture,
        "draws": draws,
        "triangles": triangles,
        "triangles_on_gpu": whole_triangles,
        "allocations_per_frame": allocations as f64 / FRAMES as f64,
    }))
}
