//! One word of an utterance, with what its punctuation told.

/// The ending of "Ana's", which is read as a word of its own.
pub const POSSESSIVE: &str = "'s";

/// What stands between a word and the one before it, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Break {
    /// Only a space.
    None,
    /// A comma or a dash. Speech often has none where writing has one.
    Soft,
    /// The start of a sentence.
    Hard,
}

/// A word in lower case, or a symbol such as an emoji.
#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub text: String,
    pub before: Break,
    /// Its sentence ends in a question mark.
    pub is_asked: bool,
}

impl Word {
    /// A word that is not yet known to be in a question.
    pub fn new(text: String, before: Break) -> Word {
        Word {
            text,
            before,
            is_asked: false,
        }
    }

    pub fn starts_sentence(&self) -> bool {
        self.before == Break::Hard
    }
}

/// The words with a space between each two, and no punctuation.
pub fn joined(words: &[Word]) -> String {
    let texts: Vec<&str> = words.iter().map(|word| word.text.as_str()).collect();
    texts.join(" ")
}
