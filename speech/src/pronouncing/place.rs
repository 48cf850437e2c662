//! A place in a written line, and what stands around it.

/// One word of a line, of which the first `offset` bytes have been read.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    words: &'a [&'a str],
    index: usize,
    offset: usize,
}

impl<'a> Place<'a> {
    pub fn start_of_word(words: &'a [&'a str], index: usize) -> Place<'a> {
        Place {
            words,
            index,
            offset: 0,
        }
    }

    pub fn advance(&mut self, bytes: usize) {
        self.offset += bytes;
    }

    /// The start of the word that this place is in.
    pub fn rewound(&self) -> Place<'a> {
        Place { offset: 0, ..*self }
    }

    /// The part of this word that has been read.
    pub fn behind(&self) -> &'a str {
        &self.words[self.index][..self.offset]
    }

    /// The part of this word that has not.
    pub fn rest(&self) -> &'a str {
        &self.words[self.index][self.offset..]
    }

    /// What this word has left after the next `bytes`.
    pub fn rest_after(&self, bytes: usize) -> &'a str {
        &self.rest()[bytes..]
    }

    /// Whether only punctuation comes before this place in its word.
    pub fn starts_word(&self) -> bool {
        !self.behind().contains(char::is_alphanumeric)
    }

    pub fn is_in_last_word(&self) -> bool {
        self.index + 1 == self.words.len()
    }

    pub fn line_has(&self, word: &str) -> bool {
        self.words.contains(&word)
    }

    /// The word so many places back, with any punctuation that ends it. It is empty if there is
    /// none, or if this place is within a word.
    pub fn word_back(&self, count: usize) -> &'a str {
        match self.index.checked_sub(count) {
            Some(index) if self.starts_word() => {
                self.words[index].trim_start_matches(['"', '\'', '('])
            }
            _ => "",
        }
    }

    pub fn previous_word(&self) -> &'a str {
        self.word_back(1)
    }

    /// The next word without its punctuation, if it directly follows the next `bytes`. Otherwise
    /// empty.
    pub fn word_after(&self, bytes: usize) -> &'a str {
        match self.words.get(self.index + 1) {
            Some(next) if self.rest().len() == bytes => bare(next),
            _ => "",
        }
    }

    /// What follows the next `bytes`: the rest of this word, or else the next word.
    pub fn text_after(&self, bytes: usize) -> &'a str {
        match self.rest_after(bytes) {
            "" => self.word_after(bytes),
            rest => rest,
        }
    }

    /// Whether the previous word is the first of its sentence.
    pub fn follows_first_word(&self) -> bool {
        let before = self.word_back(2);
        before.is_empty() || before.trim_end_matches('"').ends_with(['.', '!', '?'])
    }
}

/// A word without the punctuation around it.
pub(super) fn bare(word: &str) -> &str {
    word.trim_matches(|sign| ".,;:!?\"'()…—".contains(sign))
}

/// Whether a word is in a list with spaces between, in any letter case.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ')
        .any(|listed| listed.eq_ignore_ascii_case(word))
}

pub(super) fn is_digit(sign: char) -> bool {
    sign.is_ascii_digit()
}

/// Digits count too.
pub(super) fn count_letters(text: &str) -> usize {
    text.chars().filter(|sign| sign.is_alphanumeric()).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_words_are_seen_only_from_the_edges_of_this_one() {
        let mut place = Place::start_of_word(&["(about", "5kg", "each)."], 1);
        assert_eq!(place.previous_word(), "about");
        assert_eq!(place.text_after(1), "kg");
        assert_eq!(place.word_after(1), "");
        place.advance(1);
        assert_eq!(place.previous_word(), "");
        assert_eq!(place.text_after(2), "each");
    }
}
