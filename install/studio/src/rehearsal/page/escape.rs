//! Puts a story's text into a page.

use std::fmt::{self, Write};

/// Text that stays text, between tags or in an attribute.
pub(super) struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for sign in self.0.chars() {
            match sign {
                '&' | '<' | '>' | '"' | '\'' => write!(f, "&#{};", u32::from(sign))?,
                _ => f.write_char(sign)?,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_is_shown_and_not_obeyed() {
        let shown = Escaped("<b>'é' & \"").to_string();
        assert_eq!(shown, "&#60;b&#62;&#39;é&#39; &#38; &#34;");
    }
}
