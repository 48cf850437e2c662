//! Finds where a story's patterns match a run of words.
//!
//! A [`Grammar`] is made once for a story. A [`Chart`] is made for each run of words, and holds its
//! [`Passage`] and the matches found in it so far.

mod chart;
mod grammar;
mod lexicon;
mod passage;
mod pattern;
mod rule_index;
mod span;
mod special;
mod word_set;

pub(super) use chart::Chart;
pub(super) use grammar::Grammar;
pub(super) use passage::{Passage, Who};
pub(super) use span::Span;
pub(super) use special::Special;
pub(super) use word_set::{MOST_WORDS, WordSet};
