//! The phonetic alphabet that Kokoro 1.0 was trained with: mostly IPA, with capitals for
//! diphthongs.

pub(super) const VOWELS: &str = "AIOQWYaeiouæɑɒɔəɛɜɪʊʌᵻɐ";
pub(super) const MAIN_STRESS: char = 'ˈ';
pub(super) const LESSER_STRESS: char = 'ˌ';

/// Every sign that the model reads.
const ALPHABET: &str = ";:,.!?—…\"()“” \u{303}ʣʥʦʨᵝꭧAIOQSTWYᵊabcdefhijklmnopqrstuvwxyz\
    ɑɐɒæβɔɕçɖðʤəɚɛɜɟɡɥɨɪʝɯɰŋɳɲɴøɸθœɹɾɻʁɽʂʃʈʧʊʋʌɣɤχʎʒʔˈˌːʰʲ↓→↗↘ᵻ";
/// What the model has for these spellings in IPA.
const DIGRAPHS: [(&str, &str); 9] = [
    ("eɪ", "A"),
    ("aɪ", "I"),
    ("aʊ", "W"),
    ("ɔɪ", "Y"),
    ("oʊ", "O"),
    ("dʒ", "ʤ"),
    ("tʃ", "ʧ"),
    ("ɚ", "əɹ"),
    ("ɜː", "ɜɹ"),
];
/// Keyboard signs that stand for the phonetic ones that look like them.
const LOOKALIKES: [(&str, &str); 3] = [("g", "ɡ"), ("'", "ˈ"), ("ɝ", "ɜɹ")];
const ZERO_WIDTH_JOINER: char = '\u{200d}';
const LENGTH_MARK: char = 'ː';

/// Respells sounds from a dictionary or a writer in the model's alphabet.
pub(super) fn in_model_signs(sounds: &str) -> String {
    let mut signs = sounds.replace(ZERO_WIDTH_JOINER, "");
    for (from, to) in DIGRAPHS.iter().chain(&LOOKALIKES) {
        signs = signs.replace(from, to);
    }
    signs.trim().replace("ɹɹ", "ɹ").replace(LENGTH_MARK, "")
}

/// Those of a `pronounce` line's signs that the synthesiser would skip.
pub fn unreadable_signs(phonemes: &str) -> String {
    let mut signs = in_model_signs(phonemes);
    signs.retain(|sign| !ALPHABET.contains(sign));
    signs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dictionarys_ipa_is_respelt() {
        assert_eq!(in_model_signs("g'reɪtɚ "), "ɡˈrAtəɹ");
    }

    #[test]
    fn only_signs_that_cannot_be_respelt_are_unreadable() {
        assert_eq!(unreadable_signs("g'reɪs"), "");
        assert_eq!(unreadable_signs("Gr8s"), "G8");
    }
}
