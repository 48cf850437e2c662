//! Reads abbreviations, some of which depend on their neighbours: "St. Paul" and "Baker St.".

use super::numbers::month;
use super::part::Rewording;
use super::place::{Place, is_among, is_digit};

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

/// The word that these letters are short for here. Their full stop goes too, unless it ends the
/// line or starts an ellipsis.
pub(super) fn read(letters: &str, place: &Place) -> Option<Rewording> {
    let word = in_full(letters, place)?;
    let after = place.rest_after(letters.len());
    let drops_full_stop =
        after.starts_with('.') && !after.starts_with("..") && !place.is_in_last_word();
    Some(Rewording::plain(
        letters.len() + usize::from(drops_full_stop),
        word,
    ))
}

fn in_full(letters: &str, place: &Place) -> Option<&'static str> {
    let has_full_stop = place.rest_after(letters.len()).starts_with('.');
    let next = place.text_after(letters.len() + usize::from(has_full_stop));
    let is_before_figure = has_full_stop && next.starts_with(is_digit);
    let is_before_name = next.starts_with(char::is_uppercase);
    if is_before_figure && let Some(month) = month(&format!("{letters}.")) {
        return Some(month);
    }
    match letters {
        "No" | "no" if is_before_figure => Some("number"),
        "St" if follows_street_name(place) || !is_before_name => Some("Street"),
        "Dr" if follows_street_name(place) && !is_before_name => Some("Drive"),
        "w" if place.rest() == "w/" => Some("with"),
        _ if is_among(letters, NEED_FULL_STOP) && !has_full_stop => None,
        _ => {
            let (_, word) = ABBREVIATIONS.iter().find(|(short, _)| *short == letters)?;
            Some(word)
        }
    }
}

/// Whether the word before could name a street, as "Baker" and "42nd" do.
fn follows_street_name(place: &Place) -> bool {
    let before = place.previous_word();
    let is_name = before.starts_with(char::is_uppercase) && !place.follows_first_word();
    let is_number = before.starts_with(char::is_numeric);
    (is_name || is_number) && before.ends_with(char::is_alphanumeric)
}

/// The letter after a degree sign.
pub(super) fn read_temperature_scale(letters: &str, place: &Place) -> Option<Rewording> {
    if !place.behind().ends_with('°') || !is_among(letters, "C F") {
        return None;
    }
    let scale = if letters == "C" {
        "Celsius"
    } else {
        "Fahrenheit"
    };
    Some(Rewording::plain(letters.len(), scale))
}
