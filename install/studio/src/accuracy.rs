//! Counts the words that a recogniser got wrong.

/// The words of a text, without case or punctuation.
pub fn words(text: &str) -> Vec<String> {
    let without_apostrophes = text.to_lowercase().replace(['\'', '’'], "");
    without_apostrophes
        .split(|sign: char| !sign.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// The word error rate of many transcripts together.
#[derive(Default)]
pub struct WordErrors {
    /// How many words were said.
    pub said: usize,
    /// The fewest words to add, drop or change, to get from what was heard to what was said.
    pub wrong: usize,
}

impl WordErrors {
    pub fn add(&mut self, said: &str, heard: &str) {
        let said = words(said);
        self.said += said.len();
        self.wrong += strsim::generic_levenshtein(&said, &words(heard));
    }

    pub fn percent(&self) -> f32 {
        self.wrong as f32 * 100.0 / self.said.max(1) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_punctuation_are_no_errors() {
        let mut errors = WordErrors::default();
        errors.add("Well, I don’t know!", "well i don't know");
        assert_eq!((errors.said, errors.wrong), (4, 0));
    }

    #[test]
    fn a_word_that_is_added_dropped_or_changed_counts_once() {
        let mut errors = WordErrors::default();
        errors.add("good night", "a good night");
        errors.add("good night", "night");
        errors.add("good night", "good knight");
        assert_eq!(errors.percent(), 50.0);
    }
}
