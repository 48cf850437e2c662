//! Reads figures as a person would: amounts, years, times, money, measures and the like.
//! A table of patterns decides which kind a figure is, and each kind has a reader.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use text_processing_rs::tn::en::{date, money, spell_digits, telephone, time};

use super::numbers::{CURRENCIES, Count, amount, as_label, currency, month, nth, unit, year};
use super::part::Rewording;
use super::place::{Place, bare, is_among, is_digit};

/// Digits, with any commas and points among them.
const AMOUNT: &str = r"(?:[0-9]{1,3}(?:,[0-9]{3})+\b|[0-9]+)(?:\.[0-9]+)*";
const SCALES: &str = "thousand million billion trillion";
/// After these, 221 is "two twenty-one".
const LABELS: &str =
    "room flat apartment apt. suite flight route highway bus platform gate number no. boeing";
/// After these, 221 is "two two one".
const DIALLING_WORDS: &str = "call dial called extension";

/// Gives `None` if the figure turns out not to be of its kind.
type Reader = fn(&Captures, &Place) -> Option<String>;

/// The first kind that fits is taken.
const KINDS: [(&str, Reader); 13] = [
    (r"([0-9]{4})-([0-9]{2})-([0-9]{2})\b", iso_date),
    (r"\([0-9]{3}\)|\+?[0-9]+(?:-[0-9]+)+\b", telephone_number),
    (r"(1[0-9]{3}|20[0-9]{2})[-–]([0-9]{2})\b", span_of_years),
    (
        r"([0-9]{1,2})([:.])([0-9]{2})(?:\b|((?i)[ap]\.m\b|[ap]m\b))",
        time_of_day,
    ),
    (r"([$£€¥])(AMOUNT)[-–][$£€¥]?(AMOUNT)", range_of_prices),
    (r"([$£€¥])(AMOUNT)((?i)k|m|bn|b)?\b", price),
    (r"(AMOUNT)([$£€¥])", price_with_symbol_last),
    (r"(AMOUNT)((?i)st|nd|rd|th)\b", rank),
    (r"(AMOUNT)'?s\b", decade),
    (r#"([0-9])'([0-9]{1,2})\b"?"#, height),
    (r"([0-9]+)/([0-9]+)\b(/?)", fraction),
    (r"(AMOUNT)(°?[A-Za-z]+(?:/[a-z])?)\b", measurement),
    (r"AMOUNT", number),
];

static COMPILED_KINDS: LazyLock<[(Regex, Reader); KINDS.len()]> = LazyLock::new(|| {
    KINDS.map(|(pattern, reader)| {
        let anchored = format!("^(?:{})", pattern.replace("AMOUNT", AMOUNT));
        (Regex::new(&anchored).expect("the pattern is sound"), reader)
    })
});

/// The figure that starts at this place.
pub(super) fn read(place: &Place) -> Option<Rewording> {
    COMPILED_KINDS.iter().find_map(|(pattern, reader)| {
        let found = pattern.captures(place.rest())?;
        Some(Rewording::plain(found[0].len(), reader(&found, place)?))
    })
}

/// A word that is read differently after a figure, such as "kg", or the "million" of "$5 million".
pub(super) fn read_word_after_figure(place: &Place) -> Option<Rewording> {
    let figure = place.previous_word();
    if !figure.ends_with(is_digit) {
        return None;
    }
    let word = bare(place.rest());
    let symbol = figure.chars().next()?;
    let words = if CURRENCIES.contains(&symbol) && is_among(word, SCALES) {
        format!("{word} {}", currency(symbol, Count::Several)?)
    } else if let Some(length) = word.strip_suffix('²') {
        format!("square {}", unit(length, figure)?)
    } else {
        unit(word, figure)?
    };
    Some(Rewording::plain(word.len(), words))
}

/// Whether this is "am" or "p.m.", or the like.
pub(super) fn is_half_of_day(word: &str) -> bool {
    is_among(&word.replace('.', ""), "am pm")
}

fn word_after<'a>(found: &Captures, place: &Place<'a>) -> &'a str {
    place.word_after(found[0].len())
}

fn without_commas(figure: &str) -> String {
    figure.replace(',', "")
}

fn iso_date(found: &Captures, _: &Place) -> Option<String> {
    let (_, [year, month, day]) = found.extract();
    date::parse(&format!("{month}/{day}/{year}"))
}

fn telephone_number(found: &Captures, place: &Place) -> Option<String> {
    let figure = &found[0];
    if figure.starts_with('(') {
        let is_area_code = word_after(found, place).contains('-');
        return is_area_code.then(|| spell_digits(figure) + ",");
    }
    let group_lengths: Vec<usize> = figure.split('-').map(str::len).collect();
    let is_round_range = figure.contains("0-") && figure.ends_with('0');
    let is_local = group_lengths == [3, 4] && !is_round_range;
    telephone::parse(figure).filter(|_| is_local || group_lengths.len() > 2)
}

fn span_of_years(found: &Captures, _: &Place) -> Option<String> {
    let (_, [first, last]) = found.extract();
    Some(format!("{} to {}", year(first)?, amount(last)))
}

