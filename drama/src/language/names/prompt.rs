//! Reads the example sentences that memories and replies are both written with.

use crate::language::syntax::{Cursor, Parsed};

const MOST_SENTENCE_CHARS: usize = 300;

/// One example sentence, in quotes.
pub(crate) fn read_sentence(cursor: &mut Cursor) -> Parsed<String> {
    let at = cursor.here();
    let text = cursor.quoted()?.trim();
    if !text.contains(char::is_alphanumeric) {
        let help = "write what a visitor might say between the quotes";
        return Err(at.error("this prompt has no words", help));
    }
    if text.chars().count() > MOST_SENTENCE_CHARS {
        let message = format!("a prompt has at most {MOST_SENTENCE_CHARS} characters");
        return Err(at.error(message, "make it one short sentence"));
    }
    Ok(text.to_owned())
}
