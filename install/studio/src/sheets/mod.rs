//! `nightcap sheets`: contact sheets of a cast's faces and gestures, and strips of their movements.

mod portraits;
mod sheet;
mod strips;

use std::path::Path;

use anyhow::{Context, Result};
use nightcap_playable::story::PlayableStory;
use nightcap_setup::durable;
use nightcap_setup::home::Home;

/// Writes the sheets into this folder, and prints the path of each.
pub fn sheets(story: &str, folder: &Path, home: &Home) -> Result<()> {
    let playable = PlayableStory::open(story, home)?;
    durable::create_folder(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    portraits::write_all(&playable, folder, home)?;
    strips::write_all(folder, home)
}
