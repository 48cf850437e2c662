//! Plays a mixer through the default output device.

use std::sync::Arc;

use anyhow::{Context, Result};
use cpal::traits::{DeviceTrait, HostTrait};
use cpal::{Device, FromSample, SizedSample, StreamConfig};

use super::host::{default_host, describe, with_sample_type, with_short_buffers};
use super::stream::{Heartbeat, WatchedStream};
use super::tap::Tap;
use crate::downmix::mono;
use crate::mixer::{MixerControls, mixer};

/// The callback mixes this many frames at a time, on its stack.
const BLOCK_FRAMES: usize = 256;

/// Open loudspeakers or headphones, with a mixer of their own. They play until they are dropped.
pub struct Loudspeakers {
    stream: WatchedStream,
    /// Tells their mixer what to play.
    pub controls: MixerControls,
    /// Their name and format, for a person to read.
    pub description: String,
}

impl Loudspeakers {
    /// Opens the system's default output. The tap gives what is played, for cancelling its echo.
    pub fn open() -> Result<(Loudspeakers, Tap)> {
        let device = default_host().default_output_device();
        let device = device.context("there are none")?;
        let supported = device.default_output_config()?;
        with_short_buffers(supported.config(), |config| {
            with_sample_type!(supported.sample_format(), start(&device, config))
        })
    }

    /// Whether they have failed, or have taken nothing for some seconds. They must then be opened
    /// again.
    pub fn is_lost(&mut self) -> bool {
        self.stream.is_lost()
    }
}

fn start<Sample>(device: &Device, config: StreamConfig) -> Result<(Loudspeakers, Tap)>
where
    Sample: SizedSample + FromSample<f32>,
{
    let (controls, mut mixer) = mixer(config.sample_rate);
    let (mut tap_writer, tap) = Tap::with_writer(config.sample_rate);
    let channels = usize::from(config.channels);
    let heartbeat = Arc::new(Heartbeat::default());
    let callback_heartbeat = heartbeat.clone();
    let on_data = move |data: &mut [Sample], _: &_| {
        callback_heartbeat.beat();
        for block in data.chunks_mut(BLOCK_FRAMES * channels) {
            let mixed = &mut [[0.0; 2]; BLOCK_FRAMES][..block.len() / channels];
            mixer.fill(mixed);
            for (device_frame, stereo) in block.chunks_mut(channels).zip(&*mixed) {
                write_frame(*stereo, device_frame);
                let _ = tap_writer.push(mono(stereo.iter().copied()));
            }
        }
    };
    let on_error = heartbeat.clone().error_callback();
    let stream = device.build_output_stream(config, on_data, on_error, None)?;
    let loudspeakers = Loudspeakers {
        stream: WatchedStream::start(stream, heartbeat)?,
        controls,
        description: describe(device, &config),
    };
    Ok((loudspeakers, tap))
}

/// A device with one channel gets both sides. Any channels after the second are silent.
fn write_frame<Sample: FromSample<f32>>(stereo: [f32; 2], device_frame: &mut [Sample]) {
    if let [only] = device_frame {
        *only = Sample::from_sample_(mono(stereo.into_iter()));
        return;
    }
    for (channel, sample) in device_frame.iter_mut().enumerate() {
        *sample = Sample::from_sample_(stereo.get(channel).copied().unwrap_or(0.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written<const CHANNELS: usize>() -> [f32; CHANNELS] {
        let mut frame = [1.0; CHANNELS];
        write_frame([0.25, 0.75], &mut frame);
        frame
    }

    #[test]
    fn stereo_is_fitted_to_any_number_of_channels() {
        assert_eq!(written(), [0.5]);
        assert_eq!(written(), [0.25, 0.75]);
        assert_eq!(written(), [0.25, 0.75, 0.0, 0.0]);
    }
}
