//! Prepares a microphone's signal for recognition: one rate, no echo of our own sound, less noise.

mod blocks;
mod cleaner;
mod double_talk;
mod echo;

pub use cleaner::Cleaner;
