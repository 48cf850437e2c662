//! `nightcap listen`: puts sound files through the microphone's pipeline, and prints what is heard.

mod spreadsheet;
mod transcripts;

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};
use nightcap_drama::{Act, Context};
use nightcap_playable::story::{PlayableStory, counted};
use nightcap_setup::home::Home;
use nightcap_speech::Heard;
use serde::Serialize;

use crate::accuracy::WordErrors;
use crate::file_listener::FileListener;
use crate::options::ListenOptions;
use crate::output::is_broken_pipe;
use crate::understand::without_pointers;
use transcripts::Transcripts;

/// One turn of speech in a file. This is the shape of `--json`.
#[derive(Serialize)]
struct Utterance<'a> {
    file: &'a str,
    engine: &'a str,
    start: f32,
    end: f32,
    text: &'a str,
    acts: Vec<Act>,
}

impl Utterance<'_> {
    fn plain_line(&self) -> String {
        let acts: Vec<String> = self.acts.iter().map(Act::to_string).collect();
        let span = format!("{:.1}-{:.1}", self.start, self.end);
        format!("{} {span}: {}  [{}]", self.file, self.text, acts.join(", "))
    }
}

/// Prints each utterance with its acts. A file that cannot be heard does not stop the others.
pub fn listen(options: &ListenOptions, home: &Home) -> Result<()> {
    let table = options.against.as_deref();
    let transcripts = table.map(Transcripts::read).transpose()?;
    let playable = PlayableStory::open(&options.story, home)?;
    let mut listener = FileListener::new(options.engine, &playable, home)?;
    let mut errors = WordErrors::default();
    let mut failures = 0;
    for path in &options.files {
        let said = transcripts.as_ref().map(|all| all.of(path)).transpose()?;
        let mut heard = Vec::new();
        match print_utterances(path, &mut listener, &playable, options, &mut heard) {
            Ok(()) if heard.is_empty() => {
                eprintln!("note: no words were heard in {}", path.display());
            }
            Ok(()) => {}
            Err(error) if is_broken_pipe(&error) => return Err(error),
            Err(error) => {
                eprintln!("nightcap: {error:#}");
                failures += 1;
            }
        }
        if let Some(said) = said {
            errors.add(said, &heard.join(" "));
        }
    }
    if transcripts.is_some() {
        eprintln!(
            "{} got {} of {} words wrong: {:.1}%",
            listener.engine().name(),
            errors.wrong,
            errors.said,
            errors.percent()
        );
    }
    if failures > 0 {
        bail!("could not listen to {}", counted(failures, "file"));
    }
    Ok(())
}

/// `texts` gains the words of each utterance, even if the file then breaks off.
fn print_utterances(
    path: &Path,
    listener: &mut FileListener,
    playable: &PlayableStory,
    options: &ListenOptions,
    texts: &mut Vec<String>,
) -> Result<()> {
    let engine = listener.engine().name();
    listener.listen(path, options.played.as_deref(), |_, heard| {
        let Heard::Utterance { start, end, text } = heard else {
            return Ok(());
        };
        let reading = playable.interpreter.read(&text, &Context::default());
        let utterance = Utterance {
            file: &path.to_string_lossy(),
            engine,
            start,
            end,
            text: &text,
            acts: without_pointers(reading.acts),
        };
        let line = if options.json {
            serde_json::to_string(&utterance)?
        } else {
            utterance.plain_line()
        };
        texts.push(text);
        Ok(writeln!(std::io::stdout(), "{line}")?)
    })
}
