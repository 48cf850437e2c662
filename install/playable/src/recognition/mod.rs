//! Chooses a speech recogniser, and runs it in a process of its own.

mod engine;
mod models;

pub use engine::{Engine, expected_words, serve, start};
pub use models::{chosen_vosk_model, open_vosk, vosk_model};
