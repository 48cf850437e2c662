//! Chooses where each word's sounds come from: the story, the list of names, the lexicon, the
//! word's own pieces, or a guess.

use std::collections::BTreeMap;

use misaki_rs::MToken;

use super::alphabet::{VOWELS, in_model_signs};
use super::capitals::is_capitals;
use super::delivery::GivenSounds;
use super::dictionaries::{Dictionaries, Origin, UNKNOWN};
use super::place::count_letters;

/// The lexicon's tag for a name, from the Penn Treebank.
const PROPER_NOUN: &str = "NNP";
/// What may follow the apostrophe of a possessive or a contraction.
const ENDINGS: [&str; 6] = ["", "s", "d", "ll", "re", "ve"];

/// Finds the sounds of one line's words, and notes those that it has to guess.
pub(super) struct WordSounds<'a> {
    dictionaries: &'a Dictionaries,
    given: GivenSounds<'a>,
    names: &'a BTreeMap<String, String>,
    guesses: BTreeMap<String, String>,
}

impl<'a> WordSounds<'a> {
    pub fn new(
        dictionaries: &'a Dictionaries,
        given: GivenSounds<'a>,
        names: &'a BTreeMap<String, String>,
    ) -> WordSounds<'a> {
        WordSounds {
            dictionaries,
            given,
            names,
            guesses: BTreeMap::new(),
        }
    }

    pub fn into_guesses(self) -> BTreeMap<String, String> {
        self.guesses
    }

    /// The sounds that the lexicon gave a word in its sentence, unless there is reason to doubt
    /// them.
    pub fn of_token(&mut self, token: &MToken) -> String {
        let is_whole =
            |sounds: &str| !sounds.contains(UNKNOWN) && sounds.contains(char::is_alphabetic);
        match &token.phonemes {
            Some(sounds) if is_whole(sounds) && !self.doubts_lexicon(token) => sounds.clone(),
            _ => self.of_word(&token.text),
        }
    }

    fn doubts_lexicon(&self, token: &MToken) -> bool {
        let is_overridden = |word: &str| self.overriding_sounds(word).is_some();
        let is_unlisted_name =
            |word: &str| token.tag == PROPER_NOUN && self.dictionaries.is_unlisted_name(word);
        let mut pieces = token.text.split(['-', '\'']);
        is_overridden(&token.text)
            || pieces.any(|piece| is_overridden(piece) || is_unlisted_name(piece))
    }

    fn overriding_sounds(&self, word: &str) -> Option<&'a str> {
        let of_name = || self.names.get(word).map(String::as_str);
        self.given.of(word).or_else(of_name)
    }

    /// The sounds of a word out of its sentence.
    fn of_word(&mut self, word: &str) -> String {
        if let Some(sounds) = self.overriding_sounds(word) {
            return sounds.into();
        }
        if word.contains(is_joint) {
            return self.of_compound(word);
        }
        let has_given_stem = word.split('\'').any(|stem| self.given.has(stem));
        if !has_given_stem && let Some(sounds) = self.dictionaries.listed_sounds(word) {
            return sounds;
        }
        if let Some((stem, ending)) = word.rsplit_once('\'')
            && count_letters(stem) > 0
            && ENDINGS.contains(&ending)
        {
            let stem_sounds = in_model_signs(&self.of_word(stem));
            return with_ending(stem_sounds, ending);
        }
        if word.is_ascii() && is_capitals(word) {
            return self.dictionaries.spelt(word);
        }
        let (sounds, origin) = self.dictionaries.sounds(word);
        if origin == Origin::Guess {
            self.guesses.insert(word.into(), in_model_signs(&sounds));
        }
        sounds
    }

    fn of_compound(&mut self, word: &str) -> String {
        let pieces = word
            .split(is_joint)
            .filter(|piece| count_letters(piece) > 0);
        let sounds: Vec<String> = pieces.map(|piece| self.of_word(piece)).collect();
        sounds.join(" ")
    }
}

fn is_joint(sign: char) -> bool {
    !sign.is_alphabetic() && sign != '\''
}

/// A word such as "Okafor's" or "who've", from the sounds of its stem.
fn with_ending(stem_sounds: String, ending: &str) -> String {
    let last = stem_sounds.chars().last().unwrap_or_default();
    let ending_sounds = match (ending, last) {
        ("s", 's' | 'z' | 'ʃ' | 'ʒ' | 'ʧ' | 'ʤ') => "ᵻz",
        ("s", 'p' | 't' | 'k' | 'f' | 'θ') => "s",
        ("s", _) => "z",
        ("ve", _) if VOWELS.contains(last) => "v",
        ("ve", _) => "əv",
        ("d", 't' | 'd') => "əd",
        ("d", _) => "d",
        ("ll", _) => "əl",
        ("re", _) => "əɹ",
        _ => "",
    };
    stem_sounds + ending_sounds
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_possessive_sounds_as_its_stem_ends() {
        assert_eq!(with_ending("ɹˈɔs".into(), "s"), "ɹˈɔsᵻz");
        assert_eq!(with_ending("kˈAt".into(), "s"), "kˈAts");
        assert_eq!(with_ending("bˈɛn".into(), "s"), "bˈɛnz");
    }
}
