//! A sound that is ready to play.

use std::sync::Arc;

/// A whole mono sound in memory. A clone shares its samples.
#[derive(Clone)]
pub struct Clip {
    /// The waveform, from -1 to 1.
    pub samples: Arc<[f32]>,
    /// Samples a second.
    pub rate: u32,
}
