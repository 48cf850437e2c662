//! Turns a line's words into the signs that the synthesiser reads. No word is left out.
//!
//! A line is first reworded as it is said (`wording`, with `figures`, `symbols`, `abbreviations`,
//! `numerals`, `capitals` and `stammers`). The lexicon then reads it as a sentence, and any word
//! that the lexicon lacks is looked up elsewhere, or guessed (`pronouncer`, `dictionaries`).

mod abbreviations;
mod alphabet;
mod capitals;
mod delivery;
mod dictionaries;
mod figures;
mod numbers;
mod numerals;
mod part;
mod place;
mod pronouncer;
mod pronunciation;
mod respelling;
mod stammers;
mod symbols;
#[cfg(test)]
mod tests;
mod word_sounds;
mod wording;

pub use alphabet::unreadable_signs;
pub use delivery::Delivery;
pub use pronouncer::Pronouncer;
pub use pronunciation::Pronunciation;
pub(crate) use pronunciation::Sign;
pub use respelling::is_sayable;
pub use symbols::is_spoken;
