//! Takes the echo of our own sound out of the microphone's.

use anyhow::Result;
use sonora::{AudioProcessing, Config, config};

use super::blocks::{BLOCK_SAMPLES, Block, BlockSplitter, block_processor};
use super::double_talk::DoubleTalk;

/// The canceller's output is this much later than its input.
const DELAY_SAMPLES: usize = 128;
/// How far the bypass opens, and closes, in one sample: fully in half a block, and in a whole one.
const BYPASS_OPENING: f32 = 2.0 / BLOCK_SAMPLES as f32;
const BYPASS_CLOSING: f32 = -1.0 / BLOCK_SAMPLES as f32;

/// WebRTC's echo canceller, with a bypass for a visitor who speaks over our sound.
pub(super) struct EchoCanceller {
    processor: AudioProcessing,
    played: BlockSplitter,
    double_talk: DoubleTalk,
    /// The share of the microphone's own signal in the output, which moves smoothly.
    bypass: f32,
    /// The end of the last block, with which the bypass is made as late as the canceller.
    delayed: [f32; DELAY_SAMPLES],
}

impl EchoCanceller {
    pub fn new(played_rate: u32) -> Result<EchoCanceller> {
        let config = Config {
            echo_canceller: Some(config::EchoCanceller::default()),
            ..Config::default()
        };
        Ok(EchoCanceller {
            played: BlockSplitter::new(played_rate)?,
            processor: block_processor(config),
            double_talk: DoubleTalk::default(),
            bypass: 0.0,
            delayed: [0.0; DELAY_SAMPLES],
        })
    }

    pub fn played(&mut self, samples: &[f32]) -> Result<()> {
        self.played.for_each_block(samples, |block| {
            self.double_talk.played(block);
            let mut unused = [0.0; BLOCK_SAMPLES];
            self.processor
                .process_render_f32(&[block], &mut [&mut unused])
        })
    }

    pub fn cancel(&mut self, captured: &Block) -> Result<Block, sonora::Error> {
        let mut output = [0.0; BLOCK_SAMPLES];
        self.processor
            .process_capture_f32(&[captured], &mut [&mut output])?;
        let bypass_change = if self.double_talk.visitor_dominates(captured) {
            BYPASS_OPENING
        } else {
            BYPASS_CLOSING
        };
        let untouched = self.delayed.iter().chain(captured);
        for (sample, untouched) in output.iter_mut().zip(untouched) {
            self.bypass = (self.bypass + bypass_change).clamp(0.0, 1.0);
            *sample += (untouched - *sample) * self.bypass;
        }
        self.delayed
            .copy_from_slice(&captured[BLOCK_SAMPLES - DELAY_SAMPLES..]);
        Ok(output)
    }
}
