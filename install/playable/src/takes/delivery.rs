//! How a line is to be said, and a fingerprint of that, by which a stale recording is known.

use nightcap_drama::{Line, Story};
use nightcap_setup::checksum;
use nightcap_speech::Delivery;
use unicode_normalization::UnicodeNormalization;

const FINGERPRINT_DIGITS: usize = 16;

/// The line's words, voice and manner, with those of the story's pronunciations that bear on it.
pub(super) fn delivery_of<'a>(story: &'a Story, line: &'a Line) -> Delivery<'a> {
    let text = line.text.to_lowercase();
    let pronunciations = story
        .pronunciations
        .iter()
        .filter(|(word, _)| text.contains(word));
    Delivery {
        words: line.words().collect(),
        voice: &story.character(line.speaker).voice,
        pace: line.manner.pace(),
        force: line.manner.force(),
        pronunciations: pronunciations.collect(),
    }
}

/// Changes whenever the line would be said differently.
pub(super) fn fingerprint(delivery: &Delivery) -> String {
    let mut parts = vec![
        delivery.words.join(" "),
        delivery.voice.into(),
        format!("{:.2} {:.2}", delivery.pace, delivery.force),
    ];
    for (word, phonemes) in &delivery.pronunciations {
        parts.push(format!("{word}={phonemes}"));
    }
    checksum::of(parts.join("\n"))[..FINGERPRINT_DIGITS].to_owned()
}

/// Whether a recording with this fingerprint and title was made for this delivery.
///
/// The fingerprint may have been taken of text whose accents were not composed. The title then has
/// the words in that form, and the pronunciations may have been in either.
pub(super) fn was_made_for(delivery: &Delivery, stored: &str, title: Option<&str>) -> bool {
    if stored == fingerprint(delivery) {
        return true;
    }
    let Some(title) = title else {
        return false;
    };
    if !title.nfc().eq(delivery.words.join(" ").chars()) {
        return false;
    }
    let mut as_titled = Delivery {
        words: title.split(' ').collect(),
        pronunciations: delivery.pronunciations.clone(),
        ..*delivery
    };
    if stored == fingerprint(&as_titled) {
        return true;
    }
    let decomposed: Vec<(String, String)> = delivery
        .pronunciations
        .iter()
        .map(|(word, phonemes)| (word.nfd().collect(), phonemes.nfd().collect()))
        .collect();
    as_titled.pronunciations = decomposed.iter().collect();
    stored == fingerprint(&as_titled)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn saying(words: &str) -> Delivery<'_> {
        Delivery {
            words: words.split(' ').collect(),
            voice: "af_bella",
            pace: 1.0,
            force: 1.0,
            pronunciations: Vec::new(),
        }
    }

    #[test]
    fn other_words_or_another_voice_make_a_recording_stale() {
        let title = Some("Good night.");
        let stored = fingerprint(&saying("Good night."));
        let other_voice = Delivery {
            voice: "am_eric",
            ..saying("Good night.")
        };
        assert!(was_made_for(&saying("Good night."), &stored, title));
        assert!(!was_made_for(&saying("Good day."), &stored, title));
        assert!(!was_made_for(&other_voice, &stored, title));
    }

    #[test]
    fn composing_an_accent_does_not_make_a_recording_stale() {
        let title = "Hello, Zoe\u{308}.";
        let stored = fingerprint(&saying(title));
        assert!(was_made_for(&saying("Hello, Zoë."), &stored, Some(title)));
        assert!(!was_made_for(&saying("Hello, Zoë."), &stored, None));
    }
}
