//! Turns text, as it is typed or recognised, into clean words with their clause boundaries.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::MOST_CHARS;

/// What keyboards and recognisers give for an apostrophe.
const APOSTROPHES: [char; 8] = [
    '\u{2018}', '\u{2019}', '\u{201b}', '\u{2bc}', '\u{2b9}', '\u{2032}', '`', '\u{b4}',
];

/// What stands between a word and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Break {
    None,
    /// A comma or a dash. Speech often has none where writing has one.
    Soft,
    Hard,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Word {
    pub text: String,
    pub before: Break,
    /// Its sentence ends in a question mark.
    pub is_asked: bool,
}

/// A run of words, and what is read in its place.
type Rewrite = (Vec<String>, Vec<String>);

/// The story's rewrites, by their first word, the longest first.
#[derive(Default)]
pub(super) struct Rewrites(HashMap<String, Vec<Rewrite>>);

impl Rewrites {
    pub fn new(rewrites: &[Rewrite]) -> Rewrites {
        let mut table = Rewrites::default();
        for (from, to) in rewrites {
            let from: Vec<String> = split(&normalise(&from.join(" ")))
                .into_iter()
                .map(|word| word.text)
                .collect();
            if let Some(first) = from.first() {
                table
                    .0
                    .entry(first.clone())
                    .or_default()
                    .push((from, to.clone()));
            }
        }
        table
            .0
            .values_mut()
            .for_each(|entries| entries.sort_by_key(|(from, _)| std::cmp::Reverse(from.len())));
        table
    }

    pub fn first_words(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }

    /// Applies the rewrites once, left to right, and parts `'s` from the word that it is left on.
    pub fn apply(&self, words: &[Word]) -> Vec<Word> {
        let (mut rewritten, mut at) = (Vec::new(), 0);
        while let Some(word) = words.get(at) {
            let fits = |from: &[String]| {
                words.get(at..at + from.len()).is_some_and(|run| {
                    run.iter().map(|word| &word.text).eq(from)
                        && run[1..].iter().all(|word| word.before != Break::Hard)
                })
            };
            let entry = self
                .0
                .get(&word.text)
                .and_then(|entries| entries.iter().find(|(from, _)| fits(from)));
            let (taken, texts) = match (entry, word.text.strip_suffix("'s")) {
                (Some((from, to)), _) => (from.len(), to.clone()),
                (None, Some(owner)) if !owner.is_empty() => {
                    (1, vec![owner.to_owned(), "'s".to_owned()])
                }
                (None, _) => (1, vec![word.text.clone()]),
            };
            let breaks = [word.before]
                .into_iter()
                .chain(std::iter::repeat(Break::None));
            rewritten.extend(texts.into_iter().zip(breaks).map(|(text, before)| Word {
                text,
                before,
                is_asked: word.is_asked,
            }));
            at += taken;
        }
        rewritten
    }
}

/// As much of the text as is read, with one spelling for each letter and one for the apostrophe.
pub(super) fn normalise(text: &str) -> String {
    let start = text.chars().take(MOST_CHARS);
    start
        .map(|letter| {
            if APOSTROPHES.contains(&letter) {
                '\''
            } else {
                letter
            }
        })
        .nfkc()
        .collect()
}

/// Whether the letters at the start of `rest`, and before its first hyphen, are a stutter: "w-w-what", but
/// not "uh-uh", whose last part is no longer than its first.
fn is_stutter(rest: &[char], length: usize) -> bool {
    let chain = rest
        .split(|letter| !letter.is_alphanumeric() && !"-'".contains(*letter))
        .next()
        .unwrap_or_default();
    let whole = chain
        .split(|letter| *letter == '-')
        .find(|part| part.len() > length);
    length <= 3
        && rest.get(length) == Some(&'-')
        && rest[length + 1..].starts_with(&rest[..length])
        && whole.is_some()
}

