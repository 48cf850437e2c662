//! Prepares a microphone's signal for recognition: one rate, no echo of our own sound, less noise.

use anyhow::{Result, anyhow};
use sonora::config::{EchoCanceller, HighPassFilter, NoiseSuppression, NoiseSuppressionLevel};
use sonora::{AudioProcessing, Config, StreamConfig};

use crate::double_talk::DoubleTalk;
use crate::resample::Resampler;

/// The rate of the cleaned signal.
pub const SPEECH_RATE: u32 = 16_000;
/// The canceller works on 10 ms at a time.
const BLOCK: usize = 160;
const CANCELLER_DELAY: usize = 128;

struct Stream {
    resampler: Resampler,
    waiting: Vec<f32>,
}

impl Stream {
    fn new(rate: u32) -> Result<Stream> {
        Ok(Stream {
            resampler: Resampler::new(rate, SPEECH_RATE)?,
            waiting: Vec::new(),
        })
    }

    fn blocks(
        &mut self,
        input: &[f32],
        mut each: impl FnMut(&[f32]) -> Result<(), sonora::Error>,
    ) -> Result<()> {
        self.resampler.process(input, &mut self.waiting)?;
        let whole = self.waiting.len() / BLOCK * BLOCK;
        self.waiting[..whole]
            .chunks(BLOCK)
            .try_for_each(&mut each)
            .map_err(|error| anyhow!("the echo canceller failed: {error}"))?;
        self.waiting.drain(..whole);
        Ok(())
    }
}

fn processing(config: Config) -> AudioProcessing {
    let format = StreamConfig::new(SPEECH_RATE, 1);
    AudioProcessing::builder()
        .config(config)
        .capture_config(format)
        .render_config(format)
        .build()
}

struct Canceller {
    processing: AudioProcessing,
    played: Stream,
    double_talk: DoubleTalk,
    /// The share of the microphone's own signal in the output, which moves smoothly.
    bypass: f32,
    /// The end of the last block. The canceller's output is this much late, and the bypass must be too.
    tail: [f32; CANCELLER_DELAY],
}

impl Canceller {
    fn cancel(&mut self, block: &[f32]) -> Result<[f32; BLOCK], sonora::Error> {
        let mut output = [0.0; BLOCK];
        self.processing
            .process_capture_f32(&[block], &mut [&mut output])?;
        let change = if self.double_talk.visitor_dominates(block) {
            2.0
        } else {
            -1.0
        } / BLOCK as f32;
        for (sample, raw) in output.iter_mut().zip(self.tail.iter().chain(block)) {
            self.bypass = (self.bypass + change).clamp(0.0, 1.0);
            *sample += (raw - *sample) * self.bypass;
        }
        self.tail.copy_from_slice(&block[BLOCK - CANCELLER_DELAY..]);
        Ok(output)
    }
}

pub struct Cleaner {
    captured: Stream,
    canceller: Option<Canceller>,
    denoiser: AudioProcessing,
}

impl Cleaner {
    /// Without a `played_rate` there is no sound of ours to cancel.
    pub fn new(captured_rate: u32, played_rate: Option<u32>) -> Result<Cleaner> {
        let canceller = played_rate
            .map(Stream::new)
            .transpose()?
            .map(|played| Canceller {
                processing: processing(Config {
                    echo_canceller: Some(EchoCanceller::default()),
                    ..Config::default()
                }),
                played,
                double_talk: DoubleTalk::default(),
                bypass: 0.0,
                tail: [0.0; CANCELLER_DELAY],
            });
        let denoiser = processing(Config {
            high_pass_filter: Some(HighPassFilter::default()),
            // The recognisers cope with noise better than with what strong suppression leaves of speech.
            noise_suppression: Some(NoiseSuppression {
                level: NoiseSuppressionLevel::Low,
                ..NoiseSuppression::default()
            }),
            ..Config::default()
        });
        Ok(Cleaner {
            captured: Stream::new(captured_rate)?,
            canceller,
            denoiser,
        })
    }

    /// Takes note of what the loudspeakers were given, before its echo is cleaned.
    pub fn played(&mut self, samples: &[f32]) -> Result<()> {
        let Some(Canceller {
            processing,
            played,
            double_talk,
            ..
        }) = &mut self.canceller
        else {
            return Ok(());
        };
        played.blocks(samples, |block| {
            double_talk.played(block);
            processing.process_render_f32(&[block], &mut [&mut [0.0; BLOCK]])
        })
    }

    pub fn clean(&mut self, samples: &[f32], output: &mut Vec<f32>) -> Result<()> {
        self.captured.blocks(samples, |block| {
            let (cancelled, mut cleaned) = (
                self.canceller
                    .as_mut()
                    .map(|canceller| canceller.cancel(block))
                    .transpose()?,
                [0.0; BLOCK],
            );
            self.denoiser.process_capture_f32(
                &[cancelled.as_ref().map_or(block, |block| block)],
                &mut [&mut cleaned],
            )?;
            output.extend(cleaned);
            Ok(())
        })
    }
}
