//! The tags that a recording carries: their names, and how times are written in them.

use nightcap_audio::ogg_opus;
use nightcap_drama::Timing;
use nightcap_speech::{Delivery, SYNTHESIS_RATE, Spoken};

use super::delivery::{fingerprint, was_made_for};

const TITLE: &str = "TITLE";
const FORMAT: &str = "NIGHTCAP_FORMAT";
/// The fingerprint of the delivery.
const SOURCE: &str = "NIGHTCAP_SOURCE";
const LENGTH: &str = "NIGHTCAP_LENGTH";
/// `START-END` for each word.
const WORDS: &str = "NIGHTCAP_WORDS";
/// For each phoneme, its sign and then its start.
const PHONEMES: &str = "NIGHTCAP_PHONEMES";
/// The checksum of the actor's file, if the recording was made from one.
const ACTOR: &str = "NIGHTCAP_ACTOR";

const CURRENT_FORMAT: &str = "1";
/// A tag with a later time than this is damaged.
const LONGEST_MILLIS: u32 = 600_000;

/// A recording's tags, each as `NAME=value`.
pub(super) struct Tags(Vec<String>);

impl Tags {
    /// `None` if the bytes are not Ogg Opus.
    pub fn read(bytes: &[u8]) -> Option<Tags> {
        ogg_opus::tags(bytes).ok().map(Tags)
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0
            .iter()
            .find_map(|tag| tag.strip_prefix(name)?.strip_prefix('='))
    }

    /// Whether another program made the file.
    pub fn are_foreign(&self) -> bool {
        self.get(FORMAT).is_none()
    }

    /// Whether they are in the current format, and the recording was made for this delivery.
    pub fn are_current(&self, delivery: &Delivery) -> bool {
        let Some(source) = self.get(SOURCE) else {
            return false;
        };
        self.get(FORMAT) == Some(CURRENT_FORMAT) && was_made_for(delivery, source, self.get(TITLE))
    }

    /// The checksum of the actor's file that the recording was made from.
    pub fn actor_checksum(&self) -> Option<&str> {
        self.get(ACTOR)
    }

    pub fn timing(&self) -> Option<Timing> {
        let words = self.get(WORDS)?.split(' ').map(parse_span);
        Some(Timing {
            seconds: parse_seconds(self.get(LENGTH)?)?,
            words: words.collect::<Option<_>>()?,
        })
    }

    pub fn phonemes(&self) -> Option<Vec<(char, f32)>> {
        self.get(PHONEMES)?.split(' ').map(parse_phoneme).collect()
    }
}

/// The names and values of a new recording's tags.
pub(super) fn describe(
    delivery: &Delivery,
    spoken: &Spoken,
    actor_checksum: Option<String>,
) -> Vec<(&'static str, String)> {
    let seconds = spoken.samples.len() as f32 / SYNTHESIS_RATE as f32;
    let words: Vec<String> = spoken
        .words
        .iter()
        .map(|word| format!("{}-{}", millis(word.start), millis(word.end)))
        .collect();
    let phonemes: Vec<String> = spoken
        .phonemes
        .iter()
        .map(|phoneme| format!("{}{}", phoneme.sign, millis(phoneme.start)))
        .collect();
    let mut tags = vec![
        (TITLE, delivery.words.join(" ")),
        (FORMAT, CURRENT_FORMAT.into()),
        (SOURCE, fingerprint(delivery)),
        (LENGTH, millis(seconds).to_string()),
        (WORDS, words.join(" ")),
        (PHONEMES, phonemes.join(" ")),
    ];
    tags.extend(actor_checksum.map(|checksum| (ACTOR, checksum)));
    tags
}

fn millis(seconds: f32) -> u32 {
    (seconds * 1000.0).round() as u32
}

fn parse_seconds(millis: &str) -> Option<f32> {
    let millis: u32 = millis.parse().ok()?;
    (millis <= LONGEST_MILLIS).then_some(millis as f32 / 1000.0)
}

fn parse_span(span: &str) -> Option<[f32; 2]> {
    let (start, end) = span.split_once('-')?;
    Some([parse_seconds(start)?, parse_seconds(end)?])
}

fn parse_phoneme(entry: &str) -> Option<(char, f32)> {
    let mut characters = entry.chars();
    let sign = characters.next()?;
    Some((sign, parse_seconds(characters.as_str())?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tags(entries: &[&str]) -> Tags {
        Tags(entries.iter().map(|entry| entry.to_string()).collect())
    }

    #[test]
    fn times_are_stored_in_milliseconds() {
        let tags = tags(&[
            "NIGHTCAP_LENGTH=1500",
            "NIGHTCAP_WORDS=0-500 750-1250",
            "NIGHTCAP_PHONEMES=ʃ0 _1250",
        ]);
        let timing = tags.timing().unwrap();
        assert_eq!(timing.seconds, 1.5);
        assert_eq!(timing.words, [[0.0, 0.5], [0.75, 1.25]]);
        assert_eq!(tags.phonemes().unwrap(), [('ʃ', 0.0), ('_', 1.25)]);
    }

    #[test]
    fn a_damaged_time_gives_no_timing() {
        for words in ["0", "0-x", "0-600001", ""] {
            let words = format!("NIGHTCAP_WORDS={words}");
            let timing = tags(&["NIGHTCAP_LENGTH=1500", &words]).timing();
            assert!(timing.is_none(), "{words}");
        }
    }
}
