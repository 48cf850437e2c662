//! Speaks a line with Kokoro, and says when each word and phoneme sounds.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use nightcap_drama::did_you_mean;
use ort::session::Session;
use ort::value::Tensor;

use crate::onnx::{self, fault};
use crate::pronouncing::Pronouncer;

pub const SYNTHESIS_RATE: u32 = 24_000;
/// The English voices of Kokoro 1.0.
pub const VOICE_NAMES: &str = "af_alloy af_aoede af_bella af_heart af_jessica af_kore af_nicole af_nova af_river \
    af_sarah af_sky am_adam am_echo am_eric am_fenrir am_liam am_michael am_onyx am_puck am_santa bf_alice \
    bf_emma bf_isabella bf_lily bm_daniel bm_fable bm_george bm_lewis";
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
    pub fn open(runtime: &Path, model: &Path, tokenizer: &Path, voices: &Path) -> Result<Synthesiser> {
        let read =
            |path: &Path| std::fs::read(path).with_context(|| format!("cannot read {}", path.display()));
        let mut bytes = read(model)?;
        // Protocol buffers merge when joined, so this adds one more output to the model's graph.
        let length = LENGTHS.len() as u8;
        bytes.extend([0x3a, length + 4, 0x62, length + 2, 0x0a, length].into_iter().chain(LENGTHS.bytes()));
        let mut tokenizer: serde_json::Value = serde_json::from_slice(&read(tokenizer)?)?;
        let vocabulary = serde_json::from_value(tokenizer["model"]["vocab"].take())?;
        Ok(Synthesiser { session: onnx::open(runtime, &bytes)?, vocabulary, voices: voices.into() })
    }

    /// A voice has a style for each length of line.
    fn style(&self, voice: &str, phonemes: usize) -> Result<Vec<f32>> {
        let bytes = std::fs::read(self.voices.join(format!("{voice}.bin"))).map_err(|_| {
            let files = std::fs::read_dir(&self.voices).into_iter().flatten().flatten();
            let mut names: Vec<String> =
                files.filter_map(|file| Some(file.path().file_stem()?.to_str()?.to_owned())).collect();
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

    pub fn speak(&mut self, pronouncer: &Pronouncer, delivery: &Delivery) -> Result<Spoken> {
        let mut signs = pronouncer.signs(delivery)?;
        signs.retain(|(sign, _)| self.vocabulary.contains_key(sign));
        ensure!(
            (1..=MOST_PHONEMES).contains(&signs.len()),
            "it has {} phonemes, and must have 1 to {MOST_PHONEMES}",
            signs.len()
        );
        let ids: Vec<i64> =
            [0].into_iter().chain(signs.iter().map(|(sign, _)| self.vocabulary[sign])).chain([0]).collect();
        let inputs = ort::inputs![
            "style" => Tensor::from_array(([1, STYLE_WIDTH], self.style(delivery.voice, signs.len())?)).map_err(fault)?,
            "input_ids" => Tensor::from_array(([1, ids.len()], ids)).map_err(fault)?,
            "speed" => Tensor::from_array(([1], vec![delivery.pace])).map_err(fault)?,
        ];
        let outputs = self.session.run(inputs).map_err(fault)?;
        let (sound, lengths) = (
            outputs[0].try_extract_tensor::<f32>().map_err(fault)?.1,
            outputs[1].try_extract_tensor::<f32>().map_err(fault)?.1,
        );
        let (skipped, samples) =
            master(sound, delivery.force).context("the synthesiser gave only silence")?;
        let total = samples.len() as f32 / SYNTHESIS_RATE as f32;
        let mut now = lengths[0] * FRAME_SECONDS - LEAD_SECONDS - skipped;
        let (mut words, mut phonemes) = (vec![None::<[f32; 2]>; delivery.words.len()], Vec::new());
        let mut stressed_from = None;
        for ((sign, owner), frames) in signs.iter().zip(&lengths[1..]) {
            let start = now.clamp(0.0, total);
            now += frames * FRAME_SECONDS;
            if let Some(word) = owner.map(|owner| &mut words[owner]) {
                *word = Some([word.map_or(start, |[first, _]| first), now.clamp(0.0, total)]);
            }
            match (sign, owner) {
                // A stress mark's time is the start of its vowel.
                ('ˈ' | 'ˌ', _) => stressed_from = Some(start),
                (' ', _) => {}
                (_, Some(_)) => phonemes.push((*sign, stressed_from.take().unwrap_or(start))),
                (_, None) => phonemes.push(('_', (start + LEAD_SECONDS).min(total))),
            }
        }
        let mut end = 0.0;
        let words =
            words.into_iter().map(|word| word.inspect(|word| end = word[1]).unwrap_or([end; 2])).collect();
        Ok(Spoken { samples, words, phonemes })
    }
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
        .fold((0.0, 0.0), |(energy, count), sample| (energy + sample * sample, count + 1.0));
    let peak = kept.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
    let gain = (WANTED_RMS * force / (energy / count).sqrt()).min(0.95 / peak);
    let faded = kept
        .iter()
        .enumerate()
        .map(|(at, sample)| sample * gain * (at.min(kept.len() - at) as f32 / margin as f32).min(1.0));
    Some((start as f32 / SYNTHESIS_RATE as f32, faded.collect()))
}
