//! How well the visitor's gestures are read, measured on synthetic movements: gestures, and near
//! misses that must mean nothing. It does not depend on the machine's speed.

mod movement;
mod mover;
mod trial;

use std::collections::BTreeMap;

use anyhow::Result;
use nightcap_drama::Options;
use nightcap_library::DEFAULT_STORY;
use nightcap_playable::story::PlayableStory;
use nightcap_setup::home::Home;
use serde_json::{Value, json};

use movement::Movement;
use trial::Trial;

const TRIALS: u32 = 1000;

/// How many trials there were, and how many were read rightly.
#[derive(Clone, Copy, Default)]
struct Score {
    tried: u32,
    right: u32,
}

impl Score {
    fn add(&mut self, is_right: bool) {
        self.tried += 1;
        self.right += u32::from(is_right);
    }

    fn share_right(self) -> f64 {
        f64::from(self.right) / f64::from(self.tried)
    }
}

/// Tries each kind of movement in turn, on the default story's set.
pub fn measure(seed: u32, home: &Home) -> Result<Value> {
    let playable = PlayableStory::open(DEFAULT_STORY, home)?;
    let visit = playable.visit(&Options::default())?;

    let mut gestures = Score::default();
    let mut near_misses = Score::default();
    let mut by_name: BTreeMap<&str, Score> = BTreeMap::new();
    for (number, movement) in (0..TRIALS).zip(Movement::ALL.into_iter().cycle()) {
        let is_right =
            Trial::new(movement, number, seed, &playable.story, visit.stage()).is_read_rightly();
        by_name.entry(movement.name()).or_default().add(is_right);
        match movement.meaning() {
            Some(_) => gestures.add(is_right),
            None => near_misses.add(is_right),
        }
    }

    let fractions = by_name
        .into_iter()
        .map(|(name, score)| (name, format!("{}/{}", score.right, score.tried)));
    Ok(json!({
        "movements": TRIALS,
        "recognised_share": gestures.share_right(),
        "near_misses_fired_share": 1.0 - near_misses.share_right(),
        "right": fractions.collect::<Value>(),
    }))
}
