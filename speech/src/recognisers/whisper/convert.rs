//! Converts OpenAI's published Whisper weights to the 8-bit file that whisper.cpp reads.
//!
//! That file holds the model's sizes, the mel filters, the vocabulary, and then each tensor.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use half::f16;
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};

use crate::models::files::floats_of;

/// "ggml" in ASCII.
const MAGIC: usize = 0x6767_6d6c;
/// Version 2 of the quantised formats, in thousands, and the code of `q8_0`.
const EIGHT_BIT_FILE: usize = 2007;
const TEXT_TOKENS: usize = 50_257;
const MEL_BANDS: usize = 80;
const FREQUENCY_BINS: usize = 201;
const HERTZ_A_BIN: f64 = 40.0;
/// This many 8-bit values share a scale.
const QUANTISED_BLOCK: usize = 32;
/// The entries of `config.json` with which the file starts.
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

/// How a tensor's numbers are kept, with ggml's code for that.
#[derive(Clone, Copy)]
enum Storage {
    Single = 0,
    Half = 1,
    EightBit = 8,
}

/// Writes a model for [`Whisper`](super::Whisper), from the contents of the published
/// `model.safetensors`, `config.json` and `vocab.json`.
pub fn convert_whisper(
    weights: &[u8],
    config: &[u8],
    vocabulary: &[u8],
    out: &mut impl Write,
) -> Result<()> {
    write_header(config, out)?;
    write_mel_filters(out)?;
    write_vocabulary(vocabulary, out)?;
    let mut tensors = SafeTensors::deserialize(weights)?.tensors();
    // The output layer shares its weights with the tokens' embedding.
    tensors.retain(|(name, _)| !name.starts_with("proj_out"));
    tensors.sort_by(|(one, _), (other, _)| one.cmp(other));
    for (name, tensor) in &tensors {
        write_tensor(name, tensor, out)?;
    }
    Ok(())
}

fn write_numbers(numbers: &[usize], out: &mut impl Write) -> io::Result<()> {
    for number in numbers {
        out.write_all(&(*number as i32).to_le_bytes())?;
    }
    Ok(())
}

fn write_header(config: &[u8], out: &mut impl Write) -> Result<()> {
    let config: serde_json::Value = serde_json::from_slice(config)?;
    let mut header = vec![MAGIC];
    for name in SIZES {
        let size = config[name].as_u64().context("config.json lacks a size")?;
        header.push(size as usize);
    }
    header.extend([MEL_BANDS, EIGHT_BIT_FILE]);
    Ok(write_numbers(&header, out)?)
}

/// Slaney's mel filter bank: triangles of equal area.
fn write_mel_filters(out: &mut impl Write) -> io::Result<()> {
    write_numbers(&[MEL_BANDS, FREQUENCY_BINS], out)?;
    for band in 0..MEL_BANDS {
        let low = band_edge_hertz(band);
        let peak = band_edge_hertz(band + 1);
        let high = band_edge_hertz(band + 2);
        for bin in 0..FREQUENCY_BINS {
            let hertz = bin as f64 * HERTZ_A_BIN;
            let rising = (hertz - low) / (peak - low);
            let falling = (high - hertz) / (high - peak);
            let weight = rising.min(falling).max(0.0) * 2.0 / (high - low);
            out.write_all(&(weight as f32).to_le_bytes())?;
        }
    }
    Ok(())
}

/// The edges lie evenly on a scale that is linear up to 1 kHz and logarithmic from there to 8 kHz.
fn band_edge_hertz(edge: usize) -> f64 {
    const MELS_AT_1_KHZ: f64 = 15.0;
    let log_step = 6.4_f64.ln() / 27.0;
    let mels_at_8_khz = MELS_AT_1_KHZ + 8.0_f64.ln() / log_step;
    let mels = mels_at_8_khz * edge as f64 / (MEL_BANDS + 1) as f64;
    if mels < MELS_AT_1_KHZ {
        mels * 200.0 / 3.0
    } else {
        1000.0 * (log_step * (mels - MELS_AT_1_KHZ)).exp()
    }
}

