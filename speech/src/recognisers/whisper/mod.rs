//! Whisper, which recognises a stretch of speech once it is there. The smallest model hears
//! everything, and each larger one is asked only where the last was unsure.

mod convert;
mod model;
mod repetition;
mod steering;
mod text;

use std::path::PathBuf;

use anyhow::Result;
use nightcap_signal::SPEECH_RATE;

use super::recogniser::Recogniser;
pub use convert::convert_whisper;
use model::{Hypothesis, Model};
use text::letters_of;

/// Speech longer than this, once transcribed at a pause, is not gone over again.
const SETTLED_SAMPLES: usize = SPEECH_RATE as usize * 4;
/// Where a model is less sure than this, the next model listens too.
const SURE: f32 = 0.75;
/// A word or two always gets low odds, since nothing leads up to it.
const SURE_OF_FEW_WORDS: f32 = 0.35;
const FEW_WORDS: usize = 2;
/// A larger model's words are taken unless it is less sure by this much.
const LARGER_MODELS_CREDIT: f32 = 0.2;
/// What Whisper makes of noise.
const NOISE: &str = "you";
const FULL_SCALE: f32 = 32_768.0;

/// A [`Recogniser`] that is accurate, but starts work only when it is asked for the words.
pub struct Whisper {
    /// From small to large.
    models: Vec<Model>,
    prompt: String,
    /// The words of the turn that came before `samples`.
    settled: String,
    last_transcript: String,
    samples: Vec<f32>,
}

impl Whisper {
    /// Loads files that [`convert_whisper`] made, from small to large. `prompt` is a sentence with
    /// the names and words that the story expects.
    pub fn open(models: impl IntoIterator<Item = PathBuf>, prompt: &str) -> Result<Whisper> {
        whisper_rs::install_logging_hooks();
        let models = models.into_iter().map(|path| Model::open(&path));
        let mut whisper = Whisper {
            models: models.collect::<Result<_>>()?,
            prompt: String::new(),
            settled: String::new(),
            last_transcript: String::new(),
            samples: Vec::new(),
        };
        whisper.expect(prompt);
        Ok(whisper)
    }

    /// Asks one model after another, until one is sure.
    fn best_words(&mut self, is_unwanted: &dyn Fn() -> bool) -> Result<String> {
        let mut best = Hypothesis::default();
        for model in &mut self.models {
            let heard = model.hear(&self.samples, &self.prompt, is_unwanted)?;
            let is_last = is_sure(&heard) || heard.text.is_empty();
            if heard.sureness + LARGER_MODELS_CREDIT > best.sureness {
                best = heard;
            }
            if is_last {
                break;
            }
        }
        Ok(best.text)
    }
}

fn is_sure(hypothesis: &Hypothesis) -> bool {
    if hypothesis.word_count() > FEW_WORDS {
        hypothesis.sureness >= SURE
    } else {
        hypothesis.sureness >= SURE_OF_FEW_WORDS
    }
}

impl Recogniser for Whisper {
    fn expect(&mut self, prompt: &str) {
        // It goes to whisper.cpp as a C string.
        self.prompt = prompt.replace('\0', " ");
    }

    fn feed(&mut self, samples: &[i16]) -> Result<()> {
        let scaled = samples.iter().map(|sample| f32::from(*sample) / FULL_SCALE);
        self.samples.extend(scaled);
        Ok(())
    }

    fn transcribe(&mut self, is_unwanted: &dyn Fn() -> bool) -> Result<String> {
        if self.samples.is_empty() {
            return Ok(self.settled.clone());
        }
        let mut words = self.best_words(is_unwanted)?;
        if letters_of(&words) == NOISE {
            words.clear();
        }
        let whole_turn = format!("{} {words}", self.settled);
        self.last_transcript = whole_turn.trim().to_owned();
        Ok(self.last_transcript.clone())
    }

    fn settle(&mut self) {
        if self.samples.len() > SETTLED_SAMPLES {
            self.settled = self.last_transcript.trim_end_matches('.').to_owned();
            self.samples.clear();
        }
    }

    fn reset(&mut self) {
        self.settled.clear();
        self.samples.clear();
    }
}
