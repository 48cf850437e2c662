//! One way in which a pattern matches, from a start that the caller knows.

use std::cmp::Reverse;

use super::passage::Who;
use super::word_set::WordSet;

/// A spelled word tells twice as much as one that only stands for a person or a topic.
const LITERAL_WORTH: usize = 2;

/// What some words are about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum About {
    /// An index into the grammar's topics.
    Topic(usize),
    It,
    That,
}

/// A match of a pattern, or of its first parts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    /// The place after its last word.
    pub end: usize,
    /// The words that the pattern spelled out.
    pub literal: WordSet,
    /// The words that stood for a person or a topic.
    pub referring: WordSet,
    /// The person whom it captured.
    pub who: Option<Who>,
    /// The topic that it captured.
    pub(super) about: Option<About>,
}

impl Span {
    /// A match that owns none of its words.
    pub(super) fn until(end: usize) -> Span {
        Span {
            end,
            ..Span::default()
        }
    }

    /// This match and the next as one. Of two captures, the first is kept.
    pub(super) fn then(&self, next: Span) -> Span {
        Span {
            end: next.end,
            literal: self.literal | next.literal,
            referring: self.referring | next.referring,
            who: self.who.or(next.who),
            about: self.about.or(next.about),
        }
    }

    /// How much of the words it accounts for, by which rival matches are ranked.
    pub fn worth(&self) -> usize {
        self.literal.len() * LITERAL_WORTH + self.referring.len()
    }

    fn is_rival_of(&self, other: &Span) -> bool {
        self.end == other.end && self.who == other.who && self.about == other.about
    }
}

/// Keeps the best span for each end and capture, so that a long sequence does not multiply them.
pub(super) fn without_rivals(mut spans: Vec<Span>) -> Vec<Span> {
    if spans.len() <= 1 {
        return spans;
    }
    spans.sort_by_key(|span| Reverse(span.worth()));
    let mut kept: Vec<Span> = Vec::with_capacity(spans.len());
    for span in spans {
        if !kept.iter().any(|better| better.is_rival_of(&span)) {
            kept.push(span);
        }
    }
    kept
}
