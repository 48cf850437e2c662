//! How well the bodies act, and how well the visitor's gestures are read. Neither depends on the machine's speed.

use std::collections::BTreeMap;

use anyhow::Result;
use nightcap_content::{DEFAULT_STORY, Shelf, built_in_stories, temperaments};
use nightcap_drama::{Options, Role, STEP_SECONDS};
use nightcap_xr::{Scene, Scrutiny, try_gestures};
use serde_json::{Value, json};

use super::quantile;
use crate::home::Home;
use crate::production::Production;
use crate::rehearsal::Simulated;
use crate::scenery::assets;
use crate::scripted::Scripted;

const FRAME_SECONDS: f32 = 1.0 / 90.0;
const WATCHED_SECONDS: f32 = 300.0;
const MOVEMENTS: u32 = 1000;

/// Watches five minutes of each story at 90 frames a second, with its most talkative visitor interrupting,
/// and then two people fetching props from all heights.
pub fn measure(seed: u32, home: &Home) -> Result<Value> {
    let mut samples: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
    let stories = built_in_stories()
        .into_iter()
        .map(|name| Ok((Shelf::open(name)?, None)));
    for (shelf, from) in stories
        .chain([Ok((Shelf::exercises(), Some("reach".into())))])
        .collect::<Result<Vec<_>>>()?
    {
        let (production, is_watched_quietly) =
            (Production::of(shelf, home)?, Option::is_some(&from));
        let mut visitors = temperaments(&production.shelf)?;
        visitors.retain(|visitor| !matches!(visitor.role(), Ok(Some(Role::Director))));
        let Some(temperament) = visitors
            .iter()
            .min_by(|a, b| a.every[1].total_cmp(&b.every[1]))
        else {
            continue;
        };
        let options = Options {
            seed: seed.into(),
            role: temperament.role()?,
            from,
            ..Options::default()
        };
        let (mut visitor, mut scripted) = (
            Simulated::new(temperament, &production.story, options.seed),
            Scripted::new(production.visit(&options)?),
        );
        let (mut scene, mut scrutiny) = (
            Scene::new(
                assets(&production, home)?,
                &production.story,
                scripted.visit.stage(),
            )?,
            Scrutiny::default(),
        );
        let (mut time, mut events) = (0.0, Vec::new());
        while time < WATCHED_SECONDS && scripted.visit.ending().is_none() {
            time += FRAME_SECONDS;
            if scripted.visit.now().seconds() + STEP_SECONDS <= time {
                visitor
                    .act(&scripted.visit)?
                    .into_iter()
                    .filter(|_| !is_watched_quietly)
                    .for_each(|deed| scripted.puppet.tell(deed));
                scripted.step(&production, &mut Vec::new(), &mut events);
                events
                    .drain(..)
                    .for_each(|event| visitor.notice(&event.what));
            }
            production.moment(&scripted.visit, time, |moment| {
                scene.update(&moment);
                scrutiny.observe(&scene, &moment, FRAME_SECONDS);
            });
        }
        scrutiny.samples.into_iter().for_each(|(name, more)| {
            samples
                .entry(name)
                .or_default()
                .extend(more.into_iter().map(f64::from))
        });
    }
    let spread = |values: &[f64]| {
        let [least, median, p99, most] = [0.0, 0.5, 0.99, 1.0].map(|share| quantile(values, share));
        json!({ "samples": values.len(), "least": least, "median": median, "p99": p99, "most": most })
    };
    Ok(samples
        .iter()
        .map(|(name, values)| (*name, spread(values)))
        .collect())
}

pub fn gestures(seed: u32, home: &Home) -> Result<Value> {
    let production = Production::open(DEFAULT_STORY, home)?;
    let scores = try_gestures(
        &production.story,
        production.visit(&Options::default())?.stage(),
        seed,
        MOVEMENTS,
    );
    let share_right = |wanted: bool| {
        let kind = || {
            scores
                .values()
                .filter(move |(is_gesture, ..)| *is_gesture == wanted)
        };
        f64::from(kind().map(|(.., right)| right).sum::<u32>())
            / f64::from(kind().map(|(_, tried, _)| tried).sum::<u32>())
    };
    let each: BTreeMap<_, _> = scores
        .iter()
        .map(|(name, (_, tried, right))| (name, format!("{right}/{tried}")))
        .collect();
    Ok(json!({
        "movements": MOVEMENTS,
        "recognised_share": share_right(true),
        "near_misses_fired_share": 1.0 - share_right(false),
        "right": each,
    }))
}
