//! Reads words in the light of what was just said.
//!
//! An [`Interpreter`] has a `StoryReader`, to which `replies`, `memories`, `options` and
//! `questions` each add one step. `answers` and `care` weigh what the pair reader finds.

mod answers;
mod care;
mod clashes;
mod fitting;
mod interpreter;
mod judge;
mod memo;
mod memories;
mod naming;
mod opposites;
mod option_evidence;
mod options;
mod prompts;
mod questions;
mod replies;
mod story_reader;

pub use interpreter::{Interpreter, Models};
pub use judge::LazyPairReader;
