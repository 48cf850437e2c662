//! Whole lines in, words and phonemes out.

use std::sync::LazyLock;

use super::dictionaries::UNKNOWN;
use super::*;

static PRONOUNCER: LazyLock<Pronouncer> =
    LazyLock::new(|| Pronouncer::new([("Beth".into(), "bˈɛθ".into())].into()).unwrap());

/// Also checks that no word is left out.
fn said_with(line: &str, given: &[(&str, &str)]) -> Pronunciation {
    let given: Vec<(String, String)> = given
        .iter()
        .map(|&(word, sounds)| (word.into(), sounds.into()))
        .collect();
    let words = line.split(' ').collect();
    let delivery = Delivery {
        words,
        voice: "",
        pace: 1.0,
        force: 1.0,
        pronunciations: given.iter().collect(),
    };
    let said = PRONOUNCER.pronounce(&delivery).unwrap();
    for (index, word) in delivery.words.iter().enumerate() {
        let has_signs = said.signs.iter().any(|sign| sign.word == Some(index));
        assert!(
            has_signs || !is_spoken(word),
            "`{word}` is missing from {line}"
        );
    }
    said
}

fn phonemes(line: &str) -> String {
    said_with(line, &[]).phonemes()
}

/// Each row is what is written, a bar, and what is said.
#[track_caller]
fn assert_read_as(table: &str) {
    for (written, spoken) in table.lines().filter_map(|row| row.trim().split_once(" | ")) {
        assert_eq!(PRONOUNCER.reworded(written), spoken);
        assert!(!phonemes(written).contains(UNKNOWN));
    }
}

#[test]
fn figures_are_read_by_their_kind() {
    assert_read_as(
        "the 1980s and the 90's | the nineteen eighties and the nineties
        in 1905, 1066 or 2005 | in nineteen oh five, ten sixty six or two thousand five
        1,905 people, 3.14, .5, -4 | one thousand nine hundred five people, three point one four, point five, minus four
        1914-18 and 10-15 | nineteen fourteen to eighteen and ten to fifteen
        at 7:30, 8:00 or 9:00 pm | at seven thirty, eight o'clock or nine PM
        $5, £3.50, $2.5 million | five dollars, three pounds and fifty pence, two point five million dollars
        a $20 bill | a twenty dollar bill
        the 22nd, May 5, 4 July | the twenty second, May fifth, the fourth of July
        2 1/2 hours, 3½, 24/7 | two and a half hours, three and a half, twenty four seven
        -5°C, 1kg, 60 mph, 5 in all | minus five degrees celsius, one kilogram, sixty miles per hour, five in all
        Room 101, 555-0123 | Room one oh one, five five five, zero one two three
        a 5-year-old, an MP3 | a five-year-old, an MP three",
    );
}

#[test]
fn roman_numerals_are_told_from_words() {
    assert_read_as(
        "He thinks he is Henry VIII. | He thinks he is Henry the eighth.
        Queen Elizabeth I was tall | Queen Elizabeth the first was tall
        World War II, Act I | World War two, Act one
        I told Henry I was late | I told Henry I was late
        An IV for Malcolm X | An IV for Malcolm X
        Built MCMLXXXIV | Built nineteen eighty four",
    );
}

#[test]
fn signs_and_abbreviations_are_words() {
    assert_read_as(
        "salt & pepper, R&D | salt and pepper, R and D
        2 + 2 = 4, 50% | two plus two equals four, fifty percent
        #1 and #blessed | number one and hashtag blessed
        an A-, a 45° turn, 20 m² | an A minus, a forty five degree turn, twenty square meters
        jo@example.com | jo at example dot com
        Dr. Lee of St. Paul's, on Baker St. | Doctor Lee of Saint Paul's, on Baker Street.",
    );
}

#[test]
fn a_word_in_capitals_is_that_word_and_initials_are_letters() {
    assert_eq!(phonemes("She HATES OLIVES."), phonemes("She hates olives."));
    assert_eq!(phonemes("Ask DENISE."), phonemes("Ask Denise."));
    assert_eq!(
        phonemes("It was US, in the US."),
        "ˌɪt wʌz ˈʌs, ɪn ðə jˌuˈɛs."
    );
    assert_eq!(phonemes("RSPCA"), "ˌɑɹˌɛspˌisˌiˈA");
}

#[test]
fn a_stammer_is_the_first_sound_of_its_word() {
    assert_eq!(phonemes("W-w-well"), "wə— wə— wˈɛl");
    assert_eq!(
        phonemes("I th-think so"),
        phonemes("I think so").replace('θ', "θə— θ")
    );
    assert_eq!(
        phonemes("C-certainly"),
        format!("sə— {}", phonemes("certainly"))
    );
    assert!(!phonemes("Re-read the T-shirt on D-Day").contains('—'));
}

#[test]
fn names_and_accented_words_sound() {
    let expected = [
        ("Denise", "dɪnˈis"),
        ("Denise's", "dɪnˈisᵻz"),
        ("Zoë", "zˈOi"),
        ("José", "hˌOzˈA"),
        ("rosé", "ɹˈOzA"),
        ("Peña", "pˈɛnjə"),
        ("Beth's", "bˈɛθs"),
        ("tidied", "tˈIdid"),
    ];
    for (word, sounds) in expected {
        assert_eq!(phonemes(word), sounds);
    }
}

#[test]
fn only_a_word_that_no_dictionary_has_is_noted_as_a_guess() {
    let said = said_with("Denise and Zorblax", &[]);
    assert_eq!(
        said.guesses,
        [("Zorblax".into(), "zˈɔɹblæks".into())].into()
    );
}

#[test]
fn a_storys_own_pronunciation_comes_first() {
    let given = [
        ("zorblax", "zˈu"),
        ("7:30", "hˈæf"),
        ("th-think", "θˈɪŋk"),
        ("viii", "vˈi"),
    ];
    let said = said_with("Zorblax's 7:30, th-think VIII.", &given);
    assert_eq!(said.phonemes(), "zˈuz hˈæf, θˈɪŋk vˈi.");
    assert!(said.guesses.is_empty());
}

#[test]
fn no_mixture_of_figures_signs_and_letters_loses_a_word() {
    const PIECES: &str = "7 0 1984 99999999999999999999 $ % & - . / : ' # ° ½ x I th é OK Ж —";
    for first in PIECES.split(' ') {
        let mixtures: Vec<String> = PIECES
            .split(' ')
            .map(|second| format!("{first}{second} {first}{second}{first}"))
            .collect();
        said_with(&mixtures.join(" "), &[]);
    }
}
