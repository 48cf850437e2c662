//! A line's signs, each traced to its written word.

use std::collections::BTreeMap;

/// A phoneme, a stress mark, a space or punctuation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sign {
    pub symbol: char,
    /// The index of the written word, if it belongs to one.
    pub word: Option<usize>,
}

/// How a line is said.
#[derive(Default)]
pub struct Pronunciation {
    pub(crate) signs: Vec<Sign>,
    /// The words that no dictionary has, with the phonemes that were guessed for them.
    pub guesses: BTreeMap<String, String>,
}

impl Pronunciation {
    /// The phonemes and punctuation, as a `pronounce` line would give them.
    pub fn phonemes(&self) -> String {
        self.signs.iter().map(|sign| sign.symbol).collect()
    }

    pub(super) fn add_sounds(&mut self, symbols: &str, word: usize) {
        self.add(symbols, Some(word));
    }

    pub(super) fn add_punctuation(&mut self, symbols: &str) {
        self.add(symbols, None);
    }

    fn add(&mut self, symbols: &str, word: Option<usize>) {
        let signs = symbols.chars().map(|symbol| Sign { symbol, word });
        self.signs.extend(signs);
    }
}
