//! Speaks a line with Kokoro, and says when each word and phoneme sounds, in its own reading or in
//! an actor's.

mod alignment;
mod mastering;
mod spoken;
mod synthesiser;
mod timing;
mod voices;

pub use spoken::{SYNTHESIS_RATE, Spoken, TimeSpan, TimedPhoneme};
pub use synthesiser::Synthesiser;
pub use voices::VOICE_NAMES;
