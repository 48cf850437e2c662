//! Splits text into words, and keeps of its punctuation only the breaks and the question marks.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::word::{Break, Word};

/// Only this much of an utterance is read.
pub const MOST_CHARS: usize = 500;

/// What keyboards and recognisers give for an apostrophe.
const APOSTROPHES: [char; 8] = [
    '\u{2018}', '\u{2019}', '\u{201b}', '\u{2bc}', '\u{2b9}', '\u{2032}', '`', '\u{b4}',
];
const SENTENCE_ENDS: &str = ".!?;\n";
/// With the two dashes and the ellipsis.
const CLAUSE_ENDS: &str = ",:()\u{2013}\u{2014}\u{2026}";
/// Unicode's pictures begin here.
const FIRST_SYMBOL: char = '\u{2600}';
/// These mostly style the character before them, and are no symbols of their own.
const SYMBOL_MODIFIERS: RangeInclusive<char> = '\u{fe00}'..='\u{feff}';
const MOST_STUTTER_LETTERS: usize = 3;

/// As much of the text as is read, with one spelling for each letter and one for the apostrophe.
pub fn normalise(text: &str) -> String {
    let plain = |letter: char| {
        if APOSTROPHES.contains(&letter) {
            '\''
        } else {
            letter
        }
    };
    text.chars().take(MOST_CHARS).map(plain).nfkc().collect()
}

/// Lower-case words. A symbol such as an emoji is a word too, so that a rewrite can give it a
/// meaning.
pub fn split(text: &str) -> Vec<Word> {
    let letters: Vec<char> = text.to_lowercase().chars().collect();
    let mut words = Vec::new();
    let mut before = Break::Hard;
    let mut at = 0;
    while at < letters.len() {
        let rest = &letters[at..];
        let Some(length) = word_length(rest) else {
            before = before.max(break_made_by(&letters, at));
            if letters[at] == '?' {
                mark_last_sentence_as_asked(&mut words);
            }
            at += 1;
            continue;
        };
        if !is_stutter(rest, length) {
            words.push(Word::new(rest[..length].iter().collect(), before));
            before = Break::None;
        }
        at += length;
    }
    words
}

/// The length of the word that `rest` starts with, if it starts with one.
fn word_length(rest: &[char]) -> Option<usize> {
    let first = *rest.first()?;
    if !first.is_alphanumeric() {
        let is_symbol = first >= FIRST_SYMBOL && !SYMBOL_MODIFIERS.contains(&first);
        return is_symbol.then_some(1);
    }
    let is_inner_apostrophe =
        |at: usize| rest[at] == '\'' && rest.get(at + 1).is_some_and(|next| next.is_alphabetic());
    let end = (1..rest.len()).find(|at| !rest[*at].is_alphanumeric() && !is_inner_apostrophe(*at));
    Some(end.unwrap_or(rest.len()))
}

/// The break that a character outside any word makes.
fn break_made_by(letters: &[char], at: usize) -> Break {
    let mark = letters[at];
    let previous = letters[..at].last();
    let next = letters.get(at + 1);
    let is_in_ellipsis = mark == '.' && (previous == Some(&'.') || next == Some(&'.'));
    let is_dash = mark == '-' && next.is_none_or(|next| !next.is_alphanumeric());
    if is_in_ellipsis || is_dash || CLAUSE_ENDS.contains(mark) {
        Break::Soft
    } else if SENTENCE_ENDS.contains(mark) {
        Break::Hard
    } else {
        Break::None
    }
}

fn mark_last_sentence_as_asked(words: &mut [Word]) {
    let start = words.iter().rposition(Word::starts_sentence).unwrap_or(0);
    for word in &mut words[start..] {
        word.is_asked = true;
    }
}

/// Whether the first `length` letters of `rest` are a false start: "w-w-what", but not "uh-uh",
/// whose last part is no longer than its first.
fn is_stutter(rest: &[char], length: usize) -> bool {
    let (fragment, after) = rest.split_at(length);
    let is_said_again = after
        .strip_prefix(&['-'])
        .is_some_and(|next| next.starts_with(fragment));
    if length > MOST_STUTTER_LETTERS || !is_said_again {
        return false;
    }
    let ends_chain = |letter: &char| !letter.is_alphanumeric() && !"-'".contains(*letter);
    let chain = rest.split(ends_chain).next().unwrap_or_default();
    let mut parts = chain.split(|letter| *letter == '-');
    parts.any(|part| part.len() > length)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::understanding::text::joined;

    #[test]
    fn punctuation_becomes_breaks() {
        let words = split("Well... I - no. Well-made");
        assert_eq!(joined(&words), "well i no well made");
        let breaks: Vec<Break> = words.iter().map(|word| word.before).collect();
        let expected = [
            Break::Hard,
            Break::Soft,
            Break::Soft,
            Break::Hard,
            Break::None,
        ];
        assert_eq!(breaks, expected);
    }

    #[test]
    fn a_question_mark_reaches_back_to_the_start_of_its_sentence() {
        let words = split("Fine. Ana, why? Go");
        let asked: Vec<bool> = words.iter().map(|word| word.is_asked).collect();
        assert_eq!(asked, [false, true, true, false]);
    }

    #[test]
    fn a_stutter_loses_its_fragments() {
        assert_eq!(joined(&split("w-w-what")), "what");
        assert_eq!(joined(&split("uh-uh")), "uh uh");
    }

    #[test]
    fn only_an_inner_apostrophe_is_part_of_a_word() {
        let words = split(&normalise("'Don\u{2019}t'"));
        assert_eq!(joined(&words), "don't");
    }

    #[test]
    fn a_symbol_is_a_word_and_its_modifier_is_none() {
        assert_eq!(joined(&split("ok\u{2764}\u{fe0f}")), "ok \u{2764}");
    }

    #[test]
    fn long_text_is_cut() {
        let text = "é".repeat(MOST_CHARS + 1);
        assert_eq!(normalise(&text).chars().count(), MOST_CHARS);
    }
}
