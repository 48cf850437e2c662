//! The owners of the sound devices. Each has a thread of its own, and opens its device again when
//! that is lost.

mod listening;
mod microphone_state;
mod sound_output;
mod speech_input;

pub use listening::Setup;
pub use sound_output::SoundOutput;
pub use speech_input::SpeechInput;
