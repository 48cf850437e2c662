//! Respells a foreign or drawn-out word in the letters of English, so that its sounds can be found.

use std::sync::LazyLock;

use regex::Regex;

/// How English would spell letters whose mark changes their sound.
const RESPELLINGS: [(&str, &str); 11] = [
    ("cé", "sé"),
    ("ñ", "ny"),
    ("ç", "s"),
    ("č", "ch"),
    ("ć", "ch"),
    ("š", "sh"),
    ("ş", "sh"),
    ("ś", "sh"),
    ("ž", "zh"),
    ("ł", "w"),
    ("ğ", ""),
];
/// No English word has one letter more times in a row.
const LONGEST_RUN: usize = 2;

/// Whether a name's spelling tells how to say it. In other scripts the vowels, or the language, are
/// unknown.
pub fn is_sayable(name: &str) -> bool {
    static ALPHABETIC: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^[\p{Latin}\p{Greek}\p{Cyrillic}'-]+$").expect("the pattern is sound")
    });
    ALPHABETIC.is_match(name)
}

/// Whether the sounds of a word's plain spelling do for the word itself: "José" is "Jose", but
/// "rosé" is not "rose".
pub(super) fn keeps_accents(word: &str, sounds: &str) -> bool {
    let keeps_ending = without_sounded_e(word).is_none() || sounds.ends_with('A');
    let keeps_tilde = !word.contains('ñ') || sounds.contains('j');
    keeps_ending && keeps_tilde
}

fn without_sounded_e(word: &str) -> Option<&str> {
    word.strip_suffix('é').or(word.strip_suffix("ée"))
}

/// The nearest letters from a to z.
pub(super) fn plain_letters(word: &str) -> String {
    let mut letters = deunicode::deunicode(word).to_lowercase();
    letters.retain(|letter| letter.is_ascii_alphabetic());
    letters
}

/// As English would spell its sounds. A name keeps its capital, since names are read differently.
pub(super) fn respelt(word: &str) -> String {
    let mut lower = word.replacen("Mc", "Mac", 1).to_lowercase();
    for (from, to) in RESPELLINGS {
        lower = lower.replace(from, to);
    }
    if let Some(stem) = without_sounded_e(&lower) {
        lower = format!("{stem}ay");
    }
    let mut plain = plain_letters(&lower);
    let is_name = !word.starts_with(char::is_lowercase);
    if is_name && let Some(first) = plain.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    plain
}

/// A letter that is drawn out, as in "nooo", is cut down to this many.
pub(super) fn with_runs_cut(word: &str, most: usize) -> String {
    let letters: Vec<char> = word.chars().collect();
    let runs = letters.chunk_by(|one, other| one == other);
    runs.flat_map(|run| {
        if run.len() > LONGEST_RUN {
            &run[..most]
        } else {
            run
        }
    })
    .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_marked_letter_is_spelt_by_its_sound() {
        assert_eq!(respelt("Dvořák"), "Dvorak");
        assert_eq!(respelt("Šimić"), "Shimich");
        assert_eq!(respelt("fiancée"), "fiansay");
    }

    #[test]
    fn a_double_letter_is_not_drawn_out() {
        assert_eq!(with_runs_cut("helloooo", 1), "hello");
    }

    #[test]
    fn a_name_in_a_script_that_hides_its_sounds_is_not_said() {
        for name in ["Zoë", "Anne-Marie", "D'Arcy", "Иван"] {
            assert!(is_sayable(name), "{name}");
        }
        for name in ["محمد", "由紀", ""] {
            assert!(!is_sayable(name), "{name}");
        }
    }
}
