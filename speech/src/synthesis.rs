//! Speaks a line with Kokoro, and says when each word and phoneme sounds.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use nightcap_drama::did_you_mean;
use ort::session::Session;
use ort::value::Tensor;

use crate::models::onnx::{self, fault};
use crate::pronouncing::{Pronunciation, Sign, in_model_signs, is_spoken};

pub const SYNTHESIS_RATE: u32 = 24_000;
/// The English voices of Kokoro 1.0.
pub const VOICE_NAMES: &str = "af_alloy af_aoede af_bella af_heart af_jessica af_kore af_nicole af_nova af_river \
    af_sarah af_sky am_adam am_echo am_eric am_fenrir am_liam am_michael am_onyx am_puck am_santa bf_alice \
    bf_emma bf_isabella bf_lily bm_daniel bm_fable bm_george bm_lewis";
/// The signs that Kokoro 1.0 reads.
const ALPHABET: &str = ";:,.!?—…\"()“” \u{303}ʣʥʦʨᵝꭧAIOQSTWYᵊabcdefhijklmnopqrstuvwxyzɑɐɒæβɔɕçɖðʤəɚɛɜɟɡɥɨɪʝɯɰŋɳɲɴøɸθœɹɾɻʁɽ\
    ʂʃʈʧʊʋʌɣɤχʎʒʔˈˌːʰʲ↓→↗↘ᵻ";
/// No word that sounds is timed as shorter than this, so that a word of no length is one that is missing.
pub(crate) const SHORTEST_WORD_SECONDS: f32 = 0.01;
/// The model's inner tensor that holds each phoneme's length, in frames.
const LENGTHS: &str = "/encoder/Clip_output_0";
const FRAME_SECONDS: f32 = 0.025;
/// Sound starts about this long before its phoneme's slot.
const LEAD_SECONDS: f32 = 0.07;
const STYLE_WIDTH: usize = 256;
const MOST_PHONEMES: usize = 509;
const SILENCE: f32 = 0.004;
const WANTED_RMS: f32 = 0.085;

/// What to say, and how.
pub struct Delivery<'a> {
    pub words: Vec<&'a str>,
    pub voice: &'a str,
    pub pace: f32,
    pub force: f32,
    /// Lower-case words, with the phonemes to use for them.
    pub pronunciations: Vec<&'a (String, String)>,
}

pub struct Spoken {
    pub samples: Vec<f32>,
    /// When each word starts and ends, in seconds.
    pub words: Vec<[f32; 2]>,
    /// When each phoneme starts. A `_` is a silence.
    pub phonemes: Vec<(char, f32)>,
}

pub struct Synthesiser {
    session: Session,
    vocabulary: HashMap<char, i64>,
    voices: PathBuf,
}

impl Synthesiser {
    pub fn open(
        runtime: &Path,
        model: &Path,
        tokenizer: &Path,
        voices: &Path,
    ) -> Result<Synthesiser> {
        let read = |path: &Path| {
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
        };
        let mut bytes = read(model)?;
        // Protocol buffers merge when joined, so this adds one more output to the model's graph.
        let length = LENGTHS.len() as u8;
        bytes.extend(
            [0x3a, length + 4, 0x62, length + 2, 0x0a, length]
                .into_iter()
                .chain(LENGTHS.bytes()),
        );
        let mut tokenizer: serde_json::Value = serde_json::from_slice(&read(tokenizer)?)?;
        let vocabulary = serde_json::from_value(tokenizer["model"]["vocab"].take())?;
        Ok(Synthesiser {
            session: onnx::open(runtime, &bytes)?,
            vocabulary,
            voices: voices.into(),
        })
    }

