//! Times an actor's recording of a line, by warping the synthesiser's own reading onto it.

use std::f32::consts::TAU;

use anyhow::{Context, Result, ensure};

use super::mastering::master;
use super::spoken::{
    SHORTEST_WORD_SECONDS, SYNTHESIS_RATE, Spoken, TimeSpan, TimedPhoneme, seconds_of,
};

/// The two readings are compared in frames of 10 ms.
const FRAME_SAMPLES: usize = SYNTHESIS_RATE as usize / 100;
/// Each frame is described by its level in this many bands, of which each is higher than the last
/// by the same ratio.
const BANDS: usize = 14;
const LOWEST_BAND_HERTZ: f32 = 180.0;
const BAND_RATIO: f32 = 1.32;
/// Half a band's width, as a share of its frequency.
const BAND_HALF_WIDTH: f32 = 0.16;
/// Keeps the logarithm of silence finite.
const LEAST_ENERGY: f32 = 1e-4;
const MOST_SAMPLES: usize = 60 * SYNTHESIS_RATE as usize;
/// An actor is no more than this many times slower than the synthesiser, or faster.
const MOST_STRETCH: usize = 4;

type Spectrum = [f32; BANDS];

impl Spoken {
    /// The same words and phonemes, timed to an actor's samples at the synthesiser's rate.
    pub fn performed_by(&self, actor: &[f32], force: f32) -> Result<Spoken> {
        let samples = master(actor, force).context("it is silent")?.samples;
        let is_too_long = samples.len() > MOST_SAMPLES.min(self.samples.len() * MOST_STRETCH);
        let is_too_short = samples.len() * MOST_STRETCH < self.samples.len();
        ensure!(
            !is_too_long && !is_too_short,
            "it lasts {:.1} s, which is too far from the line's length; keep one take in the file",
            seconds_of(samples.len())
        );
        let warp = Warp::between(&spectra(&self.samples), &spectra(&samples));
        let warp_phoneme = |phoneme: &TimedPhoneme| TimedPhoneme {
            sign: phoneme.sign,
            start: warp.time(phoneme.start),
        };
        Ok(Spoken {
            words: self.words.iter().map(|word| warp.word(*word)).collect(),
            phonemes: self.phonemes.iter().map(warp_phoneme).collect(),
            samples,
        })
    }
}

/// The level in each band for each frame. Each band's mean is taken off, so that two voices
/// compare.
fn spectra(samples: &[f32]) -> Vec<Spectrum> {
    let mut spectra = vec![[0.0; BANDS]; samples.len().div_ceil(FRAME_SAMPLES)];
    for band in 0..BANDS {
        let mut filter = BandFilter::new(band);
        for (spectrum, frame) in spectra.iter_mut().zip(samples.chunks(FRAME_SAMPLES)) {
            let passed = frame.iter().map(|sample| filter.next(*sample));
            let energy: f32 = passed.map(|sample| sample * sample).sum();
            spectrum[band] = (energy + LEAST_ENERGY).ln();
        }
        let total: f32 = spectra.iter().map(|spectrum| spectrum[band]).sum();
        let mean = total / spectra.len() as f32;
        for spectrum in &mut spectra {
            spectrum[band] -= mean;
        }
    }
    spectra
}

/// A two-pole resonator, which passes one band.
struct BandFilter {
    /// The poles' distance from the origin, and the cosine of their angle.
    radius: f32,
    cosine: f32,
    last: f32,
    before_last: f32,
}

impl BandFilter {
    fn new(band: usize) -> BandFilter {
        let radians_a_second = TAU * LOWEST_BAND_HERTZ * BAND_RATIO.powi(band as i32);
        let radians_a_sample = radians_a_second / SYNTHESIS_RATE as f32;
        BandFilter {
            radius: 1.0 - radians_a_sample * BAND_HALF_WIDTH,
            cosine: radians_a_sample.cos(),
            last: 0.0,
            before_last: 0.0,
        }
    }

