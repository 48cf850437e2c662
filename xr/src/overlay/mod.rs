//! Text and panels over the picture: flat on a window, or on sheets that float before a headset.

mod canvas;
mod font;
mod rect;
mod style;

pub use canvas::Overlay;
pub(crate) use canvas::{MOST_VERTICES, OverlayVertex, SheetSpace};
pub use font::Font;
pub(crate) use rect::Rect;
pub use style::{Align, Colour, TextStyle};
