//! What every recogniser can do.

use anyhow::Result;

/// Turns the sound of one turn after another into words.
pub trait Recogniser {
    /// Leans toward the names and words in `prompt`, which is a sentence.
    fn expect(&mut self, prompt: &str);

    /// Takes more of the turn's sound, as mono at 16 kHz.
    fn feed(&mut self, samples: &[i16]) -> Result<()>;

    /// All the words since the last reset. It may give up, with an error, once `is_unwanted` is
    /// true.
    fn transcribe(&mut self, is_unwanted: &dyn Fn() -> bool) -> Result<String>;

    /// The last transcript ended at a real pause, and need not be gone over again.
    fn settle(&mut self) {}

    /// Forgets the turn, to be ready for the next.
    fn reset(&mut self);
}
