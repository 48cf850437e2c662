//! Finds the sounds of one word that the synthesiser's own lexicon lacks: in a second dictionary, which has
//! many names, or else from its spelling.

use anyhow::{Context, Result};
use loqui_g2p::{Dialect, NeuralG2p};
use misaki_rs::{G2P, Language, MToken};
use piper_plus_g2p::Phonemizer;
use piper_plus_g2p::english::EnglishPhonemizer;

/// What the lexicon gives for a word, or a part of one, that it lacks.
pub(super) const UNKNOWN: char = '❓';
pub(super) const VOWELS: &str = "AIOQWYaeiouæɑɒɔəɛɜɪʊʌᵻɐ";
/// The model was trained with one sign for each of these.
const DIGRAPHS: [(&str, &str); 9] = [
    ("eɪ", "A"),
    ("aɪ", "I"),
    ("aʊ", "W"),
    ("ɔɪ", "Y"),
    ("oʊ", "O"),
    ("dʒ", "ʤ"),
    ("tʃ", "ʧ"),
    ("ɚ", "əɹ"),
    ("ɜː", "ɜɹ"),
];
/// Keyboard signs that stand for the phonetic ones that look like them.
const LOOKALIKES: [(&str, &str); 3] = [("g", "ɡ"), ("'", "ˈ"), ("ɝ", "ɜɹ")];
/// How English would spell letters whose mark changes their sound.
const RESPELLINGS: [(&str, &str); 11] = [
    ("cé", "sé"),
    ("ñ", "ny"),
    ("ç", "s"),
    ("č", "ch"),
    ("ć", "ch"),
    ("š", "sh"),
    ("ş", "sh"),
    ("ś", "sh"),
    ("ž", "zh"),
    ("ł", "w"),
    ("ğ", ""),
];

/// Where a word's sounds came from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Dictionary,
    Guess,
}

pub(super) struct Dictionaries {
    /// Misaki's, on which the synthesiser was trained.
    lexicon: G2P,
    /// The CMU Pronouncing Dictionary.
    cmu: EnglishPhonemizer,
    /// The same with no entries. Both spell out a word that they lack, so they then agree.
    speller: EnglishPhonemizer,
    guesser: NeuralG2p,
}

impl Dictionaries {
    pub fn load() -> Result<Dictionaries> {
        Ok(Dictionaries {
            lexicon: G2P::new(Language::EnglishUS),
            cmu: EnglishPhonemizer::new_bundled()?,
            speller: EnglishPhonemizer::new_with_hashmap(Default::default()),
            guesser: NeuralG2p::load(Dialect::American)?,
        })
    }

    /// The words and punctuation of a sentence, with the sounds that the lexicon gives them there.
    pub fn tokens(&self, sentence: &str) -> Result<Vec<MToken>> {
        Ok(self.lexicon.g2p(sentence).context("cannot pronounce it")?.1)
    }

    /// Whether the lexicon has an entry that is spelt just so, capitals and all.
    pub fn lists(&self, word: &str) -> bool {
        let lexicon = &self.lexicon.lexicon;
        lexicon.golds.contains_key(word) || lexicon.silvers.contains_key(word)
    }

    /// Whether the lexicon would only piece this name together, taking "Jared" for the past of "jar".
    pub fn is_unlisted_name(&self, word: &str) -> bool {
        const LEAST_STEM_LETTERS: usize = 5;
        let lower = word.to_lowercase();
        let singular = lower
            .strip_suffix('s')
            .filter(|stem| stem.len() >= LEAST_STEM_LETTERS);
        let is_listed = [word, &lower]
            .into_iter()
            .chain(singular)
            .any(|form| self.lists(form));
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
        Some(self.lexicon.lexicon.get_word(word, "NN", None, None)?.0)
    }

    /// The word's sounds by the CMU dictionary.
    pub fn in_cmu(&self, word: &str) -> Option<String> {
        let word = Some(word.to_lowercase()).filter(|word| {
            word.bytes()
                .all(|byte| byte.is_ascii_lowercase() || byte == b'\'')
        })?;
        let sounds = |reader: &EnglishPhonemizer| {
            Some(reader.phonemize_with_prosody(&word).ok()?.0.concat())
        };
        sounds(&self.cmu).filter(|found| Some(found) != sounds(&self.speller).as_ref())
    }

