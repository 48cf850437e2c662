//! Times an actor's recording of a line, by warping the synthesiser's own reading onto it.

use std::f32::consts::TAU;

use anyhow::{Context, Result, ensure};

use crate::synthesis::{SHORTEST_WORD_SECONDS, SYNTHESIS_RATE, Spoken, master};

const HOP: usize = SYNTHESIS_RATE as usize / 100;
const BANDS: usize = 14;
const LONGEST_SECONDS: usize = 60;
/// An actor takes no more than this many times as long as the synthesiser, and no less than that share.
const MOST_STRETCH: usize = 4;

/// The level in each band every 10 ms, evened out so that two voices compare.
fn spectra(samples: &[f32]) -> Vec<[f32; BANDS]> {
    let mut frames = vec![[0.0; BANDS]; samples.len().div_ceil(HOP)];
    for band in 0..BANDS {
        let turn = TAU * 180.0 * 1.32_f32.powi(band as i32) / SYNTHESIS_RATE as f32;
        let (radius, mut past) = (1.0 - turn * 0.16, [0.0_f32; 2]);
        for (frame, hop) in frames.iter_mut().zip(samples.chunks(HOP)) {
            let energy: f32 = hop
                .iter()
                .map(|sample| {
                    let next =
                        sample + 2.0 * radius * turn.cos() * past[0] - radius * radius * past[1];
                    let passed = (next - past[1]) * (1.0 - radius);
                    past = [next, past[0]];
                    passed * passed
                })
                .sum();
            frame[band] = (energy + 1e-4).ln();
        }
        let mean = frames.iter().map(|frame| frame[band]).sum::<f32>() / frames.len() as f32;
        frames.iter_mut().for_each(|frame| frame[band] -= mean);
    }
    frames
}

/// For each frame of `from`, the first frame of `to` that dynamic time warping pairs with it.
fn warp(from: &[[f32; BANDS]], to: &[[f32; BANDS]]) -> Vec<usize> {
    let width = to.len() + 1;
    let mut costs = vec![f32::INFINITY; (from.len() + 1) * width];
    costs[0] = 0.0;
    let before = |at: usize| [at - width - 1, at - width, at - 1];
    for (row, one) in from.iter().enumerate() {
        for (column, other) in to.iter().enumerate() {
            let at = (row + 1) * width + column + 1;
            let distance = one
                .iter()
                .zip(other)
                .map(|(a, b)| (a - b).powi(2))
                .sum::<f32>()
                .sqrt();
            costs[at] = distance
                + before(at)
                    .into_iter()
                    .map(|at| costs[at])
                    .fold(f32::INFINITY, f32::min);
        }
    }
    let (mut pairs, mut at) = (vec![0; from.len()], costs.len() - 1);
    while at > 0 {
        pairs[at / width - 1] = at % width - 1;
        at = before(at)
            .into_iter()
            .min_by(|a, b| costs[*a].total_cmp(&costs[*b]))
            .unwrap_or(0);
    }
    pairs
}

impl Spoken {
    /// The same words and phonemes, timed to an actor's samples at the synthesiser's rate.
    pub fn performed_by(&self, actor: &[f32], force: f32) -> Result<Spoken> {
        let (_, samples) = master(actor, force).context("it is silent")?;
        ensure!(
            samples.len()
                <= (self.samples.len() * MOST_STRETCH)
                    .min(LONGEST_SECONDS * SYNTHESIS_RATE as usize)
                && samples.len() * MOST_STRETCH >= self.samples.len(),
            "it lasts {:.1} s, which is too far from the line's length; keep one take in the file",
            samples.len() as f32 / SYNTHESIS_RATE as f32
        );
        let pairs = warp(&spectra(&self.samples), &spectra(&samples));
        let hop = HOP as f32 / SYNTHESIS_RATE as f32;
        let moved =
            |seconds: f32| pairs[((seconds / hop) as usize).min(pairs.len() - 1)] as f32 * hop;
        let moved_word = |&[start, end]: &[f32; 2]| {
            let least = if end > start {
                SHORTEST_WORD_SECONDS
            } else {
                0.0
            };
            [moved(start), moved(end).max(moved(start) + least)]
        };
        Ok(Spoken {
            words: self.words.iter().map(moved_word).collect(),
            phonemes: self
                .phonemes
                .iter()
                .map(|(sign, start)| (*sign, moved(*start)))
                .collect(),
            samples,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tones(parts: &[(f32, f32)]) -> Vec<f32> {
        let rate = SYNTHESIS_RATE as f32;
        let tone = |&(hertz, seconds): &(f32, f32)| {
            (0..(seconds * rate) as usize)
                .map(move |at| 0.2 * (TAU * hertz * at as f32 / rate).sin())
        };
        parts.iter().flat_map(tone).collect()
    }

    #[test]
    fn sounds_are_found_where_an_actor_has_put_them() {
        let phonemes = vec![('a', 0.0), ('i', 0.3), ('u', 0.6)];
        let read = Spoken {
            samples: tones(&[(300.0, 0.3), (2000.0, 0.3), (800.0, 0.3)]),
            words: vec![[0.3, 0.6]],
            phonemes,
        };
        let acted = read
            .performed_by(&tones(&[(330.0, 0.7), (2200.0, 0.15), (850.0, 0.4)]), 1.0)
            .unwrap();
        assert!(
            (acted.phonemes[1].1 - 0.7).abs() < 0.04 && (acted.phonemes[2].1 - 0.85).abs() < 0.04,
            "{:?}",
            acted.phonemes
        );
        assert!(read.performed_by(&[0.0; 9000], 1.0).is_err());
    }
}
