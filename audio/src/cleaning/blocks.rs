//! Fits sound to `sonora`, a port of WebRTC's audio processing, which takes 10 ms at a time.

use anyhow::{Result, anyhow};
use nightcap_signal::SPEECH_RATE;
use sonora::{AudioProcessing, Config, StreamConfig};

use crate::resample::Resampler;

pub(super) const BLOCK_SAMPLES: usize = SPEECH_RATE as usize / 100;

pub(super) type Block = [f32; BLOCK_SAMPLES];

/// A processor of mono blocks, which does what `config` turns on.
pub(super) fn block_processor(config: Config) -> AudioProcessing {
    let format = StreamConfig::new(SPEECH_RATE, 1);
    AudioProcessing::builder()
        .config(config)
        .capture_config(format)
        .render_config(format)
        .build()
}

/// Turns pieces of any length, at any one rate, into whole blocks.
pub(super) struct BlockSplitter {
    resampler: Resampler,
    waiting: Vec<f32>,
}

impl BlockSplitter {
    pub fn new(rate: u32) -> Result<BlockSplitter> {
        Ok(BlockSplitter {
            resampler: Resampler::new(rate, SPEECH_RATE)?,
            waiting: Vec::new(),
        })
    }

    /// Calls `process` with each block that `input` completes.
    pub fn for_each_block(
        &mut self,
        input: &[f32],
        mut process: impl FnMut(&Block) -> Result<(), sonora::Error>,
    ) -> Result<()> {
        self.resampler.process(input, &mut self.waiting)?;
        let (blocks, _) = self.waiting.as_chunks();
        for block in blocks {
            process(block).map_err(|error| anyhow!("the echo canceller failed: {error}"))?;
        }
        let used = blocks.len() * BLOCK_SAMPLES;
        self.waiting.drain(..used);
        Ok(())
    }
}
