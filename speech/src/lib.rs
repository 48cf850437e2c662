//! Words in and words out: understanding, turn-taking, recognition and synthesis.
//!
//! The recognisers and the synthesiser are Cargo features, so that the rest builds and is tested without
//! any native library.

#[cfg(feature = "synthesis")]
mod alignment;
mod grouping;
mod hearing;
mod models;
#[cfg(feature = "synthesis")]
mod pronouncing;
mod recognisers;
#[cfg(feature = "synthesis")]
mod synthesis;
mod understanding;

pub use grouping::group_by_meaning;
pub use hearing::{DEFAULT_GATE_DB, Heard, IsComplete, Listener, Pace, level_db};
pub use models::embedding_cache::EmbeddingCache;
pub use models::minilm::MiniLm;
pub use models::pair_reader::PairReader;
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
pub use understanding::interpreter::{Interpreter, LazyPairReader, Models};
pub use understanding::{MOST_CHARS, Reading, Understander};
