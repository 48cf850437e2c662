//! Tells letters that are named, as in "A4" and "RSPCA", from a word that is shouted.

use super::dictionaries::Dictionaries;
use super::figures::is_half_of_day;
use super::part::{Rewording, Sounding};
use super::place::{Place, is_among, is_digit};

/// In capitals these are shouted, although some are acronyms too.
const SMALL_WORDS: &str =
    "am an as at be by do go he hi if in is it me my no of oh on or so to up us we who";
/// An unknown run of capitals is a name if it is this long, and has a vowel for so many letters.
const LEAST_NAME_LETTERS: usize = 5;
const MOST_LETTERS_A_VOWEL: usize = 4;
/// Beside a digit, up to this many letters are part of a code such as "MP3".
const MOST_CODE_LETTERS: usize = 2;

/// `None` if these letters are neither named nor shouted.
pub(super) fn read(letters: &str, place: &Place, dictionaries: &Dictionaries) -> Option<Rewording> {
    let (text, sounding) = if is_spelt_out(letters, place, dictionaries) {
        (
            letters.to_uppercase(),
            Sounding::Fixed(dictionaries.spelt(letters)),
        )
    } else if is_shouted(letters, place, dictionaries) {
        (out_of_capitals(letters, dictionaries), Sounding::Shouted)
    } else {
        return None;
    };
    Some(Rewording::plain(letters.len(), text).sounded(sounding))
}

/// Whether there are several letters, and all are capitals.
pub(super) fn is_capitals(letters: &str) -> bool {
    letters.chars().count() > 1 && letters.chars().all(char::is_uppercase)
}

fn is_spelt_out(letters: &str, place: &Place, dictionaries: &Dictionaries) -> bool {
    let after = place.rest_after(letters.len());
    if !letters.is_ascii() || after.starts_with('\'') {
        return false;
    }
    let is_code = |sign: char| is_digit(sign) || "&+#$".contains(sign);
    let touches_code = place.behind().ends_with(is_code) || after.starts_with(is_code);
    let follows_figure = place.previous_word().ends_with(is_digit);
    let ends_time = is_half_of_day(letters) && (touches_code || follows_figure);
    if letters == "www" || ends_time {
        return true;
    }
    if touches_code && letters.len() <= MOST_CODE_LETTERS {
        return letters.len() == 1 || is_capitals(letters);
    }
    is_capitals(letters) && !dictionaries.lists(letters) && !is_word(letters, dictionaries)
}

fn is_shouted(letters: &str, place: &Place, dictionaries: &Dictionaries) -> bool {
    if !is_capitals(letters) {
        return false;
    }
    let is_negative = place.rest_after(letters.len()).starts_with("'T");
    // "The US" is a country.
    let is_small_word = is_among(letters, SMALL_WORDS) && !is_among(place.previous_word(), "the");
    let is_known_acronym = dictionaries.lists(letters);
    is_negative || is_small_word || (!is_known_acronym && is_word(letters, dictionaries))
}

/// Whether a run of capitals is a word or a name, rather than initials.
fn is_word(capitals: &str, dictionaries: &Dictionaries) -> bool {
    let lower = deunicode::deunicode(capitals).to_lowercase();
    let vowels = lower.matches(['a', 'e', 'i', 'o', 'u', 'y']).count();
    let is_known =
        dictionaries.in_lexicon(&lower).is_some() || dictionaries.in_cmu(&lower).is_some();
    let is_like_a_name =
        lower.len() >= LEAST_NAME_LETTERS && vowels * MOST_LETTERS_A_VOWEL >= lower.len();
    (is_known && vowels > 0) || is_like_a_name
}

/// In lower case. A word that the lexicon lacks is taken for a name, and keeps its first capital.
fn out_of_capitals(capitals: &str, dictionaries: &Dictionaries) -> String {
    let lower = capitals.to_lowercase();
    if dictionaries.in_lexicon(&lower).is_some() {
        return lower;
    }
    let initial = capitals.chars().take(1);
    initial.chain(lower.chars().skip(1)).collect()
}