fn time_of_day(found: &Captures, place: &Place) -> Option<String> {
    let hours = &found[1];
    let separator = &found[2];
    let minutes = &found[3];
    let joined_half = found.get(4).map(|half| half.as_str());
    let next = word_after(found, place);
    let has_half = joined_half.is_some() || is_half_of_day(next);
    if separator == "." && !has_half {
        return None;
    }
    let words = time::parse(&format!("{hours}:{minutes}"))?;
    let words = words.replace(" a m", " A.M.").replace(" p m", " P.M.");
    let is_bare_hour = !has_half && !words.contains(' ') && next != "o'clock";
    Some(match joined_half {
        Some(half) => format!("{words} {}.M.", half[..1].to_uppercase()),
        None if is_bare_hour => words + " o'clock",
        None => words,
    })
}

fn range_of_prices(found: &Captures, _: &Place) -> Option<String> {
    let (_, [symbol, least, most]) = found.extract();
    let most = money::parse(&format!("{symbol}{}", without_commas(most)))?;
    Some(format!("{} to {most}", amount(least)))
}

fn price(found: &Captures, place: &Place) -> Option<String> {
    let symbol = found[1].chars().next()?;
    let figure = without_commas(&found[2]);
    let suffix = found.get(3).map(|suffix| suffix.as_str().to_lowercase());
    let next = word_after(found, place);
    let scale = match suffix.as_deref() {
        Some("k") => " thousand",
        Some("m") => " million",
        Some(_) => " billion",
        // The currency is said after the next word.
        None if is_among(next, SCALES) => return Some(amount(&figure)),
        None => "",
    };
    // "A $5 bill" is "a five dollar bill".
    if is_among(place.previous_word(), "a an") && !next.is_empty() && !figure.contains('.') {
        let currency = currency(symbol, Count::One)?;
        return Some(format!("{}{scale} {currency}", amount(&figure)));
    }
    money::parse(&format!("{symbol}{figure}{scale}"))
}

fn price_with_symbol_last(found: &Captures, _: &Place) -> Option<String> {
    let (_, [figure, symbol]) = found.extract();
    money::parse(&format!("{symbol}{}", without_commas(figure)))
}

fn rank(found: &Captures, _: &Place) -> Option<String> {
    nth(&without_commas(&found[1]))
}

/// "The 1980s", and any other number in the plural.
fn decade(found: &Captures, _: &Place) -> Option<String> {
    let digits = &found[1];
    let singular = year(digits)
        .or_else(|| as_label(digits).filter(|_| !digits.ends_with('0')))
        .unwrap_or_else(|| amount(digits).trim_start_matches("one ").into());
    Some(match singular.strip_suffix('y') {
        Some(stem) => format!("{stem}ies"),
        None if singular.ends_with('x') => singular + "es",
        None => singular + "s",
    })
}

fn height(found: &Captures, _: &Place) -> Option<String> {
    let (_, [feet, inches]) = found.extract();
    Some(format!("{} foot {}", amount(feet), amount(inches)))
}

/// Only the everyday ones. Others, such as 24/7 and 9/11, are read as their numbers.
fn fraction(found: &Captures, place: &Place) -> Option<String> {
    let (_, [above, below, next_slash]) = found.extract();
    let numerator: u32 = above.parse().ok()?;
    let denominator: u32 = below.parse().ok()?;
    let is_in_date = !next_slash.is_empty() || place.behind().ends_with('/');
    let is_proper = (1..denominator).contains(&numerator);
    if is_in_date || !is_proper || !matches!(denominator, 2..=10 | 16 | 100) {
        return None;
    }
    let share = match denominator {
        2 => "half".into(),
        4 => "quarter".into(),
        100 => "hundredth".into(),
        _ => nth(below)?,
    };
    let words = match (numerator, denominator) {
        (1, 2) if is_among(word_after(found, place), "a an the") => share,
        (1, 8) => format!("an {share}"),
        (1, _) => format!("a {share}"),
        _ => format!("{} {share}s", amount(above)),
    };
    let follows_whole_number = place.previous_word().parse::<u32>().is_ok();
    Some(if follows_whole_number {
        format!("and {words}")
    } else {
        words
    })
}

fn measurement(found: &Captures, _: &Place) -> Option<String> {
    let (_, [figure, symbol]) = found.extract();
    Some(format!("{} {}", amount(figure), unit(symbol, figure)?))
}

fn number(found: &Captures, place: &Place) -> Option<String> {
    let figure = &found[0];
    Some(number_by_context(figure, place).unwrap_or_else(|| amount(figure)))
}

/// A bare number that its neighbours make a day, a telephone number, a label or a year.
fn number_by_context(figure: &str, place: &Place) -> Option<String> {
    let before = place.previous_word();
    let next = place.word_after(figure.len());
    let is_day = figure.parse().is_ok_and(|day: u8| (1..=31).contains(&day));
    let could_be_dialled = figure.len() > 2 && !figure.contains([',', '.']);
    let has_letter = place
        .rest_after(figure.len())
        .starts_with(char::is_uppercase);
    if is_day && month(before).is_some() {
        nth(figure)
    } else if is_day && month(next).is_some() {
        let article = if is_among(before, "the") { "" } else { "the " };
        Some(format!("{article}{} of", nth(figure)?))
    } else if could_be_dialled && is_among(before, DIALLING_WORDS) {
        Some(spell_digits(figure))
    } else if is_among(before, LABELS) || has_letter {
        as_label(figure).or_else(|| year(figure))
    } else {
        year(figure).filter(|_| unit(next, figure).is_none())
    }
}
