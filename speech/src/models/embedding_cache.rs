//! The embeddings that one model has worked out, in a form that can be stored between runs.

use std::collections::BTreeMap;

use anyhow::Result;

use super::embedding::Embedding;
use super::files::floats_of;
use super::minilm::MiniLm;

const HEADER: &[u8] = b"nightcap embeddings 1\n";

/// Texts with their embeddings. It is of use only to the model that filled it: see
/// [`MiniLm::fingerprint`].
#[derive(Default)]
pub struct EmbeddingCache {
    known: BTreeMap<String, Embedding>,
    has_grown: bool,
}

impl EmbeddingCache {
    /// Reads what [`EmbeddingCache::to_bytes`] wrote. `None` for anything else.
    pub fn from_bytes(bytes: &[u8]) -> Option<EmbeddingCache> {
        let mut rest = bytes.strip_prefix(HEADER)?;
        let mut cache = EmbeddingCache::default();
        while !rest.is_empty() {
            let text_bytes = rest.iter().position(|byte| *byte == b'\n')?;
            let line = rest.split_off(..=text_bytes)?;
            let text = str::from_utf8(&line[..text_bytes]).ok()?;
            let values = rest.split_off(..size_of::<Embedding>())?;
            let embedding = floats_of(values).try_into().ok()?;
            cache.known.insert(text.into(), embedding);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::models::embedding::at_angle;

    #[test]
    fn a_cache_is_read_back_whole_or_not_at_all() {
        let mut cache = EmbeddingCache::default();
        cache.known.insert("a café".into(), at_angle(10.0));
        cache.known.insert(String::new(), at_angle(20.0));
        let bytes = cache.to_bytes();
        let read = EmbeddingCache::from_bytes(&bytes).unwrap();
        assert_eq!(read.known, cache.known);
        assert!(!read.has_grown());
        assert!(EmbeddingCache::from_bytes(&bytes[..bytes.len() - 1]).is_none());
        assert!(EmbeddingCache::from_bytes(&bytes[1..]).is_none());
    }
}
