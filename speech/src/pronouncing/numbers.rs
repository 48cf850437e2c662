//! The words for a number, a unit, a currency or a month. `text_processing_rs` has most of them.

use text_processing_rs::tn::en::{cardinal, date, measure, money, ordinal, spell_digits};

use super::place::{bare, is_among};

pub(super) const CURRENCIES: [char; 4] = ['$', '£', '€', '¥'];
const MONTHS: &str =
    "January February March April May June July August September October November December";
/// These are as often a word or a plain letter as a unit.
const DOUBTFUL_UNITS: &str = "in t s b c f";
/// A longer number with no commas is a code, unless it is round.
const MOST_DIGITS: usize = 6;
const YEARS: std::ops::Range<u32> = 1010..2100;

/// Whether a unit or a currency is named in the singular.
#[derive(Clone, Copy)]
pub(super) enum Count {
    One = 1,
    Several = 2,
}

/// A number by its value, and each group after a point by its digits.
pub(super) fn amount(figure: &str) -> String {
    let mut groups = figure.split('.');
    let mut words = whole_amount(groups.next().unwrap_or_default());
    for group in groups {
        words = format!("{words} point {}", spell_digits(group));
    }
    words
}

fn whole_amount(digits: &str) -> String {
    if digits.len() > 1 && digits.starts_with('0') {
        return spell_digits(digits).replace("zero", "oh");
    }
    let is_code = digits.len() > MOST_DIGITS && !digits.contains(',') && !digits.ends_with("000");
    match cardinal::parse(digits) {
        Some(words) if !is_code => words,
        _ => spell_digits(digits),
    }
}

/// "Eighth", for 8.
pub(super) fn nth(digits: &str) -> Option<String> {
    ordinal::parse(&format!("{digits}th"))
}

/// "Nineteen eighty four", for a number that could be a year.
pub(super) fn year(digits: &str) -> Option<String> {
    let year = digits.parse().ok()?;
    if digits.len() != 4 || !YEARS.contains(&year) {
        return None;
    }
    date::verbalize_year(year)
}

/// "Two twenty one", for three digits that are not a round hundred.
pub(super) fn as_label(digits: &str) -> Option<String> {
    if digits.len() != 3 || digits.parse::<u16>().is_err() || digits.ends_with("00") {
        return None;
    }
    let (hundreds, rest) = digits.split_at(1);
    Some(format!("{} {}", amount(hundreds), amount(rest)))
}

/// The month that a word such as "March" or "Sept." names.
pub(super) fn month(word: &str) -> Option<&'static str> {
    let mut months = MONTHS.split(' ');
    match word.strip_suffix('.') {
        None => months.find(|month| *month == word),
        Some("May") => None,
        Some(short) if matches!(short.len(), 3 | 4) => {
            months.find(|month| month.starts_with(short))
        }
        Some(_) => None,
    }
}

/// "Kilograms", for "kg" after this figure.
pub(super) fn unit(symbol: &str, figure: &str) -> Option<String> {
    if is_among(symbol, DOUBTFUL_UNITS) || !symbol.contains(char::is_alphabetic) {
        return None;
    }
    let count = if bare(figure) == "1" {
        Count::One
    } else {
        Count::Several
    };
    without_number(&measure::parse(&format!("{} {symbol}", count as u8))?)
}

/// "Dollar" or "dollars", for "$".
pub(super) fn currency(symbol: char, count: Count) -> Option<String> {
    without_number(&money::parse(&format!("{symbol}{}", count as u8))?)
}

fn without_number(words: &str) -> Option<String> {
    let (_, name) = words.split_once(' ')?;
    Some(name.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_by_its_digits_and_a_round_number_by_its_value() {
        assert_eq!(amount("007"), "oh oh seven");
        assert_eq!(amount("1234567"), "one two three four five six seven");
        assert_eq!(amount("2000000"), "two million");
    }

    #[test]
    fn a_short_month_needs_its_full_stop() {
        assert_eq!(month("Sept."), Some("September"));
        assert_eq!(month("Sept"), None);
        assert_eq!(month("May"), Some("May"));
        assert_eq!(month("May."), None);
    }
}
