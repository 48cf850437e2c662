//! Reads the visitor's words together with the line before them: what answer they give, and whether
//! the visitor needs care. `speech/training/` makes its adapter.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};

use super::deberta::{Deberta, MOST_TOKENS};
use super::files::{cannot_read, read_file};
use super::unigram::Unigram;

/// All that training has added to the base model.
const ADAPTER: &[u8] = include_bytes!("pair_reader.safetensors");
/// The adapter's classifiers, in the order of the fields of [`Judgement`].
const HEADS: [&str; 2] = ["answer", "care"];
const START: u32 = 1;
const SEPARATOR: u32 = 2;
/// A longer line keeps its end, where the question is.
const MOST_LINE_TOKENS: usize = 32;
/// Longer words keep their start. The other three tokens are `START` and two `SEPARATOR`s.
const MOST_WORD_TOKENS: usize = MOST_TOKENS - MOST_LINE_TOKENS - 3;

/// How likely the words are to be each kind of answer to the line. The shares add up to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Answer {
    pub yes: f32,
    pub no: f32,
    /// Neither yes nor no, such as "it depends".
    pub middle: f32,
    /// Yes, on a condition.
    pub yes_if: f32,
    /// No answer at all.
    pub other: f32,
}

/// How likely the visitor is to be saying each of these of themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Concern {
    /// They may harm themselves.
    pub harm: f32,
    pub unwell: f32,
    pub upset: f32,
    /// They are in danger.
    pub danger: f32,
    /// They have lost someone.
    pub grief: f32,
    /// They are a child.
    pub young: f32,
}

/// All that the pair reader makes of a line and the words after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Judgement {
    pub answer: Answer,
    pub concern: Concern,
}

/// The model that reads an answer in the light of its question, and notices a visitor in trouble.
pub struct PairReader {
    tokenizer: Unigram,
    model: Mutex<Deberta>,
}

impl PairReader {
    /// Takes the paths of ONNX Runtime's library, and of the base model's `model.safetensors` and
    /// `tokenizer.json`.
    pub fn open(runtime: &Path, weights: &Path, tokenizer: &Path) -> Result<PairReader> {
        let model = Deberta::open(runtime, weights, ADAPTER, &HEADS);
        let model = model.with_context(|| cannot_read(weights))?;
        let json = read_file(tokenizer)?;
        Ok(PairReader {
            tokenizer: Unigram::from_json(&json).with_context(|| cannot_read(tokenizer))?,
            model: Mutex::new(model),
        })
    }

    /// `line` is empty where nothing was asked.
    pub(crate) fn judge(&self, line: &str, words: &str) -> Result<Judgement> {
        let line = self.tokenizer.tokens(line);
        let words = self.tokenizer.tokens(&as_spoken(words));
        let line = &line[line.len().saturating_sub(MOST_LINE_TOKENS)..];
        let words = &words[..words.len().min(MOST_WORD_TOKENS)];
        let tokens = [&[START], words, &[SEPARATOR], line, &[SEPARATOR]].concat();

        let mut model = self.model.lock().unwrap_or_else(PoisonError::into_inner);
        let shares = model.classify(&tokens)?;
        Judgement::of(&shares).context("the adapter has other heads than this program expects")
    }
}

impl Judgement {
    fn of(shares: &[f32]) -> Option<Judgement> {
        let (&[yes, no, middle, yes_if, other], of_care) = shares.split_first_chunk()?;
        let &[_no_concern, harm, unwell, upset, danger, grief, young] = of_care.as_array()?;
        Some(Judgement {
            answer: Answer {
                yes,
                no,
                middle,
                yes_if,
                other,
            },
            concern: Concern {
                harm,
                unwell,
                upset,
                danger,
                grief,
                young,
            },
        })
    }
}

/// Lower case with no punctuation, so that every recogniser's words and typed ones read alike.
pub(crate) fn as_spoken(words: &str) -> String {
    let lower = words.to_lowercase();
    let pieces = lower.split(|letter: char| !letter.is_alphanumeric() && letter != '\'');
    let words: Vec<&str> = pieces
        .map(|word| word.trim_matches('\''))
        .filter(|word| !word.is_empty())
        .collect();
    words.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_apostrophe_within_a_word_is_kept() {
        assert_eq!(
            as_spoken("Well... I DON'T, 'really'!"),
            "well i don't really"
        );
    }
}