/// GPT-2's vocabulary spells each unprintable byte as a character from U+0100 on.
fn write_vocabulary(json: &[u8], out: &mut impl Write) -> Result<()> {
    let is_printable = |byte: &u8| matches!(byte, 33..=126 | 161..=172 | 174..=255);
    let unprintable: Vec<u8> = (0..=255).filter(|byte| !is_printable(byte)).collect();
    let byte_of = |sign: char| match u8::try_from(sign) {
        Ok(byte) => Some(byte),
        Err(_) => unprintable.get(sign as usize - 0x100).copied(),
    };
    let by_text: BTreeMap<String, usize> = serde_json::from_slice(json)?;
    let by_id: BTreeMap<usize, String> = by_text
        .into_iter()
        .map(|(text, id)| (id, text))
        .filter(|(id, _)| *id < TEXT_TOKENS)
        .collect();
    write_numbers(&[by_id.len()], out)?;
    for text in by_id.values() {
        let bytes: Option<Vec<u8>> = text.chars().map(byte_of).collect();
        let bytes = bytes.context("vocab.json has an unknown character")?;
        write_numbers(&[bytes.len()], out)?;
        out.write_all(&bytes)?;
    }
    Ok(())
}

fn write_tensor(published_name: &str, tensor: &TensorView, out: &mut impl Write) -> Result<()> {
    ensure!(
        tensor.dtype() == Dtype::F32,
        "the tensor {published_name} is not of 32-bit floats"
    );
    let name = renamed(published_name);
    let mut shape = tensor.shape().to_vec();
    if name.contains("conv") && name.ends_with("bias") {
        shape.push(1);
    }
    // ggml lists the innermost dimension first.
    shape.reverse();
    let storage = match shape.len() {
        _ if name.contains("bias") || name.contains("positional") => Storage::Single,
        1 => Storage::Single,
        2 => Storage::EightBit,
        _ => Storage::Half,
    };
    write_numbers(&[shape.len(), name.len(), storage as usize], out)?;
    write_numbers(&shape, out)?;
    out.write_all(name.as_bytes())?;
    match storage {
        Storage::Single => out.write_all(tensor.data())?,
        Storage::Half => {
            for value in floats_of(tensor.data()) {
                out.write_all(&f16::from_f32(value).to_le_bytes())?;
            }
        }
        Storage::EightBit => {
            for block in floats_of(tensor.data()).chunks(QUANTISED_BLOCK) {
                out.write_all(&quantise(block))?;
            }
        }
    }
    Ok(())
}

fn renamed(published_name: &str) -> String {
    let mut name = published_name.to_owned();
    for (from, to) in RENAMES {
        name = name.replace(from, to);
    }
    name
}

/// A 16-bit scale, and a signed byte for each value.
fn quantise(block: &[f32]) -> Vec<u8> {
    let peak = block.iter().map(|value| value.abs()).fold(0.0, f32::max);
    let scale = peak / f32::from(i8::MAX);
    let mut bytes = f16::from_f32(scale).to_le_bytes().to_vec();
    for value in block {
        let steps = (value / scale.max(f32::MIN_POSITIVE)).round() as i8;
        bytes.push(steps as u8);
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tensor_gets_the_name_that_whisper_cpp_looks_for() {
        let name = renamed("model.decoder.layers.3.encoder_attn.k_proj.weight");
        assert_eq!(name, "decoder.blocks.3.cross_attn.key.weight");
    }

    #[test]
    fn the_largest_value_of_a_block_sets_its_scale() {
        let bytes = quantise(&[254.0, -100.0, 0.9]);
        let (scale, steps) = bytes.split_at(2);
        assert_eq!(scale, f16::from_f32(2.0).to_le_bytes());
        assert_eq!(steps, [127, -50_i8 as u8, 0]);
    }
}
