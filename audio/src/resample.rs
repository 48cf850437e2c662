//! Changes the sample rate of a mono stream that arrives in pieces of any length.

use anyhow::Result;
use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Async, FixedAsync, Resampler as _, SincInterpolationParameters};

/// The filter takes 5 ms at a time.
const CHUNKS_A_SECOND: usize = 200;
const FILTER_TAPS: usize = 96;
const MONO: usize = 1;
/// The ratio of the rates may change by this factor, which is to say not at all.
const FIXED_RATIO: f64 = 1.0;

/// Converts one stream from one rate to another, and holds back what does not yet fill a chunk.
pub struct Resampler {
    /// `None` when the two rates are the same.
    filter: Option<Async<f32>>,
    waiting: Vec<f32>,
    scratch: Vec<f32>,
}

impl Resampler {
    /// Both rates are in samples a second.
    pub fn new(from: u32, to: u32) -> Result<Resampler> {
        let mut resampler = Resampler {
            filter: None,
            waiting: Vec::new(),
            scratch: Vec::new(),
        };
        if from != to {
            let filter = sinc_filter(from, to)?;
            resampler.scratch = vec![0.0; filter.output_frames_max()];
            resampler.filter = Some(filter);
        }
        Ok(resampler)
    }

    /// Adds to `output` all that can be made so far.
    pub fn process(&mut self, input: &[f32], output: &mut Vec<f32>) -> Result<()> {
        let Some(filter) = &mut self.filter else {
            output.extend_from_slice(input);
            return Ok(());
        };
        self.waiting.extend_from_slice(input);
        let mut used = 0;
        while let Some(chunk) = self.waiting.get(used..used + filter.input_frames_next()) {
            let room = self.scratch.len();
            let source = InterleavedSlice::new(chunk, MONO, chunk.len())?;
            let mut sink = InterleavedSlice::new_mut(&mut self.scratch, MONO, room)?;
            let (read, written) = filter.process_into_buffer(&source, &mut sink, None)?;
            output.extend_from_slice(&self.scratch[..written]);
            used += read;
        }
        self.waiting.drain(..used);
        Ok(())
    }
}

/// A sinc filter takes any pair of rates with the same short delay, which an FFT does not.
fn sinc_filter(from: u32, to: u32) -> Result<Async<f32>> {
    let ratio = f64::from(to) / f64::from(from);
    let chunk = (from as usize / CHUNKS_A_SECOND).max(1);
    let parameters = SincInterpolationParameters {
        sinc_len: FILTER_TAPS,
        ..SincInterpolationParameters::default()
    };
    let fixed = FixedAsync::Input;
    let filter = Async::new_sinc(ratio, FIXED_RATIO, &parameters, chunk, MONO, fixed)?;
    Ok(filter)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_pieces_of(length: usize) -> Vec<f32> {
        let input: Vec<f32> = (0..4800).map(|index| (index as f32 * 0.05).sin()).collect();
        let mut resampler = Resampler::new(48_000, 16_000).unwrap();
        let mut output = Vec::new();
        for piece in input.chunks(length) {
            resampler.process(piece, &mut output).unwrap();
        }
        output
    }

    #[test]
    fn the_result_does_not_depend_on_how_the_input_is_divided() {
        let at_once = in_pieces_of(4800);
        assert!((1550..=1600).contains(&at_once.len()));
        assert_eq!(in_pieces_of(7), at_once);
    }
}
