//! Vosk, which recognises while the visitor is still speaking.

mod library;
mod model_folder;

use std::path::Path;

use anyhow::{Context, Result};
use nightcap_signal::SPEECH_RATE;
use vosk::{Alternative, CompleteResult, DecodingState, LogLevel, Model, Recognizer};

use super::recogniser::Recogniser;
pub use model_folder::find_vosk_model;

/// Vosk offers this many readings. A grammar would confine it to the story's words; choosing among
/// readings only leans to them.
const ALTERNATIVES: u16 = 6;
/// What an expected word adds to the logarithm of a reading's likelihood.
const EXPECTED_BONUS: f32 = 2.5;
/// Shorter words of the prompt, such as "and", are not leant toward.
const LEAST_EXPECTED_BYTES: usize = 4;
/// What Vosk makes of noise.
const NOISE: &str = "the";

/// A [`Recogniser`] that is quick, since it works as the sound arrives.
pub struct Vosk {
    // The recogniser uses the model, so it is dropped first.
    recogniser: Recognizer,
    _model: Model,
    /// The words of the turn that Vosk has finished with.
    words: Vec<String>,
    has_unfinished_sound: bool,
    /// The story's names and words, in lower case.
    expected: Vec<String>,
}

impl Vosk {
    /// Loads libvosk and a model's folder. `prompt` has the names and words that the story expects.
    pub fn open(library: &Path, model: &Path, prompt: &str) -> Result<Vosk> {
        library::load(library)?;
        vosk::set_log_level(LogLevel::Error);
        let folder = find_vosk_model(model)?;
        let path = folder.to_str().with_context(|| {
            format!("the path {} is not UTF-8; move the model", folder.display())
        })?;
        let model = Model::new(path)
            .with_context(|| format!("libvosk cannot read the model in {path}; unpack it again"))?;
        let mut recogniser = Recognizer::new(&model, SPEECH_RATE as f32)
            .context("libvosk cannot make a recogniser from its model")?;
        recogniser.set_max_alternatives(ALTERNATIVES);
        Ok(Vosk {
            recogniser,
            _model: model,
            words: Vec::new(),
            has_unfinished_sound: false,
            expected: expected_words(prompt),
        })
    }

    /// Feeds samples, and returns true if Vosk's own endpointer says that an utterance with words
    /// has ended.
    pub fn feed_to_endpoint(&mut self, samples: &[i16]) -> Result<bool> {
        self.has_unfinished_sound = true;
        if self.recogniser.accept_waveform(samples)? != DecodingState::Finalized {
            return Ok(false);
        }
        let words = words_of(self.recogniser.result(), &self.expected);
        let has_words = !words.is_empty();
        self.words.extend(words);
        Ok(has_words)
    }
}

impl Recogniser for Vosk {
    fn expect(&mut self, prompt: &str) {
        self.expected = expected_words(prompt);
    }

    fn feed(&mut self, samples: &[i16]) -> Result<()> {
        self.feed_to_endpoint(samples)?;
        Ok(())
    }

    fn transcribe(&mut self, _: &dyn Fn() -> bool) -> Result<String> {
        if std::mem::take(&mut self.has_unfinished_sound) {
            let words = words_of(self.recogniser.final_result(), &self.expected);
            self.words.extend(words);
        }
        if self.words == [NOISE] {
            return Ok(String::new());
        }
        Ok(self.words.join(" "))
    }

    fn reset(&mut self) {
        if std::mem::take(&mut self.has_unfinished_sound) {
            self.recogniser.reset();
        }
        self.words.clear();
    }
}

fn expected_words(prompt: &str) -> Vec<String> {
    prompt
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|word| word.len() >= LEAST_EXPECTED_BYTES)
        .map(str::to_lowercase)
        .collect()
}

/// The words of the best reading, without marks such as `[noise]` and `<unk>`.
fn words_of(result: CompleteResult, expected: &[String]) -> Vec<String> {
    let text = match result {
        CompleteResult::Single(single) => single.text,
        CompleteResult::Multiple(many) => likeliest(&many.alternatives, expected),
    };
    text.split_whitespace()
        .filter(|word| !word.starts_with(['[', '<']))
        .map(str::to_lowercase)
        .collect()
}

fn likeliest<'a>(alternatives: &[Alternative<'a>], expected: &[String]) -> &'a str {
    let score = |alternative: &Alternative| {
        let is_heard = |word: &&String| {
            let mut heard = alternative.text.split(' ');
            heard.any(|heard| heard.eq_ignore_ascii_case(word))
        };
        let expected_heard = expected.iter().filter(is_heard).count();
        alternative.confidence + EXPECTED_BONUS * expected_heard as f32
    };
    let best = alternatives
        .iter()
        .max_by(|one, other| score(one).total_cmp(&score(other)));
    best.map_or("", |alternative| alternative.text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn alternative(text: &str, confidence: f32) -> Alternative<'_> {
        Alternative {
            text,
            confidence,
            result: Vec::new(),
        }
    }

    #[test]
    fn a_name_wins_a_close_call_but_not_a_clear_one() {
        let expected = expected_words("Grace and Trip.");
        let pick = |confidence| {
            let plain = alternative("hello grey", 100.0);
            let named = alternative("hello grace", confidence);
            likeliest(&[plain, named], &expected)
        };
        assert_eq!(pick(99.0), "hello grace");
        assert_eq!(pick(90.0), "hello grey");
    }
}
