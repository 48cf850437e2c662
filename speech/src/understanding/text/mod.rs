//! Turns text, as it is typed or recognised, into words with their clause boundaries.

mod repeats;
mod rewrites;
mod spelling;
mod splitting;
mod word;

pub(super) use repeats::drop_repeats;
pub(super) use rewrites::Rewrites;
pub(super) use spelling::Speller;
pub use splitting::MOST_CHARS;
pub(super) use splitting::{normalise, split};
pub(super) use word::{Break, POSSESSIVE, Word, joined};
