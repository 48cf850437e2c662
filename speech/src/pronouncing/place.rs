//! A place in a written line, and what stands around it.

/// One word of a line, of which the first `offset` bytes have been read.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub words: &'a [&'a str],
    pub index: usize,
    pub offset: usize,
}

impl<'a> Place<'a> {
    /// The part of this word that has been read.
    pub fn read(&self) -> &'a str {
        &self.words[self.index][..self.offset]
    }

    /// The part of this word that has not.
    pub fn rest(&self) -> &'a str {
        &self.words[self.index][self.offset..]
    }

    /// Whether only punctuation comes before this place in its word.
    pub fn starts_word(&self) -> bool {
        !self.read().contains(char::is_alphanumeric)
    }

    /// The word so many places back, with any punctuation that ends it. Empty if there is none.
    pub fn back(&self, count: usize) -> &'a str {
        let index = self.index.checked_sub(count).filter(|_| self.starts_word());
        index.map_or("", |index| {
            self.words[index].trim_start_matches(['"', '\'', '('])
        })
    }

    /// The next word without its punctuation, if it directly follows the next `length` bytes. Otherwise empty.
    pub fn after(&self, length: usize) -> &'a str {
        let next = self
            .words
            .get(self.index + 1)
            .filter(|_| self.rest().len() == length);
        next.map_or("", |next| bare(next))
    }

    /// Whether the word so many places back is the first of its sentence.
    pub fn opens_sentence(&self, count: usize) -> bool {
        let before = self.back(count + 1);
        before.is_empty() || before.trim_end_matches('"').ends_with(['.', '!', '?'])
    }
}

/// A word without the punctuation around it.
pub(super) fn bare(word: &str) -> &str {
    word.trim_matches(|c| ".,;:!?\"'()…—".contains(c))
}

/// Whether a word is in a list with spaces between, in any letter case.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ')
        .any(|listed| listed.eq_ignore_ascii_case(word))
}
