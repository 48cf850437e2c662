//! Whisper, which recognises a stretch of speech once it is there. The smallest model hears
//! everything, and each larger one is asked only where the last was unsure.

use std::ffi::c_void;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use whisper_rs::{
    FullParams, SamplingStrategy, WhisperContext, WhisperContextParameters, WhisperState,
    WhisperSysContext, WhisperSysState, WhisperTokenData,
};

use super::{RATE, Recogniser};

/// The first token that is not text. It ends the transcript.
const END_OF_TEXT: i32 = 50_256;
const SAMPLES_A_POSITION: usize = 320;
/// The encoder's cost grows with its window, so it gets only this much more than the speech needs.
const SPARE_POSITIONS: usize = 64;
/// With a window shorter than this, the decoder stops making sense.
const LEAST_POSITIONS: usize = 192;
const MOST_POSITIONS: usize = 1500;
/// Speech longer than this, once transcribed at a pause, is not gone over again.
const SETTLED_SAMPLES: usize = RATE as usize * 4;
/// Words that Whisper is less sure of than this, on average, are noise.
const LEAST_PROBABILITY: f32 = 0.22;

/// Where the geometric mean of a model's probabilities is lower, the next model listens too.
const SURE_PROBABILITY: f32 = 0.75;
/// A larger model's words are taken unless it is less sure by this much.
const LARGER_MODELS_CREDIT: f32 = 0.2;
/// A word or two always gets low odds, since nothing leads up to it.
const SURE_OF_A_WORD: f32 = 0.35;

struct Model {
    context: WhisperContext,
    state: WhisperState,
    /// The tokens with digits in them. Barred, they leave numbers to be spelt out, as a story's rules have them.
    numerals: Vec<usize>,
}

struct Transcript {
    text: String,
    /// The geometric mean of its tokens' probabilities.
    sureness: f32,
}

pub struct Whisper {
    models: Vec<Model>,
    prompt: String,
    settled: String,
    latest: String,
    samples: Vec<f32>,
}

/// Where the text has begun to go round in circles, if it ends so. People repeat a few words
/// themselves, so a short run must come more often than a long one.
fn loop_start(tokens: &[i32]) -> Option<usize> {
    let loops = (1..=tokens.len() / 2).filter_map(|length| {
        let times = match length {
            1..=2 => 4,
            3..=4 => 3,
            _ => 2,
        };
        let start = tokens.len().checked_sub(length * times)?;
        tokens[start..]
            .chunks(length)
            .all(|run| run == &tokens[start..start + length])
            .then_some(start + length)
    });
    loops.min()
}

/// How much of a finished text to keep. One that ends by starting again from its beginning was a loop too.
fn kept_length(tokens: &[i32]) -> usize {
    let restart = (3..tokens.len().saturating_sub(2)).find(|at| tokens.starts_with(&tokens[*at..]));
    restart
        .into_iter()
        .chain(loop_start(tokens))
        .min()
        .unwrap_or(tokens.len())
}

unsafe extern "C" fn steer(
    _: *mut WhisperSysContext,
    _: *mut WhisperSysState,
    tokens: *const WhisperTokenData,
    count: i32,
    logits: *mut f32,
    numerals: *mut c_void,
) {
    // SAFETY: `decode` passes the model's own list of tokens, each of which has a logit.
    unsafe {
        (*numerals.cast::<Vec<usize>>())
            .iter()
            .for_each(|token| *logits.add(*token) = f32::NEG_INFINITY)
    };
    if count > 0 {
        // SAFETY: whisper.cpp passes `count` tokens, and a logit for each word of its vocabulary.
        unsafe {
            let text: Vec<i32> = std::slice::from_raw_parts(tokens, count as usize)
                .iter()
                .map(|token| token.id)
                .filter(|id| *id < END_OF_TEXT)
                .collect();
            if loop_start(&text).is_some() {
                *logits.add(END_OF_TEXT as usize) = 1e4;
            }
        }
    }
}

unsafe extern "C" fn should_abort(is_unwanted: *mut c_void) -> bool {
    // SAFETY: `decode` passes a pointer to this reference, which outlives the call that it is passed to.
    unsafe { (*is_unwanted.cast::<&dyn Fn() -> bool>())() }
}

