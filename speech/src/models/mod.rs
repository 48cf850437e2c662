//! The trained models that read words. They run on the processor, through ONNX Runtime.
//!
//! `minilm` gives a sentence an embedding, by which it is compared with others. `pair_reader` reads
//! an answer together with its question.

mod deberta;
pub(crate) mod embedding;
pub(crate) mod embedding_cache;
pub(crate) mod files;
mod graph;
pub(crate) mod minilm;
pub(crate) mod onnx;
pub(crate) mod pair_reader;
mod unigram;
mod weights;
mod wordpiece;
