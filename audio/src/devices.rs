//! The default microphone and loudspeakers. Whoever owns one reopens it when it is lost.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig,
};
use rtrb::{Consumer, RingBuffer};

use crate::mixer::{Desk, mixer};

/// A device that has not called back for this long is gone, whether or not it said so.
const STALL: Duration = Duration::from_secs(3);
const PERIODS_A_SECOND: u32 = 50;
const TAP_SECONDS: usize = 4;

/// Calls a generic function with the type of a device's samples.
macro_rules! with_sample_type {
    ($format:expr, $open:ident($($argument:expr),*)) => {
        match $format {
            SampleFormat::F32 => $open::<f32>($($argument),*),
            SampleFormat::F64 => $open::<f64>($($argument),*),
            SampleFormat::I8 => $open::<i8>($($argument),*),
            SampleFormat::I16 => $open::<i16>($($argument),*),
            SampleFormat::I24 => $open::<cpal::I24>($($argument),*),
            SampleFormat::I32 => $open::<i32>($($argument),*),
            SampleFormat::U8 => $open::<u8>($($argument),*),
            SampleFormat::U16 => $open::<u16>($($argument),*),
            SampleFormat::U32 => $open::<u32>($($argument),*),
            other => bail!("its samples are of the type {other}, which is not supported"),
        }
    };
}

/// Mixes one frame down. What is not a number becomes silence.
pub(crate) fn mono(frame: impl ExactSizeIterator<Item = f32>) -> f32 {
    let channels = frame.len() as f32;
    let mean = frame.sum::<f32>() / channels;
    if mean.is_finite() {
        mean.clamp(-1.0, 1.0)
    } else {
        0.0
    }
}

/// Mono samples from a device's callback.
pub struct Tap {
    samples: Consumer<f32>,
    pub rate: u32,
}

impl Tap {
    /// Replaces `output` with all that has arrived.
    pub fn drain(&mut self, output: &mut Vec<f32>) {
        output.clear();
        output.extend(std::iter::from_fn(|| self.samples.pop().ok()));
    }
}

#[derive(Default)]
struct Pulse {
    calls: AtomicU32,
    has_failed: AtomicBool,
}

struct Running {
    _stream: Stream,
    pulse: Arc<Pulse>,
    last_seen: (u32, Instant),
}

impl Running {
    fn start(stream: Stream, pulse: Arc<Pulse>) -> Result<Running> {
        stream.play()?;
        Ok(Running {
            _stream: stream,
            pulse,
            last_seen: (0, Instant::now()),
        })
    }

    fn is_lost(&mut self) -> bool {
        let calls = self.pulse.calls.load(Ordering::Relaxed);
        if calls != self.last_seen.0 {
            self.last_seen = (calls, Instant::now());
        }
        self.pulse.has_failed.load(Ordering::Relaxed) || self.last_seen.1.elapsed() > STALL
    }
}

fn on_error(pulse: Arc<Pulse>) -> impl FnMut(cpal::Error) {
    move |error| {
        if matches!(
            error.kind(),
            ErrorKind::DeviceNotAvailable
                | ErrorKind::HostUnavailable
                | ErrorKind::StreamInvalidated
        ) {
            pulse.has_failed.store(true, Ordering::Relaxed);
        }
    }
}

/// Asks for short buffers, and takes the device's own if it refuses.
fn with_short_buffers<T>(
    config: StreamConfig,
    open: impl Fn(StreamConfig) -> Result<T>,
) -> Result<T> {
    open(StreamConfig {
        buffer_size: BufferSize::Fixed(config.sample_rate / PERIODS_A_SECOND),
        ..config
    })
    .or_else(|_| open(config))
}

fn describe(device: &Device, config: &StreamConfig) -> String {
    let name = device
        .description()
        .map_or("the default device".into(), |description| {
            description.name().to_owned()
        });
    format!("{name}, {} Hz, {} ch", config.sample_rate, config.channels)
}

