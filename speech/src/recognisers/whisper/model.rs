//! Runs one of Whisper's models over a stretch of sound.

use std::path::Path;

use anyhow::{Context, Result};
use nightcap_signal::SPEECH_RATE;
use whisper_rs::{
    FullParams, SamplingStrategy, WhisperContext, WhisperContextParameters, WhisperState,
};

use super::repetition::{kept_length, without_restart};
use super::steering::{END_OF_TEXT, Steering};
use super::text::{letters_of, spoken_words};

/// The encoder has one position for each 20 ms.
const SAMPLES_A_POSITION: usize = 320;
/// The encoder's cost grows with its window, so it gets only this much more than the speech needs.
const SPARE_POSITIONS: usize = 64;
const POSITIONS_STEP: usize = 16;
/// With a window shorter than this, the decoder stops making sense.
const LEAST_POSITIONS: usize = 192;
const MOST_POSITIONS: usize = 1500;
/// Shorter sound is padded with silence to 1.1 s.
const LEAST_SAMPLES: usize = SPEECH_RATE as usize * 11 / 10;
/// A transcript may have this many tokens, and this many more for each second of sound.
const SPARE_TOKENS: usize = 10;
const TOKENS_A_SECOND: usize = 7;
const MOST_THREADS: usize = 4;
/// Words that Whisper is less sure of than this, on average, are noise.
const LEAST_PROBABILITY: f32 = 0.22;
/// A visitor may well say fewer of the prompt's words than this in a row.
const LEAST_ECHOED_WORDS: usize = 3;

pub(super) struct Model {
    context: WhisperContext,
    state: WhisperState,
    /// The tokens with digits in them. Barred, they leave numbers to be spelt out, as a story's
    /// rules have them.
    numerals: Vec<usize>,
}

/// What one model thinks was said.
#[derive(Default)]
pub(super) struct Hypothesis {
    pub text: String,
    /// The geometric mean of its tokens' probabilities.
    pub sureness: f32,
}

impl Hypothesis {
    pub fn word_count(&self) -> usize {
        self.text.split(' ').count()
    }
}

struct Token {
    id: i32,
    probability: f32,
}

impl Model {
    pub fn open(path: &Path) -> Result<Model> {
        let mut parameters = WhisperContextParameters::default();
        parameters.flash_attn(false);
        let context = WhisperContext::new_with_params(path, parameters)
            .with_context(|| format!("cannot load {}", path.display()))?;
        let is_numeral = |id: &i32| {
            let bytes = context.token_to_bytes(*id);
            bytes.is_ok_and(|bytes| bytes.iter().any(u8::is_ascii_digit))
        };
        let numerals = (0..END_OF_TEXT).filter(is_numeral);
        let numerals = numerals.map(|id| id as usize).collect();
        Ok(Model {
            state: context.create_state()?,
            numerals,
            context,
        })
    }

    pub fn hear(
        &mut self,
        samples: &[f32],
        prompt: &str,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Hypothesis> {
        let heard = self.decode(samples, prompt, is_unwanted)?;
        // Now and then the prompt comes back as the result.
        let is_echo = heard.word_count() >= LEAST_ECHOED_WORDS
            && letters_of(prompt).contains(&letters_of(&heard.text));
        if is_echo {
            return self.decode(samples, "", is_unwanted);
        }
        Ok(heard)
    }

    fn decode(
        &mut self,
        samples: &[f32],
        prompt: &str,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Hypothesis> {
        let prompt_tokens = self.tokenize(prompt)?;
        let mut padded = samples.to_vec();
        padded.resize(samples.len().max(LEAST_SAMPLES), 0.0);
        let most_tokens = SPARE_TOKENS + padded.len() * TOKENS_A_SECOND / SPEECH_RATE as usize;

        let mut parameters = one_greedy_pass();
        parameters.set_audio_ctx(window_positions(samples.len()) as i32);
        parameters.set_max_tokens(most_tokens as i32);
        parameters.set_tokens(&prompt_tokens);
        let steering = Steering {
            barred_tokens: &self.numerals,
            is_unwanted,
        };
        // SAFETY: `steering` outlives the call of `full`, which uses up the parameters.
        unsafe { steering.attach(&mut parameters) };
        self.state.full(parameters, &padded)?;

        Ok(self.hypothesis_of(&self.decoded_tokens()))
    }

    fn tokenize(&self, prompt: &str) -> Result<Vec<i32>> {
        if prompt.is_empty() {
            return Ok(Vec::new());
        }
        let most_tokens = prompt.len() + 2;
        Ok(self.context.tokenize(&format!(" {prompt}"), most_tokens)?)
    }

    /// The text tokens of the last decoding, up to where they repeat themselves.
    fn decoded_tokens(&self) -> Vec<Token> {
        let mut tokens = Vec::new();
        for segment in self.state.as_iter() {
            for token in (0..segment.n_tokens()).filter_map(|index| segment.get_token(index)) {
                tokens.push(Token {
                    id: token.token_id(),
                    probability: token.token_probability(),
                });
            }
        }
        tokens.retain(|token| token.id < END_OF_TEXT);
        let ids: Vec<i32> = tokens.iter().map(|token| token.id).collect();
        tokens.truncate(kept_length(&ids));
        tokens
    }

    fn hypothesis_of(&self, tokens: &[Token]) -> Hypothesis {
        let count = tokens.len().max(1) as f32;
        let probabilities = tokens.iter().map(|token| token.probability);
        let mean = probabilities.clone().sum::<f32>() / count;
        let mean_logarithm = probabilities.map(f32::ln).sum::<f32>() / count;
        let text = if mean < LEAST_PROBABILITY {
            String::new()
        } else {
            self.text_of(tokens)
        };
        Hypothesis {
            text,
            sureness: mean_logarithm.exp(),
        }
    }

    fn text_of(&self, tokens: &[Token]) -> String {
        let mut bytes = Vec::new();
        for token in tokens {
            bytes.extend(self.context.token_to_bytes(token.id).unwrap_or_default());
        }
        let words = spoken_words(&String::from_utf8_lossy(&bytes));
        without_restart(&words).to_owned()
    }
}

/// English text alone, with no second try at a higher temperature.
fn one_greedy_pass<'a, 'b>() -> FullParams<'a, 'b> {
    let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get());
    let mut parameters = FullParams::new(SamplingStrategy::Greedy { best_of: 1 });
    parameters.set_n_threads(cores.min(MOST_THREADS) as i32);
    parameters.set_language(Some("en"));
    parameters.set_single_segment(true);
    parameters.set_no_timestamps(true);
    parameters.set_no_context(true);
    parameters.set_temperature_inc(0.0);
    parameters.set_print_progress(false);
    parameters
}

/// The length of the encoder's window for this much sound.
fn window_positions(samples: usize) -> usize {
    let needed = samples / SAMPLES_A_POSITION + SPARE_POSITIONS;
    let rounded = needed.next_multiple_of(POSITIONS_STEP);
    rounded.clamp(LEAST_POSITIONS, MOST_POSITIONS)
}
