//! The parts into which a written line is divided, and the sentence that they make for the lexicon.

/// A stretch of one written word.
pub(super) struct Part {
    /// The index of the written word.
    pub word: usize,
    /// What the lexicon is given for it.
    pub text: String,
    pub sounding: Sounding,
}

/// How a part's sounds are found.
pub(super) enum Sounding {
    /// From its text.
    Plain,
    /// From its text, with a stress.
    Shouted,
    /// They are these.
    Fixed(String),
    /// They are the start of the next part's. It has no text.
    Stammer {
        /// How many it was written with.
        letters: usize,
    },
}

/// What is said for the next stretch of a written word.
pub(super) struct Rewording {
    /// The length of that stretch.
    pub bytes: usize,
    pub text: String,
    pub sounding: Sounding,
}

impl Rewording {
    pub fn plain(bytes: usize, text: impl Into<String>) -> Rewording {
        Rewording {
            bytes,
            text: text.into(),
            sounding: Sounding::Plain,
        }
    }

    pub fn sounded(self, sounding: Sounding) -> Rewording {
        Rewording { sounding, ..self }
    }
}

/// The parts as one sentence. Those with fixed sounds stand apart from their neighbours.
pub(super) fn sentence(parts: &[Part]) -> String {
    let mut text = String::new();
    for (index, part) in parts.iter().enumerate() {
        let previous = parts[..index].last();
        let next = parts.get(index + 1);
        let starts_word = previous.is_some_and(|previous| previous.word != part.word);
        let would_run_together =
            text.ends_with(char::is_alphabetic) && part.text.starts_with(char::is_alphabetic);
        if starts_word || would_run_together {
            text.push(' ');
        }
        let is_fixed =
            |other: &Part| other.word == part.word && matches!(other.sounding, Sounding::Fixed(_));
        let touches_fixed = previous.is_some_and(is_fixed) || next.is_some_and(is_fixed);
        if part.text == "-" && touches_fixed {
            text.push(' ');
        } else {
            text.push_str(&part.text);
        }
    }
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ")
}
