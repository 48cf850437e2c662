//! Chooses a recogniser, starts its process, and puts sound files through it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use nightcap_audio::{Cleaner, SoundFile};
use nightcap_drama::Story;
use nightcap_speech::{
    DEFAULT_GATE_DB, Heard, Listener, Pace, Recogniser, RecogniserProcess, Vosk, Whisper,
    find_vosk_model, serve_recogniser,
};

use crate::cli::Engine;
use crate::damage::Fault;
use crate::home::Home;
use crate::own_program;
use crate::production::Production;
use crate::setup::Depth;
use crate::setup::packages::{
    CAREFUL_WHISPER, Package, QUICK_WHISPER, VOSK_LIBRARY, VOSK_MODEL, WHISPER, WHISPER_FILE,
};

/// From small to large.
const WHISPERS: [&Package; 3] = [&QUICK_WHISPER, &WHISPER, &CAREFUL_WHISPER];

/// The folder that stands in for the packaged model.
pub fn chosen_vosk_model() -> Option<PathBuf> {
    std::env::var_os("NIGHTCAP_VOSK_MODEL")
        .filter(|path| !path.is_empty())
        .map(PathBuf::from)
}

pub fn vosk_model(home: &Home) -> Result<PathBuf> {
    match chosen_vosk_model() {
        Some(folder) => find_vosk_model(&folder).context("NIGHTCAP_VOSK_MODEL"),
        None => find_vosk_model(&VOSK_MODEL.require(home)?),
    }
}

pub fn open_vosk(prompt: &str, home: &Home) -> Result<Vosk> {
    Vosk::open(
        &VOSK_LIBRARY.require(home)?.join("libvosk.so"),
        &vosk_model(home)?,
        prompt,
    )
}

/// Opens those of Whisper's models that are whole.
fn open_whisper(prompt: &str, depth: Depth, home: &Home) -> Result<Whisper> {
    let whole = WHISPERS
        .iter()
        .filter_map(|model| model.require_to(depth, home).ok());
    let mut folders: Vec<PathBuf> = whole.collect();
    if folders.is_empty() {
        folders.push(WHISPER.require(home)?);
    }
    Whisper::open(
        folders.iter().map(|folder| folder.join(WHISPER_FILE)),
        prompt,
    )
}

/// A sentence for each of Whisper's models that is left out because it is damaged.
fn damaged_whispers(home: &Home) -> impl Iterator<Item = String> {
    WHISPERS
        .iter()
        .filter(|model| model.is_installed(home))
        .filter_map(|model| {
            let unusable = model.check(Depth::Sizes, home).err()?;
            Some(Fault::of_package(model, &unusable).to_string())
        })
}

/// What the hidden command `recogniser` runs.
pub fn serve(engine: Engine, prompt: &str, home: &Home) -> Result<()> {
    let open = || -> Result<Box<dyn Recogniser>> {
        Ok(match engine {
            Engine::Vosk => Box::new(open_vosk(prompt, home)?),
            Engine::Whisper => {
                // A model of the right size that will not load is found by its checksum.
                let quickly = open_whisper(prompt, Depth::Sizes, home);
                Box::new(quickly.or_else(|_| open_whisper(prompt, Depth::Checksums, home))?)
            }
        })
    };
    serve_recogniser(open())
}

impl Engine {
    pub fn name(self) -> &'static str {
        match self {
            Engine::Vosk => "vosk",
            Engine::Whisper => "whisper",
        }
    }

    pub fn start(self, story: &Story) -> Result<RecogniserProcess> {
        let mut command = own_program::command();
        command.args(["recogniser", "--", self.name(), &expected_words(story)]);
        RecogniserProcess::start(command).with_context(|| format!("{} cannot listen", self.name()))
    }
}

