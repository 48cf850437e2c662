//! A line's recording: Ogg Opus, with its timing and a fingerprint of what was said in the tags.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use nightcap_audio::ogg_opus;
use nightcap_content::{Shelf, name_pronunciations};
use nightcap_drama::{Diagnostic, Line, Story, Timing};
use nightcap_speech::{Delivery, Pronouncer, SYNTHESIS_RATE, Spoken, Synthesiser, is_spoken};
use unicode_normalization::UnicodeNormalization;

use crate::checksum;
use crate::performances::samples_of;

const FORMAT: &str = "1";

const LONGEST_MILLIS: u32 = 600_000;
const FINGERPRINT_DIGITS: usize = 16;

/// When the words and phonemes of a line sound.
#[derive(Clone, Debug)]
pub struct Take {
    pub timing: Timing,
    /// When each phoneme starts, in seconds.
    pub phonemes: Vec<(char, f32)>,
}

/// A recording that has just been made.
pub struct Recording {
    /// The whole file.
    pub bytes: Vec<u8>,
    /// The words that no dictionary has, with the phonemes that were guessed for them.
    pub guesses: BTreeMap<String, String>,
}

/// A recording's tags, each as `NAME=value`.
struct Tags(Vec<String>);

impl Tags {
    fn of(line: &Line, shelf: &Shelf) -> Option<Tags> {
        Tags::read(&shelf.recording(&line.id)?)
    }

    fn read(bytes: &[u8]) -> Option<Tags> {
        ogg_opus::tags(bytes).ok().map(Tags)
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0
            .iter()
            .find_map(|tag| tag.strip_prefix(name)?.strip_prefix('='))
    }

    /// Whether the recording was made for this delivery. The fingerprint may have been taken of text whose
    /// accents were not composed, and the title then has the words in that form.
    fn fit(&self, delivery: &Delivery) -> bool {
        let Some(source) = self.get("NIGHTCAP_SOURCE") else {
            return false;
        };
        if source == fingerprint(delivery) {
            return true;
        }
        let Some(title) = self
            .get("TITLE")
            .filter(|title| title.nfc().eq(delivery.words.join(" ").chars()))
        else {
            return false;
        };
        let decompose =
            |(word, phonemes): &&(String, String)| (word.nfd().collect(), phonemes.nfd().collect());
        let decomposed: Vec<(String, String)> =
            delivery.pronunciations.iter().map(decompose).collect();
        let forms = [delivery.pronunciations.clone(), decomposed.iter().collect()];
        let words: Vec<&str> = title.split(' ').collect();
        let as_it_was = |pronunciations| Delivery {
            words: words.clone(),
            pronunciations,
            ..*delivery
        };
        forms
            .into_iter()
            .any(|pronunciations| source == fingerprint(&as_it_was(pronunciations)))
    }
}

/// It knows the built-in names too.
pub fn pronouncer() -> Result<Pronouncer> {
    Pronouncer::new(name_pronunciations()?)
}

fn delivery<'a>(story: &'a Story, line: &'a Line) -> Delivery<'a> {
    let text = line.text.to_lowercase();
    Delivery {
        words: line.words().collect(),
        voice: &story.character(line.speaker).voice,
        pace: line.manner.pace(),
        force: line.manner.force(),
        pronunciations: story
            .pronunciations
            .iter()
            .filter(|(word, _)| text.contains(word))
            .collect(),
    }
}

/// Changes whenever the line would be said differently.
fn fingerprint(delivery: &Delivery) -> String {
    let mut parts = vec![
        delivery.words.join(" "),
        delivery.voice.into(),
        format!("{:.2} {:.2}", delivery.pace, delivery.force),
    ];
    parts.extend(
        delivery
            .pronunciations
            .iter()
            .map(|(word, phonemes)| format!("{word}={phonemes}")),
    );
    checksum::of(parts.join("\n"))[..FINGERPRINT_DIGITS].to_owned()
}

fn millis(seconds: f32) -> u32 {
    (seconds * 1000.0).round() as u32
}