    /// The sounds of a word of letters, in any alphabet.
    pub fn sounds(&self, word: &str) -> (String, Origin) {
        let lower = word.to_lowercase();
        if let Some(sounds) = self.in_cmu(word).or_else(|| self.in_lexicon(&lower)) {
            return (sounds, Origin::Dictionary);
        }
        let plain = plain_letters(&lower);
        let undrawn = [2, 1].map(|most| with_runs_cut(&plain, most));
        let readings = undrawn
            .iter()
            .flat_map(|form| [self.listed_sounds(form), self.in_cmu(form)])
            .flatten();
        let alike = readings
            .map(|sounds| in_model_signs(&sounds))
            .find(|sounds| keeps_accents(&lower, sounds));
        let guessed = || self.guesser.phonemize(&with_runs_cut(&respelt(word), 2));
        (
            alike.or_else(guessed).unwrap_or_else(|| self.spelt(&plain)),
            Origin::Guess,
        )
    }

    /// The names of the letters, with the stress on the last.
    pub fn spelt(&self, letters: &str) -> String {
        let name = |letter: char| {
            self.lexicon
                .lexicon
                .lookup(&letter.to_uppercase().to_string(), "NN", None, None)
        };
        let names: String = letters
            .chars()
            .filter_map(name)
            .map(|(sounds, _)| sounds)
            .collect();
        names.replacen('ˈ', "ˌ", names.matches('ˈ').count().saturating_sub(1))
    }

    /// The sounds with a main stress, which a small word otherwise lacks.
    pub fn stressed(&self, sounds: &str) -> String {
        self.lexicon.lexicon.apply_stress(sounds, Some(2.0))
    }
}

/// The sounds in the signs that the synthesiser was trained with.
pub(crate) fn in_model_signs(sounds: &str) -> String {
    let replace = |text: String, (from, to): &(&str, &str)| text.replace(from, to);
    let text = DIGRAPHS
        .iter()
        .chain(&LOOKALIKES)
        .fold(sounds.replace('\u{200d}', ""), replace);
    text.trim().replace("ɹɹ", "ɹ").replace('ː', "")
}

/// Whether the sounds of a word's plain spelling do for the word itself: "José" is "Jose", but "rosé" is not "rose".
fn keeps_accents(word: &str, sounds: &str) -> bool {
    let is_ending_kept = !(word.ends_with('é') || word.ends_with("ée")) || sounds.ends_with('A');
    is_ending_kept && (!word.contains('ñ') || sounds.contains('j'))
}

fn plain_letters(word: &str) -> String {
    deunicode::deunicode(word)
        .to_lowercase()
        .replace(|c: char| !c.is_ascii_alphabetic(), "")
}

/// In the letters of English. A name keeps its capital, since names are read differently.
fn respelt(word: &str) -> String {
    let replace = |text: String, (from, to): &(&str, &str)| text.replace(from, to);
    let lower = RESPELLINGS
        .iter()
        .fold(word.replacen("Mc", "Mac", 1).to_lowercase(), replace);
    let mut plain = plain_letters(
        &lower
            .strip_suffix('é')
            .or(lower.strip_suffix("ée"))
            .map_or(lower.clone(), |stem| format!("{stem}ay")),
    );
    if let Some(first) = plain
        .get_mut(..1)
        .filter(|_| !word.starts_with(char::is_lowercase))
    {
        first.make_ascii_uppercase();
    }
    plain
}

/// A letter that is drawn out, as in "nooo", is cut down to this many.
fn with_runs_cut(word: &str, most: usize) -> String {
    let letters: Vec<char> = word.chars().collect();
    let runs = letters.chunk_by(|one, other| one == other);
    runs.flat_map(|run| if run.len() > 2 { &run[..most] } else { run })
        .collect()
}
