//! Sounds that are worked out rather than recorded, so that the program needs no files for them.

pub mod beds;
pub mod effects;
mod waveform;