/// Whether the line's recording is whole and up to date, and was made from this file of an actor's.
pub fn is_made_from(performance: &Path, line: &Line, story: &Story, shelf: &Shelf) -> bool {
    let Some(tags) = Tags::of(line, shelf) else {
        return false;
    };
    let is_whole =
        Take::tagged(&tags, line, story).is_some_and(|take| take.missing_words(line).is_empty());
    is_whole
        && checksum::of_file(performance)
            .is_ok_and(|hash| tags.get("NIGHTCAP_ACTOR") == Some(&hash))
}

/// An error if another program's Opus file lies where the line's recording would be written.
pub fn foreign_recording(line: &Line, shelf: &Shelf) -> Option<Diagnostic> {
    Tags::of(line, shelf).filter(|tags| tags.get("NIGHTCAP_FORMAT").is_none())?;
    let message = format!(
        "voices/{}.opus was not made by `nightcap record`, and is not played",
        line.id
    );
    Some(line.at.error(
        message,
        format!("if it is an actor's recording, rename it {}.ogg", line.id),
    ))
}

/// The synthesiser's reading of a line, or an actor's timed by it.
pub fn record(
    story: &Story,
    line: &Line,
    performance: Option<&Path>,
    synthesiser: &mut Synthesiser,
    pronouncer: &Pronouncer,
) -> Result<Recording> {
    let delivery = delivery(story, line);
    let pronunciation = pronouncer.pronounce(&delivery)?;
    let spoken = synthesiser.speak(&pronunciation, &delivery)?;
    let bytes = match performance {
        None => encode(&delivery, &spoken, None)?,
        Some(path) => {
            let acted =
                samples_of(path).and_then(|samples| spoken.performed_by(&samples, delivery.force));
            let acted = acted.with_context(|| path.display().to_string())?;
            encode(&delivery, &acted, Some(checksum::of_file(path)?))?
        }
    };
    Ok(Recording {
        bytes,
        guesses: pronunciation.guesses,
    })
}

fn encode(delivery: &Delivery, spoken: &Spoken, actor: Option<String>) -> Result<Vec<u8>> {
    let joined = |parts: Vec<String>| parts.join(" ");
    let mut tags = vec![
        ("TITLE", delivery.words.join(" ")),
        ("NIGHTCAP_FORMAT", FORMAT.into()),
        ("NIGHTCAP_SOURCE", fingerprint(delivery)),
        (
            "NIGHTCAP_LENGTH",
            millis(spoken.samples.len() as f32 / SYNTHESIS_RATE as f32).to_string(),
        ),
        (
            "NIGHTCAP_WORDS",
            joined(
                spoken
                    .words
                    .iter()
                    .map(|[start, end]| format!("{}-{}", millis(*start), millis(*end)))
                    .collect(),
            ),
        ),
        (
            "NIGHTCAP_PHONEMES",
            joined(
                spoken
                    .phonemes
                    .iter()
                    .map(|(sign, start)| format!("{sign}{}", millis(*start)))
                    .collect(),
            ),
        ),
    ];
    tags.extend(actor.map(|hash| ("NIGHTCAP_ACTOR", hash)));
    ogg_opus::encode(&spoken.samples, SYNTHESIS_RATE, &tags)
}

impl Take {
    /// Whether the line could be recorded ahead, and has no recording that is up to date and has every word.
    /// An actor has said all the words, whatever their timing shows.
    pub fn is_lacking(line: &Line, story: &Story, shelf: &Shelf) -> bool {
        let is_good = |tags: Tags| {
            let is_acted = tags.get("NIGHTCAP_ACTOR").is_some();
            Take::tagged(&tags, line, story)
                .is_some_and(|take| is_acted || take.missing_words(line).is_empty())
        };
        !line.is_named() && !Tags::of(line, shelf).is_some_and(is_good)
    }

