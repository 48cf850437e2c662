//! Finds the recognisers' models in the data folder, and opens them.

use std::path::PathBuf;

use anyhow::{Context, Result};
use nightcap_setup::Depth;
use nightcap_setup::damage::Fault;
use nightcap_setup::home::Home;
use nightcap_setup::packages::{
    CAREFUL_WHISPER, Package, QUICK_WHISPER, VOSK_LIBRARY, VOSK_MODEL, WHISPER, WHISPER_FILE,
};
use nightcap_speech::{Vosk, Whisper, find_vosk_model};

/// The environment variable that names a folder with the user's own Vosk model.
const VOSK_MODEL_VARIABLE: &str = "NIGHTCAP_VOSK_MODEL";
/// From small to large.
const WHISPER_MODELS: [&Package; 3] = [&QUICK_WHISPER, &WHISPER, &CAREFUL_WHISPER];

/// The folder that the user has named, to stand in for the packaged Vosk model.
pub fn chosen_vosk_model() -> Option<PathBuf> {
    std::env::var_os(VOSK_MODEL_VARIABLE)
        .filter(|path| !path.is_empty())
        .map(PathBuf::from)
}

/// Whether Vosk is worth trying. Its model may still fail to load.
pub(super) fn has_vosk_model(home: &Home) -> bool {
    chosen_vosk_model().is_some() || VOSK_MODEL.is_installed(home)
}

/// The folder of the model that Vosk would use.
pub fn vosk_model(home: &Home) -> Result<PathBuf> {
    match chosen_vosk_model() {
        Some(folder) => find_vosk_model(&folder).context(VOSK_MODEL_VARIABLE),
        None => find_vosk_model(&VOSK_MODEL.require(home)?),
    }
}

/// Loads Vosk into this process, leaning toward the words of `prompt`.
pub fn open_vosk(prompt: &str, home: &Home) -> Result<Vosk> {
    let library = VOSK_LIBRARY.require(home)?.join("libvosk.so");
    Vosk::open(&library, &vosk_model(home)?, prompt)
}

/// Loads those of Whisper's models that are whole.
pub(super) fn open_whisper(prompt: &str, home: &Home) -> Result<Whisper> {
    // Checksums are slow, so they are only taken to find a model of the right size that will not load.
    open_whisper_checked_to(Depth::Sizes, prompt, home)
        .or_else(|_| open_whisper_checked_to(Depth::Checksums, prompt, home))
}

fn open_whisper_checked_to(depth: Depth, prompt: &str, home: &Home) -> Result<Whisper> {
    let mut folders: Vec<PathBuf> = WHISPER_MODELS
        .iter()
        .filter_map(|model| model.require_to(depth, home).ok())
        .collect();
    if folders.is_empty() {
        // This gives the error that says what is wrong with the usual model.
        folders.push(WHISPER.require(home)?);
    }
    let files = folders.iter().map(|folder| folder.join(WHISPER_FILE));
    Whisper::open(files, prompt)
}

/// A sentence for each of Whisper's models that is left out because it is damaged.
pub(super) fn damaged_whisper_models(home: &Home) -> Vec<String> {
    let mut sentences = Vec::new();
    for model in WHISPER_MODELS {
        if model.is_installed(home)
            && let Err(unusable) = model.check(Depth::Sizes, home)
        {
            sentences.push(Fault::of_package(model, &unusable).to_string());
        }
    }
    sentences
}
