//! Splits text into a unigram model's pieces (Kudo 2018): of all the ways to spell a word, the
//! likeliest.

use std::collections::HashMap;

use anyhow::Result;
use serde::Deserialize;

/// Stands for the space before a word.
const WORD_START: char = '\u{2581}';
/// The pieces up to this one are the model's own marks, which no text may spell.
const UNKNOWN: u32 = 3;
/// Stands for any one letter, with a score below that of every real piece.
const UNKNOWN_PIECE: Piece = Piece {
    token: UNKNOWN,
    score: -100.0,
};
const LONGEST_PIECE_BYTES: usize = 64;

/// The part of a `tokenizer.json` that is needed.
#[derive(Deserialize)]
struct TokenizerFile {
    model: Model,
}

#[derive(Deserialize)]
struct Model {
    /// Each piece, with the logarithm of its probability.
    vocab: Vec<(Box<str>, f64)>,
}

pub(super) struct Unigram {
    pieces: HashMap<Box<str>, Piece>,
}

#[derive(Clone, Copy)]
struct Piece {
    token: u32,
    /// The logarithm of its probability.
    score: f64,
}

/// The best way to spell a word up to some letter.
#[derive(Clone, Copy)]
struct Spelling {
    score: f64,
    last_token: u32,
    last_piece_start: usize,
}

impl Unigram {
    pub fn from_json(json: &[u8]) -> Result<Unigram> {
        let file: TokenizerFile = serde_json::from_slice(json)?;
        let pieces = (0..)
            .zip(file.model.vocab)
            .filter(|(token, _)| *token > UNKNOWN)
            .map(|(token, (text, score))| (text, Piece { token, score }))
            .collect();
        Ok(Unigram { pieces })
    }

    pub fn tokens(&self, text: &str) -> Vec<u32> {
        text.split_whitespace()
            .flat_map(|word| self.spell(&format!("{WORD_START}{word}")))
            .collect()
    }

    /// The Viterbi algorithm: finds the best spelling up to each byte, and then follows the last
    /// one back.
    fn spell(&self, word: &str) -> Vec<u32> {
        let mut best: Vec<Option<Spelling>> = vec![None; word.len() + 1];
        for (start, letter) in word.char_indices() {
            let score_so_far = best[start].map_or(0.0, |spelling| spelling.score);
            let unknown = (letter.len_utf8(), UNKNOWN_PIECE);
            for (length, piece) in self.pieces_starting(&word[start..]).chain([unknown]) {
                let spelling = Spelling {
                    score: score_so_far + piece.score,
                    last_token: piece.token,
                    last_piece_start: start,
                };
                let rival = &mut best[start + length];
                if rival.is_none_or(|rival| spelling.score > rival.score) {
                    *rival = Some(spelling);
                }
            }
        }
        let mut tokens = Vec::new();
        let mut end = word.len();
        while let Some(spelling) = best[end] {
            tokens.push(spelling.last_token);
            end = spelling.last_piece_start;
        }
        tokens.reverse();
        tokens
    }

    /// Each piece with which the text starts, after its length in bytes.
    fn pieces_starting(&self, text: &str) -> impl Iterator<Item = (usize, Piece)> {
        let lengths = 1..=text.len().min(LONGEST_PIECE_BYTES);
        lengths.filter_map(move |length| {
            let piece = self.pieces.get(text.get(..length)?)?;
            Some((length, *piece))
        })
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
