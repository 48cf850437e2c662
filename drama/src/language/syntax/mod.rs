//! The shape of the text, whatever it means: lines nested by indentation, and the words on each.

mod cursor;
mod outline;

pub(super) use cursor::{Cursor, Name, Parsed, one_or};
pub(super) use outline::{Item, comment_start, outline};