    /// The words that have something to say, and take no time.
    pub fn missing_words<'a>(&self, line: &'a Line) -> Vec<&'a str> {
        let spans = line.words().zip(&self.timing.words);
        spans
            .filter(|(word, [start, end])| is_spoken(word) && end <= start)
            .map(|(word, _)| word)
            .collect()
    }

    /// `None` if the line has no recording, or one that is out of date or unreadable.
    pub fn of(line: &Line, story: &Story, shelf: &Shelf) -> Option<Take> {
        Take::read(&shelf.recording(&line.id)?, line, story)
    }

    /// The same, from the bytes of a recording.
    pub fn read(bytes: &[u8], line: &Line, story: &Story) -> Option<Take> {
        Take::tagged(&Tags::read(bytes)?, line, story)
    }

    fn tagged(tags: &Tags, line: &Line, story: &Story) -> Option<Take> {
        if tags.get("NIGHTCAP_FORMAT")? != FORMAT || !tags.fit(&delivery(story, line)) {
            return None;
        }
        let seconds = |millis: &str| {
            let millis = millis
                .parse::<u32>()
                .ok()
                .filter(|millis| *millis <= LONGEST_MILLIS)?;
            Some(millis as f32 / 1000.0)
        };
        let word = |span: &str| {
            span.split_once('-')
                .and_then(|(start, end)| Some([seconds(start)?, seconds(end)?]))
        };
        let phoneme = |entry: &str| {
            entry
                .chars()
                .next()
                .and_then(|sign| Some((sign, seconds(&entry[sign.len_utf8()..])?)))
        };
        Some(Take {
            timing: Timing {
                seconds: seconds(tags.get("NIGHTCAP_LENGTH")?)?,
                words: tags
                    .get("NIGHTCAP_WORDS")?
                    .split(' ')
                    .map(word)
                    .collect::<Option<_>>()?,
            },
            phonemes: tags
                .get("NIGHTCAP_PHONEMES")?
                .split(' ')
                .map(phoneme)
                .collect::<Option<_>>()?,
        })
    }

    /// For a line with no recording: its letters stand in for its phonemes.
    pub fn estimate(line: &Line) -> Take {
        let timing = Timing::estimate(line);
        let mut phonemes = Vec::new();
        for (word, [start, end]) in line.words().zip(&timing.words) {
            let letters: Vec<char> = word
                .to_lowercase()
                .chars()
                .filter(char::is_ascii_alphabetic)
                .collect();
            phonemes.extend(letters.iter().enumerate().map(|(at, letter)| {
                (
                    *letter,
                    start + (end - start) * at as f32 / letters.len() as f32,
                )
            }));
            phonemes.push(('_', *end));
        }
        Take { timing, phonemes }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_programs_opus_file_is_named_and_not_written_over() {
        let story = crate::production::compile(&Shelf::open("inquiry").unwrap()).unwrap();
        let line = &story.lines[0];
        let folder = tempfile::tempdir().unwrap();
        let bytes = ogg_opus::encode(&[0.1; 2400], SYNTHESIS_RATE, &[]).unwrap();
        std::fs::create_dir(folder.path().join("voices")).unwrap();
        std::fs::write(
            folder.path().join(format!("voices/{}.opus", line.id)),
            bytes,
        )
        .unwrap();
        let problem = foreign_recording(line, &Shelf::Folder(folder.path().into())).unwrap();
        assert!(
            problem
                .help
                .ends_with(&format!("rename it {}.ogg", line.id))
        );
    }

    #[test]
    fn every_built_in_name_has_a_pronunciation_that_is_no_guess() {
        let pronouncer = pronouncer().unwrap();
        for name in nightcap_content::first_names().unwrap() {
            let delivery = Delivery {
                words: vec![&name],
                voice: "",
                pace: 1.0,
                force: 1.0,
                pronunciations: Vec::new(),
            };
            let said = pronouncer.pronounce(&delivery).unwrap();
            let phonemes = said.phonemes();
            assert!(
                said.guesses.is_empty() && phonemes.matches('ˈ').count() == 1,
                "{name} is {phonemes}"
            );
            assert_eq!(nightcap_speech::unreadable_signs(&phonemes), "");
        }
    }
}