    /// A voice has a style for each length of line.
    fn style(&self, voice: &str, phonemes: usize) -> Result<Vec<f32>> {
        let bytes = std::fs::read(self.voices.join(format!("{voice}.bin"))).map_err(|_| {
            let files = std::fs::read_dir(&self.voices)
                .into_iter()
                .flatten()
                .flatten();
            let mut names: Vec<String> = files
                .filter_map(|file| Some(file.path().file_stem()?.to_str()?.to_owned()))
                .collect();
            names.sort();
            anyhow!(
                "there is no voice `{voice}`; {}",
                did_you_mean(voice, names.iter().map(String::as_str)).unwrap_or_default()
            )
        })?;
        let row = bytes
            .as_chunks::<4>()
            .0
            .chunks_exact(STYLE_WIDTH)
            .nth(phonemes)
            .context("the voice's file is cut short")?;
        Ok(row.iter().map(|value| f32::from_le_bytes(*value)).collect())
    }

    /// Fails if any word that has something to say would make no sound.
    pub fn speak(&mut self, pronunciation: &Pronunciation, delivery: &Delivery) -> Result<Spoken> {
        let mut signs = pronunciation.signs.clone();
        signs.retain(|(sign, _)| self.vocabulary.contains_key(sign));
        for (index, word) in delivery
            .words
            .iter()
            .enumerate()
            .filter(|(_, word)| is_spoken(word))
        {
            let sounds = signs
                .iter()
                .any(|(sign, owner)| *owner == Some(index) && sign.is_alphabetic());
            ensure!(
                sounds,
                "the word `{word}` makes no sound; spell it in English, or add a `pronounce` line for it"
            );
        }
        let mut sound = Vec::new();
        let mut slots = Vec::new();
        for breath in breaths(&signs) {
            self.say(breath, delivery, &mut sound, &mut slots)?;
        }
        let (skipped, samples) =
            master(&sound, delivery.force).context("the synthesiser gave only silence")?;
        let total = samples.len() as f32 / SYNTHESIS_RATE as f32;
        let in_samples = |seconds: f32| (seconds - LEAD_SECONDS - skipped).clamp(0.0, total);
        let slots: Vec<[f32; 2]> = slots.into_iter().map(|slot| slot.map(in_samples)).collect();
        Ok(Spoken {
            words: word_spans(&signs, &slots, delivery.words.len()),
            phonemes: phoneme_starts(&signs, &slots, total),
            samples,
        })
    }

    /// Adds the sound of these signs, and the seconds at which each starts and ends.
    fn say(
        &mut self,
        signs: &[Sign],
        delivery: &Delivery,
        sound: &mut Vec<f32>,
        slots: &mut Vec<[f32; 2]>,
    ) -> Result<()> {
        let ids: Vec<i64> = [0]
            .into_iter()
            .chain(signs.iter().map(|(sign, _)| self.vocabulary[sign]))
            .chain([0])
            .collect();
        let inputs = ort::inputs![
            "style" => Tensor::from_array(([1, STYLE_WIDTH], self.style(delivery.voice, signs.len())?)).map_err(fault)?,
            "input_ids" => Tensor::from_array(([1, ids.len()], ids)).map_err(fault)?,
            "speed" => Tensor::from_array(([1], vec![delivery.pace])).map_err(fault)?,
        ];
        let outputs = self.session.run(inputs).map_err(fault)?;
        let lengths = outputs[1].try_extract_tensor::<f32>().map_err(fault)?.1;
        let mut now = sound.len() as f32 / SYNTHESIS_RATE as f32 + lengths[0] * FRAME_SECONDS;
        for frames in lengths[1..].iter().take(signs.len()) {
            let start = now;
            now += frames * FRAME_SECONDS;
            slots.push([start, now]);
        }
        sound.extend(outputs[0].try_extract_tensor::<f32>().map_err(fault)?.1);
        Ok(())
    }
}

/// Those of a `pronounce` line's signs that the synthesiser would skip.
pub fn unreadable_signs(phonemes: &str) -> String {
    in_model_signs(phonemes)
        .chars()
        .filter(|sign| !ALPHABET.contains(*sign))
        .collect()
}

