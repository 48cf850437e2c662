//! Words in and words out: understanding, turn-taking, recognition and synthesis.
//!
//! The recognisers, the synthesiser and the sentence embeddings are Cargo features, so that the
//! template matcher builds and is tested without any native library.

#[cfg(feature = "synthesis")]
mod alignment;
mod hearing;
#[cfg(any(feature = "embeddings", feature = "synthesis"))]
mod onnx;
#[cfg(feature = "synthesis")]
mod pronouncing;
mod recognisers;
#[cfg(feature = "synthesis")]
mod synthesis;
mod understanding;

pub use hearing::{DEFAULT_GATE_DB, Heard, Listener, Pace, level_db};
#[cfg(feature = "synthesis")]
pub use pronouncing::{Pronouncer, Pronunciation, is_sayable, is_spoken};
pub use recognisers::Recogniser;
pub use recognisers::process::{RecogniserProcess, serve_recogniser};
#[cfg(feature = "vosk")]
pub use recognisers::vosk::{Vosk, find_vosk_model};
#[cfg(feature = "whisper")]
pub use recognisers::{whisper::Whisper, whisper_model::convert_whisper};
#[cfg(feature = "synthesis")]
pub use synthesis::{Delivery, SYNTHESIS_RATE, Spoken, Synthesiser, VOICE_NAMES, unreadable_signs};
pub use understanding::{MOST_CHARS, Reading, Understander};
#[cfg(feature = "embeddings")]
pub use understanding::{embedding_cache::EmbeddingCache, minilm::MiniLm};
