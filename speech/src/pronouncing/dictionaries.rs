//! Looks a word up: in the synthesiser's own lexicon, in a second dictionary, which has many names,
//! or else in a small network that guesses from the spelling.

use std::collections::HashMap;

use anyhow::{Context, Result};
use loqui_g2p::{Dialect, NeuralG2p};
use misaki_rs::{G2P, Language, MToken};
use piper_plus_g2p::Phonemizer;
use piper_plus_g2p::english::EnglishPhonemizer;

use super::alphabet::{LESSER_STRESS, MAIN_STRESS, in_model_signs};
use super::respelling::{keeps_accents, plain_letters, respelt, with_runs_cut};

/// What the lexicon gives for a word, or a part of one, that it lacks.
pub(super) const UNKNOWN: char = '❓';
/// Out of its sentence, a word is looked up as a noun. The tag is the Penn Treebank's.
const NOUN: &str = "NN";
/// The lexicon's level of stress that gives even a small word a main one.
const STRONG_STRESS: f64 = 2.0;
/// A name that ends in "s" is taken for a plural only if its stem is this long.
const LEAST_STEM_LETTERS: usize = 5;

/// Where a word's sounds came from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Dictionary,
    Guess,
}

pub(super) struct Dictionaries {
    /// Misaki's, on which the synthesiser was trained.
    misaki: G2P,
    /// The CMU Pronouncing Dictionary.
    cmu: EnglishPhonemizer,
    /// The same with no entries. Both spell out a word that they lack, so they then agree.
    empty_cmu: EnglishPhonemizer,
    guesser: NeuralG2p,
}

impl Dictionaries {
    pub fn load() -> Result<Dictionaries> {
        Ok(Dictionaries {
            misaki: G2P::new(Language::EnglishUS),
            cmu: EnglishPhonemizer::new_bundled()?,
            empty_cmu: EnglishPhonemizer::new_with_hashmap(HashMap::new()),
            guesser: NeuralG2p::load(Dialect::American)?,
        })
    }

    /// The words and punctuation of a sentence, with the sounds that the lexicon gives them there.
    pub fn tokens(&self, sentence: &str) -> Result<Vec<MToken>> {
        let (_, tokens) = self.misaki.g2p(sentence).context("cannot pronounce it")?;
        Ok(tokens)
    }

    /// Whether the lexicon has an entry that is spelt just so, capitals and all.
    pub fn lists(&self, word: &str) -> bool {
        let lexicon = &self.misaki.lexicon;
        lexicon.golds.contains_key(word) || lexicon.silvers.contains_key(word)
    }

    /// Whether the lexicon would only piece this name together, taking "Jared" for the past of
    /// "jar".
    pub fn is_unlisted_name(&self, word: &str) -> bool {
        let lower = word.to_lowercase();
        let is_listed_stem = |stem: &str| stem.len() >= LEAST_STEM_LETTERS && self.lists(stem);
        let is_plural = lower.strip_suffix('s').is_some_and(is_listed_stem);
        let is_listed = self.lists(word) || self.lists(&lower) || is_plural;
        let is_initials =
            word.contains('.') || word.trim_end_matches('s').chars().all(char::is_uppercase);
        word.starts_with(char::is_uppercase) && !is_listed && !is_initials
    }

    /// The sounds of a word that the lexicon lists.
    pub fn listed_sounds(&self, word: &str) -> Option<String> {
        self.in_lexicon(word).filter(|_| self.lists(word))
    }

    /// The word's sounds by the lexicon, which also knows the endings -s, -ed and -ing.
    pub fn in_lexicon(&self, word: &str) -> Option<String> {
        let (sounds, _) = self.misaki.lexicon.get_word(word, NOUN, None, None)?;
        Some(sounds)
    }

    /// The word's sounds by the CMU dictionary.
    pub fn in_cmu(&self, word: &str) -> Option<String> {
        let word = word.to_lowercase();
        if !word
            .chars()
            .all(|letter| letter.is_ascii_lowercase() || letter == '\'')
        {
            return None;
        }
        let sounds_by = |dictionary: &EnglishPhonemizer| {
            let (phonemes, _) = dictionary.phonemize_with_prosody(&word).ok()?;
            Some(phonemes.concat())
        };
        let found = sounds_by(&self.cmu);
        if found == sounds_by(&self.empty_cmu) {
            None
        } else {
            found
        }
    }

    /// The sounds of a word of letters, in any alphabet.
    pub fn sounds(&self, word: &str) -> (String, Origin) {
        let lower = word.to_lowercase();
        match self.in_cmu(word).or_else(|| self.in_lexicon(&lower)) {
            Some(sounds) => (sounds, Origin::Dictionary),
            None => (self.guess(word), Origin::Guess),
        }
    }

    fn guess(&self, word: &str) -> String {
        let lower = word.to_lowercase();
        let by_network = || self.guesser.phonemize(&with_runs_cut(&respelt(word), 2));
        let guessed = self.of_plainer_spelling(&lower).or_else(by_network);
        guessed.unwrap_or_else(|| self.spelt(&plain_letters(&lower)))
    }

    /// The sounds of a known word that differs only in its accents, or in a letter that is drawn
    /// out.
    fn of_plainer_spelling(&self, lower: &str) -> Option<String> {
        let plain = plain_letters(lower);
        let spellings = [with_runs_cut(&plain, 2), with_runs_cut(&plain, 1)];
        spellings
            .iter()
            .flat_map(|spelling| [self.listed_sounds(spelling), self.in_cmu(spelling)])
            .flatten()
            .map(|sounds| in_model_signs(&sounds))
            .find(|sounds| keeps_accents(lower, sounds))
    }

    /// The names of the letters, with the main stress on the last.
    pub fn spelt(&self, letters: &str) -> String {
        let name_of = |letter: char| {
            let capital = letter.to_uppercase().to_string();
            let (sounds, _) = self.misaki.lexicon.lookup(&capital, NOUN, None, None)?;
            Some(sounds)
        };
        let names: String = letters.chars().filter_map(name_of).collect();
        let all_but_last = names.matches(MAIN_STRESS).count().saturating_sub(1);
        names.replacen(MAIN_STRESS, &LESSER_STRESS.to_string(), all_but_last)
    }

    /// The sounds with a main stress, which a small word otherwise lacks.
    pub fn stressed(&self, sounds: &str) -> String {
        self.misaki
            .lexicon
            .apply_stress(sounds, Some(STRONG_STRESS))
    }
}
