//! Finds what a visitor's words mean. Each module uses only those above it.
//!
//! | Module | Job |
//! | --- | --- |
//! | `text` | Text to words, with typing errors mended |
//! | `matching` | Where a story's patterns match those words |
//! | `acts` | Matches to discourse acts, with their targets and topics |
//! | `rules` | All that words mean by themselves, by a story's rules and then by its examples |
//! | `context` | What they mean after what was just said: answers, prompts, calls for help |

mod acts;
mod context;
mod matching;
mod rules;
#[cfg(test)]
mod test_story;
mod text;

pub use context::{Interpreter, LazyPairReader, Models};
pub use rules::{Reading, Understander};
pub use text::MOST_CHARS;
