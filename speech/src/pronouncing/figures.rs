//! Reads figures as a person would: amounts, years, times, money, measures and the like.
//! This decides which kind a figure is, and `text_processing_rs` finds the words for it.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use text_processing_rs::tn::en::{
    cardinal, date, measure, money, ordinal, spell_digits, telephone, time,
};

use super::place::{Place, bare, is_among};

const AMOUNT: &str = r"(?:[0-9]{1,3}(?:,[0-9]{3})+\b|[0-9]+)(?:\.[0-9]+)*";
const CURRENCIES: [char; 4] = ['$', '£', '€', '¥'];
const SCALES: &str = "thousand million billion trillion";
const MONTHS: &str =
    "January February March April May June July August September October November December";
/// After these, 221 is "two twenty-one".
const LABELS: &str =
    "room flat apartment apt. suite flight route highway bus platform gate number no. boeing";
/// These are as often a word or a plain letter as a unit.
const DOUBTFUL_UNITS: &str = "in t s b c f";
/// A longer number with no commas is a code, unless it is round.
const MOST_DIGITS: usize = 6;

/// Gives `None` if the figure turns out not to be of its kind.
type Reader = fn(&Captures, &Place) -> Option<String>;

/// The first kind that fits is taken.
static KINDS: LazyLock<Vec<(Regex, Reader)>> = LazyLock::new(|| {
    let kinds: [(&str, Reader); 13] = [
        (r"([0-9]{4})-([0-9]{2})-([0-9]{2})\b", iso_date),
        (r"\([0-9]{3}\)|\+?[0-9]+(?:-[0-9]+)+\b", telephone_number),
        (r"(1[0-9]{3}|20[0-9]{2})[-–]([0-9]{2})\b", span_of_years),
        (
            r"([0-9]{1,2})([:.])([0-9]{2})(?:\b|((?i)[ap]\.m\b|[ap]m\b))",
            time_of_day,
        ),
        (r"([$£€¥])(AMOUNT)[-–][$£€¥]?(AMOUNT)", range_of_prices),
        (r"([$£€¥])(AMOUNT)((?i)k|m|bn|b)?\b", price),
        (r"(AMOUNT)([$£€¥])", price_with_sign_last),
        (r"(AMOUNT)((?i)st|nd|rd|th)\b", rank),
        (r"(AMOUNT)'?s\b", decade),
        (r#"([0-9])'([0-9]{1,2})\b"?"#, height),
        (r"([0-9]+)/([0-9]+)\b(/?)", fraction),
        (r"(AMOUNT)(°?[A-Za-z]+(?:/[a-z])?)\b", measurement),
        (r"AMOUNT", number),
    ];
    let compile =
        |pattern: &str| Regex::new(&format!("^(?:{})", pattern.replace("AMOUNT", AMOUNT)));
    kinds
        .map(|(pattern, reader)| (compile(pattern).expect("the pattern is sound"), reader))
        .into()
});

/// The figure that starts at this place: its length in bytes, and its words.
pub(super) fn read(place: &Place) -> Option<(usize, String)> {
    KINDS.iter().find_map(|(pattern, reader)| {
        let found = pattern.captures(place.rest())?;
        Some((found[0].len(), reader(&found, place)?))
    })
}

/// A word that is read differently after a figure, such as "kg", or the "million" of "$5 million".
pub(super) fn read_after_figure(word: &str, place: &Place) -> Option<String> {
    let figure =
        Some(place.back(1)).filter(|figure| figure.ends_with(|c: char| c.is_ascii_digit()))?;
    match figure
        .chars()
        .next()
        .filter(|sign| CURRENCIES.contains(sign))
    {
        Some(sign) if is_among(word, SCALES) => Some(format!("{word} {}", currency(sign, "2")?)),
        _ => match word.strip_suffix('²') {
            Some(length) => Some(format!("square {}", unit(length, figure)?)),
            None => unit(word, figure),
        },
    }
}

/// Whether this is "am" or "p.m.", or the like.
pub(super) fn is_half_of_day(word: &str) -> bool {
    is_among(&word.replace('.', ""), "am pm")
}

fn iso_date(found: &Captures, _: &Place) -> Option<String> {
    date::parse(&format!("{}/{}/{}", &found[2], &found[3], &found[1]))
}

fn telephone_number(found: &Captures, place: &Place) -> Option<String> {
    let text = &found[0];
    let groups: Vec<usize> = text.split('-').map(str::len).collect();
    if text.starts_with('(') {
        return place
            .after(text.len())
            .contains('-')
            .then(|| spell_digits(text) + ",");
    }
    let is_local = groups == [3, 4] && !(text.contains("0-") && text.ends_with('0'));
    telephone::parse(text).filter(|_| is_local || groups.len() > 2)
}

fn span_of_years(found: &Captures, _: &Place) -> Option<String> {
    Some(format!("{} to {}", year(&found[1])?, amount(&found[2])))
}

fn time_of_day(found: &Captures, place: &Place) -> Option<String> {
    let half = found.get(4).map(|half| half.as_str());
    let has_half = half.is_some() || is_half_of_day(place.after(found[0].len()));
    if &found[2] == "." && !has_half {
        return None;
    }
    let words = time::parse(&format!("{}:{}", &found[1], &found[3]))?;
    let words = words.replace(" a m", " A.M.").replace(" p m", " P.M.");
    Some(match half {
        Some(half) => format!("{words} {}.M.", half[..1].to_uppercase()),
        None if !has_half && !words.contains(' ') && place.after(found[0].len()) != "o'clock" => {
            words + " o'clock"
        }
        None => words,
    })
}

fn range_of_prices(found: &Captures, _: &Place) -> Option<String> {
    let most = money::parse(&format!("{}{}", &found[1], found[3].replace(',', "")))?;
    Some(format!("{} to {most}", amount(&found[2])))
}

fn price(found: &Captures, place: &Place) -> Option<String> {
    let sign = found[1].chars().next()?;
    let figure = found[2].replace(',', "");
    let next = place.after(found[0].len());
    let scale = match found
        .get(3)
        .map(|scale| scale.as_str().to_lowercase())
        .as_deref()
    {
        Some("k") => " thousand",
        Some("m") => " million",
        Some(_) => " billion",
        None if is_among(next, SCALES) => return Some(amount(&figure)),
        None => "",
    };
    // "A $5 bill" is "a five dollar bill".
    if is_among(place.back(1), "a an") && !next.is_empty() && !figure.contains('.') {
        return Some(format!(
            "{}{scale} {}",
            amount(&figure),
            currency(sign, "1")?
        ));
    }
    money::parse(&format!("{sign}{figure}{scale}"))
}

fn price_with_sign_last(found: &Captures, _: &Place) -> Option<String> {
    money::parse(&format!("{}{}", &found[2], found[1].replace(',', "")))
}

fn rank(found: &Captures, _: &Place) -> Option<String> {
    nth(&found[1].replace(',', ""))
}

fn decade(found: &Captures, _: &Place) -> Option<String> {
    let digits = &found[1];
    let words = year(digits).or_else(|| in_pairs(digits).filter(|_| !digits.ends_with('0')));
    let words = words.unwrap_or_else(|| amount(digits).trim_start_matches("one ").into());
    Some(match words.strip_suffix('y') {
        Some(stem) => format!("{stem}ies"),
        None if words.ends_with('x') => words + "es",
        None => words + "s",
    })
}

fn height(found: &Captures, _: &Place) -> Option<String> {
    Some(format!("{} foot {}", amount(&found[1]), amount(&found[2])))
}

/// Others, such as 24/7 and 9/11, are read as their numbers.
fn fraction(found: &Captures, place: &Place) -> Option<String> {
    let above: u32 = found[1].parse().ok()?;
    let below: u32 = found[2].parse().ok()?;
    let is_in_date = !found[3].is_empty() || place.read().ends_with('/');
    if is_in_date || above == 0 || above >= below || !matches!(below, 2..=10 | 16 | 100) {
        return None;
    }
    let share = match below {
        2 => "half".into(),
        4 => "quarter".into(),
        100 => "hundredth".into(),
        _ => nth(&found[2])?,
    };
    let words = match above {
        1 if below == 2 && is_among(place.after(found[0].len()), "a an the") => share,
        1 if below == 8 => format!("an {share}"),
        1 => format!("a {share}"),
        _ => format!("{} {share}s", amount(&found[1])),
    };
    Some(if place.back(1).parse::<u32>().is_ok() {
        format!("and {words}")
    } else {
        words
    })
}

fn measurement(found: &Captures, _: &Place) -> Option<String> {
    Some(format!(
        "{} {}",
        amount(&found[1]),
        unit(&found[2], &found[1])?
    ))
}

fn number(found: &Captures, place: &Place) -> Option<String> {
    let figure = &found[0];
    let before = place.back(1);
    let next = place.after(figure.len());
    let is_month = |word: &str| month(word).is_some();
    let is_day = figure.parse().is_ok_and(|day: u8| (1..=31).contains(&day));
    let has_letter = place.rest()[figure.len()..].starts_with(char::is_uppercase);
    let special = if is_day && is_month(before) {
        nth(figure)
    } else if is_day && is_month(next) {
        nth(figure).map(|day| {
            format!(
                "{}{day} of",
                if is_among(before, "the") { "" } else { "the " }
            )
        })
    } else if figure.len() > 2
        && !figure.contains([',', '.'])
        && is_among(before, "call dial called extension")
    {
        Some(spell_digits(figure))
    } else if is_among(before, LABELS) || has_letter {
        in_pairs(figure).or_else(|| year(figure))
    } else {
        year(figure).filter(|_| unit(next, figure).is_none())
    };
    Some(special.unwrap_or_else(|| amount(figure)))
}

/// The month that a word such as "March" or "Sept." names.
pub(super) fn month(word: &str) -> Option<&'static str> {
    let letters = word
        .strip_suffix('.')
        .filter(|short| (3..=4).contains(&short.len()) && *short != "May");
    MONTHS
        .split(' ')
        .find(|month| *month == word || letters.is_some_and(|short| month.starts_with(short)))
}

