//! Puts a story's text into a page.

use std::fmt::{self, Write};

/// Text that stays text in a page.
pub(super) struct Text<'a>(pub &'a str);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|c| {
            if "&<>\"'".contains(c) {
                write!(f, "&#{};", c as u32)
            } else {
                f.write_char(c)
            }
        })
    }
}
