//! Gives a story the models and the rules of care that every story shares. Each is loaded once.

use std::sync::{Arc, LazyLock, OnceLock};

use anyhow::{Result, anyhow};
use nightcap_content::Shelf;
use nightcap_drama::{CareScript, Story, Timing};
use nightcap_speech::{
    EmbeddingCache, Interpreter, LazyPairReader, MiniLm, Models, PairReader, Understander,
};

use crate::cache::Slot;
use crate::home::Home;
use crate::production::compile;
use crate::setup::packages::{
    ANSWER_MODEL, ONNX_RUNTIME, ONNX_RUNTIME_FILE, Package, SENTENCE_MODEL,
};
use crate::takes::Take;

/// The built-in story that notices a visitor in trouble, and holds the plain voice's lines.
pub struct Care {
    rules: Arc<Understander>,
    pub script: Arc<CareScript>,
}

impl Care {
    pub fn shared() -> Result<&'static Care> {
        static CARE: LazyLock<Result<Care>> = LazyLock::new(Care::open);
        CARE.as_ref()
            .map_err(|error| anyhow!("the built-in rules of care are broken: {error:#}"))
    }

    fn open() -> Result<Care> {
        let shelf = Shelf::care();
        let story = compile(&shelf)?;
        let timing = |line| {
            Take::of(line, &story, &shelf)
                .map_or_else(|| Timing::estimate(line), |take| take.timing)
        };
        let timings: Vec<Timing> = story.lines.iter().map(timing).collect();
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
    static PAIR_READER: OnceLock<Arc<LazyPairReader>> = OnceLock::new();
    let pairs = PAIR_READER.get_or_init(|| {
        let home = home.clone();
        let open = move || load(&ANSWER_MODEL, &home, || open_pair_reader(&home));
        Arc::new(LazyLock::new(Box::new(open)))
    });
    let needs_sentences = !story.hearing.examples.is_empty() || !story.hearing.prompts.is_empty();
    let sentences = needs_sentences.then(|| sentence_model(home)).flatten();
    let slot = sentences
        .as_ref()
        .map(|model| Slot::new(home, model.fingerprint(), "embeddings"));
    let stored = slot
        .as_ref()
        .and_then(|slot| EmbeddingCache::from_bytes(&slot.read()?));
    let mut cache = stored.unwrap_or_default();

    let models = Models {
        care: Care::shared()?.rules.clone(),
        sentences,
        pairs: Some(pairs.clone()),
    };
    let interpreter = Interpreter::new(story.clone(), models, &mut cache)?;
    if let Some(slot) = slot.filter(|_| cache.has_grown()) {
        // A cache that cannot be written only costs time.
        let _ = slot.write(&cache.to_bytes());
    }
    Ok(interpreter)
}

/// An interpreter with no models.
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

pub fn sentence_model(home: &Home) -> Option<Arc<MiniLm>> {
    static MODEL: OnceLock<Option<Arc<MiniLm>>> = OnceLock::new();
    let open = || {
        let runtime = ONNX_RUNTIME.require(home)?.join(ONNX_RUNTIME_FILE);
        let folder = SENTENCE_MODEL.require(home)?;
        MiniLm::open(
            &runtime,
            &folder.join("minilm.onnx"),
            &folder.join("minilm-vocab.txt"),
        )
    };
    MODEL
        .get_or_init(|| load(&SENTENCE_MODEL, home, open).map(Arc::new))
        .clone()
}

pub fn open_pair_reader(home: &Home) -> Result<PairReader> {
    let runtime = ONNX_RUNTIME.require(home)?.join(ONNX_RUNTIME_FILE);
    let folder = ANSWER_MODEL.require(home)?;
    PairReader::open(
        &runtime,
        &folder.join("deberta.safetensors"),
        &folder.join("deberta-tokenizer.json"),
    )
}

/// A model that was never installed is done without in silence. One that does not open gets a note.
fn load<Model>(
    package: &Package,
    home: &Home,
    open: impl FnOnce() -> Result<Model>,
) -> Option<Model> {
    if !ONNX_RUNTIME.is_installed(home) || !package.is_installed(home) {
        return None;
    }
    open()
        .inspect_err(|error| eprintln!("note: {}: {error:#}", package.without_it))
        .ok()
}
