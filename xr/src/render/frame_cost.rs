//! The account of one frame's work.

use std::time::Duration;

/// What one frame asked of the machine.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameCost {
    /// The number of draw calls, with the overlay's.
    pub draws: usize,
    /// The triangles that were submitted, for one view.
    pub triangles: usize,
    /// As many as a GPU is given, where a software renderer gets simpler meshes.
    pub whole_triangles: usize,
    /// The share of the target's width at which the scene was drawn.
    pub scale: f32,
    /// The time spent filling buffers and recording commands.
    pub recording: Duration,
    /// The time that the device spent on the frame before, where it can say.
    pub drawing: Option<Duration>,
}
