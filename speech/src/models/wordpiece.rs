//! Splits text into WordPiece tokens, as BERT does: the longest known start of a word, then the
//! longest known continuation, and so on.

use std::collections::HashMap;

/// Marks a piece that goes on with a word.
const CONTINUATION: &str = "##";

pub(super) struct WordPiece {
    tokens_by_piece: HashMap<String, i64>,
}

impl WordPiece {
    /// `vocabulary` has one piece on each line, in the order of their tokens.
    pub fn new(vocabulary: &str) -> WordPiece {
        let pieces = vocabulary.lines().map(String::from);
        WordPiece {
            tokens_by_piece: pieces.zip(0..).collect(),
        }
    }

    /// The pieces that are plain words.
    pub fn words(&self) -> impl Iterator<Item = &String> {
        let is_word = |piece: &&String| piece.bytes().all(|byte| byte.is_ascii_lowercase());
        self.tokens_by_piece.keys().filter(is_word)
    }

    /// The tokens of lower-case text. The rest of a word that no piece fits is left out.
    pub fn tokens(&self, text: &str) -> Vec<i64> {
        let mut tokens = Vec::new();
        for word in text.replace('\'', " ").split_whitespace() {
            let mut rest = word;
            let mut mark = "";
            while let Some((token, after)) = self.longest_piece(mark, rest) {
                tokens.push(token);
                rest = after;
                mark = CONTINUATION;
            }
        }
        tokens
    }

    /// The token of the longest piece with this mark that starts the text, and what follows it.
    fn longest_piece<'a>(&self, mark: &str, text: &'a str) -> Option<(i64, &'a str)> {
        (1..=text.len()).rev().find_map(|length| {
            let (piece, after) = text.split_at_checked(length)?;
            let token = self.tokens_by_piece.get(&format!("{mark}{piece}"))?;
            Some((*token, after))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_piece_is_taken_first() {
        let wordpiece = WordPiece::new("so\nsofa\n##s\n##fas\ns");
        assert_eq!(wordpiece.tokens("sofas"), [1, 2]);
        assert_eq!(wordpiece.tokens("sofa's"), [1, 4]);
        assert_eq!(wordpiece.tokens("soé so"), [0, 0]);
    }
}
