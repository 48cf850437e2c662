//! The reverberation of a furnished room, from a small feedback delay network: four delay lines
//! that feed one another through a Householder matrix.

use super::sample::{DENORMAL_GUARD, Stereo};

const DELAY_SECONDS: [f32; 4] = [0.0171, 0.0233, 0.0297, 0.0371];
/// The time in which a sound falls to `DECAYED`, which is 60 dB down.
const DECAY_SECONDS: f32 = 0.42;
const DECAYED: f32 = 0.001;
/// How much of the treble survives each reflection.
const BRIGHTNESS: f32 = 0.45;

pub(super) struct Reverb {
    lines: [DelayLine; 4],
}

struct DelayLine {
    samples: Vec<f32>,
    /// Where the oldest sample is, and the newest will go.
    position: usize,
    feedback: f32,
    /// The output of its low-pass filter.
    dulled: f32,
}

impl Reverb {
    pub fn new(rate: u32) -> Reverb {
        Reverb {
            lines: DELAY_SECONDS.map(|seconds| DelayLine::new(seconds, rate)),
        }
    }

    pub fn next(&mut self, input: f32) -> Stereo<f32> {
        let outputs = self.lines.each_mut().map(DelayLine::read);
        let shared = outputs.iter().sum::<f32>() / 2.0;
        for (line, output) in self.lines.iter_mut().zip(outputs) {
            line.write(input + output - shared + DENORMAL_GUARD);
        }
        Stereo {
            left: outputs[0] - outputs[2],
            right: outputs[1] - outputs[3],
        }
    }
}

impl DelayLine {
    fn new(seconds: f32, rate: u32) -> DelayLine {
        DelayLine {
            samples: vec![0.0; (seconds * rate as f32) as usize + 1],
            position: 0,
            feedback: DECAYED.powf(seconds / DECAY_SECONDS),
            dulled: 0.0,
        }
    }

    fn read(&mut self) -> f32 {
        self.dulled += (self.samples[self.position] - self.dulled) * BRIGHTNESS;
        self.dulled * self.feedback
    }

    fn write(&mut self, sample: f32) {
        self.samples[self.position] = sample;
        self.position = (self.position + 1) % self.samples.len();
    }
}
