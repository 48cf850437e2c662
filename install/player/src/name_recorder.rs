//! Records the lines that have the visitor's name in them, while the story plays.
//!
//! The synthesiser runs in a process of its own, at the lowest priority, and takes its memory with
//! it when it ends. It is sent the name as one line of text. It answers with each recording in
//! turn, after its length as four bytes, least significant first.

use std::io::{self, BufRead, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};

use anyhow::{Context, Result};
use nightcap_drama::{Line, LineId, Story};
use nightcap_library::StoryFiles;
use nightcap_playable::names::named_lines;
use nightcap_playable::story::{PlayableStory, compile};
use nightcap_playable::takes::{self, Take};
use nightcap_playable::{own_program, voices};
use nightcap_setup::home::Home;

use crate::session::NamedTake;

const MOST_RECORDING_BYTES: u32 = 1 << 22;
#[cfg(unix)]
const LOWEST_PRIORITY: i32 = 19;

/// The synthesiser's process, which is stopped when this is dropped.
pub struct NameRecorder {
    /// `None` only while it is being dropped.
    process: Option<Child>,
    takes: Receiver<(LineId, NamedTake)>,
}

impl NameRecorder {
    /// `None` if there is nothing to record or the process cannot start. Every line is then said in
    /// its form without the name.
    pub fn start(playable: &PlayableStory, name: &str) -> Option<NameRecorder> {
        let story = playable.story.clone();
        let lines = named_lines(&story, name);
        if lines.is_empty() {
            return None;
        }
        let mut process = spawn(&playable.story_files).ok()?;
        if let Some(mut input) = process.stdin.take() {
            let _ = writeln!(input, "{name}");
        }
        let output = process.stdout.take()?;
        let (send_take, takes) = mpsc::channel();
        std::thread::spawn(move || receive(output, lines, &story, &send_take));
        Some(NameRecorder {
            process: Some(process),
            takes,
        })
    }

    /// A line that has become ready.
    pub fn next_take(&self) -> Option<(LineId, NamedTake)> {
        self.takes.try_recv().ok()
    }
}

impl Drop for NameRecorder {
    fn drop(&mut self) {
        if let Some(mut process) = self.process.take() {
            let _ = process.kill();
            std::thread::spawn(move || process.wait());
        }
    }
}

fn spawn(story_files: &StoryFiles) -> io::Result<Child> {
    let mut command = own_program::command();
    command.arg("namer");
    match story_files {
        StoryFiles::BuiltIn(story) => command.arg(story),
        StoryFiles::Folder(folder) => command.arg(std::path::absolute(folder)?),
    };
    command.stdin(Stdio::piped());
    command.stdout(Stdio::piped());
    command.stderr(Stdio::null());
    command.spawn()
}

fn receive(
    mut output: impl Read,
    lines: Vec<(LineId, Line)>,
    story: &Story,
    takes: &Sender<(LineId, NamedTake)>,
) {
    for (id, line) in lines {
        let Ok(bytes) = read_recording(&mut output) else {
            return;
        };
        let Some(take) = Take::read(&bytes, &line, story) else {
            continue;
        };
        let bytes = bytes.into();
        if takes.send((id, NamedTake { take, bytes })).is_err() {
            return;
        }
    }
}

/// What the hidden command `namer` runs: records a story's lines with the name that it is sent.
pub fn serve(story: &str, home: &Home) -> Result<()> {
    #[cfg(unix)]
    let _ = rustix::process::nice(LOWEST_PRIORITY);
    let name = io::stdin().lock().lines().next().context("no name")??;
    let story = compile(&StoryFiles::open(story)?)?;
    let mut synthesiser = voices::installed_synthesiser(home)?;
    let pronouncer = takes::pronouncer()?;
    let mut output = io::stdout().lock();
    for (_, line) in named_lines(&story, &name) {
        let recording = takes::record(&story, &line, None, &mut synthesiser, &pronouncer);
        // A line that cannot be said whole has no bytes, and keeps its plain form.
        let bytes = recording.map_or(Vec::new(), |recording| recording.bytes);
        write_recording(&mut output, &bytes)?;
    }
    Ok(())
}

fn write_recording(output: &mut impl Write, bytes: &[u8]) -> io::Result<()> {
    output.write_all(&(bytes.len() as u32).to_le_bytes())?;
    output.write_all(bytes)?;
    output.flush()
}

fn read_recording(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut length = [0; 4];
    input.read_exact(&mut length)?;
    let length = u32::from_le_bytes(length).min(MOST_RECORDING_BYTES);
    let mut bytes = vec![0; length as usize];
    input.read_exact(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recordings_come_out_as_they_went_in_until_one_is_cut_short() {
        let mut pipe = Vec::new();
        for recording in ["first", "", "last"] {
            write_recording(&mut pipe, recording.as_bytes()).unwrap();
        }
        let mut input = &pipe[..pipe.len() - 1];
        assert_eq!(read_recording(&mut input).unwrap(), b"first");
        assert!(read_recording(&mut input).unwrap().is_empty());
        assert!(read_recording(&mut input).is_err());
    }
}
