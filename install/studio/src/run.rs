//! `nightcap run`: plays a script faster than real time, and prints the events.

use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use nightcap_playable::story::PlayableStory;
use nightcap_playable::transcript::Transcript;
use nightcap_playable::visit_options::VisitOptions;
use nightcap_setup::home::Home;

use crate::script_player::ScriptPlayer;

/// Plays the visit to its end. Each event is a line of JSON, unless a transcript is asked for.
pub fn run(
    script: &Path,
    story: &str,
    visit: &VisitOptions,
    as_transcript: bool,
    home: &Home,
) -> Result<()> {
    let playable = PlayableStory::open(story, home)?;
    let mut player = ScriptPlayer::open(script, &playable, &visit.options(0), home)?;
    let transcript = Transcript {
        story: &playable.story,
        visitor: visit.name(),
        annotated: true,
    };
    let mut out = BufWriter::new(std::io::stdout().lock());
    let mut events = Vec::new();
    while player.visit().ending().is_none() {
        player.step(&mut events);
        for event in events.drain(..) {
            if !as_transcript {
                writeln!(out, "{}", serde_json::to_string(&event)?)?;
            } else if let Some(line) = transcript.line(&event) {
                writeln!(out, "{line}")?;
            }
        }
    }
    Ok(out.flush()?)
}