    fn next(&mut self, sample: f32) -> f32 {
        let radius = self.radius;
        let next =
            sample + 2.0 * radius * self.cosine * self.last - radius * radius * self.before_last;
        let passed = (next - self.before_last) * (1.0 - radius);
        self.before_last = self.last;
        self.last = next;
        passed
    }
}

/// Maps the times of one reading to those of another.
struct Warp {
    /// For each frame of the one, the first frame of the other that is paired with it.
    paired_frames: Vec<usize>,
}

impl Warp {
    /// Dynamic time warping: pairs the frames, in order, so that the sum of their distances is
    /// least.
    fn between(from: &[Spectrum], to: &[Spectrum]) -> Warp {
        // A table of the least cost up to each pair of frames, with a row and a column before them.
        let width = to.len() + 1;
        let mut costs = vec![f32::INFINITY; (from.len() + 1) * width];
        costs[0] = 0.0;
        let cells_before = |cell: usize| [cell - width - 1, cell - width, cell - 1].into_iter();
        for (row, one) in from.iter().enumerate() {
            for (column, other) in to.iter().enumerate() {
                let cell = (row + 1) * width + column + 1;
                let costs_before = cells_before(cell).map(|before| costs[before]);
                let least_before = costs_before.fold(f32::INFINITY, f32::min);
                costs[cell] = distance(one, other) + least_before;
            }
        }

        let mut paired_frames = vec![0; from.len()];
        let mut cell = costs.len() - 1;
        while cell > 0 {
            paired_frames[cell / width - 1] = cell % width - 1;
            let cheapest =
                cells_before(cell).min_by(|one, other| costs[*one].total_cmp(&costs[*other]));
            cell = cheapest.unwrap_or(0);
        }
        Warp { paired_frames }
    }

    fn time(&self, seconds: f32) -> f32 {
        let frame_seconds = seconds_of(FRAME_SAMPLES);
        let last_frame = self.paired_frames.len() - 1;
        let frame = last_frame.min((seconds / frame_seconds) as usize);
        self.paired_frames[frame] as f32 * frame_seconds
    }

    /// A word that sounded still has a length.
    fn word(&self, word: TimeSpan) -> TimeSpan {
        let least_seconds = if word.end > word.start {
            SHORTEST_WORD_SECONDS
        } else {
            0.0
        };
        let start = self.time(word.start);
        let end = self.time(word.end).max(start + least_seconds);
        TimeSpan { start, end }
    }
}

fn distance(one: &Spectrum, other: &Spectrum) -> f32 {
    let differences = one.iter().zip(other).map(|(one, other)| one - other);
    let squared: f32 = differences.map(|difference| difference.powi(2)).sum();
    squared.sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tone(hertz: f32, seconds: f32) -> Vec<f32> {
        let length = (seconds * SYNTHESIS_RATE as f32) as usize;
        let sample = |index| 0.2 * (TAU * hertz * seconds_of(index)).sin();
        (0..length).map(sample).collect()
    }

    fn three_even_sounds() -> Spoken {
        let phoneme = |sign, start| TimedPhoneme { sign, start };
        Spoken {
            samples: [tone(300.0, 0.3), tone(2000.0, 0.3), tone(800.0, 0.3)].concat(),
            words: vec![TimeSpan {
                start: 0.3,
                end: 0.6,
            }],
            phonemes: vec![phoneme('a', 0.0), phoneme('i', 0.3), phoneme('u', 0.6)],
        }
    }

    #[test]
    fn sounds_are_found_where_an_actor_has_put_them() {
        let actor = [tone(330.0, 0.7), tone(2200.0, 0.15), tone(850.0, 0.4)].concat();
        let acted = three_even_sounds().performed_by(&actor, 1.0).unwrap();
        let phonemes = acted.phonemes;
        assert!((phonemes[1].start - 0.7).abs() < 0.04, "{phonemes:?}");
        assert!((phonemes[2].start - 0.85).abs() < 0.04, "{phonemes:?}");
    }

    #[test]
    fn silence_and_several_takes_are_refused() {
        let read = three_even_sounds();
        assert!(read.performed_by(&[0.0; 9000], 1.0).is_err());
        assert!(read.performed_by(&read.samples.repeat(5), 1.0).is_err());
    }
}
