//! The recognisers, behind one interface. Each runs in a process of its own, which may crash alone.

pub(crate) mod process;
#[cfg(feature = "vosk")]
pub(crate) mod vosk;
#[cfg(feature = "vosk")]
mod vosk_library;
#[cfg(feature = "whisper")]
pub(crate) mod whisper;
#[cfg(feature = "whisper")]
pub(crate) mod whisper_model;

use anyhow::Result;

/// Recognisers and turn-taking work on mono sound at this rate.
pub(crate) const RATE: u32 = 16_000;

pub trait Recogniser {
    /// `prompt` is a sentence with the names and words that the story expects.
    fn expect(&mut self, prompt: &str);

    fn feed(&mut self, samples: &[i16]) -> Result<()>;

    /// All the words since the last reset. It may give up, with an error, once `is_unwanted` is true.
    fn transcribe(&mut self, is_unwanted: &dyn Fn() -> bool) -> Result<String>;

    /// The last transcript ended at a real pause, and need not be gone over again.
    fn settle(&mut self) {}

    fn reset(&mut self);
}
