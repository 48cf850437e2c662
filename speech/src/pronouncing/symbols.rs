//! Reads symbols such as "&" and "½", and marks such as "-" and "/" where they stand for a word.

use super::numbers::CURRENCIES;
use super::part::Rewording;
use super::place::{Place, bare, is_among, is_digit};

const SYMBOLS: [(char, &str); 29] = [
    ('&', "and"),
    ('+', "plus"),
    ('=', "equals"),
    ('@', "at"),
    ('%', "percent"),
    ('°', "degrees"),
    ('×', "times"),
    ('÷', "divided by"),
    ('±', "plus or minus"),
    ('~', "about"),
    ('≈', "about"),
    ('<', "less than"),
    ('>', "more than"),
    ('≤', "at most"),
    ('≥', "at least"),
    ('≠', "is not"),
    ('§', "section"),
    ('©', "copyright"),
    ('№', "number"),
    ('$', "dollars"),
    ('£', "pounds"),
    ('€', "euros"),
    ('¥', "yen"),
    ('₹', "rupees"),
    ('¢', "cents"),
    ('²', "squared"),
    ('³', "cubed"),
    ('∞', "infinity"),
    ('π', "pi"),
];
const FRACTIONS: [(char, &str); 6] = [
    ('½', "a half"),
    ('⅓', "a third"),
    ('⅔', "two thirds"),
    ('¼', "a quarter"),
    ('¾', "three quarters"),
    ('⅛', "an eighth"),
];
const DOMAINS: &str = "com org net edu gov io co uk";
/// Pictures and other symbols start about here in Unicode.
const FIRST_PICTURE: char = '\u{2100}';

/// Whether a written word has anything in it to say, and is not only punctuation.
pub fn is_spoken(word: &str) -> bool {
    word.contains(|sign: char| sign.is_alphanumeric() || name_in(&SYMBOLS, sign).is_some())
}

/// The symbol that starts at this place. `None` for a word, or for plain punctuation.
pub(super) fn read(place: &Place) -> Option<Rewording> {
    if place.rest().starts_with("->") {
        return Some(Rewording::plain("->".len(), "to"));
    }
    let symbol = place.rest().chars().next()?;
    let around = Surroundings::of(symbol, place);
    if symbol.is_alphabetic() && around.after.starts_with(char::is_alphabetic) {
        return None;
    }
    let words = match word_by_context(symbol, place, &around) {
        Some(word) => word.into(),
        None => name_of(symbol, &around)?,
    };
    Some(Rewording::plain(symbol.len_utf8(), words))
}

/// What stands on either side of a symbol, in its own word or the next.
struct Surroundings<'a> {
    /// The rest of its own word.
    after: &'a str,
    follows_figure: bool,
    precedes_figure: bool,
}

impl<'a> Surroundings<'a> {
    fn of(symbol: char, place: &Place<'a>) -> Surroundings<'a> {
        let before = match place.behind() {
            "" => place.previous_word(),
            behind => behind,
        };
        Surroundings {
            after: place.rest_after(symbol.len_utf8()),
            follows_figure: before.ends_with(is_digit),
            precedes_figure: place
                .text_after(symbol.len_utf8())
                .starts_with(starts_figure),
        }
    }

    fn is_between_figures(&self) -> bool {
        self.follows_figure && self.precedes_figure
    }
}

fn starts_figure(sign: char) -> bool {
    is_digit(sign) || CURRENCIES.contains(&sign)
}

/// The word for a symbol that has several, or that is mostly punctuation.
fn word_by_context(symbol: char, place: &Place, around: &Surroundings) -> Option<&'static str> {
    let behind = place.behind();
    let after = around.after;
    let is_within_figure = around.is_between_figures() && !behind.is_empty() && !after.is_empty();
    let parts_figures = around.is_between_figures() && behind.is_empty();
    let word = match symbol {
        '-' if place.starts_word() && after.starts_with(starts_figure) => "minus",
        '-' | '–' | ':' if is_within_figure => "to",
        '-' if parts_figures && place.line_has("=") => "minus",
        '-' | '–' if parts_figures => "to",
        '-' if is_grade(behind) && bare(after).is_empty() => "minus",
        '°' if around.follows_figure && is_among(place.rewound().previous_word(), "a an") => {
            "degree"
        }
        '~' if is_among(place.previous_word(), "about around roughly") && !after.is_empty() => "",
        'x' if around.is_between_figures() && after.is_empty() => "times",
        'x' if around.is_between_figures() => "by",
        '.' if behind.is_empty() && after.starts_with(is_digit) => "point",
        '.' if !place.starts_word() && is_in_address(behind, after) => "dot",
        '#' if around.precedes_figure => "number",
        '#' if place.starts_word() => "hashtag",
        '#' => "sharp",
        '/' if around.follows_figure && after.starts_with(char::is_lowercase) => "per",
        '/' if (behind.is_empty() && after.is_empty()) || behind.contains('.') => "slash",
        _ => return None,
    };
    Some(word)
}

fn is_grade(letters: &str) -> bool {
    matches!(letters, "A" | "B" | "C" | "D")
}

/// Whether a full stop between these texts is in a web or e-mail address.
fn is_in_address(before: &str, after: &str) -> bool {
    let mut labels = after.split(|sign: char| !sign.is_alphanumeric());
    let label = labels.next().unwrap_or_default();
    !label.is_empty()
        && (is_among(label, DOMAINS) || before.ends_with("www") || after.contains('@'))
}

fn name_of(symbol: char, around: &Surroundings) -> Option<String> {
    let fraction = name_in(&FRACTIONS, symbol);
    if around.follows_figure
        && let Some(fraction) = fraction
    {
        return Some(format!("and {fraction}"));
    }
    let listed = fraction.or(name_in(&SYMBOLS, symbol));
    listed.map(String::from).or_else(|| unicode_name(symbol))
}

fn name_in(table: &[(char, &'static str)], symbol: char) -> Option<&'static str> {
    let (_, name) = table.iter().find(|(listed, _)| *listed == symbol)?;
    Some(name)
}

/// Such as "heart", or the digit that a numeral of another script stands for.
fn unicode_name(symbol: char) -> Option<String> {
    let has_name = !symbol.is_alphabetic() && (symbol >= FIRST_PICTURE || symbol.is_numeric());
    if !has_name {
        return None;
    }
    let name = deunicode::deunicode_char(symbol)?.trim();
    name.contains(char::is_alphanumeric)
        .then(|| name.replace('_', " "))
}
