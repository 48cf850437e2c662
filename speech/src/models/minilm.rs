//! Sentence embeddings from MiniLM.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Mutex;

use anyhow::{Context, Result};
use ort::session::Session;
use ort::value::Tensor;
use sha2::{Digest, Sha256};

use super::onnx::{self, fault};

pub(super) const WIDTH: usize = 384;
const MOST_PIECES: usize = 96;
const START: i64 = 101;
const END: i64 = 102;

pub(crate) type Embedding = [f32; WIDTH];

/// How alike two unit vectors are, from -1 to 1.
pub(crate) fn cosine(one: &Embedding, other: &Embedding) -> f32 {
    // Separate sums let the compiler work on several at once.
    let mut sums = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        (0..8).for_each(|lane| sums[lane] += one[lane] * other[lane]);
    }
    sums.iter().sum()
}

pub(crate) fn unit(vector: Embedding) -> Embedding {
    let length = cosine(&vector, &vector).sqrt().max(f32::MIN_POSITIVE);
    vector.map(|value| value / length)
}

pub struct MiniLm {
    session: Mutex<Session>,
    pieces: HashMap<String, i64>,
    fingerprint: String,
}

impl MiniLm {
    pub fn open(runtime: &Path, model: &Path, vocabulary: &Path) -> Result<MiniLm> {
        let read = |path: &Path| {
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
        };
        let model = read(model)?;
        let vocabulary = String::from_utf8(read(vocabulary)?)?;
        let digest = Sha256::new_with_prefix(&model)
            .chain_update(&vocabulary)
            .finalize();
        Ok(MiniLm {
            session: Mutex::new(onnx::open(runtime, &model)?),
            pieces: vocabulary.lines().map(String::from).zip(0..).collect(),
            fingerprint: format!("{digest:.20x}"),
        })
    }

    /// Hexadecimal digits that change with the weights or the vocabulary. Stored embeddings are kept under it.
    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    /// The whole words that the model knows, which make a fair English dictionary.
    pub(crate) fn words(&self) -> impl Iterator<Item = String> {
        self.pieces
            .keys()
            .filter(|piece| piece.bytes().all(|byte| byte.is_ascii_lowercase()))
            .cloned()
    }

    /// WordPiece: the longest known start of a word, then the longest known continuation, and so on.
    fn tokens(&self, text: &str) -> Vec<i64> {
        let mut tokens = vec![START];
        for mut word in text.replace('\'', " ' ").split_whitespace() {
            let mut prefix = "";
            while let Some((length, token)) = (1..=word.len()).rev().find_map(|length| {
                Some((
                    length,
                    *self
                        .pieces
                        .get(&format!("{prefix}{}", word.get(..length)?))?,
                ))
            }) {
                tokens.push(token);
                (word, prefix) = (&word[length..], "##");
            }
        }
        tokens.truncate(MOST_PIECES);
        tokens.push(END);
        tokens
    }

    /// A unit vector for lower-case text.
    pub(crate) fn embed(&self, text: &str) -> Result<Embedding> {
        let tokens = self.tokens(text);
        let count = tokens.len();
        let tensor = |values: Vec<i64>| Tensor::from_array(([1, count], values)).map_err(fault);
        let inputs = ort::inputs!["input_ids" => tensor(tokens)?, "attention_mask" => tensor(vec![1; count])?, "token_type_ids" => tensor(vec![0; count])?];
        let mut session = self
            .session
            .lock()
            .unwrap_or_else(|poisoned| poisoned.into_inner());
        let outputs = session.run(inputs).map_err(fault)?;
        let mut sum = [0.0; WIDTH];
        for token in outputs[0]
            .try_extract_tensor::<f32>()
            .map_err(fault)?
            .1
            .chunks_exact(WIDTH)
        {
            sum.iter_mut()
                .zip(token)
                .for_each(|(total, value)| *total += value);
        }
        Ok(unit(sum))
    }
}
