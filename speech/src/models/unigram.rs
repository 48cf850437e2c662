//! Splits text into a unigram model's pieces (Kudo 2018): of all the ways to spell a word, the likeliest.

use std::collections::HashMap;

use anyhow::Result;
use serde::Deserialize;

/// Stands for the space before a word.
const WORD_START: char = '\u{2581}';
/// The pieces up to this one are the model's own marks, which no text may spell.
const UNKNOWN: u32 = 3;
/// Below the score of every real piece.
const UNKNOWN_SCORE: f64 = -100.0;
const LONGEST_PIECE_BYTES: usize = 64;

/// The part of a `tokenizer.json` that is needed.
#[derive(Deserialize)]
struct File {
    model: Model,
}

#[derive(Deserialize)]
struct Model {
    /// Each piece, with the logarithm of its probability.
    vocab: Vec<(Box<str>, f64)>,
}

pub(super) struct Unigram {
    pieces: HashMap<Box<str>, (u32, f64)>,
}

/// The best way to spell a word up to some letter.
#[derive(Clone, Copy)]
struct Spelling {
    score: f64,
    last_piece: u32,
    last_piece_start: usize,
}

impl Unigram {
    pub fn from_json(json: &[u8]) -> Result<Unigram> {
        let file: File = serde_json::from_slice(json)?;
        let numbered = file
            .model
            .vocab
            .into_iter()
            .zip(0..)
            .filter(|(_, token)| *token > UNKNOWN);
        Ok(Unigram {
            pieces: numbered
                .map(|((piece, score), token)| (piece, (token, score)))
                .collect(),
        })
    }

    pub fn tokens(&self, text: &str) -> Vec<u32> {
        text.split_whitespace()
            .flat_map(|word| self.spell(&format!("{WORD_START}{word}")))
            .collect()
    }

    fn spell(&self, word: &str) -> Vec<u32> {
        let mut best: Vec<Option<Spelling>> = vec![None; word.len() + 1];
        for (start, letter) in word.char_indices() {
            let so_far = best[start].map_or(0.0, |spelling| spelling.score);
            let ends = start + 1..=word.len().min(start + LONGEST_PIECE_BYTES);
            let known =
                ends.filter_map(|end| Some((end, *self.pieces.get(word.get(start..end)?)?)));
            let unknown = (start + letter.len_utf8(), (UNKNOWN, UNKNOWN_SCORE));
            for (end, (last_piece, score)) in known.chain([unknown]) {
                let score = so_far + score;
                if best[end].is_none_or(|other| score > other.score) {
                    best[end] = Some(Spelling {
                        score,
                        last_piece,
                        last_piece_start: start,
                    });
                }
            }
        }
        let backward =
            std::iter::successors(best[word.len()], |spelling| best[spelling.last_piece_start]);
        let mut tokens: Vec<u32> = backward.map(|spelling| spelling.last_piece).collect();
        tokens.reverse();
        tokens
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_likeliest_spelling_wins_over_the_longest_first_piece() {
        let json = r#"{"model": {"vocab": [["[PAD]", 0], ["[CLS]", 0], ["[SEP]", 0], ["[UNK]", 0],
            ["▁", -2], ["▁so", -3], ["▁sof", -9], ["fa", -4], ["a", -3]]}}"#;
        let unigram = Unigram::from_json(json.as_bytes()).unwrap();
        assert_eq!(unigram.tokens("sofa  so"), [5, 7, 5]);
        assert_eq!(unigram.tokens("é"), [4, UNKNOWN]);
        assert!(!unigram.tokens("[SEP]").contains(&2));
    }
}
