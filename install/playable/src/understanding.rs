//! Gives a story the models and the rules of care that every story shares. Each is loaded once.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock, OnceLock};

use anyhow::{Result, anyhow};
use nightcap_drama::{CareScript, Story};
use nightcap_library::StoryFiles;
use nightcap_setup::cache::Slot;
use nightcap_setup::home::Home;
use nightcap_setup::packages::{
    ANSWER_MODEL, ONNX_RUNTIME, ONNX_RUNTIME_FILE, Package, SENTENCE_MODEL,
};
use nightcap_speech::{
    EmbeddingCache, Interpreter, LazyPairReader, MOST_CHARS, MiniLm, Models, PairReader,
    Understander,
};

use crate::compiling::compile;
use crate::takes;

/// The built-in story that notices a visitor in trouble, and holds the plain voice's lines.
pub struct Care {
    rules: Arc<Understander>,
    /// The plain voice's lines, with their timings.
    pub script: Arc<CareScript>,
}

impl Care {
    /// The one copy that all stories use. It is compiled on the first call.
    pub fn shared() -> Result<&'static Care> {
        static CARE: LazyLock<Result<Care>> = LazyLock::new(Care::open);
        CARE.as_ref()
            .map_err(|error| anyhow!("the built-in rules of care are broken: {error:#}"))
    }

    fn open() -> Result<Care> {
        let story_files = StoryFiles::care();
        let story = compile(&story_files)?;
        let timings = takes::timings(&story, &story_files);
        let script =
            CareScript::new(&story, &timings).map_err(|id| anyhow!("there is no line {id}"))?;
        Ok(Care {
            script: script.into(),
            rules: Understander::new(story).into(),
        })
    }
}

/// An interpreter with those models that are installed and whole.
pub fn interpreter(story: &Arc<Story>, home: &Home) -> Result<Interpreter> {
    let needs_sentences = !story.hearing.examples.is_empty() || !story.hearing.prompts.is_empty();
    let sentences = needs_sentences.then(|| sentence_model(home)).flatten();
    let slot = sentences
        .as_ref()
        .map(|model| Slot::new(home, model.fingerprint(), "embeddings"));
    let mut cache = slot
        .as_ref()
        .and_then(|slot| EmbeddingCache::from_bytes(&slot.read()?))
        .unwrap_or_default();

    let models = Models {
        care: Care::shared()?.rules.clone(),
        sentences,
        pairs: Some(shared_pair_reader(home)),
    };
    let interpreter = Interpreter::new(story.clone(), models, &mut cache)?;
    if let Some(slot) = slot
        && cache.has_grown()
    {
        // A cache that cannot be written only costs time.
        let _ = slot.write(&cache.to_bytes());
    }
    Ok(interpreter)
}

/// An interpreter with no models, which reads by the story's templates alone.
pub fn by_templates(story: &Arc<Story>) -> Result<Interpreter> {
    let models = Models {
        care: Care::shared()?.rules.clone(),
        sentences: None,
        pairs: None,
    };
    Interpreter::new(story.clone(), models, &mut EmbeddingCache::default())
}

/// Whether words are read here as they are where everything is installed.
pub fn has_every_model(home: &Home) -> bool {
    [&ONNX_RUNTIME, &SENTENCE_MODEL, &ANSWER_MODEL]
        .iter()
        .all(|package| package.require(home).is_ok())
}

/// What to tell a visitor whose words are too many to be read. `None` if they are not.
pub fn too_long(text: &str) -> Option<String> {
    if text.chars().count() <= MOST_CHARS {
        return None;
    }
    Some(format!(
        "That is a lot to say at once. Please keep it under {MOST_CHARS} characters."
    ))
}

/// The model that tells how alike two sentences are, if it is installed and opens.
pub fn sentence_model(home: &Home) -> Option<Arc<MiniLm>> {
    static MODEL: OnceLock<Option<Arc<MiniLm>>> = OnceLock::new();
    let load = || open_if_installed(&SENTENCE_MODEL, home, open_sentence_model).map(Arc::new);
    MODEL.get_or_init(load).clone()
}

fn open_sentence_model(home: &Home) -> Result<MiniLm> {
    let runtime = onnx_runtime(home)?;
    let folder = SENTENCE_MODEL.require(home)?;
    let model = folder.join("minilm.onnx");
    let vocabulary = folder.join("minilm-vocab.txt");
    MiniLm::open(&runtime, &model, &vocabulary)
}

/// The pair reader, which is loaded when it is first asked something.
fn shared_pair_reader(home: &Home) -> Arc<LazyPairReader> {
    static READER: OnceLock<Arc<LazyPairReader>> = OnceLock::new();
    let reader = READER.get_or_init(|| {
        let home = home.clone();
        let load = move || open_if_installed(&ANSWER_MODEL, &home, open_pair_reader);
        Arc::new(LazyLock::new(Box::new(load)))
    });
    reader.clone()
}

/// Loads a new copy of the model that reads words together with the line before them.
pub fn open_pair_reader(home: &Home) -> Result<PairReader> {
    let runtime = onnx_runtime(home)?;
    let folder = ANSWER_MODEL.require(home)?;
    let weights = folder.join("deberta.safetensors");
    let tokenizer = folder.join("deberta-tokenizer.json");
    PairReader::open(&runtime, &weights, &tokenizer)
}

fn onnx_runtime(home: &Home) -> Result<PathBuf> {
    Ok(ONNX_RUNTIME.require(home)?.join(ONNX_RUNTIME_FILE))
}

/// A model that was never installed is done without in silence. One that does not open gets a note.
fn open_if_installed<Model>(
    package: &Package,
    home: &Home,
    open: fn(&Home) -> Result<Model>,
) -> Option<Model> {
    if !ONNX_RUNTIME.is_installed(home) || !package.is_installed(home) {
        return None;
    }
    open(home)
        .inspect_err(|error| eprintln!("note: {}: {error:#}", package.without_it))
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_is_counted_in_characters_and_not_in_bytes() {
        assert_eq!(too_long(&"é".repeat(MOST_CHARS)), None);
        assert!(too_long(&"e".repeat(MOST_CHARS + 1)).is_some());
    }
}