/// Divides a line that is too long for the model, after punctuation if it can, and otherwise between words.
fn breaths(mut signs: &[Sign]) -> Vec<&[Sign]> {
    let mut breaths = Vec::new();
    while signs.len() > MOST_PHONEMES {
        let room = &signs[..MOST_PHONEMES];
        let pause = room.iter().rposition(|(sign, _)| ".!?;:,".contains(*sign));
        let gap = pause.or_else(|| room.iter().rposition(|(sign, _)| *sign == ' '));
        let (breath, rest) = signs.split_at(gap.map_or(MOST_PHONEMES, |gap| gap + 1));
        breaths.push(breath);
        signs = rest;
    }
    breaths.push(signs);
    breaths
}

/// A word that is only punctuation takes no time, at the end of the word before.
fn word_spans(signs: &[Sign], slots: &[[f32; 2]], words: usize) -> Vec<[f32; 2]> {
    let mut spans = Vec::new();
    let mut end = 0.0;
    for word in 0..words {
        let mut own = signs
            .iter()
            .zip(slots)
            .filter(|((_, owner), _)| *owner == Some(word))
            .map(|(_, slot)| slot);
        let start = match own.next() {
            Some(first) => {
                end = own.next_back().unwrap_or(first)[1].max(first[0] + SHORTEST_WORD_SECONDS);
                first[0]
            }
            None => end,
        };
        spans.push([start, end]);
    }
    spans
}

fn phoneme_starts(signs: &[Sign], slots: &[[f32; 2]], total: f32) -> Vec<(char, f32)> {
    let mut phonemes = Vec::new();
    let mut stressed_from = None;
    for ((sign, owner), [start, _]) in signs.iter().zip(slots) {
        match (sign, owner) {
            // A stress mark's time is the start of its vowel.
            ('ˈ' | 'ˌ', _) => stressed_from = Some(*start),
            (' ', _) => {}
            (_, Some(_)) => phonemes.push((*sign, stressed_from.take().unwrap_or(*start))),
            (_, None) => phonemes.push(('_', (start + LEAD_SECONDS).min(total))),
        }
    }
    phonemes
}

/// Trims the silence at both ends and evens the loudness. Also returns the seconds taken off the start.
pub(crate) fn master(sound: &[f32], force: f32) -> Option<(f32, Vec<f32>)> {
    let margin = SYNTHESIS_RATE as usize / 100;
    let is_loud = |sample: &f32| sample.abs() > SILENCE;
    let start = sound.iter().position(is_loud)?.saturating_sub(margin);
    let kept = &sound[start..(sound.iter().rposition(is_loud)? + margin * 3).min(sound.len())];
    let (energy, count) = kept
        .iter()
        .filter(|sample| is_loud(sample))
        .fold((0.0, 0.0), |(energy, count), sample| {
            (energy + sample * sample, count + 1.0)
        });
    let peak = kept
        .iter()
        .fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
    let gain = (WANTED_RMS * force / (energy / count).sqrt()).min(0.95 / peak);
    let faded = kept.iter().enumerate().map(|(at, sample)| {
        sample * gain * (at.min(kept.len() - at) as f32 / margin as f32).min(1.0)
    });
    Some((start as f32 / SYNTHESIS_RATE as f32, faded.collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_too_long_for_the_model_is_divided_after_a_sentence() {
        let sentence = "wˈʌn ".repeat(60) + "tˈu.";
        let signs: Vec<Sign> = sentence
            .repeat(3)
            .chars()
            .map(|sign| (sign, None))
            .collect();
        let breaths = breaths(&signs);
        assert_eq!(breaths.concat(), signs);
        assert!(
            breaths
                .iter()
                .all(|breath| breath.len() <= MOST_PHONEMES && breath.ends_with(&[('.', None)]))
        );
    }
}
