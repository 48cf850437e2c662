//! Works out when words and phonemes sound, from the slots of time that the model gave their signs.

use super::spoken::{SHORTEST_WORD_SECONDS, TimeSpan, TimedPhoneme};
use crate::pronouncing::Sign;

/// Sound starts about this long before its phoneme's slot.
const LEAD_SECONDS: f32 = 0.07;
const SILENCE_SIGN: char = '_';

/// A line's signs, with when each one sounds.
pub(super) struct Timeline<'a> {
    signs: &'a [Sign],
    spans: Vec<TimeSpan>,
    total_seconds: f32,
}

impl Timeline<'_> {
    /// `slots` are timed by the model's own sound. `trimmed_seconds` were taken off the start of
    /// that, and `total_seconds` are left.
    pub fn new<'a>(
        signs: &'a [Sign],
        slots: &[TimeSpan],
        trimmed_seconds: f32,
        total_seconds: f32,
    ) -> Timeline<'a> {
        let heard_at =
            |seconds: f32| (seconds - LEAD_SECONDS - trimmed_seconds).clamp(0.0, total_seconds);
        let span_of = |slot: &TimeSpan| TimeSpan {
            start: heard_at(slot.start),
            end: heard_at(slot.end),
        };
        Timeline {
            signs,
            spans: slots.iter().map(span_of).collect(),
            total_seconds,
        }
    }

    /// A word that is only punctuation takes no time, at the end of the word before.
    pub fn words(&self, count: usize) -> Vec<TimeSpan> {
        let mut words = Vec::new();
        let mut last_end = 0.0;
        for word in 0..count {
            let span = self.word(word).unwrap_or(TimeSpan {
                start: last_end,
                end: last_end,
            });
            last_end = span.end;
            words.push(span);
        }
        words
    }

    fn word(&self, word: usize) -> Option<TimeSpan> {
        let timed_signs = self.signs.iter().zip(&self.spans);
        let mut own =
            timed_signs.filter_map(|(sign, span)| (sign.word == Some(word)).then_some(span));
        let first = own.next()?;
        let last = own.next_back().unwrap_or(first);
        Some(TimeSpan {
            start: first.start,
            end: last.end.max(first.start + SHORTEST_WORD_SECONDS),
        })
    }

    /// Punctuation becomes silence. Spaces and stress marks are left out.
    pub fn phonemes(&self) -> Vec<TimedPhoneme> {
        let mut phonemes = Vec::new();
        // A stress mark's time is the start of its vowel.
        let mut stress_start = None;
        for (sign, span) in self.signs.iter().zip(&self.spans) {
            match sign.symbol {
                'ˈ' | 'ˌ' => stress_start = Some(span.start),
                ' ' => {}
                symbol if sign.word.is_some() => phonemes.push(TimedPhoneme {
                    sign: symbol,
                    start: stress_start.take().unwrap_or(span.start),
                }),
                _ => phonemes.push(TimedPhoneme {
                    sign: SILENCE_SIGN,
                    start: (span.start + LEAD_SECONDS).min(self.total_seconds),
                }),
            }
        }
        phonemes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// "No -", of which each sign takes a second.
    const SIGNS: [Sign; 4] = [
        Sign {
            symbol: 'n',
            word: Some(0),
        },
        Sign {
            symbol: 'ˈ',
            word: Some(0),
        },
        Sign {
            symbol: 'O',
            word: Some(0),
        },
        Sign {
            symbol: '—',
            word: None,
        },
    ];

    fn timeline() -> Timeline<'static> {
        let second_from = |start| TimeSpan {
            start,
            end: start + 1.0,
        };
        Timeline {
            signs: &SIGNS,
            spans: [0.0, 1.0, 2.0, 3.0].map(second_from).into(),
            total_seconds: 4.0,
        }
    }

    #[test]
    fn a_word_that_is_only_punctuation_takes_no_time() {
        let words = timeline().words(2);
        assert_eq!(
            words[0],
            TimeSpan {
                start: 0.0,
                end: 3.0
            }
        );
        assert_eq!(
            words[1],
            TimeSpan {
                start: 3.0,
                end: 3.0
            }
        );
    }

    #[test]
    fn a_stressed_vowel_starts_with_its_mark() {
        let phonemes = timeline().phonemes();
        let signs: String = phonemes.iter().map(|phoneme| phoneme.sign).collect();
        assert_eq!(signs, "nO_");
        assert_eq!(phonemes[1].start, 1.0);
    }
}
