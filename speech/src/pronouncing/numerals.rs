//! Reads roman numerals, and tells them from words and initials made of the same letters.

use super::figures::{amount, nth, year};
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
const COUNTED: &str = "act appendix apollo article book bowl chapter class episode grade level mark part phase \
    rocky scene section stage title type vatican vol. volume war";
/// After these, even a single letter is a numeral.
const RULERS: &str = "alexander benedict catherine charles edward elizabeth francis frederick george gregory henry \
    innocent ivan james john leo louis mary napoleon nicholas paul peter philip pius ramses richard wilhelm william";
const TITLES: &str = "emperor empress kaiser king pharaoh pope prince queen tsar";
/// With this many letters, a numeral is no word or acronym.
const UNMISTAKABLE_LETTERS: usize = 5;

/// The words for this run of letters, if it is a numeral here.
pub(super) fn read(letters: &str, place: &Place) -> Option<String> {
    let digits = value(letters)?.to_string();
    let before = place.back(1);
    let is_name = before.starts_with(char::is_uppercase) && before.ends_with(char::is_lowercase);
    let is_small = letters.chars().all(|letter| "IVX".contains(letter));
    let is_counted = is_among(before, COUNTED);
    let is_ruler = is_name && (is_among(before, RULERS) || is_among(place.back(2), TITLES));
    let counted = || Some(year(&digits).unwrap_or_else(|| amount(&digits)));
    let regnal = || Some(format!("the {}", nth(&digits)?));
    if letters == "I" {
        // "I told Henry I was late" has no king in it.
        let ends_clause = place.rest()[1..].starts_with(['.', ',', '?', '!', ';', ':'])
            && !place.rest().starts_with("I..");
        let is_followed_by_verb = is_among(
            place.after(1),
            "is has begins ends starts of died reigned ruled",
        );
        return match before {
            "Mark" => None,
            _ if is_name && is_counted && !place.rest().starts_with("I'") => counted(),
            _ if is_ruler
                && (ends_clause || is_followed_by_verb || is_among(place.back(2), TITLES)) =>
            {
                regnal()
            }
            _ => None,
        };
    }
    let is_long = letters.len() > 1;
    if is_counted && (is_small || (is_long && is_name)) {
        counted()
    } else if is_small && (is_ruler || (is_long && is_name && !place.opens_sentence(1))) {
        regnal()
    } else if (is_small && is_long && !is_among(letters, "IV XX XXX"))
        || letters.len() >= UNMISTAKABLE_LETTERS
    {
        counted()
    } else {
        None
    }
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
