//! Runs Kokoro on a line's signs.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ort::session::Session;

use super::mastering::master;
use super::spoken::{Spoken, TimeSpan, seconds_of};
use super::timing::Timeline;
use super::voices::{STYLE_WIDTH, Voices};
use crate::models::files::read_file;
use crate::models::onnx::{self, floats_in, runtime_error, tensor};
use crate::pronouncing::{Delivery, Pronunciation, Sign, is_spoken};

/// The model's inner tensor that holds each token's length, in frames.
const LENGTHS_TENSOR: &str = "/encoder/Clip_output_0";
const FRAME_SECONDS: f32 = 0.025;
/// The model reads this many signs at a time, with a `PADDING_TOKEN` at each end.
const MOST_SIGNS: usize = 509;
const PADDING_TOKEN: i64 = 0;

/// Speaks lines in any of Kokoro's voices, on the calling thread.
pub struct Synthesiser {
    session: Session,
    tokens_by_symbol: HashMap<char, i64>,
    voices: Voices,
}

/// The model's sound so far, and the slot of time that each sign has in it.
#[derive(Default)]
struct RawSpeech {
    samples: Vec<f32>,
    slots: Vec<TimeSpan>,
}

impl Synthesiser {
    /// Takes the paths of ONNX Runtime's library, the model's ONNX file, its `tokenizer.json` and
    /// the folder of its voices.
    pub fn open(
        runtime: &Path,
        model: &Path,
        tokenizer: &Path,
        voices: &Path,
    ) -> Result<Synthesiser> {
        let mut model = read_file(model)?;
        add_output(LENGTHS_TENSOR, &mut model);
        let mut tokenizer: serde_json::Value = serde_json::from_slice(&read_file(tokenizer)?)?;
        let tokens_by_symbol = serde_json::from_value(tokenizer["model"]["vocab"].take())?;
        Ok(Synthesiser {
            session: onnx::open(runtime, &model)?,
            tokens_by_symbol,
            voices: Voices::in_folder(voices),
        })
    }

    /// Speaks and times a line. It fails if any word that has something to say would make no sound.
    pub fn speak(&mut self, pronunciation: &Pronunciation, delivery: &Delivery) -> Result<Spoken> {
        let mut signs = pronunciation.signs.clone();
        signs.retain(|sign| self.tokens_by_symbol.contains_key(&sign.symbol));
        ensure_every_word_sounds(&delivery.words, &signs)?;

        let mut raw = RawSpeech::default();
        for piece in pieces_for_model(&signs) {
            self.run_model(piece, delivery, &mut raw)?;
        }
        let mastered = master(&raw.samples, delivery.force);
        let mastered = mastered.context("the synthesiser gave only silence")?;
        let total_seconds = seconds_of(mastered.samples.len());
        let timeline = Timeline::new(&signs, &raw.slots, mastered.trimmed_seconds, total_seconds);
        Ok(Spoken {
            words: timeline.words(delivery.words.len()),
            phonemes: timeline.phonemes(),
            samples: mastered.samples,
        })
    }

    /// Adds the sound and the slots of these signs.
    fn run_model(
        &mut self,
        signs: &[Sign],
        delivery: &Delivery,
        raw: &mut RawSpeech,
    ) -> Result<()> {
        let mut tokens = vec![PADDING_TOKEN];
        tokens.extend(signs.iter().map(|sign| self.tokens_by_symbol[&sign.symbol]));
        tokens.push(PADDING_TOKEN);
        let style = self.voices.style(delivery.voice, signs.len())?;
        let inputs = ort::inputs![
            "style" => tensor(&[1, STYLE_WIDTH], style)?,
            "input_ids" => tensor(&[1, tokens.len()], tokens)?,
            "speed" => tensor(&[1], vec![delivery.pace])?,
        ];
        let outputs = self.session.run(inputs).map_err(runtime_error)?;
        let samples = floats_in(&outputs[0])?;
        let token_frames = floats_in(&outputs[1])?;

        let padding_seconds = token_frames[0] * FRAME_SECONDS;
        let mut start = seconds_of(raw.samples.len()) + padding_seconds;
        for frames in token_frames[1..].iter().take(signs.len()) {
            let end = start + frames * FRAME_SECONDS;
            raw.slots.push(TimeSpan { start, end });
            start = end;
        }
        raw.samples.extend(samples);
        Ok(())
    }
}

/// Makes an inner tensor, whose name is short, one more output of an ONNX file's graph.
///
/// Protocol buffers merge when they are joined, so this appends a model that has nothing else.
fn add_output(name: &str, model: &mut Vec<u8>) {
    const MODEL_GRAPH: u8 = 0x3a;
    const GRAPH_OUTPUT: u8 = 0x62;
    const OUTPUT_NAME: u8 = 0x0a;
    // Each field is its key, its length, and then the field within it.
    let length = name.len() as u8;
    model.extend([MODEL_GRAPH, length + 4]);
    model.extend([GRAPH_OUTPUT, length + 2]);
    model.extend([OUTPUT_NAME, length]);
    model.extend(name.bytes());
}

fn ensure_every_word_sounds(words: &[&str], signs: &[Sign]) -> Result<()> {
    for (index, word) in words.iter().enumerate() {
        let is_its_sound = |sign: &Sign| sign.word == Some(index) && sign.symbol.is_alphabetic();
        ensure!(
            !is_spoken(word) || signs.iter().any(is_its_sound),
            "the word `{word}` makes no sound; spell it in English, or add a `pronounce` line for it"
        );
    }
    Ok(())
}

/// Divides a line that is too long for the model: after punctuation if it can, and otherwise
/// between words.
fn pieces_for_model(signs: &[Sign]) -> Vec<&[Sign]> {
    let mut pieces = Vec::new();
    let mut rest = signs;
    while rest.len() > MOST_SIGNS {
        let fitting = &rest[..MOST_SIGNS];
        let last_of = |symbols: &str| {
            fitting
                .iter()
                .rposition(|sign| symbols.contains(sign.symbol))
        };
        let gap = last_of(".!?;:,").or_else(|| last_of(" "));
        let (piece, after) = rest.split_at(gap.map_or(MOST_SIGNS, |gap| gap + 1));
        pieces.push(piece);
        rest = after;
    }
    pieces.push(rest);
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    fn signs_of(symbols: &str, word: Option<usize>) -> Vec<Sign> {
        symbols
            .chars()
            .map(|symbol| Sign { symbol, word })
            .collect()
    }

    #[test]
    fn a_line_too_long_for_the_model_is_divided_after_a_sentence() {
        let sentence = "wˈʌn ".repeat(60) + "tˈu.";
        let signs = signs_of(&sentence.repeat(3), None);
        let pieces = pieces_for_model(&signs);
        assert_eq!(pieces.concat(), signs);
        for piece in pieces {
            assert!(piece.len() <= MOST_SIGNS);
            assert_eq!(piece.last().unwrap().symbol, '.');
        }
    }

    #[test]
    fn only_punctuation_may_be_silent() {
        let signs = signs_of("nˈO", Some(0));
        assert!(ensure_every_word_sounds(&["No", "..."], &signs).is_ok());
        assert!(ensure_every_word_sounds(&["No", "由紀"], &signs).is_err());
    }
}