/// Takes out descriptions of sounds, such as "(water running)" and "[Music]".
fn spoken_words(text: &str) -> String {
    let mut closer = None;
    let kept = text.chars().filter(|c| match closer {
        Some(_) => {
            closer.take_if(|closer| closer == c);
            false
        }
        None => {
            closer = [('(', ')'), ('[', ']'), ('*', '*'), ('♪', '♪')]
                .into_iter()
                .find(|(opener, _)| opener == c)
                .map(|(_, closer)| closer);
            closer.is_none()
        }
    });
    kept.collect::<String>()
        .split_whitespace()
        .filter(|word| word.contains(char::is_alphanumeric))
        .collect::<Vec<_>>()
        .join(" ")
}

/// Takes off a last sentence that only begins the text again, as in "Manners matter. Manners".
fn without_restart(text: &str) -> &str {
    let words = |text: &str| text.split(' ').map(bare).collect::<Vec<_>>();
    let ends = text
        .match_indices(['.', '?', '!'])
        .map(|(at, _)| text.split_at(at + 1));
    let mut restarts = ends.filter(|(said, rest)| {
        rest.strip_prefix(' ')
            .is_some_and(|rest| words(said).starts_with(&words(rest)))
    });
    restarts.next().map_or(text, |(said, _)| said)
}

impl Whisper {
    /// `models` go from small to large. `prompt` is a sentence with the names and words that the story expects.
    pub fn open(models: impl IntoIterator<Item = PathBuf>, prompt: &str) -> Result<Whisper> {
        whisper_rs::install_logging_hooks();
        let mut whisper = Whisper {
            models: models
                .into_iter()
                .map(|path| Model::open(&path))
                .collect::<Result<_>>()?,
            prompt: String::new(),
            settled: String::new(),
            latest: String::new(),
            samples: Vec::new(),
        };
        whisper.expect(prompt);
        Ok(whisper)
    }
}

fn bare(text: &str) -> String {
    text.to_lowercase()
        .replace(|c: char| !c.is_alphabetic(), "")
}

impl Model {
    fn open(path: &Path) -> Result<Model> {
        let mut parameters = WhisperContextParameters::default();
        parameters.flash_attn(false);
        let context = WhisperContext::new_with_params(path, parameters)
            .with_context(|| format!("cannot load {}", path.display()))?;
        let is_numeral = |id: &i32| {
            context
                .token_to_bytes(*id)
                .is_ok_and(|bytes| bytes.iter().any(u8::is_ascii_digit))
        };
        let numerals = (0..END_OF_TEXT)
            .filter(is_numeral)
            .map(|id| id as usize)
            .collect();
        Ok(Model {
            state: context.create_state()?,
            numerals,
            context,
        })
    }