/// A sentence with a story's names and unusual words, for a recogniser to lean toward.
pub fn expected_words(story: &Story) -> String {
    let names: Vec<&str> = story
        .characters
        .iter()
        .map(|character| character.name.as_str())
        .collect();
    let words: String = story
        .hearing
        .expected
        .iter()
        .map(|word| format!("{word}, "))
        .collect();
    format!("{words}{}.", names.join(" and "))
}

/// The engine that was asked for; or else Vosk where it has a model that loads, and Whisper where not.
pub fn start(
    asked: Option<Engine>,
    story: &Story,
    home: &Home,
    note: impl FnOnce(String),
) -> Result<(Engine, RecogniserProcess)> {
    let mut notes = Vec::new();
    if asked.is_none() && (chosen_vosk_model().is_some() || VOSK_MODEL.is_installed(home)) {
        match Engine::Vosk.start(story) {
            Ok(process) => return Ok((Engine::Vosk, process)),
            Err(error) => notes.push(format!("{error:#}. Trying Whisper.")),
        }
    }
    let engine = asked.unwrap_or(Engine::Whisper);
    let started = engine.start(story);
    if let (Engine::Whisper, Ok(_)) = (engine, &started) {
        notes.extend(damaged_whispers(home));
    }
    if !notes.is_empty() {
        note(notes.join(" "));
    }
    Ok((engine, started?))
}

/// Listens to sound files as it would to a microphone.
pub struct FileListener {
    pub engine: Engine,
    listener: Listener,
}

impl FileListener {
    pub fn new(
        asked: Option<Engine>,
        production: &Production,
        home: &Home,
    ) -> Result<FileListener> {
        let (engine, process) = start(asked, &production.story, home, |note| {
            eprintln!("note: {note}")
        })?;
        let interpreter = production.interpreter.clone();
        let is_complete =
            move |text: &str| interpreter.is_complete(&interpreter.read(text, &Default::default()));
        Ok(FileListener {
            engine,
            listener: Listener::new(process, Box::new(is_complete), Pace::File, DEFAULT_GATE_DB),
        })
    }

    /// Reports each thing heard with the second of the file at which it became known.
    /// `played` is what the loudspeakers were playing meanwhile, whose echo is cancelled.
    pub fn listen(
        &mut self,
        path: &Path,
        played: Option<&Path>,
        mut report: impl FnMut(f32, Heard) -> Result<()>,
    ) -> Result<()> {
        let open = |path: &Path| SoundFile::open(path).with_context(|| path.display().to_string());
        let (mut file, mut played) = (open(path)?, played.map(open).transpose()?);
        let mut cleaner = Cleaner::new(file.rate, played.as_ref().map(|played| played.rate))?;
        let (mut piece, mut reference, mut cleaned, mut heard, mut count) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new(), 0_u64);
        let (step, mut reference_count) = (file.rate as usize / 100, 0);
        let ending = loop {
            piece.clear();
            match file.read(&mut piece) {
                Ok(true) => {}
                ending => break ending.with_context(|| path.display().to_string()),
            }
            for samples in piece.chunks(step) {
                count += samples.len() as u64;
                if let Some(played) = &mut played {
                    let due = (count * u64::from(played.rate) / u64::from(file.rate)
                        - reference_count) as usize;
                    while reference.len() < due && played.read(&mut reference)? {}
                    reference.resize(reference.len().max(due), 0.0);
                    cleaner.played(&reference[..due])?;
                    reference.drain(..due);
                    reference_count += due as u64;
                }
                cleaned.clear();
                cleaner.clean(samples, &mut cleaned)?;
                self.listener.listen(&cleaned, &mut heard)?;
                heard.drain(..).try_for_each(|what| {
                    report((count as f64 / f64::from(file.rate)) as f32, what)
                })?;
            }
        };
        self.listener.finish(&mut heard)?;
        heard
            .drain(..)
            .try_for_each(|what| report((count as f64 / f64::from(file.rate)) as f32, what))?;
        ending.map(drop)
    }
}
