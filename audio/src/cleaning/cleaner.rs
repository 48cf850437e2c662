//! The steps of cleaning, in their order: resampling, echo cancelling, noise suppression.

use anyhow::Result;
use sonora::config::{HighPassFilter, NoiseSuppression, NoiseSuppressionLevel};
use sonora::{AudioProcessing, Config};

use super::blocks::{BLOCK_SAMPLES, BlockSplitter, block_processor};
use super::echo::EchoCanceller;

/// Turns what one microphone captures into sound that is fit to be recognised.
pub struct Cleaner {
    captured: BlockSplitter,
    echo_canceller: Option<EchoCanceller>,
    denoiser: AudioProcessing,
}

impl Cleaner {
    /// Takes the rates of the microphone and the loudspeakers. Without a `played_rate` there is no
    /// sound of ours to cancel.
    pub fn new(captured_rate: u32, played_rate: Option<u32>) -> Result<Cleaner> {
        Ok(Cleaner {
            echo_canceller: played_rate.map(EchoCanceller::new).transpose()?,
            captured: BlockSplitter::new(captured_rate)?,
            denoiser: denoiser(),
        })
    }

    /// Takes note of what the loudspeakers were given. Call it before the echo of that is cleaned.
    pub fn played(&mut self, samples: &[f32]) -> Result<()> {
        match &mut self.echo_canceller {
            Some(canceller) => canceller.played(samples),
            None => Ok(()),
        }
    }

    /// Adds cleaned sound to `output`, at [`SPEECH_RATE`](nightcap_signal::SPEECH_RATE). The last
    /// few milliseconds wait for the next call.
    pub fn clean(&mut self, samples: &[f32], output: &mut Vec<f32>) -> Result<()> {
        self.captured.for_each_block(samples, |block| {
            let without_echo = match &mut self.echo_canceller {
                Some(canceller) => canceller.cancel(block)?,
                None => *block,
            };
            let mut cleaned = [0.0; BLOCK_SAMPLES];
            self.denoiser
                .process_capture_f32(&[&without_echo], &mut [&mut cleaned])?;
            output.extend(cleaned);
            Ok(())
        })
    }
}

fn denoiser() -> AudioProcessing {
    // The recognisers cope with noise better than with what strong suppression leaves of speech.
    let suppression = NoiseSuppression {
        level: NoiseSuppressionLevel::Low,
        ..NoiseSuppression::default()
    };
    block_processor(Config {
        high_pass_filter: Some(HighPassFilter::default()),
        noise_suppression: Some(suppression),
        ..Config::default()
    })
}
