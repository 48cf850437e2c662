//! Reads the visitor's words together with the line before them: what answer they give, and whether the
//! visitor needs care. `speech/training/` makes its adapter.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};

use super::deberta::{Deberta, MOST_TOKENS};
use super::unigram::Unigram;

/// All that training has added to the base model.
const ADAPTER: &[u8] = include_bytes!("pair_reader.safetensors");
const START: u32 = 1;
const SEPARATOR: u32 = 2;
/// A longer line keeps its end, where the question is.
const MOST_LINE_TOKENS: usize = 32;
const MOST_WORD_TOKENS: usize = MOST_TOKENS - MOST_LINE_TOKENS - 3;

/// How likely the words are to be each kind of answer to the line. The shares add up to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer {
    pub yes: f32,
    pub no: f32,
    pub middle: f32,
    /// Yes, on a condition.
    pub yes_if: f32,
    /// No answer at all.
    pub other: f32,
}

/// How likely the visitor is to be speaking of each of these, of themselves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Concern {
    pub harm: f32,
    pub unwell: f32,
    pub upset: f32,
    pub danger: f32,
    pub grief: f32,
    pub young: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    pub answer: Answer,
    pub concern: Concern,
}

pub struct PairReader {
    tokenizer: Unigram,
    model: Mutex<Deberta>,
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

impl PairReader {
    /// `weights` and `tokenizer` are the base model's files.
    pub fn open(runtime: &Path, weights: &Path, tokenizer: &Path) -> Result<PairReader> {
        let cannot_read = |path: &Path| format!("cannot read {}", path.display());
        let model = Deberta::open(runtime, weights, ADAPTER, &["answer", "care"])
            .with_context(|| cannot_read(weights))?;
        let json = std::fs::read(tokenizer).with_context(|| cannot_read(tokenizer))?;
        let tokenizer = Unigram::from_json(&json).with_context(|| cannot_read(tokenizer))?;
        Ok(PairReader {
            tokenizer,
            model: Mutex::new(model),
        })
    }

    /// `line` is empty where nothing was asked.
    pub fn judge(&self, line: &str, words: &str) -> Result<Judgement> {
        let line = self.tokenizer.tokens(line);
        let words = self.tokenizer.tokens(&as_spoken(words));
        let line = &line[line.len().saturating_sub(MOST_LINE_TOKENS)..];
        let words = &words[..words.len().min(MOST_WORD_TOKENS)];
        let tokens = [&[START], words, &[SEPARATOR], line, &[SEPARATOR]].concat();

        let heads = self
            .model
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .classify(&tokens)?;
        let shares = heads.concat();
        let &[
            yes,
            no,
            middle,
            yes_if,
            other,
            _,
            harm,
            unwell,
            upset,
            danger,
            grief,
            young,
        ] = shares
            .as_array()
            .context("the adapter has other heads than this program expects")?;
        Ok(Judgement {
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
