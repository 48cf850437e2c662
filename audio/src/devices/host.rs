//! What opening any of the system's sound devices takes.

use anyhow::Result;
use cpal::traits::DeviceTrait;
use cpal::{BufferSize, Device, StreamConfig};

/// Buffers of 20 ms.
const BUFFERS_A_SECOND: u32 = 50;

/// Calls a generic function with the type of a device's samples.
macro_rules! with_sample_type {
    ($format:expr, $open:ident($($argument:expr),*)) => {
        match $format {
            cpal::SampleFormat::F32 => $open::<f32>($($argument),*),
            cpal::SampleFormat::F64 => $open::<f64>($($argument),*),
            cpal::SampleFormat::I8 => $open::<i8>($($argument),*),
            cpal::SampleFormat::I16 => $open::<i16>($($argument),*),
            cpal::SampleFormat::I24 => $open::<cpal::I24>($($argument),*),
            cpal::SampleFormat::I32 => $open::<i32>($($argument),*),
            cpal::SampleFormat::U8 => $open::<u8>($($argument),*),
            cpal::SampleFormat::U16 => $open::<u16>($($argument),*),
            cpal::SampleFormat::U32 => $open::<u32>($($argument),*),
            other => anyhow::bail!("its samples are of the type {other}, which is not supported"),
        }
    };
}
pub(super) use with_sample_type;

pub(super) fn default_host() -> cpal::Host {
    #[cfg(target_os = "linux")]
    silence_alsa();
    cpal::default_host()
}

/// Stops ALSA printing its own account of a missing device over ours.
#[cfg(target_os = "linux")]
fn silence_alsa() {
    use std::ffi::{c_char, c_int};

    type Text = *const c_char;
    type Handler = extern "C" fn(Text, c_int, Text, c_int, Text);
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: Handler) -> c_int;
    }
    extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text) {}

    // SAFETY: cpal links libasound. The handler reads none of its arguments, so those that
    // the C signature adds after them do not matter.
    unsafe { snd_lib_error_set_handler(ignore) };
}

/// Asks for short buffers, and takes the device's own if it refuses.
pub(super) fn with_short_buffers<T>(
    config: StreamConfig,
    open: impl Fn(StreamConfig) -> Result<T>,
) -> Result<T> {
    let short = StreamConfig {
        buffer_size: BufferSize::Fixed(config.sample_rate / BUFFERS_A_SECOND),
        ..config
    };
    open(short).or_else(|_| open(config))
}

/// Such as "USB Audio, 48000 Hz, 2 ch".
pub(super) fn describe(device: &Device, config: &StreamConfig) -> String {
    let name = match device.description() {
        Ok(description) => description.name().to_owned(),
        Err(_) => "the default device".to_owned(),
    };
    format!("{name}, {} Hz, {} ch", config.sample_rate, config.channels)
}
