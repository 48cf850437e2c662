//! Finds where Whisper has begun to repeat itself: in a loop, or by starting its text again.
//!
//! A restart is looked for twice, since neither way finds all that the other does. By tokens, it
//! is found in the middle of a sentence, but must be exact and three tokens long. By text, it may
//! be one word with other capitals and punctuation, but must follow the end of a sentence.

use super::text::letters_of;

/// Both what is said and its restart are at least this long.
const LEAST_RESTART_TOKENS: usize = 3;

/// If the text ends by going round in circles, where its second time round begins.
pub(super) fn loop_start(tokens: &[i32]) -> Option<usize> {
    let periods = 1..=tokens.len() / 2;
    periods
        .filter_map(|period| loop_of_period(tokens, period))
        .min()
}

fn loop_of_period(tokens: &[i32], period: usize) -> Option<usize> {
    // People repeat a few words themselves, so a short run must come more often than a long one.
    let times = match period {
        1..=2 => 4,
        3..=4 => 3,
        _ => 2,
    };
    let start = tokens.len().checked_sub(period * times)?;
    let (first, rest) = tokens[start..].split_at(period);
    let is_loop = rest.chunks(period).all(|run| run == first);
    is_loop.then_some(start + period)
}

/// How many tokens of a finished text come before any loop or restart.
pub(super) fn kept_length(tokens: &[i32]) -> usize {
    let last_start = tokens.len().saturating_sub(LEAST_RESTART_TOKENS);
    let is_restart = |start: &usize| tokens.starts_with(&tokens[*start..]);
    let restart = (LEAST_RESTART_TOKENS..=last_start).find(is_restart);
    let cuts = restart.into_iter().chain(loop_start(tokens));
    cuts.min().unwrap_or(tokens.len())
}

/// Takes off a last sentence that only begins the text again, as in "Manners matter. Manners".
pub(super) fn without_restart(text: &str) -> &str {
    let words_of = |text: &str| text.split(' ').map(letters_of).collect::<Vec<_>>();
    for (stop, _) in text.match_indices(['.', '?', '!']) {
        let (said, rest) = text.split_at(stop + 1);
        if let Some(rest) = rest.strip_prefix(' ')
            && words_of(said).starts_with(&words_of(rest))
        {
            return said;
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_is_cut_where_it_starts_again() {
        assert_eq!(kept_length(&[1, 2, 9, 9, 9, 9]), 3);
        assert_eq!(loop_start(&[1, 2, 1, 2, 5]), None);
        assert_eq!(
            loop_start(&[7, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6]),
            Some(7)
        );
    }

    #[test]
    fn a_restart_is_cut_by_its_tokens_or_by_its_text() {
        assert_eq!(kept_length(&[1, 2, 3, 4, 1, 2, 3]), 4);
        assert_eq!(
            without_restart("more coffee, at last. More"),
            "more coffee, at last."
        );
        assert_eq!(without_restart("I know. I like it."), "I know. I like it.");
    }

    #[test]
    fn a_sentence_that_comes_back_to_its_first_words_is_kept_whole() {
        // "I don't know, I don't like her", and "I don't I don't think so".
        let sentences: [&[i32]; 2] = [&[1, 2, 3, 4, 5, 1, 2, 3, 6, 7], &[1, 2, 3, 1, 2, 3, 8, 9]];
        for tokens in sentences {
            assert!((1..=tokens.len()).all(|length| loop_start(&tokens[..length]).is_none()));
            assert_eq!(kept_length(tokens), tokens.len());
        }
    }
}