/// A number by its value, and each group after a point by its digits.
pub(super) fn amount(figure: &str) -> String {
    let mut groups = figure.split('.');
    let whole = groups.next().unwrap_or_default();
    let is_code = whole.len() > MOST_DIGITS && !whole.contains(',') && !whole.ends_with("000");
    let words = if whole.len() > 1 && whole.starts_with('0') {
        Some(spell_digits(whole).replace("zero", "oh"))
    } else {
        cardinal::parse(whole).filter(|_| !is_code)
    };
    let words = words.unwrap_or_else(|| spell_digits(whole));
    groups.fold(words, |words, group| {
        format!("{words} point {}", spell_digits(group))
    })
}

/// "Eighth", for 8.
pub(super) fn nth(digits: &str) -> Option<String> {
    ordinal::parse(&format!("{digits}th"))
}

/// "Nineteen eighty-four", for a number that could be a year.
pub(super) fn year(digits: &str) -> Option<String> {
    digits
        .parse()
        .ok()
        .filter(|year| digits.len() == 4 && (1010..2100).contains(year))
        .and_then(date::verbalize_year)
}

fn in_pairs(digits: &str) -> Option<String> {
    let is_fit = digits.len() == 3 && digits.parse::<u16>().is_ok() && !digits.ends_with("00");
    is_fit.then(|| format!("{} {}", amount(&digits[..1]), amount(&digits[1..])))
}

fn unit(symbol: &str, figure: &str) -> Option<String> {
    if is_among(symbol, DOUBTFUL_UNITS) || !symbol.contains(char::is_alphabetic) {
        return None;
    }
    let count = if bare(figure) == "1" { 1 } else { 2 };
    without_number(measure::parse(&format!("{count} {symbol}"))?)
}

fn currency(sign: char, count: &str) -> Option<String> {
    without_number(money::parse(&format!("{sign}{count}"))?)
}

fn without_number(words: String) -> Option<String> {
    Some(words.split_once(' ')?.1.to_owned())
}
