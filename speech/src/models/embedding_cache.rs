//! The embeddings that one model has worked out, in a form that can be stored between runs.

use std::collections::BTreeMap;

use anyhow::Result;

use super::minilm::{Embedding, MiniLm, WIDTH};

const HEADER: &[u8] = b"nightcap embeddings 1\n";

/// Texts with their embeddings. It is of use only to the model that filled it: see [`MiniLm::fingerprint`].
#[derive(Default)]
pub struct EmbeddingCache {
    known: BTreeMap<String, Embedding>,
    has_grown: bool,
}

impl EmbeddingCache {
    /// Reads what [`EmbeddingCache::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Option<EmbeddingCache> {
        let mut rest = bytes.strip_prefix(HEADER)?;
        let mut cache = EmbeddingCache::default();
        while !rest.is_empty() {
            let line_end = rest.iter().position(|byte| *byte == b'\n')?;
            let text = str::from_utf8(&rest[..line_end]).ok()?;
            let (values, after) =
                rest[line_end + 1..].split_at_checked(WIDTH * size_of::<f32>())?;
            let (values, _) = values.as_chunks();
            cache.known.insert(
                text.into(),
                std::array::from_fn(|at| f32::from_le_bytes(values[at])),
            );
            rest = after;
        }
        Some(cache)
    }

    /// Each text on a line, followed by its embedding.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = HEADER.to_vec();
        for (text, embedding) in &self.known {
            bytes.extend(text.as_bytes());
            bytes.push(b'\n');
            bytes.extend(embedding.iter().flat_map(|value| value.to_le_bytes()));
        }
        bytes
    }

    /// Whether it is worth storing again.
    pub fn has_grown(&self) -> bool {
        self.has_grown
    }

    /// The embedding of a text of one line. The model is asked only the first time.
    pub(crate) fn embed(&mut self, text: &str, model: &MiniLm) -> Result<Embedding> {
        if let Some(embedding) = self.known.get(text) {
            return Ok(*embedding);
        }
        let embedding = model.embed(text)?;
        self.known.insert(text.into(), embedding);
        self.has_grown = true;
        Ok(embedding)
    }
}
