//! A line's recording: Ogg Opus, with its timing and a fingerprint of what was said in the tags.

mod delivery;
mod recording;
mod tags;
mod take;

pub use recording::{Guesses, Recording, pronouncer, read_actors_file, record};
pub use take::{Take, foreign_recording, is_made_from, timings};
