//! The few questions before a story, which teach a newcomer to talk and to press by doing both.
//!
//! Each can be answered aloud or by a button, and passes by itself after a while.

mod buttons;
mod flow;
mod question;
mod spoken;
mod wording;

pub use flow::Hallway;
pub(super) use question::Answer;
