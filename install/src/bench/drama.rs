//! How much story one core plays in a second, and how that changes with ten times the beats.

use std::time::Instant;

use anyhow::{Context, Result};
use nightcap_content::{Shelf, built_in_stories, temperaments};
use nightcap_drama::{Options, STEP_SECONDS};
use serde_json::{Value, json};

use super::quantile;
use crate::home::Home;
use crate::production::Production;
use crate::rehearsal::{Rehearser, Simulated};

const VISITS: u64 = 36;
const ROUNDS: usize = 5;
const COPIES: usize = 10;

/// The story with each beat there ten times, under new names. The copies are never essential.
fn enlarged(shelf: &Shelf, folder: &std::path::Path) -> Result<Shelf> {
    for (index, source) in shelf.sources()?.iter().enumerate() {
        let mut text = source.text.clone();
        for copy in 1..COPIES {
            let mut is_beat = false;
            for line in source
                .text
                .lines()
                .filter(|line| !line.trim().is_empty() && line.trim() != "essential")
            {
                is_beat = if line.starts_with(' ') {
                    is_beat
                } else {
                    line.starts_with("beat ")
                };
                let line = line.split("  #").next().unwrap_or_default();
                if is_beat {
                    text += &if line.starts_with(' ') {
                        format!("\n{line}")
                    } else {
                        format!("\n{line}_{copy}")
                    };
                }
            }
        }
        std::fs::write(folder.join(format!("{index:03}.story")), text)?;
    }
    Ok(Shelf::Folder(folder.into()))
}

/// Story seconds for each second, over all kinds of simulated visitor.
fn speed(rehearser: &Rehearser, production: &Production) -> Result<f64> {
    let (temperaments, started, mut played) = (
        temperaments(&Shelf::open(built_in_stories()[0])?)?,
        Instant::now(),
        0.0,
    );
    for (seed, temperament) in (0..VISITS).zip(temperaments.iter().cycle()) {
        let (scripted, _) = rehearser.play(
            &mut Simulated::new(temperament, &production.story, seed),
            &Options {
                seed,
                ..Options::default()
            },
        )?;
        played += f64::from(scripted.visit.now().seconds());
    }
    Ok(played / started.elapsed().as_secs_f64())
}

pub fn measure(home: &Home) -> Result<Value> {
    let (shelf, folder) = (Shelf::open(built_in_stories()[0])?, tempfile::tempdir()?);
    let productions = [
        Production::of(enlarged(&shelf, folder.path())?, home)?,
        Production::of(shelf, home)?,
    ];
    let (memos, mut speeds) = (
        productions.each_ref().map(Rehearser::new),
        [Vec::new(), Vec::new()],
    );
    // The first round understands the visitors' sentences, and is not counted.
    for _ in 0..=ROUNDS {
        for index in 0..2 {
            speeds[index].push(speed(&memos[index], &productions[index])?);
        }
    }
    let [large, usual] = speeds.map(|speeds| quantile(&speeds[1..], 0.5));
    let (large, usual) = large.zip(usual).context("nothing was measured")?;
    Ok(json!({
        "beats": productions[1].story.beat_names().count(),
        "story_seconds_per_second": usual.round(),
        "microseconds_per_step": (f64::from(STEP_SECONDS) * 1e8 / usual).round() / 100.0,
        "large_beats": productions[0].story.beat_names().count(),
        "large_story_seconds_per_second": large.round(),
        "step_cost_ratio": (usual / large * 100.0).round() / 100.0,
    }))
}
