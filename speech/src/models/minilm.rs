//! Sentence embeddings from MiniLM: the mean of its outputs for a sentence's tokens.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use ort::session::Session;
use sha2::{Digest, Sha256};

use super::embedding::{Embedding, mean_direction};
use super::files::read_file;
use super::onnx::{self, floats_in, runtime_error, tensor};
use super::wordpiece::WordPiece;

/// A sentence is cut to this many tokens, of which `START_TOKEN` is one.
const MOST_TOKENS: usize = 96;
const START_TOKEN: i64 = 101;
const END_TOKEN: i64 = 102;

/// The sentence model, by which words are compared with a story's examples and prompts.
pub struct MiniLm {
    session: Mutex<Session>,
    tokenizer: WordPiece,
    fingerprint: String,
}

impl MiniLm {
    /// Takes the paths of ONNX Runtime's library, the model's ONNX file and its `vocab.txt`.
    pub fn open(runtime: &Path, model: &Path, vocabulary: &Path) -> Result<MiniLm> {
        let model = read_file(model)?;
        let vocabulary = String::from_utf8(read_file(vocabulary)?)?;
        let digest = Sha256::new_with_prefix(&model)
            .chain_update(&vocabulary)
            .finalize();
        Ok(MiniLm {
            session: Mutex::new(onnx::open(runtime, &model)?),
            tokenizer: WordPiece::new(&vocabulary),
            fingerprint: format!("{digest:.20x}"),
        })
    }

    /// Hexadecimal digits that change with the weights or the vocabulary. Stored embeddings are
    /// kept under it.
    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    /// The whole words that the model knows, which make a fair English dictionary.
    pub(crate) fn words(&self) -> impl Iterator<Item = String> {
        self.tokenizer.words().cloned()
    }

    /// A unit vector for lower-case text.
    pub(crate) fn embed(&self, text: &str) -> Result<Embedding> {
        let mut tokens = vec![START_TOKEN];
        tokens.extend(self.tokenizer.tokens(text));
        tokens.truncate(MOST_TOKENS);
        tokens.push(END_TOKEN);
        let count = tokens.len();
        let inputs = ort::inputs![
            "input_ids" => tensor(&[1, count], tokens)?,
            "attention_mask" => tensor(&[1, count], vec![1_i64; count])?,
            "token_type_ids" => tensor(&[1, count], vec![0_i64; count])?,
        ];
        let mut session = self.session.lock().unwrap_or_else(PoisonError::into_inner);
        let outputs = session.run(inputs).map_err(runtime_error)?;
        let (of_tokens, _) = floats_in(&outputs[0])?.as_chunks();
        Ok(mean_direction(of_tokens))
    }
}
