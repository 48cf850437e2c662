//! Vosk, which recognises while the visitor is still speaking.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use vosk::{CompleteResult, DecodingState, LogLevel, Model, Recognizer};

use super::{RATE, Recogniser, vosk_library};

/// Vosk offers this many readings. A grammar would confine it to the story's words; this only leans to them.
const READINGS: u16 = 6;
/// What an expected word adds to the logarithm of a reading's likelihood.
const EXPECTED_BONUS: f32 = 2.5;

pub struct Vosk {
    // The recogniser uses the model, so it is dropped first.
    recogniser: Recognizer,
    _model: Model,
    words: Vec<String>,
    has_news: bool,
    /// The story's names and words, in lower case.
    expected: Vec<String>,
}

/// The model in this folder, or up to two folders further down, where unpacking often leaves it.
pub fn find_vosk_model(folder: &Path) -> Result<PathBuf> {
    let mut level = vec![folder.to_owned()];
    for _ in 0..3 {
        if let Some(model) = level
            .iter()
            .find(|path| path.join("am/final.mdl").is_file() || path.join("final.mdl").is_file())
        {
            return Ok(model.clone());
        }
        level = level
            .iter()
            .flat_map(std::fs::read_dir)
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .take(200)
            .collect();
        level.sort();
    }
    if folder.is_file() {
        bail!(
            "{} is a file; unpack it, and name the folder",
            folder.display()
        );
    }
    bail!(
        "{} {}",
        folder.display(),
        if folder.is_dir() {
            "holds no Vosk model: there is no am/final.mdl in it"
        } else {
            "does not exist"
        }
    )
}

impl Vosk {
    /// `prompt` has the names and words that the story expects.
    pub fn open(library: &Path, model: &Path, prompt: &str) -> Result<Vosk> {
        vosk_library::load(library)?;
        vosk::set_log_level(LogLevel::Error);
        let folder = find_vosk_model(model)?;
        let path = folder.to_str().with_context(|| {
            format!("the path {} is not UTF-8; move the model", folder.display())
        })?;
        let model = Model::new(path)
            .with_context(|| format!("libvosk cannot read the model in {path}; unpack it again"))?;
        let mut recogniser = Recognizer::new(&model, RATE as f32)
            .context("libvosk cannot make a recogniser from its model")?;
        recogniser.set_max_alternatives(READINGS);
        let mut vosk = Vosk {
            recogniser,
            _model: model,
            words: Vec::new(),
            has_news: false,
            expected: Default::default(),
        };
        vosk.expect(prompt);
        Ok(vosk)
    }

    /// Feeds samples, and returns true if Vosk's own endpointer says that an utterance with words has ended.
    pub fn feed_to_endpoint(&mut self, samples: &[i16]) -> Result<bool> {
        self.has_news = true;
        let before = self.words.len();
        if self.recogniser.accept_waveform(samples)? == DecodingState::Finalized {
            self.words
                .extend(words_of(self.recogniser.result(), &self.expected));
        }
        Ok(self.words.len() > before)
    }
}

fn likeliest<'a>(readings: impl Iterator<Item = (&'a str, f32)>, expected: &[String]) -> &'a str {
    let score = |(text, likelihood): &(&str, f32)| {
        likelihood
            + EXPECTED_BONUS
                * expected
                    .iter()
                    .filter(|word| text.split(' ').any(|own| own.eq_ignore_ascii_case(word)))
                    .count() as f32
    };
    readings
        .max_by(|a, b| score(a).total_cmp(&score(b)))
        .map_or("", |(text, _)| text)
}

fn words_of(result: CompleteResult, expected: &[String]) -> Vec<String> {
    let text = match result {
        CompleteResult::Single(single) => single.text,
        CompleteResult::Multiple(many) => likeliest(
            many.alternatives
                .iter()
                .map(|one| (one.text, one.confidence)),
            expected,
        ),
    };
    text.split_whitespace()
        .filter(|word| !word.starts_with(['[', '<']))
        .map(str::to_lowercase)
        .collect()
}

impl Recogniser for Vosk {
    fn expect(&mut self, prompt: &str) {
        let words = prompt
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| word.len() > "and".len());
        self.expected = words.map(str::to_lowercase).collect();
    }

    fn feed(&mut self, samples: &[i16]) -> Result<()> {
        self.feed_to_endpoint(samples).map(drop)
    }

    fn transcribe(&mut self, _: &dyn Fn() -> bool) -> Result<String> {
        if std::mem::take(&mut self.has_news) {
            self.words
                .extend(words_of(self.recogniser.final_result(), &self.expected));
        }
        // Noise comes out as a lone "the".
        Ok(Some(self.words.join(" "))
            .filter(|text| text != "the")
            .unwrap_or_default())
    }

    fn reset(&mut self) {
        if std::mem::take(&mut self.has_news) {
            self.recogniser.reset();
        }
        self.words.clear();
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_wins_a_close_call_but_not_a_clear_one() {
        let pick = |odds| {
            super::likeliest(
                [("hello grey", 100.0), ("hello grace", odds)].into_iter(),
                &["grace".into()],
            )
        };
        assert_eq!([pick(99.0), pick(90.0)], ["hello grace", "hello grey"]);
    }
}
