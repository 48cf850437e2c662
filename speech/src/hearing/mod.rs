//! Listens to cleaned sound, and reports the visitor's turns with their words.
//!
//! `activity` says which frames hold the visitor's voice, `turns` makes turns of them, and
//! `listener` joins both to a recogniser.

mod activity;
mod listener;
mod room;
mod turns;

pub use activity::DEFAULT_GATE_DB;
pub use listener::{IsComplete, Listener, Pace};
pub use turns::Heard;
