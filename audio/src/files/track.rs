//! Decodes a file of any kind that Symphonia reads.

use std::io::ErrorKind;
use std::ops::RangeInclusive;
use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Context, Result, anyhow, bail, ensure};
use symphonia::core::audio::SampleBuffer;
use symphonia::core::codecs::Decoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::FormatReader;
use symphonia::core::io::{MediaSource, MediaSourceStream};
use symphonia::core::probe::Hint;

use crate::downmix::Downmix;

const RATES: RangeInclusive<u32> = 8_000..=192_000;
/// The next step, for a file that cannot be read.
pub(super) const ADVICE: &str = "save it as WAV, FLAC, MP3 or Ogg";

/// A file's main track of sound.
pub(super) struct Track {
    reader: Box<dyn FormatReader>,
    decoder: Box<dyn Decoder>,
    id: u32,
    pub rate: u32,
    downmix: Downmix,
}

impl Track {
    pub fn open(source: Box<dyn MediaSource>) -> Result<Track> {
        let reader = reader_for(source)?;
        let track = reader.default_track().context("it holds no sound")?;
        let rate = track.codec_params.sample_rate.unwrap_or(0);
        ensure!(
            RATES.contains(&rate),
            "its sample rate is {rate} Hz, and must be from {} to {}",
            RATES.start(),
            RATES.end()
        );
        let decoder = symphonia::default::get_codecs()
            .make(&track.codec_params, &Default::default())
            .map_err(|error| anyhow!("its encoding is not supported ({error}); {ADVICE}"))?;
        Ok(Track {
            id: track.id,
            reader,
            decoder,
            rate,
            downmix: Downmix::default(),
        })
    }

    /// Adds the next packet's samples, as mono. Returns false at the end.
    pub fn read(&mut self, output: &mut Vec<f32>) -> Result<bool> {
        let packet = match self.reader.next_packet() {
            Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => {
                return Ok(false);
            }
            packet => packet.context("it is damaged")?,
        };
        if packet.track_id() == self.id {
            let decoded = self.decoder.decode(&packet).context("it is damaged")?;
            let channels = decoded.spec().channels.count().max(1);
            let mut samples = SampleBuffer::<f32>::new(decoded.capacity() as u64, *decoded.spec());
            samples.copy_interleaved_ref(decoded);
            self.downmix.mix(samples.samples(), channels, output);
        }
        Ok(true)
    }
}

/// Finds the file's format from its contents.
fn reader_for(source: Box<dyn MediaSource>) -> Result<Box<dyn FormatReader>> {
    let stream = MediaSourceStream::new(source, Default::default());
    let formats = symphonia::default::get_probe();
    let probe = || {
        formats.format(
            &Hint::new(),
            stream,
            &Default::default(),
            &Default::default(),
        )
    };
    // Symphonia panics on some impossible headers, such as a sample rate of zero.
    match catch_unwind(AssertUnwindSafe(probe)) {
        Ok(Ok(probed)) => Ok(probed.format),
        Ok(Err(error)) => bail!("it cannot be read as sound ({error}); {ADVICE}"),
        Err(_) => bail!("its header is damaged; {ADVICE}"),
    }
}
