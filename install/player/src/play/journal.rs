//! What `play` writes down: the events as they happen, and the visit as a stage play at the end.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

use anyhow::{Context, Result};
use nightcap_drama::Event;
use nightcap_playable::transcript::{Transcript, printable};

use crate::session::LiveVisit;

/// Writes events as JSON Lines, on a thread of its own.
pub struct Journal {
    events: Sender<Event>,
    writer: JoinHandle<()>,
}

impl Journal {
    pub fn create(path: &Path) -> Result<Journal> {
        let file =
            File::create(path).with_context(|| format!("cannot write {}", path.display()))?;
        let (send_event, events) = mpsc::channel();
        Ok(Journal {
            events: send_event,
            writer: std::thread::spawn(move || write_lines(events, file)),
        })
    }

    pub fn add(&self, events: &[Event]) {
        for event in events {
            let _ = self.events.send(event.clone());
        }
    }

    /// Returns once all is written.
    pub fn finish(self) {
        drop(self.events);
        let _ = self.writer.join();
    }
}

/// A full disk does not stop the story.
fn write_lines(events: Receiver<Event>, mut file: File) {
    for event in events {
        if let Ok(json) = serde_json::to_string(&event) {
            let _ = file.write_all((json + "\n").as_bytes());
        }
    }
    // A pipe cannot be synced, and need not be.
    let _ = file.sync_all();
}

/// Puts events into words for the visitor.
pub fn transcript(live: &LiveVisit) -> Transcript<'_> {
    let name = &live.visit().options().name;
    Transcript {
        story: &live.playable().story,
        visitor: if name.is_empty() { "You" } else { name },
        annotated: false,
    }
}

/// The visit so far, under its title and its cast.
pub fn stage_play(live: &LiveVisit) -> String {
    let transcript = transcript(live);
    let story = transcript.story;
    let title = story.title.to_uppercase();
    let characters = story.characters.iter();
    let names: Vec<&str> = characters.map(|one| one.name.as_str()).collect();
    let cast = names.join(", ");
    let visitor = printable(transcript.visitor);
    let role = live.visit().role().word();

    let mut text = format!("{title}\n\nWith {cast}, and {visitor} as the {role}.\n\n");
    for event in live.history() {
        if let Some(line) = transcript.line(event) {
            text += &line;
            text.push('\n');
        }
    }
    text
}
