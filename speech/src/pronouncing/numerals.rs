//! Reads roman numerals, and tells them from words and initials made of the same letters.

use super::numbers::{amount, nth, year};
use super::part::Rewording;
use super::place::{Place, is_among};

const DIGITS: [(&str, u32); 13] = [
    ("M", 1000),
    ("CM", 900),
    ("D", 500),
    ("CD", 400),
    ("C", 100),
    ("XC", 90),
    ("L", 50),
    ("XL", 40),
    ("X", 10),
    ("IX", 9),
    ("V", 5),
    ("IV", 4),
    ("I", 1),
];
/// After these, II is "two".
const COUNTED: &str = "act appendix apollo article book bowl chapter class episode grade level \
    mark part phase rocky scene section stage title type vatican vol. volume war";
/// After these, II is "the second", and even a single letter is a numeral.
const RULERS: &str = "alexander benedict catherine charles edward elizabeth francis frederick \
    george gregory henry innocent ivan james john leo louis mary napoleon nicholas paul peter \
    philip pius ramses richard wilhelm william";
/// These make a ruler of any name.
const TITLES: &str = "emperor empress kaiser king pharaoh pope prince queen tsar";
/// The word "I" never has these after it.
const THIRD_PERSON_WORDS: &str = "is has begins ends starts of died reigned ruled";
/// By themselves, these are as likely to be letters.
const AMBIGUOUS: &str = "IV XX XXX";
/// With this many letters, a numeral is no word or acronym.
const UNMISTAKABLE_LETTERS: usize = 5;

/// How a numeral is said.
enum Style {
    /// "World War two".
    Counted,
    /// "Elizabeth the second".
    Regnal,
}

/// The words for this run of letters, if it is a numeral here.
pub(super) fn read(letters: &str, place: &Place) -> Option<Rewording> {
    let digits = value(letters)?.to_string();
    let style = match letters {
        "I" => style_of_i(place)?,
        _ => style_of(letters, place)?,
    };
    let words = match style {
        Style::Counted => year(&digits).unwrap_or_else(|| amount(&digits)),
        Style::Regnal => format!("the {}", nth(&digits)?),
    };
    Some(Rewording::plain(letters.len(), words))
}

fn style_of(letters: &str, place: &Place) -> Option<Style> {
    let is_small = letters.chars().all(|letter| "IVX".contains(letter));
    let is_long = letters.len() > 1;
    let is_after_name = is_long && follows_capital(place);
    if is_among(place.previous_word(), COUNTED) && (is_small || is_after_name) {
        return Some(Style::Counted);
    }
    if is_small && (follows_ruler(place) || (is_after_name && !place.follows_first_word())) {
        return Some(Style::Regnal);
    }
    let is_plainly_small = is_small && is_long && !is_among(letters, AMBIGUOUS);
    (is_plainly_small || letters.len() >= UNMISTAKABLE_LETTERS).then_some(Style::Counted)
}

/// "I" is nearly always the speaker: "I told Henry I was late" has no king in it.
fn style_of_i(place: &Place) -> Option<Style> {
    let before = place.previous_word();
    let after = place.rest_after("I".len());
    if before == "Mark" {
        return None;
    }
    if follows_capital(place) && is_among(before, COUNTED) && !after.starts_with('\'') {
        return Some(Style::Counted);
    }
    let ends_clause = after.starts_with(['.', ',', '?', '!', ';', ':']) && !after.starts_with("..");
    let is_third_person = is_among(place.word_after("I".len()), THIRD_PERSON_WORDS);
    let is_not_speaker = ends_clause || is_third_person || follows_title(place);
    (follows_ruler(place) && is_not_speaker).then_some(Style::Regnal)
}

fn follows_capital(place: &Place) -> bool {
    let before = place.previous_word();
    before.starts_with(char::is_uppercase) && before.ends_with(char::is_lowercase)
}

fn follows_ruler(place: &Place) -> bool {
    follows_capital(place) && (is_among(place.previous_word(), RULERS) || follows_title(place))
}

fn follows_title(place: &Place) -> bool {
    is_among(place.word_back(2), TITLES)
}

/// `None` unless the letters are the usual way to write their value.
fn value(letters: &str) -> Option<u32> {
    let mut rest = letters;
    let mut total = 0;
    for (digit, worth) in DIGITS {
        while let Some(after) = rest.strip_prefix(digit) {
            rest = after;
            total += worth;
        }
    }
    (total > 0 && written(total) == letters).then_some(total)
}

fn written(mut number: u32) -> String {
    let mut letters = String::new();
    for (digit, worth) in DIGITS {
        letters += &digit.repeat((number / worth) as usize);
        number %= worth;
    }
    letters
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_usual_spelling_has_a_value() {
        assert_eq!(value("MCMLXXXIV"), Some(1984));
        assert_eq!(value("IIII"), None);
        assert_eq!(value("MILD"), None);
    }
}
