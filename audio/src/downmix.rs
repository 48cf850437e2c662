//! Mixes a file's channels to one, without letting them cancel.
//!
//! A balanced microphone in a stereo socket gives the same sound twice, once upside down.

use crate::devices::mono;

/// A channel is turned over if its correlation with the leading one is below this.
const OPPOSED: f64 = -0.5;

/// Remembers how the channels have gone together so far.
#[derive(Default)]
pub(crate) struct Downmix {
    /// For each pair of channels, the sum of the products of their samples.
    products: Vec<Vec<f64>>,
}

impl Downmix {
    /// Adds one sample to `output` for each frame.
    pub fn mix(&mut self, interleaved: &[f32], channels: usize, output: &mut Vec<f32>) {
        self.measure(interleaved, channels);
        let signs = self.signs();
        for frame in interleaved.chunks_exact(channels) {
            output.push(mono(
                frame.iter().zip(&signs).map(|(sample, sign)| sample * sign),
            ));
        }
    }

    fn measure(&mut self, interleaved: &[f32], channels: usize) {
        if self.products.len() != channels {
            self.products = vec![vec![0.0; channels]; channels];
        }
        let frames = interleaved.chunks_exact(channels);
        for frame in frames.filter(|frame| frame.iter().all(|sample| sample.is_finite())) {
            for (row, one) in self.products.iter_mut().zip(frame) {
                for (sum, other) in row.iter_mut().zip(frame) {
                    *sum += f64::from(*one) * f64::from(*other);
                }
            }
        }
    }

    fn signs(&self) -> Vec<f32> {
        let channels = 0..self.products.len();
        let energy = |channel: usize| self.products[channel][channel];
        let loudest = channels.clone().map(energy).fold(0.0, f64::max);
        // The first loud channel leads, so that two of nearly the same level do not take turns.
        let leader = channels
            .clone()
            .find(|channel| energy(*channel) >= loudest / 4.0)
            .unwrap_or(0);
        let is_opposed = |channel| {
            self.products[leader][channel] < OPPOSED * (energy(leader) * energy(channel)).sqrt()
        };
        channels
            .map(|channel| if is_opposed(channel) { -1.0 } else { 1.0 })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mixed_peak(gains: &[f32]) -> f32 {
        let wave = (0..1000).map(|at| (at as f32 * 0.1).sin() * 0.6);
        let interleaved: Vec<f32> = wave
            .flat_map(|sample| gains.iter().map(move |gain| sample * gain))
            .collect();
        let mut output = Vec::new();
        Downmix::default().mix(&interleaved, gains.len(), &mut output);
        output.into_iter().fold(0.0, f32::max)
    }

    #[test]
    fn opposed_channels_add_up_as_like_ones_do() {
        assert_eq!(mixed_peak(&[1.0, -1.0]), mixed_peak(&[1.0, 1.0]));
        assert_eq!(mixed_peak(&[0.0, 1.0, -0.8]), mixed_peak(&[0.0, 1.0, 0.8]));
        assert!(mixed_peak(&[1.0, -1.0]) > 0.59);
    }
}
