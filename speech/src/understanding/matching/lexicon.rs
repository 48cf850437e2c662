//! Numbers the words and stems that a story's patterns use, so that matching compares no strings.

use std::borrow::Cow;
use std::collections::HashMap;

use rust_stemmers::{Algorithm, Stemmer};

/// What a word of an utterance can have in common with a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Key {
    /// The number of its exact spelling.
    Word(u32),
    /// The number of its stem, which its inflections share.
    Stem(u32),
}

/// A word's two keys. It lacks each that no pattern uses.
pub(super) type WordKeys = [Option<Key>; 2];

/// The words and stems that one story's patterns use.
pub struct Lexicon {
    words: HashMap<String, u32>,
    stems: HashMap<String, u32>,
    stemmer: Stemmer,
}

impl Lexicon {
    pub(super) fn new() -> Lexicon {
        Lexicon {
            words: HashMap::new(),
            stems: HashMap::new(),
            stemmer: Stemmer::create(Algorithm::English),
        }
    }

    pub(super) fn add_word(&mut self, word: &str) -> Key {
        Key::Word(number_in(&mut self.words, word))
    }

    pub(super) fn add_stem_of(&mut self, word: &str) -> Key {
        let stem = self.stem(word);
        Key::Stem(number_in(&mut self.stems, &stem))
    }

    pub(super) fn keys_of(&self, word: &str) -> WordKeys {
        let exact = self.words.get(word).copied().map(Key::Word);
        [exact, self.stem_key(word)]
    }

    /// Every word that a pattern spells out, in no order.
    pub fn words(&self) -> impl Iterator<Item = &String> {
        self.words.keys()
    }

    /// The word without its ending, by the Snowball stemmer for English.
    pub fn stem<'a>(&self, word: &'a str) -> Cow<'a, str> {
        self.stemmer.stem(word)
    }

    /// Whether it is a form of a word that some pattern takes in any form.
    pub fn is_inflection(&self, word: &str) -> bool {
        self.stem_key(word).is_some()
    }

    fn stem_key(&self, word: &str) -> Option<Key> {
        self.stems.get(&*self.stem(word)).copied().map(Key::Stem)
    }
}

/// The entry's number, which is the next free one if it is new.
fn number_in(table: &mut HashMap<String, u32>, entry: &str) -> u32 {
    let next = table.len() as u32;
    *table.entry(entry.to_owned()).or_insert(next)
}
