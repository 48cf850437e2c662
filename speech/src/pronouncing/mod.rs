//! Turns a line's words into the signs that the synthesiser reads. No word is left out.
//!
//! A line is first reworded as it is said. The lexicon then reads it as a sentence, and any word that the
//! lexicon lacks is looked up elsewhere, or guessed.

mod dictionaries;
mod figures;
mod numerals;
mod place;
mod shorthand;
#[cfg(test)]
mod tests;
mod wording;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use anyhow::Result;
use misaki_rs::MToken;
use regex::Regex;

use crate::synthesis::Delivery;
pub(crate) use dictionaries::in_model_signs;
use dictionaries::{Dictionaries, Origin, UNKNOWN, VOWELS};
pub use shorthand::is_spoken;
use wording::{Manner, Part, Wording, is_capitals, sentence};

/// A phoneme, a stress mark, a space or punctuation, with the index of its word if it belongs to one.
pub(crate) type Sign = (char, Option<usize>);

/// How a line is said.
#[derive(Default)]
pub struct Pronunciation {
    pub(crate) signs: Vec<Sign>,
    /// The words that no dictionary has, with the phonemes that were guessed for them.
    pub guesses: BTreeMap<String, String>,
}

/// One serves any number of synthesisers.
pub struct Pronouncer {
    dictionaries: Dictionaries,
    names: BTreeMap<String, String>,
}

/// Whether a name's spelling tells how to say it. In other scripts the vowels, or the language, are unknown.
pub fn is_sayable(name: &str) -> bool {
    static ALPHABETIC: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^[\p{Latin}\p{Greek}\p{Cyrillic}'-]+$").expect("the pattern is sound")
    });
    ALPHABETIC.is_match(name)
}

impl Pronouncer {
    /// `names` gives the phonemes of names that the dictionaries get wrong.
    pub fn new(names: BTreeMap<String, String>) -> Result<Pronouncer> {
        Ok(Pronouncer {
            dictionaries: Dictionaries::load()?,
            names,
        })
    }

    /// The text with words in place of its figures, signs and numerals, and without its stammers.
    pub fn reworded(&self, text: &str) -> String {
        let words: Vec<&str> = text.split_whitespace().collect();
        sentence(
            &Wording {
                dictionaries: &self.dictionaries,
                given: &[],
            }
            .parts(&words),
        )
    }

    /// Finds the sounds of every word.
    pub fn pronounce(&self, delivery: &Delivery) -> Result<Pronunciation> {
        let wording = Wording {
            dictionaries: &self.dictionaries,
            given: &delivery.pronunciations,
        };
        let parts = wording.parts(&delivery.words);
        // The lexicon divides the sentence in its own way, so its tokens are traced to parts by their letters.
        let owners = parts
            .iter()
            .enumerate()
            .flat_map(|(index, part)| std::iter::repeat_n(index, letters(&part.text)));
        let owners: Vec<usize> = owners.collect();
        let mut said = Pronunciation::default();
        let mut letters_read = 0;
        let mut last_owner = None;
        let mut is_after_space = false;
        for token in self.dictionaries.tokens(&sentence(&parts))? {
            let owner = owners
                .get(letters_read)
                .copied()
                .filter(|_| letters(&token.text) > 0);
            letters_read += letters(&token.text);
            if let Some(owner) = owner {
                let part = &parts[owner];
                let starts_part = last_owner != Some(owner);
                let sounds = match &part.manner {
                    Manner::Fixed(sounds) if starts_part => sounds.clone(),
                    Manner::Fixed(_) => continue,
                    Manner::Shouted => self
                        .dictionaries
                        .stressed(&self.token_sounds(&token, &wording, &mut said)),
                    _ => self.token_sounds(&token, &wording, &mut said),
                };
                let sounds = in_model_signs(&sounds);
                if is_after_space && last_owner.is_some() {
                    said.add(" ", None);
                }
                if starts_part {
                    said.add_stammers(&parts[..owner], &sounds);
                }
                said.add(&sounds, Some(part.word));
                last_owner = Some(owner);
                is_after_space = false;
            } else {
                said.add(&token.text.replace('-', "—"), None);
            }
            is_after_space |= !token.whitespace.is_empty();
        }
        Ok(said)
    }

