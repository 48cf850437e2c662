//! The trained models that read words. They run on the processor, through ONNX Runtime.

mod deberta;
pub(crate) mod embedding_cache;
mod graph;
pub(crate) mod minilm;
pub(crate) mod onnx;
pub(crate) mod pair_reader;
mod unigram;
mod weights;
