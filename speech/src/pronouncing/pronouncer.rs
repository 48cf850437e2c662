//! Has the lexicon read a reworded line, and traces each of its sounds back to a written word.

use std::collections::BTreeMap;

use anyhow::Result;
use misaki_rs::MToken;

use super::alphabet::in_model_signs;
use super::delivery::{Delivery, GivenSounds};
use super::dictionaries::Dictionaries;
use super::part::{Part, Sounding, sentence};
use super::place::count_letters;
use super::pronunciation::Pronunciation;
use super::stammers::false_start;
use super::word_sounds::WordSounds;
use super::wording::Wording;

/// Finds the sounds of lines. It is slow to make, and one serves any number of synthesisers.
pub struct Pronouncer {
    dictionaries: Dictionaries,
    names: BTreeMap<String, String>,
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
        let wording = Wording::new(&self.dictionaries, GivenSounds::default());
        sentence(&wording.parts(&words))
    }

    /// Finds the sounds of every word.
    pub fn pronounce(&self, delivery: &Delivery) -> Result<Pronunciation> {
        let given = delivery.given_sounds();
        let parts = Wording::new(&self.dictionaries, given).parts(&delivery.words);
        let tokens = self.dictionaries.tokens(&sentence(&parts))?;

        let mut word_sounds = WordSounds::new(&self.dictionaries, given, &self.names);
        let mut said = Pronunciation::default();
        let mut last_part = None;
        let mut is_after_space = false;
        for (token, part) in tokens.iter().zip(parts_of_tokens(&tokens, &parts)) {
            if let Some(part) = part {
                let starts_part = last_part != Some(part);
                let sounds = match &parts[part].sounding {
                    Sounding::Fixed(sounds) if starts_part => sounds.clone(),
                    Sounding::Fixed(_) => continue,
                    Sounding::Shouted => self.dictionaries.stressed(&word_sounds.of_token(token)),
                    Sounding::Plain | Sounding::Stammer { .. } => word_sounds.of_token(token),
                };
                let sounds = in_model_signs(&sounds);
                if is_after_space && last_part.is_some() {
                    said.add_punctuation(" ");
                }
                if starts_part {
                    add_stammers(&parts[..part], &sounds, &mut said);
                }
                said.add_sounds(&sounds, parts[part].word);
                last_part = Some(part);
                is_after_space = false;
            } else {
                said.add_punctuation(&token.text.replace('-', "—"));
            }
            is_after_space |= !token.whitespace.is_empty();
        }
        said.guesses = word_sounds.into_guesses();
        Ok(said)
    }
}

/// For each token, the index of the part in which it starts. Punctuation has none.
///
/// The lexicon divides the sentence in its own way, so this counts letters.
fn parts_of_tokens(tokens: &[MToken], parts: &[Part]) -> Vec<Option<usize>> {
    let mut parts_of_letters = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        parts_of_letters.extend(std::iter::repeat_n(index, count_letters(&part.text)));
    }
    let mut letters_read = 0;
    let mut found = Vec::new();
    for token in tokens {
        let letters = count_letters(&token.text);
        let part = parts_of_letters.get(letters_read).copied();
        found.push(part.filter(|_| letters > 0));
        letters_read += letters;
    }
    found
}

/// Adds the stammers with which `before` ends, as false starts on a word with these sounds.
fn add_stammers(before: &[Part], sounds: &str, said: &mut Pronunciation) {
    let is_spoken_part = |part: &Part| !matches!(part.sounding, Sounding::Stammer { .. });
    let first = before
        .iter()
        .rposition(is_spoken_part)
        .map_or(0, |last| last + 1);
    for part in &before[first..] {
        if let Sounding::Stammer { letters } = part.sounding {
            said.add_sounds(&false_start(sounds, letters), part.word);
            said.add_punctuation("— ");
        }
    }
}
