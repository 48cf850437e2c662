//! Changes the sample rate of a mono stream that arrives in pieces of any length.

use anyhow::Result;
use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Async, FixedAsync, Resampler as _, SincInterpolationParameters};

pub struct Resampler {
    /// `None` when the two rates are the same.
    inner: Option<Async<f32>>,
    waiting: Vec<f32>,
    scratch: Vec<f32>,
}

impl Resampler {
    pub fn new(from: u32, to: u32) -> Result<Resampler> {
        // A sinc filter takes any pair of rates with the same short delay, which an FFT does not.
        let (ratio, chunk) = (
            f64::from(to) / f64::from(from),
            (from as usize / 200).max(1),
        );
        let parameters = SincInterpolationParameters {
            sinc_len: 96,
            ..SincInterpolationParameters::default()
        };
        let inner = (from != to)
            .then(|| Async::new_sinc(ratio, 1.0, &parameters, chunk, 1, FixedAsync::Input))
            .transpose()?;
        let scratch = vec![0.0; inner.as_ref().map_or(0, |inner| inner.output_frames_max())];
        Ok(Resampler {
            inner,
            waiting: Vec::new(),
            scratch,
        })
    }

    /// Adds to `output` all that can be made so far.
    pub fn process(&mut self, input: &[f32], output: &mut Vec<f32>) -> Result<()> {
        let Some(inner) = &mut self.inner else {
            output.extend_from_slice(input);
            return Ok(());
        };
        self.waiting.extend_from_slice(input);
        let mut used = 0;
        while let Some(chunk) = self.waiting.get(used..used + inner.input_frames_next()) {
            let room = self.scratch.len();
            let (source, mut sink) = (
                InterleavedSlice::new(chunk, 1, chunk.len())?,
                InterleavedSlice::new_mut(&mut self.scratch, 1, room)?,
            );
            let (read, written) = inner.process_into_buffer(&source, &mut sink, None)?;
            output.extend_from_slice(&self.scratch[..written]);
            used += read;
        }
        self.waiting.drain(..used);
        Ok(())
    }
}
