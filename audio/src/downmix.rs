//! Mixes channels to one, without letting them cancel.
//!
//! A balanced microphone in a stereo socket gives the same sound twice, once upside down.

/// A channel is turned over if its correlation with the leading one is below this.
const OPPOSED_CORRELATION: f64 = -0.5;
/// A channel may lead if it has this share of the loudest one's energy.
const LEADING_ENERGY_SHARE: f64 = 0.25;

/// The mean of one frame's channels. What is not a number becomes silence.
pub(crate) fn mono(frame: impl ExactSizeIterator<Item = f32>) -> f32 {
    let channels = frame.len() as f32;
    let mean = frame.sum::<f32>() / channels;
    if mean.is_finite() {
        mean.clamp(-1.0, 1.0)
    } else {
        0.0
    }
}

/// Mixes a file down a piece at a time, and remembers how its channels have gone together so far.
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
            let upright = frame.iter().zip(&signs).map(|(sample, sign)| sample * sign);
            output.push(mono(upright));
        }
    }

    fn measure(&mut self, interleaved: &[f32], channels: usize) {
        if self.products.len() != channels {
            self.products = vec![vec![0.0; channels]; channels];
        }
        for frame in interleaved.chunks_exact(channels) {
            if !frame.iter().all(|sample| sample.is_finite()) {
                continue;
            }
            for (row, one) in self.products.iter_mut().zip(frame) {
                for (sum, other) in row.iter_mut().zip(frame) {
                    *sum += f64::from(*one) * f64::from(*other);
                }
            }
        }
    }

    /// For each channel, -1 if it must be turned over, and otherwise 1.
    fn signs(&self) -> Vec<f32> {
        let leader = self.leading_channel();
        let sign = |channel: usize| {
            let if_identical = (self.energy(leader) * self.energy(channel)).sqrt();
            let is_opposed = self.products[leader][channel] < OPPOSED_CORRELATION * if_identical;
            if is_opposed { -1.0 } else { 1.0 }
        };
        (0..self.products.len()).map(sign).collect()
    }

    /// The first loud channel, so that two of nearly the same level do not take turns.
    fn leading_channel(&self) -> usize {
        let mut energies = (0..self.products.len()).map(|channel| self.energy(channel));
        let loudest = energies.clone().fold(0.0, f64::max);
        let first_loud = energies.position(|energy| energy >= loudest * LEADING_ENERGY_SHARE);
        first_loud.unwrap_or(0)
    }

    fn energy(&self, channel: usize) -> f64 {
        self.products[channel][channel]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mixed_peak(gains: &[f32]) -> f32 {
        let wave = (0..1000).map(|index| (index as f32 * 0.1).sin() * 0.6);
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

    #[test]
    fn an_impossible_frame_is_made_harmless() {
        assert_eq!(mono([f32::NAN, 0.5].into_iter()), 0.0);
        assert_eq!(mono([3.0, 5.0].into_iter()), 1.0);
    }
}
