//! Applies a story's `rewrite` lines, which have "gonna" read as "going to".

use std::cmp::Reverse;
use std::collections::HashMap;

use nightcap_drama::hearing::Rewrite;

use super::splitting::{normalise, split};
use super::word::{Break, POSSESSIVE, Word};

/// A story's rewrites, ready to be looked up.
pub struct Rewrites {
    /// Each list has the longest first.
    by_first_word: HashMap<String, Vec<Rewrite>>,
}

impl Rewrites {
    pub fn new(written: &[Rewrite]) -> Rewrites {
        let mut by_first_word: HashMap<String, Vec<Rewrite>> = HashMap::new();
        for rewrite in written {
            // The visitor's "mm-hm" is two words by now, so the writer's must be too.
            let words = split(&normalise(&rewrite.from.join(" ")));
            let from: Vec<String> = words.into_iter().map(|word| word.text).collect();
            if let Some(first) = from.first() {
                let rivals = by_first_word.entry(first.clone()).or_default();
                let to = rewrite.to.clone();
                rivals.push(Rewrite { from, to });
            }
        }
        for rivals in by_first_word.values_mut() {
            rivals.sort_by_key(|rewrite| Reverse(rewrite.from.len()));
        }
        Rewrites { by_first_word }
    }

    /// The words with which a rewrite begins, in no order.
    pub fn first_words(&self) -> impl Iterator<Item = &String> {
        self.by_first_word.keys()
    }

    /// Applies the rewrites once, left to right, and parts `'s` from any word that it is left on.
    pub fn apply(&self, words: &[Word]) -> Vec<Word> {
        let mut rewritten = Vec::new();
        let mut rest = words;
        while let Some(first) = rest.first() {
            let (taken, replacement) = match self.longest_at_start(rest) {
                Some(rewrite) => (rewrite.from.len(), rewrite.to.clone()),
                None => (1, parted_from_possessive(&first.text)),
            };
            let mut before = first.before;
            for text in replacement {
                rewritten.push(Word {
                    text,
                    before,
                    is_asked: first.is_asked,
                });
                before = Break::None;
            }
            rest = &rest[taken..];
        }
        rewritten
    }

    fn longest_at_start(&self, words: &[Word]) -> Option<&Rewrite> {
        let rivals = self.by_first_word.get(&words.first()?.text)?;
        rivals
            .iter()
            .find(|rewrite| starts_with(words, &rewrite.from))
    }
}

/// Whether the words start with these, within one sentence.
fn starts_with(words: &[Word], wanted: &[String]) -> bool {
    let Some(start) = words.get(..wanted.len()) else {
        return false;
    };
    let is_same = start.iter().map(|word| &word.text).eq(wanted);
    is_same && !start[1..].iter().any(Word::starts_sentence)
}

fn parted_from_possessive(word: &str) -> Vec<String> {
    match word.strip_suffix(POSSESSIVE) {
        Some(owner) if !owner.is_empty() => vec![owner.to_owned(), POSSESSIVE.to_owned()],
        _ => vec![word.to_owned()],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::understanding::text::joined;

    fn rewritten(text: &str) -> String {
        let words = |text: &str| text.split(' ').map(String::from).collect();
        let rewrite = |from: &str, to: &str| Rewrite {
            from: words(from),
            to: words(to),
        };
        let rewrites = Rewrites::new(&[
            rewrite("he's", "he is"),
            rewrite("he's got", "he has"),
            rewrite("has", "owns"),
        ]);
        joined(&rewrites.apply(&split(text)))
    }

    #[test]
    fn the_longest_rewrite_is_applied_and_only_once() {
        assert_eq!(rewritten("he's got it"), "he has it");
    }

    #[test]
    fn a_rewrite_stays_within_a_sentence() {
        assert_eq!(rewritten("he's. Got it"), "he is got it");
    }

    #[test]
    fn a_possessive_becomes_its_own_word() {
        assert_eq!(rewritten("Ana's cup"), "ana 's cup");
    }
}
