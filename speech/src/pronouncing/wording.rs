//! Rewrites a line as it is said: with words for its figures, signs and numerals, and its stammers
//! marked. At each place it tries the readers of the other modules in turn.

use super::delivery::GivenSounds;
use super::dictionaries::Dictionaries;
use super::part::{Part, Rewording, Sounding};
use super::place::{Place, bare};
use super::{abbreviations, capitals, figures, numerals, stammers, symbols};

/// The punctuation that the synthesiser reads.
const PUNCTUATION: &str = ".,;:!?\"'()-—…";
/// Unicode counts this apostrophe as a letter.
const LETTER_APOSTROPHE: char = 'ʼ';
/// The lexicon is given this word in place of a figure whose sounds are already known.
const STAND_IN: &str = "figure";

/// Rewords lines with one story's pronunciations.
pub(super) struct Wording<'a> {
    dictionaries: &'a Dictionaries,
    given: GivenSounds<'a>,
}

impl<'a> Wording<'a> {
    pub fn new(dictionaries: &'a Dictionaries, given: GivenSounds<'a>) -> Wording<'a> {
        Wording {
            dictionaries,
            given,
        }
    }

    pub fn parts(&self, words: &[&str]) -> Vec<Part> {
        let mut parts = Vec::new();
        for index in 0..words.len() {
            let mut place = Place::start_of_word(words, index);
            while !place.rest().is_empty() {
                let rewording = self.read(&place);
                place.advance(rewording.bytes);
                parts.push(Part {
                    word: index,
                    text: rewording.text,
                    sounding: rewording.sounding,
                });
            }
        }
        parts
    }

    fn read(&self, place: &Place) -> Rewording {
        self.read_given_figure(place)
            .or_else(|| figures::read(place))
            .or_else(|| symbols::read(place))
            .or_else(|| self.read_letters(place))
            .unwrap_or_else(|| read_punctuation(place.rest()))
    }

    /// A `pronounce` line may be for something other than plain letters, such as `7:30`, `C++` or
    /// `St.`.
    fn read_given_figure(&self, place: &Place) -> Option<Rewording> {
        let word = bare(place.rest());
        if !place.starts_word() || !place.rest().starts_with(word) {
            return None;
        }
        let read_as_given = |written: &str| {
            let is_plain = written
                .chars()
                .all(|sign| sign.is_alphabetic() || sign == '\'');
            if is_plain {
                return None;
            }
            let sounds = self.given.of(written)?;
            Some(Rewording::plain(written.len(), STAND_IN).sounded(Sounding::Fixed(sounds.into())))
        };
        let has_full_stop = place.rest_after(word.len()).starts_with('.');
        let with_full_stop = has_full_stop.then(|| &place.rest()[..=word.len()]);
        with_full_stop
            .and_then(read_as_given)
            .or_else(|| read_as_given(word))
    }

    fn read_letters(&self, place: &Place) -> Option<Rewording> {
        let letters = leading_letters(place.rest());
        if letters.is_empty() {
            return None;
        }
        if !place.starts_word() && place.behind().ends_with('\'') {
            return Some(read_ending(letters));
        }
        let as_written = Rewording::plain(letters.len(), letters);
        if self.given.has(letters) {
            return Some(as_written);
        }
        let reworded = stammers::read(letters, place, self.dictionaries)
            .or_else(|| abbreviations::read(letters, place))
            .or_else(|| figures::read_word_after_figure(place))
            .or_else(|| numerals::read(letters, place))
            .or_else(|| abbreviations::read_temperature_scale(letters, place))
            .or_else(|| capitals::read(letters, place, self.dictionaries));
        Some(reworded.unwrap_or(as_written))
    }
}

fn leading_letters(text: &str) -> &str {
    let end = text.find(|sign: char| !sign.is_alphabetic() || sign == LETTER_APOSTROPHE);
    &text[..end.unwrap_or(text.len())]
}

/// What follows an apostrophe. The lexicon knows the "t" of "DON'T" only in lower case.
fn read_ending(letters: &str) -> Rewording {
    if letters.contains(char::is_lowercase) {
        Rewording::plain(letters.len(), letters)
    } else {
        Rewording::plain(letters.len(), letters.to_lowercase())
    }
}

/// A mark that the synthesiser does not read becomes a space.
fn read_punctuation(rest: &str) -> Rewording {
    if rest.starts_with("...") {
        return Rewording::plain("...".len(), '…');
    }
    let written = rest.chars().next().unwrap_or_default();
    let mark = match written {
        '–' => '—',
        '’' | LETTER_APOSTROPHE => '\'',
        _ if PUNCTUATION.contains(written) => written,
        _ => ' ',
    };
    Rewording::plain(written.len_utf8(), mark)
}
