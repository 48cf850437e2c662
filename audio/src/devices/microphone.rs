//! Captures sound from the default input device.

use std::sync::Arc;

use anyhow::{Context, Result};
use cpal::traits::{DeviceTrait, HostTrait};
use cpal::{Device, FromSample, SizedSample, StreamConfig};

use super::host::{default_host, describe, with_sample_type, with_short_buffers};
use super::stream::{Heartbeat, WatchedStream};
use super::tap::Tap;
use crate::downmix::mono;

/// An open microphone. It captures until it is dropped.
pub struct Microphone {
    stream: WatchedStream,
    /// What it has captured.
    pub tap: Tap,
    /// Its name and format, for a person to read.
    pub description: String,
}

impl Microphone {
    /// Opens the system's default microphone.
    pub fn open() -> Result<Microphone> {
        let device = default_host().default_input_device();
        let device = device.context("there is none")?;
        let supported = device.default_input_config()?;
        with_short_buffers(supported.config(), |config| {
            with_sample_type!(supported.sample_format(), start(&device, config))
        })
    }

    /// Whether it has failed, or has given nothing for some seconds. It must then be opened again.
    pub fn is_lost(&mut self) -> bool {
        self.stream.is_lost()
    }
}

fn start<Sample>(device: &Device, config: StreamConfig) -> Result<Microphone>
where
    Sample: SizedSample,
    f32: FromSample<Sample>,
{
    let (mut tap_writer, tap) = Tap::with_writer(config.sample_rate);
    let channels = usize::from(config.channels);
    let heartbeat = Arc::new(Heartbeat::default());
    let callback_heartbeat = heartbeat.clone();
    let on_data = move |data: &[Sample], _: &_| {
        callback_heartbeat.beat();
        for frame in data.chunks(channels) {
            let samples = frame.iter().map(|sample| f32::from_sample_(*sample));
            let _ = tap_writer.push(mono(samples));
        }
    };
    let on_error = heartbeat.clone().error_callback();
    let stream = device.build_input_stream(config, on_data, on_error, None)?;
    Ok(Microphone {
        stream: WatchedStream::start(stream, heartbeat)?,
        tap,
        description: describe(device, &config),
    })
}
