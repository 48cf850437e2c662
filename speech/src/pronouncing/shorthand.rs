//! Reads signs and abbreviations.

use super::figures::month;
use super::place::{Place, bare, is_among};

const SIGNS: [(char, &str); 29] = [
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
const ABBREVIATIONS: [(&str, &str); 22] = [
    ("approx", "approximately"),
    ("Apt", "apartment"),
    ("Ave", "Avenue"),
    ("Blvd", "Boulevard"),
    ("Capt", "Captain"),
    ("Col", "Colonel"),
    ("Dept", "Department"),
    ("Dr", "Doctor"),
    ("Gen", "General"),
    ("Gov", "Governor"),
    ("Jr", "Junior"),
    ("Lt", "Lieutenant"),
    ("Ltd", "Limited"),
    ("Mt", "Mount"),
    ("Prof", "Professor"),
    ("Rd", "Road"),
    ("Rev", "Reverend"),
    ("Sgt", "Sergeant"),
    ("Sr", "Senior"),
    ("St", "Saint"),
    ("Vol", "volume"),
    ("vs", "versus"),
];
/// Without a full stop, these are words or names.
const NEED_FULL_STOP: &str = "Apt Ave Col Gen Gov Rev";
const DOMAINS: &str = "com org net edu gov io co uk";
/// Pictures and other symbols start about here.
const FIRST_SYMBOL: char = '\u{2100}';

/// Whether a written word has anything in it to say, and is not only punctuation.
pub fn is_spoken(word: &str) -> bool {
    word.chars()
        .any(|c| c.is_alphanumeric() || SIGNS.iter().any(|(sign, _)| *sign == c))
}

/// The sign that starts at this place: its length in bytes, and its words. Punctuation is no sign.
pub(super) fn read_sign(place: &Place) -> Option<(usize, String)> {
    if place.rest().starts_with("->") {
        return Some((2, "to".into()));
    }
    let sign = place.rest().chars().next()?;
    let after = &place.rest()[sign.len_utf8()..];
    let next = if after.is_empty() {
        place.after(sign.len_utf8())
    } else {
        after
    };
    let is_figure = |c: char| c.is_ascii_digit() || "$£€¥".contains(c);
    let before = if place.offset == 0 {
        place.back(1)
    } else {
        place.read()
    };
    let follows_figure = before.ends_with(|c: char| c.is_ascii_digit());
    let is_between_figures = follows_figure && next.starts_with(is_figure);
    let name = |table: &[(char, &'static str)]| {
        table
            .iter()
            .find(|(known, _)| *known == sign)
            .map(|(_, name)| *name)
    };
    let words: String = match sign {
        '-' if place.starts_word() && after.starts_with(is_figure) => "minus".into(),
        '-' | '–' | ':' if is_between_figures && place.offset > 0 && !after.is_empty() => {
            "to".into()
        }
        '-' if is_between_figures && place.offset == 0 && place.words.contains(&"=") => {
            "minus".into()
        }
        '-' | '–' if is_between_figures && place.offset == 0 => "to".into(),
        '-' if is_grade(place.read()) && bare(after).is_empty() => "minus".into(),
        '°' if follows_figure
            && is_among(
                Place {
                    offset: 0,
                    ..*place
                }
                .back(1),
                "a an",
            ) =>
        {
            "degree".into()
        }
        '~' if is_among(place.back(1), "about around roughly") && !after.is_empty() => {
            String::new()
        }
        'x' if is_between_figures && after.is_empty() => "times".into(),
        'x' if is_between_figures => "by".into(),
        '.' if place.read().is_empty() && after.starts_with(|c: char| c.is_ascii_digit()) => {
            "point".into()
        }
        '.' if !place.starts_word() && is_in_address(place.read(), after) => "dot".into(),
        '#' if next.starts_with(is_figure) => "number".into(),
        '#' if place.starts_word() => "hashtag".into(),
        '#' => "sharp".into(),
        '/' if follows_figure && after.starts_with(char::is_lowercase) => "per".into(),
        '/' if place.words[place.index] == "/" || place.read().contains('.') => "slash".into(),
        _ => match name(&FRACTIONS) {
            Some(fraction) if follows_figure => format!("and {fraction}"),
            fraction => fraction
                .or(name(&SIGNS))
                .map(String::from)
                .or_else(|| symbol_name(sign))?,
        },
    };
    Some((sign.len_utf8(), words))
}

fn is_grade(letters: &str) -> bool {
    matches!(letters, "A" | "B" | "C" | "D")
}

fn is_in_address(before: &str, after: &str) -> bool {
    let label = after
        .split(|c: char| !c.is_alphanumeric())
        .next()
        .unwrap_or_default();
    !label.is_empty()
        && (is_among(label, DOMAINS) || before.ends_with("www") || after.contains('@'))
}

/// Such as "heart", or the digit that a numeral of another script stands for.
fn symbol_name(sign: char) -> Option<String> {
    let is_symbol = !sign.is_alphabetic() && (sign >= FIRST_SYMBOL || sign.is_numeric());
    let name = deunicode::deunicode_char(sign)
        .filter(|_| is_symbol)?
        .trim();
    name.contains(char::is_alphanumeric)
        .then(|| name.replace('_', " "))
}

/// The word that these letters are short for here.
pub(super) fn read_abbreviation(letters: &str, place: &Place) -> Option<&'static str> {
    let has_full_stop = place.rest()[letters.len()..].starts_with('.');
    let length = letters.len() + usize::from(has_full_stop);
    let joined = &place.rest()[length..];
    let next = if joined.is_empty() {
        place.after(length)
    } else {
        joined
    };
    let is_before_figure = has_full_stop && next.starts_with(|c: char| c.is_ascii_digit());
    let before = place.back(1);
    let is_name = before.starts_with(char::is_uppercase) && !place.opens_sentence(1);
    let ends_name = (is_name || before.starts_with(char::is_numeric))
        && before.ends_with(char::is_alphanumeric);
    let names_someone = next.starts_with(char::is_uppercase);
    match letters {
        "No" | "no" if is_before_figure => Some("number"),
        "St" if ends_name || !names_someone => Some("Street"),
        "Dr" if ends_name && !names_someone => Some("Drive"),
        "w" if place.rest() == "w/" => Some("with"),
        _ if is_before_figure && month(&format!("{letters}.")).is_some() => {
            month(&format!("{letters}."))
        }
        _ if is_among(letters, NEED_FULL_STOP) && !has_full_stop => None,
        _ => ABBREVIATIONS
            .iter()
            .find(|(short, _)| *short == letters)
            .map(|(_, word)| *word),
    }
}
