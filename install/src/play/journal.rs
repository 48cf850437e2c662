//! What `play` writes down: the events as they happen, and the visit as a stage play at the end.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;

use anyhow::{Context, Result};
use nightcap_drama::Event;

use super::telling::Telling;
use crate::transcript::{Transcript, printable};

/// Writes events on a thread of its own.
pub struct Journal(Sender<Event>, JoinHandle<()>);

pub fn create(path: &Path) -> Result<File> {
    File::create(path).with_context(|| format!("cannot write {}", path.display()))
}

impl Journal {
    pub fn start(mut file: File) -> Journal {
        let (send, events) = mpsc::channel::<Event>();
        let lines = events
            .into_iter()
            .filter_map(|event| serde_json::to_string(&event).ok());
        let write = move || {
            lines.for_each(|line| drop(file.write_all((line + "\n").as_bytes())));
            // A pipe cannot be synced, and need not be.
            let _ = file.sync_all();
        };
        Journal(send, std::thread::spawn(write))
    }

    pub fn add(&self, events: &[Event]) {
        events
            .iter()
            .for_each(|event| drop(self.0.send(event.clone())));
    }

    pub fn finish(self) {
        drop(self.0);
        let _ = self.1.join();
    }
}

pub fn visitor_name(telling: &Telling) -> &str {
    Some(telling.visit().options().name.as_str())
        .filter(|name| !name.is_empty())
        .unwrap_or("You")
}

pub fn stage_play(telling: &Telling) -> String {
    let (story, visitor) = (&telling.production.story, visitor_name(telling));
    let cast: Vec<&str> = story
        .characters
        .iter()
        .map(|character| character.name.as_str())
        .collect();
    let transcript = Transcript {
        story,
        visitor,
        annotated: false,
    };
    let lines: String = telling
        .keepsake
        .events
        .iter()
        .filter_map(|event| Some(transcript.line(event)? + "\n"))
        .collect();
    format!(
        "{}\n\nWith {}, and {} as the {}.\n\n{lines}",
        story.title.to_uppercase(),
        cast.join(", "),
        printable(visitor),
        telling.visit().role().word()
    )
}
