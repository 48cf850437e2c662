//! Both ends of the recogniser's process: starting it, and what it then runs.

use anyhow::{Context, Result};
use nightcap_drama::Story;
use nightcap_setup::home::Home;
use nightcap_speech::{Recogniser, RecogniserProcess, serve_recogniser};

use super::models::{damaged_whisper_models, has_vosk_model, open_vosk, open_whisper};
use crate::own_program;

/// One of the two speech recognisers.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Engine {
    /// Gives words while they are spoken. It is preferred where its model is installed.
    Vosk,
    /// Transcribes a whole turn at a time. It is the fallback.
    Whisper,
}

impl Engine {
    /// Its name in flags, settings and messages.
    pub fn name(self) -> &'static str {
        match self {
            Engine::Vosk => "vosk",
            Engine::Whisper => "whisper",
        }
    }

    /// Starts this engine and no other, leaning toward the story's words.
    pub fn start(self, story: &Story) -> Result<RecogniserProcess> {
        let mut command = own_program::command();
        command.args(["recogniser", "--", self.name(), &expected_words(story)]);
        RecogniserProcess::start(command).with_context(|| format!("{} cannot listen", self.name()))
    }

    fn open(self, prompt: &str, home: &Home) -> Result<Box<dyn Recogniser>> {
        Ok(match self {
            Engine::Vosk => Box::new(open_vosk(prompt, home)?),
            Engine::Whisper => Box::new(open_whisper(prompt, home)?),
        })
    }
}

/// Starts the engine that was asked for; or else Vosk where it has a model that loads, and Whisper
/// where not. `note` is told of anything that had to be done without.
pub fn start(
    asked: Option<Engine>,
    story: &Story,
    home: &Home,
    note: impl FnOnce(String),
) -> Result<(Engine, RecogniserProcess)> {
    let mut notes = Vec::new();
    if asked.is_none() && has_vosk_model(home) {
        match Engine::Vosk.start(story) {
            Ok(process) => return Ok((Engine::Vosk, process)),
            Err(error) => notes.push(format!("{error:#}. Trying Whisper.")),
        }
    }
    let engine = asked.unwrap_or(Engine::Whisper);
    let started = engine.start(story);
    if engine == Engine::Whisper && started.is_ok() {
        notes.extend(damaged_whisper_models(home));
    }
    if !notes.is_empty() {
        note(notes.join(" "));
    }
    Ok((engine, started?))
}

/// Recognises speech for the parent process until that has gone. The hidden command `recogniser`
/// runs this.
pub fn serve(engine: Engine, prompt: &str, home: &Home) -> Result<()> {
    serve_recogniser(engine.open(prompt, home))
}

/// A sentence with a story's names and unusual words, for a recogniser to lean toward.
pub fn expected_words(story: &Story) -> String {
    let mut sentence = String::new();
    for word in &story.hearing.expected {
        sentence += &format!("{word}, ");
    }
    let names: Vec<&str> = story
        .characters
        .iter()
        .map(|character| character.name.as_str())
        .collect();
    format!("{sentence}{}.", names.join(" and "))
}
