//! What is written over the picture: captions, the visitor's own words, notices and the inspector.
//!
//! Sizes and places are in the overlay's units. It is 720 high, with its origin at the top left.

mod inspection;
mod notices;
mod style;
mod subtitles;

pub use inspection::inspector;
pub use notices::{card, level, notice};
pub(crate) use style::darken;
pub use style::{GOLD, GREY, SHADE, WHITE, centred};
pub use subtitles::{Captions, Lettering, OwnWords};