    fn token_sounds(&self, token: &MToken, wording: &Wording, said: &mut Pronunciation) -> String {
        let word = token.text.as_str();
        let pieces = || word.split(['-', '\'']);
        let is_set = |piece: &str| wording.given(piece).is_some() || self.names.contains_key(piece);
        let is_unlisted_name =
            |piece: &str| token.tag == "NNP" && self.dictionaries.is_unlisted_name(piece);
        let is_doubted =
            is_set(word) || pieces().any(|piece| is_set(piece) || is_unlisted_name(piece));
        match token.phonemes.as_deref() {
            Some(sounds)
                if !is_doubted
                    && !sounds.contains(UNKNOWN)
                    && sounds.contains(char::is_alphabetic) =>
            {
                sounds.into()
            }
            _ => self.word_sounds(word, wording, said),
        }
    }

    /// The sounds of a word out of its sentence.
    fn word_sounds(&self, word: &str, wording: &Wording, said: &mut Pronunciation) -> String {
        if let Some(sounds) = wording
            .given(word)
            .or_else(|| self.names.get(word).cloned())
        {
            return sounds;
        }
        let is_joint = |c: char| !c.is_alphabetic() && c != '\'';
        if word.contains(is_joint) {
            let pieces = word.split(is_joint).filter(|piece| letters(piece) > 0);
            return pieces
                .map(|piece| self.word_sounds(piece, wording, said))
                .collect::<Vec<_>>()
                .join(" ");
        }
        if let Some(sounds) = self
            .dictionaries
            .listed_sounds(word)
            .filter(|_| !word.split('\'').any(|stem| wording.given(stem).is_some()))
        {
            return sounds;
        }
        if let Some((stem, ending)) = word.rsplit_once('\'').filter(|(stem, _)| letters(stem) > 0)
            && ["", "s", "d", "ll", "re", "ve"].contains(&ending)
        {
            return contracted(
                in_model_signs(&self.word_sounds(stem, wording, said)),
                ending,
            );
        }
        if word.is_ascii() && is_capitals(word) {
            return self.dictionaries.spelt(word);
        }
        let (sounds, origin) = self.dictionaries.sounds(word);
        if origin == Origin::Guess {
            said.guesses.insert(word.into(), in_model_signs(&sounds));
        }
        sounds
    }
}

impl Pronunciation {
    /// The phonemes and punctuation, as a `pronounce` line would give them.
    pub fn phonemes(&self) -> String {
        self.signs.iter().map(|(sign, _)| sign).collect()
    }

    fn add(&mut self, signs: &str, word: Option<usize>) {
        self.signs.extend(signs.chars().map(|sign| (sign, word)));
    }

    /// Adds the stammers with which `before` ends, as false starts on a word with these sounds.
    fn add_stammers(&mut self, before: &[Part], sounds: &str) {
        let count = before
            .iter()
            .rev()
            .take_while(|part| matches!(part.manner, Manner::Stammer(_)))
            .count();
        for part in &before[before.len() - count..] {
            let most = if part.manner == Manner::Stammer(1) {
                1
            } else {
                usize::MAX
            };
            self.add(&false_start(sounds, most), Some(part.word));
            self.add("— ", None);
        }
    }
}

fn letters(text: &str) -> usize {
    text.chars().filter(|c| c.is_alphanumeric()).count()
}

/// A word's first consonants, at most so many, with a breath of a vowel so that they sound; or its first vowel.
fn false_start(sounds: &str, most: usize) -> String {
    let phonemes = || sounds.chars().filter(|sign| !"ˈˌ".contains(*sign));
    let consonants: String = phonemes()
        .take_while(|sign| !VOWELS.contains(*sign))
        .take(most)
        .collect();
    if consonants.is_empty() {
        phonemes().take(1).collect()
    } else {
        consonants + "ə"
    }
}

/// A word such as "Okafor's" or "who've", from the sounds of its stem.
fn contracted(stem: String, ending: &str) -> String {
    let last = stem.chars().last().unwrap_or_default();
    let is_open = VOWELS.contains(last);
    let sounds = match (ending, last) {
        ("s", 's' | 'z' | 'ʃ' | 'ʒ' | 'ʧ' | 'ʤ') => "ᵻz",
        ("s", 'p' | 't' | 'k' | 'f' | 'θ') => "s",
        ("s", _) => "z",
        ("ve", _) if is_open => "v",
        ("ve", _) => "əv",
        ("d", 't' | 'd') => "əd",
        ("d", _) => "d",
        ("ll", _) => "əl",
        ("re", _) => "əɹ",
        _ => "",
    };
    stem + sounds
}
