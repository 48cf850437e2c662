//! Mends typing errors, but only toward words that some rule uses.

use std::collections::HashSet;

const LEAST_MENDED_LETTERS: usize = 3;
/// A shorter word is too often another real word, for a change to it to be guessed at.
const LEAST_GUESSED_LETTERS: usize = 4;
/// Without a dictionary nothing tells a slip from a real word, so only longer words are mended.
const LEAST_GUESSED_LETTERS_WITHOUT_DICTIONARY: usize = 7;
const LEAST_SURE_LETTERS_WITHOUT_DICTIONARY: usize = 5;
const LEAST_LAUGH_LETTERS: usize = 5;

/// Finds the known word that a mistyped one was meant for.
pub struct Speller {
    /// ASCII only, and sorted.
    known: Vec<String>,
    /// Ordinary English words, which are left alone. It may be empty.
    dictionary: HashSet<String>,
}

/// A known word that is one edit away. The least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate<'a> {
    is_guess: bool,
    /// A letter is more often left out than added or changed.
    is_no_longer: bool,
    word: &'a str,
}

impl Speller {
    /// Takes the words toward which it may mend.
    pub fn new(known: impl IntoIterator<Item = String>) -> Speller {
        let mut known: Vec<String> = known.into_iter().filter(|word| word.is_ascii()).collect();
        known.sort();
        Speller {
            known,
            dictionary: HashSet::new(),
        }
    }

    /// With a dictionary, it mends more than the surest slips.
    pub fn set_dictionary(&mut self, words: HashSet<String>) {
        self.dictionary = words;
    }

    /// What the word was meant to be, or `None` to leave it. `is_inflection` tells whether a word
    /// is another form of one that the rules use.
    pub fn mend(&self, word: &str, is_inflection: impl Fn(&str) -> bool) -> Option<String> {
        let is_mendable =
            word.is_ascii() && word.len() >= LEAST_MENDED_LETTERS && !word.contains('\'');
        if !is_mendable || self.knows(word) {
            return None;
        }
        let is_usable =
            |shorter: &String| shorter != word && (self.knows(shorter) || is_inflection(shorter));
        if let Some(shorter) = unstretched(word).into_iter().find(is_usable) {
            return Some(shorter);
        }
        if self.dictionary.contains(word) || is_inflection(word) {
            return None;
        }
        let candidates = self
            .known
            .iter()
            .filter_map(|known| self.candidate(known, word));
        candidates.min().map(|best| best.word.to_owned())
    }

    fn knows(&self, word: &str) -> bool {
        let found = self
            .known
            .binary_search_by(|known| known.as_str().cmp(word));
        found.is_ok()
    }

    fn candidate<'a>(&self, known: &'a str, typed: &str) -> Option<Candidate<'a>> {
        let is_one_edit_away =
            known.len().abs_diff(typed.len()) <= 1 && strsim::osa_distance(known, typed) == 1;
        if !is_one_edit_away {
            return None;
        }
        let has_dictionary = !self.dictionary.is_empty();
        // Levenshtein's distance counts a swap of two letters as two edits.
        let is_swap = known.len() == typed.len() && strsim::levenshtein(known, typed) == 2;
        let is_doubling = squeeze(known, 1) == squeeze(typed, 1);
        let is_sure = (is_swap || is_doubling)
            && (has_dictionary || typed.len() >= LEAST_SURE_LETTERS_WITHOUT_DICTIONARY);
        let least_guessed_letters = if has_dictionary {
            LEAST_GUESSED_LETTERS
        } else {
            LEAST_GUESSED_LETTERS_WITHOUT_DICTIONARY
        };
        let is_fair_guess = typed.len() >= least_guessed_letters && known[..1] == typed[..1];
        (is_sure || is_fair_guess).then_some(Candidate {
            is_guess: !is_sure,
            is_no_longer: known.len() <= typed.len(),
            word: known,
        })
    }
}

/// What a word such as "sooo" or "hahaha" may have been stretched from, the likeliest first.
fn unstretched(word: &str) -> Vec<String> {
    let mut shorter = Vec::new();
    let with_doubles = squeeze(word, 2);
    if with_doubles != word {
        shorter.push(with_doubles);
        shorter.push(squeeze(word, 1));
    }
    shorter.extend(short_laugh(word));
    shorter
}

/// Shortens every run of one letter to at most this many.
fn squeeze(word: &str, most: usize) -> String {
    let letters: Vec<char> = word.chars().collect();
    let runs = letters.chunk_by(|one, next| one == next);
    runs.flat_map(|run| run.iter().take(most)).collect()
}

/// "Hahahaha" and "ahahah" as "haha".
fn short_laugh(word: &str) -> Option<String> {
    let letters: HashSet<char> = word.chars().collect();
    if word.len() < LEAST_LAUGH_LETTERS || letters.len() != 2 {
        return None;
    }
    let start = usize::from(word.starts_with(['a', 'e', 'o']));
    let syllable = word.get(start..start + 2)?;
    Some(syllable.repeat(2))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn speller() -> Speller {
        Speller::new(["so", "good", "haha", "lovely", "beautiful"].map(String::from))
    }

    fn mended(speller: &Speller, word: &str) -> String {
        speller.mend(word, |_| false).unwrap_or(word.to_owned())
    }

    #[test]
    fn stretched_words_are_shortened() {
        assert_eq!(mended(&speller(), "sooo"), "so");
        assert_eq!(mended(&speller(), "gooood"), "good");
        assert_eq!(mended(&speller(), "ahahah"), "haha");
    }

    #[test]
    fn without_a_dictionary_only_swaps_and_long_words_are_mended() {
        assert_eq!(mended(&speller(), "lovley"), "lovely");
        assert_eq!(mended(&speller(), "beutiful"), "beautiful");
        assert_eq!(mended(&speller(), "lovly"), "lovly");
    }

    #[test]
    fn a_dictionary_lets_more_be_mended_but_none_of_its_own_words() {
        let mut speller = speller();
        speller.set_dictionary(["lonely".to_owned()].into());
        assert_eq!(mended(&speller, "lovly"), "lovely");
        assert_eq!(mended(&speller, "lonely"), "lonely");
    }
}
