//! Carries samples out of a device's callback without a lock.

use rtrb::{Consumer, Producer, RingBuffer};

/// A tap holds this much sound. If it is not drained in time, what follows is lost.
const CAPACITY_SECONDS: usize = 4;

/// A mono copy of what a device captures or plays, for another thread to read.
pub struct Tap {
    samples: Consumer<f32>,
    /// Samples a second.
    pub rate: u32,
}

impl Tap {
    /// A tap, after the end that the callback writes to.
    pub(super) fn with_writer(rate: u32) -> (Producer<f32>, Tap) {
        let (writer, samples) = RingBuffer::new(rate as usize * CAPACITY_SECONDS);
        (writer, Tap { samples, rate })
    }

    /// Replaces `output` with all that has arrived.
    pub fn drain(&mut self, output: &mut Vec<f32>) {
        output.clear();
        while let Ok(sample) = self.samples.pop() {
            output.push(sample);
        }
    }
}
