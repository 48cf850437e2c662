//! Converts OpenAI's published Whisper weights to the 8-bit file that whisper.cpp reads.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::{Context, Result, ensure};
use half::f16;
use safetensors::{Dtype, SafeTensors};

const MAGIC: i32 = 0x6767_6d6c;
const EIGHT_BIT_FILE: i32 = 2007;
const TEXT_TOKENS: usize = 50_257;
const MEL_BANDS: usize = 80;
const FREQUENCY_BINS: usize = 201;
const HERTZ_A_BIN: f64 = 40.0;
const BLOCK: usize = 32;
const SIZES: [&str; 9] = [
    "vocab_size",
    "max_source_positions",
    "d_model",
    "encoder_attention_heads",
    "encoder_layers",
    "max_target_positions",
    "d_model",
    "decoder_attention_heads",
    "decoder_layers",
];
/// From the published names of tensors to whisper.cpp's, applied in this order.
const RENAMES: [(&str, &str); 17] = [
    ("model.", ""),
    ("layers.", "blocks."),
    ("self_attn_layer_norm", "attn_ln"),
    ("encoder_attn_layer_norm", "cross_attn_ln"),
    ("final_layer_norm", "mlp_ln"),
    ("self_attn", "attn"),
    ("encoder_attn", "cross_attn"),
    ("q_proj", "query"),
    ("k_proj", "key"),
    ("v_proj", "value"),
    ("out_proj", "out"),
    ("fc1", "mlp.0"),
    ("fc2", "mlp.2"),
    ("embed_positions.weight", "positional_embedding"),
    ("embed_tokens", "token_embedding"),
    ("encoder.layer_norm", "encoder.ln_post"),
    ("decoder.layer_norm", "decoder.ln"),
];

#[derive(Clone, Copy)]
enum Storage {
    Single = 0,
    Half = 1,
    EightBit = 8,
}

fn write_numbers(
    out: &mut impl Write,
    numbers: impl IntoIterator<Item = usize>,
) -> std::io::Result<()> {
    numbers
        .into_iter()
        .try_for_each(|number| out.write_all(&(number as i32).to_le_bytes()))
}

/// Takes the contents of `model.safetensors`, `config.json` and `vocab.json`.
pub fn convert_whisper(
    weights: &[u8],
    config: &[u8],
    vocabulary: &[u8],
    out: &mut impl Write,
) -> Result<()> {
    let config: serde_json::Value = serde_json::from_slice(config)?;
    let sizes: Option<Vec<usize>> = SIZES
        .iter()
        .map(|name| Some(config[name].as_u64()? as usize))
        .collect();
    write_numbers(
        out,
        [MAGIC as usize]
            .into_iter()
            .chain(sizes.context("config.json lacks a size")?),
    )?;
    write_numbers(
        out,
        [
            MEL_BANDS,
            EIGHT_BIT_FILE as usize,
            MEL_BANDS,
            FREQUENCY_BINS,
        ],
    )?;
    mel_filters().try_for_each(|weight| out.write_all(&weight.to_le_bytes()))?;
    write_vocabulary(vocabulary, out)?;
    let mut tensors = SafeTensors::deserialize(weights)?.tensors();
    tensors.sort_by(|a, b| a.0.cmp(&b.0));
    for (name, tensor) in tensors
        .iter()
        .filter(|(name, _)| !name.starts_with("proj_out"))
    {
        ensure!(
            tensor.dtype() == Dtype::F32,
            "the tensor {name} is not of 32-bit floats"
        );
        let name = RENAMES
            .iter()
            .fold(name.clone(), |name, (from, to)| name.replace(from, to));
        let mut shape = tensor.shape().to_vec();
        if name.contains("conv") && name.ends_with("bias") {
            shape.push(1);
        }
        let storage = match shape.len() {
            _ if name.contains("bias") || name.contains("positional") => Storage::Single,
            1 => Storage::Single,
            2 => Storage::EightBit,
            _ => Storage::Half,
        };
        write_numbers(
            out,
            [shape.len(), name.len(), storage as usize]
                .into_iter()
                .chain(shape.into_iter().rev()),
        )?;
        out.write_all(name.as_bytes())?;
        let values: Vec<f32> = tensor
            .data()
            .as_chunks::<4>()
            .0
            .iter()
            .map(|bytes| f32::from_le_bytes(*bytes))
            .collect();
        match storage {
            Storage::Single => out.write_all(tensor.data())?,
            Storage::Half => values
                .iter()
                .try_for_each(|value| out.write_all(&f16::from_f32(*value).to_le_bytes()))?,
            Storage::EightBit => values
                .chunks(BLOCK)
                .try_for_each(|block| out.write_all(&quantise(block)))?,
        }
    }
    Ok(())
}

/// A scale, and a signed byte for each value.
fn quantise(block: &[f32]) -> Vec<u8> {
    let scale = block
        .iter()
        .fold(0.0_f32, |most, value| most.max(value.abs()))
        / 127.0;
    let steps = block
        .iter()
        .map(|value| (value / scale.max(f32::MIN_POSITIVE)).round() as i8 as u8);
    f16::from_f32(scale)
        .to_le_bytes()
        .into_iter()
        .chain(steps)
        .collect()
}

/// Slaney's mel filter bank, which is linear up to 1 kHz and logarithmic above.
fn mel_filters() -> impl Iterator<Item = f32> {
    let log_step = 6.4_f64.ln() / 27.0;
    let top = 15.0 + 8.0_f64.ln() / log_step;
    let hertz = move |edge: usize| match top * edge as f64 / (MEL_BANDS + 1) as f64 {
        mel if mel < 15.0 => mel * 200.0 / 3.0,
        mel => 1000.0 * (log_step * (mel - 15.0)).exp(),
    };
    (0..MEL_BANDS * FREQUENCY_BINS).map(move |index| {
        let (band, at) = (
            index / FREQUENCY_BINS,
            (index % FREQUENCY_BINS) as f64 * HERTZ_A_BIN,
        );
        let [low, peak, high] = [band, band + 1, band + 2].map(hertz);
        (((at - low) / (peak - low))
            .min((high - at) / (high - peak))
            .max(0.0)
            * 2.0
            / (high - low)) as f32
    })
}

/// GPT-2's vocabulary spells each unprintable byte as a character from U+0100 on.
fn write_vocabulary(json: &[u8], out: &mut impl Write) -> Result<()> {
    let unprintable: Vec<u8> = (0..=255)
        .filter(|byte| !matches!(byte, 33..=126 | 161..=172 | 174..=255))
        .collect();
    let byte_of = |c: char| {
        u8::try_from(c)
            .ok()
            .or_else(|| unprintable.get(c as usize - 256).copied())
    };
    let by_text: BTreeMap<String, usize> = serde_json::from_slice(json)?;
    let by_id: BTreeMap<usize, String> = by_text
        .into_iter()
        .map(|(text, id)| (id, text))
        .filter(|(id, _)| *id < TEXT_TOKENS)
        .collect();
    write_numbers(out, [by_id.len()])?;
    for text in by_id.values() {
        let bytes: Vec<u8> = text
            .chars()
            .map(byte_of)
            .collect::<Option<_>>()
            .context("vocab.json has an unknown character")?;
        write_numbers(out, [bytes.len()])?;
        out.write_all(&bytes)?;
    }
    Ok(())
}
