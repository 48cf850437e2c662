//! Words in and words out: turn-taking, recognition, understanding and synthesis.
//!
//! - A [`Listener`] divides cleaned sound into the visitor's turns, and gets their words from a
//!   [`Recogniser`] that runs in a [`RecogniserProcess`].
//! - An [`Interpreter`] reads words, typed or heard, in the light of what was just said.
//! - A `Pronouncer` finds a line's phonemes, and a `Synthesiser` speaks them.
//!
//! The recognisers and the synthesiser are Cargo features, so that the rest builds and is tested
//! without any native library. Nothing here knows of sound devices or beats.

#![warn(missing_docs)]

mod grouping;
mod hearing;
mod models;
#[cfg(feature = "synthesis")]
mod pronouncing;
mod recognisers;
#[cfg(feature = "synthesis")]
mod synthesis;
mod understanding;

pub use grouping::{Wordings, group_by_meaning};
pub use hearing::{DEFAULT_GATE_DB, Heard, IsComplete, Listener, Pace};
pub use models::embedding_cache::EmbeddingCache;
pub use models::minilm::MiniLm;
pub use models::pair_reader::PairReader;
#[cfg(feature = "synthesis")]
pub use pronouncing::{
    Delivery, Pronouncer, Pronunciation, is_sayable, is_spoken, unreadable_signs,
};
pub use recognisers::process::RecogniserProcess;
pub use recognisers::recogniser::Recogniser;
pub use recognisers::server::serve_recogniser;
#[cfg(feature = "vosk")]
pub use recognisers::vosk::{Vosk, find_vosk_model};
#[cfg(feature = "whisper")]
pub use recognisers::whisper::{Whisper, convert_whisper};
#[cfg(feature = "synthesis")]
pub use synthesis::{SYNTHESIS_RATE, Spoken, Synthesiser, TimeSpan, TimedPhoneme, VOICE_NAMES};
pub use understanding::{Interpreter, LazyPairReader, MOST_CHARS, Models, Reading, Understander};