    fn hear(
        &mut self,
        samples: &[f32],
        prompt: &str,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Transcript> {
        let heard = self.decode(samples, prompt, is_unwanted)?;
        // Now and then the prompt comes back as the result.
        if heard.text.split(' ').count() >= 3 && bare(prompt).contains(&bare(&heard.text)) {
            return self.decode(samples, "", is_unwanted);
        }
        Ok(heard)
    }

    fn decode(
        &mut self,
        samples: &[f32],
        prompt: &str,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Transcript> {
        let prompt = if prompt.is_empty() {
            Vec::new()
        } else {
            self.context
                .tokenize(&format!(" {prompt}"), prompt.len() + 2)?
        };
        let positions = (samples.len() / SAMPLES_A_POSITION + SPARE_POSITIONS)
            .next_multiple_of(16)
            .clamp(LEAST_POSITIONS, MOST_POSITIONS);
        let mut samples = samples.to_vec();
        samples.resize(samples.len().max(RATE as usize * 11 / 10), 0.0);
        let mut parameters = FullParams::new(SamplingStrategy::Greedy { best_of: 1 });
        parameters.set_n_threads(
            std::thread::available_parallelism().map_or(1, |cores| cores.get().min(4)) as i32,
        );
        parameters.set_language(Some("en"));
        parameters.set_single_segment(true);
        parameters.set_no_timestamps(true);
        parameters.set_no_context(true);
        parameters.set_temperature_inc(0.0);
        parameters.set_print_progress(false);
        parameters.set_audio_ctx(positions as i32);
        parameters.set_max_tokens(10 + (samples.len() * 7 / RATE as usize) as i32);
        parameters.set_tokens(&prompt);
        // SAFETY: both callbacks keep to what whisper.cpp passes them, and their data outlives `full`.
        unsafe {
            parameters.set_filter_logits_callback(Some(steer));
            parameters
                .set_filter_logits_callback_user_data((&raw const self.numerals).cast_mut().cast());
            parameters.set_abort_callback(Some(should_abort));
            parameters.set_abort_callback_user_data((&raw const is_unwanted).cast_mut().cast());
        }
        self.state.full(parameters, &samples)?;
        let mut tokens: Vec<(i32, f32)> = Vec::new();
        for segment in self.state.as_iter() {
            tokens.extend(
                (0..segment.n_tokens())
                    .filter_map(|at| segment.get_token(at))
                    .map(|token| (token.token_id(), token.token_probability())),
            );
        }
        tokens.retain(|(id, _)| *id < END_OF_TEXT);
        let mut ids: Vec<i32> = tokens.iter().map(|(id, _)| *id).collect();
        ids.truncate(kept_length(&ids));
        tokens.truncate(ids.len());
        let mean = |of: fn(f32) -> f32| {
            tokens.iter().map(|(_, odds)| of(*odds)).sum::<f32>() / tokens.len().max(1) as f32
        };
        if mean(|odds| odds) < LEAST_PROBABILITY {
            ids.clear();
        }
        let bytes: Vec<u8> = ids
            .iter()
            .flat_map(|id| self.context.token_to_bytes(*id))
            .flatten()
            .copied()
            .collect();
        let text = without_restart(&spoken_words(&String::from_utf8_lossy(&bytes))).to_owned();
        Ok(Transcript {
            text,
            sureness: mean(f32::ln).exp(),
        })
    }
}

impl Recogniser for Whisper {
    fn expect(&mut self, prompt: &str) {
        self.prompt = prompt.replace('\0', " ");
    }

    fn feed(&mut self, samples: &[i16]) -> Result<()> {
        self.samples
            .extend(samples.iter().map(|sample| f32::from(*sample) / 32_768.0));
        Ok(())
    }

    fn transcribe(&mut self, is_unwanted: &dyn Fn() -> bool) -> Result<String> {
        if self.samples.is_empty() {
            return Ok(self.settled.clone());
        }
        let (mut text, mut best) = (String::new(), 0.0);
        for model in &mut self.models {
            let heard = model.hear(&self.samples, &self.prompt, is_unwanted)?;
            let enough = if heard.text.split(' ').count() > 2 {
                SURE_PROBABILITY
            } else {
                SURE_OF_A_WORD
            };
            let is_last = heard.sureness >= enough || heard.text.is_empty();
            if heard.sureness + LARGER_MODELS_CREDIT > best {
                (text, best) = (heard.text, heard.sureness);
            }
            if is_last {
                break;
            }
        }
        // Noise comes out as a lone "you".
        let whole = format!(
            "{} {}",
            self.settled,
            if bare(&text) == "you" { "" } else { &text }
        )
        .trim()
        .to_owned();
        self.latest.clone_from(&whole);
        Ok(whole)
    }

    fn settle(&mut self) {
        if self.samples.len() > SETTLED_SAMPLES {
            self.settled = self.latest.trim_end_matches('.').to_owned();
            self.samples.clear();
        }
    }

    fn reset(&mut self) {
        self.settled.clear();
        self.samples.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn descriptions_of_sounds_are_not_words() {
        assert_eq!(
            spoken_words(" (water running) Hello - there. [Music] *coughs*"),
            "Hello there."
        );
    }

    #[test]
    fn a_loop_is_cut_where_it_starts_again() {
        assert_eq!(kept_length(&[1, 2, 3, 4, 1, 2, 3]), 4);
        assert_eq!(kept_length(&[1, 2, 9, 9, 9, 9]), 3);
        assert_eq!(loop_start(&[1, 2, 1, 2, 5]), None);
        assert_eq!(
            without_restart("more coffee, at last. More"),
            "more coffee, at last."
        );
        assert_eq!(without_restart("I know. I like it."), "I know. I like it.");
        assert_eq!(
            loop_start(&[7, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6]),
            Some(7)
        );
    }

    #[test]
    fn a_sentence_that_comes_back_to_its_first_words_is_kept_whole() {
        // "I don't know, I don't like her", and "I don't I don't think so".
        for tokens in [
            &[1, 2, 3, 4, 5, 1, 2, 3, 6, 7][..],
            &[1, 2, 3, 1, 2, 3, 8, 9],
        ] {
            assert!((1..=tokens.len()).all(|length| loop_start(&tokens[..length]).is_none()));
            assert_eq!(kept_length(tokens), tokens.len());
        }
    }
}
