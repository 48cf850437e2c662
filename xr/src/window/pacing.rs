//! Whether a window may hold up the frame.

use std::time::Duration;

/// What sets the pace of a window's frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pacing {
    /// The window does: presenting waits for the last frame, and for the display.
    Display,
    /// A headset does, and the window only mirrors it: a frame that would wait is skipped.
    Mirror,
}

impl Pacing {
    /// How long to wait for an image. A hidden window may give none, and the story must go on.
    pub(super) fn patience(self) -> Duration {
        match self {
            Pacing::Display => Duration::from_millis(100),
            Pacing::Mirror => Duration::ZERO,
        }
    }
}
