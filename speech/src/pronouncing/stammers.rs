//! Finds the broken start of a word, such as the "th-" of "th-think", and gives it a sound.

use super::alphabet::{LESSER_STRESS, MAIN_STRESS, VOWELS};
use super::dictionaries::Dictionaries;
use super::part::{Rewording, Sounding};
use super::place::{Place, bare, is_among};

const MOST_LETTERS: usize = 3;
const DASHES: [&str; 4] = ["-", "—", "–", "..."];
/// "Re-read" is no stammer.
const PREFIXES: &str = "bi co de ex pre pro re un";
/// Nor are these, which the lexicon lacks.
const COMPOUNDS: &str = "D-Day T-test";

/// These letters and the dash after them, if they are a stammer.
pub(super) fn read(letters: &str, place: &Place, dictionaries: &Dictionaries) -> Option<Rewording> {
    let after_letters = place.rest_after(letters.len());
    let dash = DASHES
        .into_iter()
        .find(|dash| after_letters.starts_with(dash))?;
    let bytes = letters.len() + dash.len();
    let start = letters.to_lowercase();
    let whole_word = first_word_other_than(&start, place.text_after(bytes))?;
    if letters.len() > MOST_LETTERS || !whole_word.starts_with(&start) {
        return None;
    }

    let has_vowel = start.contains(['a', 'e', 'i', 'o', 'u', 'y']);
    let is_word = has_vowel && (dash != "-" || is_among(&start, PREFIXES));
    let written = bare(place.rest());
    let is_compound = dictionaries.lists(written) || is_among(written, COMPOUNDS);
    if is_word || is_compound {
        return None;
    }
    let stammer = Sounding::Stammer {
        letters: letters.len(),
    };
    Some(Rewording::plain(bytes, "").sounded(stammer))
}

/// "Well", of the "w-well" that follows the first "w-" of "w-w-well".
fn first_word_other_than(start: &str, text: &str) -> Option<String> {
    text.split(|sign: char| !sign.is_alphabetic())
        .map(str::to_lowercase)
        .find(|word| !word.is_empty() && word != start)
}

/// The sound of a stammer of so many letters, on a word with these sounds.
///
/// It is the word's first consonants, with a breath of a vowel so that they sound, or else its
/// first vowel. One letter gives only one consonant.
pub(super) fn false_start(sounds: &str, letters: usize) -> String {
    let phonemes = sounds.replace([MAIN_STRESS, LESSER_STRESS], "");
    let most_consonants = if letters == 1 { 1 } else { usize::MAX };
    let consonants: String = phonemes
        .chars()
        .take_while(|phoneme| !VOWELS.contains(*phoneme))
        .take(most_consonants)
        .collect();
    if consonants.is_empty() {
        phonemes.chars().take(1).collect()
    } else {
        consonants + "ə"
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_false_start_goes_as_far_as_it_is_written() {
        assert_eq!(false_start("stˈɑp", 1), "sə");
        assert_eq!(false_start("stˈɑp", 2), "stə");
        assert_eq!(false_start("ˈæpəl", 1), "æ");
    }
}
