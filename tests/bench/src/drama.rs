//! `bench drama`: how much story one core plays in a second, and how that changes with ten times
//! the beats.

use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use nightcap_drama::{Options, STEP_SECONDS};
use nightcap_library::{StoryFiles, Temperament, built_in_stories, temperaments};
use nightcap_playable::statistics::quantile;
use nightcap_playable::story::PlayableStory;
use nightcap_setup::home::Home;
use nightcap_studio::rehearsal::{Rehearser, SimulatedVisitor};
use serde_json::{Value, json};

const VISITS_PER_ROUND: u64 = 36;
const MEASURED_ROUNDS: usize = 5;
/// The large story has each beat this many times.
const ENLARGEMENT: usize = 10;

/// The speeds of a built-in story and of an enlarged copy, and the ratio of their costs.
pub fn measure(home: &Home) -> Result<Value> {
    let story_files = StoryFiles::open(built_in_stories()[0])?;
    let visitors = temperaments(&story_files)?;
    let folder = tempfile::tempdir()?;
    let large = PlayableStory::of(write_enlarged(&story_files, folder.path())?, home)?;
    let usual = PlayableStory::of(story_files, home)?;

    // The two take turns, so that a busy moment of the machine slows both.
    let mut large_speeds = Vec::new();
    let mut usual_speeds = Vec::new();
    for _ in 0..=MEASURED_ROUNDS {
        large_speeds.push(speed_of_round(&large, &visitors)?);
        usual_speeds.push(speed_of_round(&usual, &visitors)?);
    }
    let large_speed = settled_median(&large_speeds)?;
    let usual_speed = settled_median(&usual_speeds)?;

    let hundredths_of_a_microsecond = f64::from(STEP_SECONDS) * 1e8 / usual_speed;
    Ok(json!({
        "beats": usual.story.beat_names().count(),
        "story_seconds_per_second": usual_speed.round(),
        "microseconds_per_step": hundredths_of_a_microsecond.round() / 100.0,
        "large_beats": large.story.beat_names().count(),
        "large_story_seconds_per_second": large_speed.round(),
        "step_cost_ratio": (usual_speed / large_speed * 100.0).round() / 100.0,
    }))
}

/// Seconds of story for each second, over all kinds of simulated visitor.
fn speed_of_round(playable: &PlayableStory, visitors: &[Temperament]) -> Result<f64> {
    let rehearser = Rehearser::new(playable);
    let started = Instant::now();
    let mut story_seconds = 0.0;
    for (seed, temperament) in (0..VISITS_PER_ROUND).zip(visitors.iter().cycle()) {
        let mut visitor = SimulatedVisitor::new(temperament, &playable.story, seed);
        let options = Options {
            seed,
            ..Options::default()
        };
        let (visit, _) = rehearser.play(&mut visitor, &options)?;
        story_seconds += f64::from(visit.now().seconds());
    }
    Ok(story_seconds / started.elapsed().as_secs_f64())
}

/// The first round has to understand the visitors' sentences, and is not counted.
fn settled_median(speeds: &[f64]) -> Result<f64> {
    quantile(&speeds[1..], 0.5).context("nothing was measured")
}

fn write_enlarged(story_files: &StoryFiles, folder: &Path) -> Result<StoryFiles> {
    for (index, source) in story_files.sources()?.iter().enumerate() {
        let mut text = source.text.clone();
        for copy in 1..ENLARGEMENT {
            text += &copy_of_beats(&source.text, copy);
        }
        std::fs::write(folder.join(format!("{index:03}.story")), text)?;
    }
    Ok(StoryFiles::Folder(folder.into()))
}

/// The beats of a file under new names. A copy is never essential, and its lines have no IDs.
fn copy_of_beats(text: &str, number: usize) -> String {
    let mut copy = String::new();
    let mut is_in_beat = false;
    for line in text.lines() {
        if matches!(line.trim(), "" | "essential") {
            continue;
        }
        let is_heading = !line.starts_with(' ');
        if is_heading {
            is_in_beat = line.starts_with("beat ");
        }
        if !is_in_beat {
            continue;
        }
        let without_id = line.split_once("  #").map_or(line, |(words, _)| words);
        copy.push('\n');
        copy += without_id;
        if is_heading {
            copy += &format!("_{number}");
        }
    }
    copy
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_beats_are_copied_and_nothing_in_a_copy_clashes() {
        let text = "beat photo\n  essential\n\n  ANA: Look.  #photo.010\nending bye\n  ANA: Go.\n";
        assert_eq!(copy_of_beats(text, 2), "\nbeat photo_2\n  ANA: Look.");
    }
}
