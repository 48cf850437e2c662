//! Takes out what is said twice over: "I I think", "you are you are".

use super::word::Word;

const MOST_REPEATED_WORDS: usize = 3;

/// Drops each word, and each short run of words, that repeats the one just before it.
pub fn drop_repeats(words: &mut Vec<Word>) {
    for length in 1..=MOST_REPEATED_WORDS {
        let mut at = 0;
        while let Some(both) = words.get(at..at + 2 * length) {
            let (first, second) = both.split_at(length);
            if is_repeat(first, second) {
                words.drain(at + length..at + 2 * length);
            } else {
                at += 1;
            }
        }
    }
}

fn is_repeat(first: &[Word], second: &[Word]) -> bool {
    // "I like you. You know that" repeats nothing.
    let is_new_sentence = second[0].starts_sentence() && !first[0].starts_sentence();
    let mut pairs = first.iter().zip(second);
    !is_new_sentence && pairs.all(|(one, other)| one.text == other.text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::understanding::text::{joined, split};

    fn without_repeats(text: &str) -> String {
        let mut words = split(text);
        drop_repeats(&mut words);
        joined(&words)
    }

    #[test]
    fn words_and_runs_are_kept_once() {
        assert_eq!(without_repeats("I I I think"), "i think");
        assert_eq!(without_repeats("you are, you are kind"), "you are kind");
    }

    #[test]
    fn a_sentence_may_start_as_the_last_one_ended() {
        assert_eq!(
            without_repeats("I like you. You know"),
            "i like you you know"
        );
    }
}