/// Lower-case words. A symbol such as an emoji is a word too, so that a rewrite can give it a meaning.
pub(super) fn split(text: &str) -> Vec<Word> {
    let chars: Vec<char> = text.to_lowercase().chars().collect();
    let (mut words, mut before, mut at) = (Vec::<Word>::new(), Break::Hard, 0);
    while let Some(&c) = chars.get(at) {
        let is_inner = |at: usize| {
            chars[at].is_alphanumeric()
                || (chars[at] == '\'' && chars.get(at + 1).is_some_and(|c| c.is_alphabetic()))
        };
        let mut end = at + 1;
        if c.is_alphanumeric() || (c as u32 >= 0x2600 && !('\u{fe00}'..='\u{feff}').contains(&c)) {
            while c.is_alphanumeric() && end < chars.len() && is_inner(end) {
                end += 1;
            }
            if !is_stutter(&chars[at..], end - at) {
                words.push(Word {
                    text: chars[at..end].iter().collect(),
                    before,
                    is_asked: false,
                });
                before = Break::None;
            }
        } else if c == '.' && (chars.get(end) == Some(&'.') || (at > 0 && chars[at - 1] == '.')) {
            before = before.max(Break::Soft);
        } else if ".!?;\n".contains(c) {
            let start = words
                .iter()
                .rposition(|word| word.before == Break::Hard)
                .unwrap_or(0);
            words[start..]
                .iter_mut()
                .for_each(|word| word.is_asked |= c == '?');
            before = Break::Hard;
        } else if ",:()\u{2013}\u{2014}\u{2026}".contains(c)
            || (c == '-' && chars.get(end).is_none_or(|c| !c.is_alphanumeric()))
        {
            before = before.max(Break::Soft);
        }
        at = end;
    }
    words
}

/// Takes out words, and runs of up to three, that are said twice over: "I I think", "you are you are".
pub(super) fn drop_repeats(words: &mut Vec<Word>) {
    for length in 1..=3 {
        let mut at = 0;
        while at + 2 * length <= words.len() {
            let (first, second) = words[at..at + 2 * length].split_at(length);
            let is_new_sentence = second[0].before == Break::Hard && first[0].before != Break::Hard;
            if !is_new_sentence
                && first
                    .iter()
                    .map(|word| &word.text)
                    .eq(second.iter().map(|word| &word.text))
            {
                words.drain(at + length..at + 2 * length);
            } else {
                at += 1;
            }
        }
    }
}

/// Mends typing errors, but only toward words that some rule uses.
#[derive(Default)]
pub(super) struct Speller {
    /// Sorted, so that the choice among equally near words is always the same.
    pub known: Vec<String>,
    /// Ordinary English words, which are left alone. Without it, only the surest slips are mended.
    pub dictionary: HashSet<String>,
}

impl Speller {
    fn knows(&self, word: &str) -> bool {
        self.known
            .binary_search_by(|known| known.as_str().cmp(word))
            .is_ok()
    }

    pub fn mend(&self, word: &str, is_inflection: impl Fn(&str) -> bool) -> Option<String> {
        if self.knows(word) || !word.is_ascii() || word.len() < 3 || word.contains('\'') {
            return None;
        }
        let is_usable = |candidate: &String| {
            candidate != word && (self.knows(candidate) || is_inflection(candidate))
        };
        let stretched = [2, 1]
            .map(|most| squeeze(word, most))
            .into_iter()
            .filter(|_| squeeze(word, 2) != word);
        if let Some(shorter) = stretched.chain(unloop(word)).find(is_usable) {
            return Some(shorter);
        }
        if self.dictionary.contains(word) || is_inflection(word) {
            return None;
        }
        let shortest_guess = if self.dictionary.is_empty() { 7 } else { 4 };
        let near = self.known.iter().filter(|known| {
            known.len().abs_diff(word.len()) <= 1 && strsim::osa_distance(known, word) == 1
        });
        let ranked = near.filter_map(|known| {
            let is_swap = known.len() == word.len() && strsim::levenshtein(known, word) == 2;
            let is_doubling = squeeze(known, 1) == squeeze(word, 1);
            let is_sure =
                (is_swap || is_doubling) && (word.len() >= 5 || !self.dictionary.is_empty());
            (is_sure || (word.len() >= shortest_guess && known[..1] == word[..1])).then_some((
                !is_sure,
                known.len() <= word.len(),
                known,
            ))
        });
        ranked.min().map(|(.., known)| known.clone())
    }
}

/// Shortens every run of one letter to at most this many.
fn squeeze(word: &str, most: usize) -> String {
    let letters: Vec<char> = word.chars().collect();
    letters
        .chunk_by(|a, b| a == b)
        .flat_map(|run| &run[..run.len().min(most)])
        .collect()
}

/// "hahahaha" and "ahahah" as "haha".
fn unloop(word: &str) -> Option<String> {
    let letters: HashSet<char> = word.chars().collect();
    let (first, second) = (word.get(..2)?, word.get(1..3)?);
    let pair = if word.starts_with(['a', 'e', 'o']) {
        second
    } else {
        first
    };
    (word.len() >= 5 && letters.len() == 2).then(|| pair.repeat(2))
}