/// Stops ALSA printing its own account of a missing device over ours.
fn host() -> cpal::Host {
    #[cfg(target_os = "linux")]
    {
        use std::ffi::{c_char, c_int};
        type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
        unsafe extern "C" {
            fn snd_lib_error_set_handler(handler: Handler) -> c_int;
        }
        extern "C" fn ignore(
            _: *const c_char,
            _: c_int,
            _: *const c_char,
            _: c_int,
            _: *const c_char,
        ) {
        }
        // SAFETY: cpal links libasound. The handler reads none of its arguments, so those that
        // the C signature adds after them do not matter.
        unsafe { snd_lib_error_set_handler(ignore) };
    }
    cpal::default_host()
}

pub struct Microphone {
    running: Running,
    pub tap: Tap,
    pub description: String,
}

impl Microphone {
    pub fn open() -> Result<Microphone> {
        let device = host().default_input_device().context("there is none")?;
        let supported = device.default_input_config()?;
        with_short_buffers(supported.config(), |config| {
            with_sample_type!(supported.sample_format(), open_input(&device, config))
        })
    }

    pub fn is_lost(&mut self) -> bool {
        self.running.is_lost()
    }
}

fn open_input<T: SizedSample>(device: &Device, config: StreamConfig) -> Result<Microphone>
where
    f32: FromSample<T>,
{
    let (mut ring, samples) = RingBuffer::new(config.sample_rate as usize * TAP_SECONDS);
    let (pulse, channels) = (Arc::<Pulse>::default(), usize::from(config.channels));
    let beat = pulse.clone();
    let callback = move |data: &[T], _: &_| {
        beat.calls.fetch_add(1, Ordering::Relaxed);
        for frame in data.chunks(channels) {
            let _ = ring.push(mono(frame.iter().map(|sample| f32::from_sample_(*sample))));
        }
    };
    let stream = device.build_input_stream(config, callback, on_error(pulse.clone()), None)?;
    Ok(Microphone {
        running: Running::start(stream, pulse)?,
        tap: Tap {
            samples,
            rate: config.sample_rate,
        },
        description: describe(device, &config),
    })
}

pub struct Loudspeakers {
    running: Running,
    pub desk: Desk,
    pub description: String,
}

impl Loudspeakers {
    /// The tap gives what is played, for cancelling its echo.
    pub fn open() -> Result<(Loudspeakers, Tap)> {
        let device = host().default_output_device().context("there are none")?;
        let supported = device.default_output_config()?;
        with_short_buffers(supported.config(), |config| {
            with_sample_type!(supported.sample_format(), open_output(&device, config))
        })
    }

    pub fn is_lost(&mut self) -> bool {
        self.running.is_lost()
    }
}

fn open_output<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
) -> Result<(Loudspeakers, Tap)> {
    const BLOCK: usize = 256;
    let (desk, mut mixer) = mixer(config.sample_rate);
    let (mut ring, samples) = RingBuffer::new(config.sample_rate as usize * TAP_SECONDS);
    let (pulse, channels) = (Arc::<Pulse>::default(), usize::from(config.channels));
    let beat = pulse.clone();
    let callback = move |data: &mut [T], _: &_| {
        beat.calls.fetch_add(1, Ordering::Relaxed);
        for block in data.chunks_mut(BLOCK * channels) {
            let frames = &mut [[0.0; 2]; BLOCK][..block.len() / channels];
            mixer.fill(frames);
            for (output, frame) in block.chunks_mut(channels).zip(&*frames) {
                let both = mono(frame.iter().copied());
                for (channel, sample) in output.iter_mut().enumerate() {
                    *sample = T::from_sample_(if channels == 1 {
                        both
                    } else {
                        frame.get(channel).copied().unwrap_or(0.0)
                    });
                }
                let _ = ring.push(both);
            }
        }
    };
    let stream = device.build_output_stream(config, callback, on_error(pulse.clone()), None)?;
    let loudspeakers = Loudspeakers {
        running: Running::start(stream, pulse)?,
        desk,
        description: describe(device, &config),
    };
    Ok((
        loudspeakers,
        Tap {
            samples,
            rate: config.sample_rate,
        },
    ))
}
