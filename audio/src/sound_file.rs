//! Reads a sound file a piece at a time, as mono, so that its length does not matter.

use std::fs::File;
use std::io::{BufReader, Cursor, ErrorKind, Read, Seek};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use symphonia::core::audio::SampleBuffer;
use symphonia::core::codecs::Decoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::FormatReader;
use symphonia::core::io::{MediaSource, MediaSourceStream, ReadOnlySource};
use symphonia::core::probe::Hint;

use crate::downmix::Downmix;
use crate::{ogg_opus, wav_header};

const RATES: std::ops::RangeInclusive<u32> = 8_000..=192_000;
const ADVICE: &str = "save it as WAV, FLAC, MP3 or Ogg";

enum Source {
    Opus(ogg_opus::Stream<BufReader<File>>),
    Other(Track),
}

/// A WAV, FLAC, MP3, Ogg Vorbis or Ogg Opus file. What it holds decides, not its name.
pub struct SoundFile {
    source: Source,
    /// Samples a second.
    pub rate: u32,
}

/// Names a file that is plainly something else.
fn mistaken_kind(start: &[u8]) -> Option<&'static str> {
    match start {
        [] => Some("empty"),
        [0xff, 0xf0 | 0xf1 | 0xf8 | 0xf9, ..] => Some("AAC"),
        [_, _, _, _, b'f', b't', b'y', b'p', ..] => Some("MP4 or M4A"),
        [0x1a, 0x45, 0xdf, 0xa3, ..] => Some("WebM or Matroska"),
        [0x30, 0x26, 0xb2, 0x75, ..] => Some("WMA"),
        [b'F', b'O', b'R', b'M', ..] => Some("AIFF"),
        _ => None,
    }
}

impl SoundFile {
    /// An error says what is wrong with the file, but does not name it.
    pub fn open(path: &Path) -> Result<SoundFile> {
        let mut file = File::open(path)?;
        let mut start = Vec::new();
        file.by_ref().take(64).read_to_end(&mut start)?;
        file.rewind()?;
        if let Some(kind) = mistaken_kind(&start) {
            bail!("the file is {kind}; {ADVICE}");
        }
        if start.starts_with(b"OggS") && start.windows(8).any(|bytes| bytes == b"OpusHead") {
            let stream = ogg_opus::Stream::new(BufReader::new(file))?;
            return Ok(SoundFile {
                source: Source::Opus(stream),
                rate: ogg_opus::RATE,
            });
        }
        let bytes: Box<dyn MediaSource> = if start.starts_with(b"RIFF") {
            let header = wav_header::corrected(&mut file)?;
            Box::new(ReadOnlySource::new(Cursor::new(header).chain(file)))
        } else {
            Box::new(file)
        };
        let track = Track::open(bytes)?;
        Ok(SoundFile {
            rate: track.rate,
            source: Source::Other(track),
        })
    }

    /// Adds the next piece. Returns false at the end.
    pub fn read(&mut self, output: &mut Vec<f32>) -> Result<bool> {
        match &mut self.source {
            Source::Opus(stream) => stream.read(output),
            Source::Other(track) => track.read(output),
        }
    }
}

/// The sound in a file of any kind that Symphonia reads.
struct Track {
    reader: Box<dyn FormatReader>,
    decoder: Box<dyn Decoder>,
    id: u32,
    rate: u32,
    downmix: Downmix,
}

impl Track {
    fn open(bytes: Box<dyn MediaSource>) -> Result<Track> {
        let stream = MediaSourceStream::new(bytes, Default::default());
        let probe = || {
            symphonia::default::get_probe().format(
                &Hint::new(),
                stream,
                &Default::default(),
                &Default::default(),
            )
        };
        // The reader panics on some impossible headers, such as a sample rate of zero.
        let probed = catch_unwind(AssertUnwindSafe(probe))
            .map_err(|_| anyhow!("its header is damaged; {ADVICE}"))?;
        let reader = probed
            .map_err(|error| anyhow!("it cannot be read as sound ({error}); {ADVICE}"))?
            .format;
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

    fn read(&mut self, output: &mut Vec<f32>) -> Result<bool> {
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

#[cfg(test)]
mod tests {
    use super::*;

    const FRAMES: usize = 4000;

    fn tone() -> impl Iterator<Item = i16> {
        (0..FRAMES).map(|at| ((at as f32 * 0.1).sin() * 10_000.0) as i16)
    }

    /// A 16-bit file at 16 kHz, whose header gives these two lengths.
    fn wav(
        channels: u16,
        samples: impl Iterator<Item = i16>,
        riff_bytes: u32,
        data_bytes: u32,
    ) -> Vec<u8> {
        let header = [
            b"RIFF".as_slice(),
            &riff_bytes.to_le_bytes(),
            b"WAVEfmt \x10\0\0\0\x01\0",
            &channels.to_le_bytes(),
            &16_000_u32.to_le_bytes(),
            &(32_000 * u32::from(channels)).to_le_bytes(),
            &(2 * channels).to_le_bytes(),
            b"\x10\0data",
            &data_bytes.to_le_bytes(),
        ];
        header
            .concat()
            .into_iter()
            .chain(samples.flat_map(i16::to_le_bytes))
            .collect()
    }

    fn clean() -> Vec<u8> {
        wav(1, tone(), 8036, 8000)
    }

    fn samples_in(bytes: &[u8]) -> Vec<f32> {
        let saved = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&saved, bytes).unwrap();
        let mut file = SoundFile::open(saved.path()).unwrap();
        let mut samples = Vec::new();
        while file.read(&mut samples).unwrap() {}
        samples
    }

    #[test]
    fn a_wav_is_read_to_its_end_whatever_lengths_its_recorder_left() {
        let whole = samples_in(&clean());
        assert_eq!(whole.len(), FRAMES);
        for (riff_bytes, data_bytes) in [
            (8036, 0),
            (0, 0),
            (36, 0),
            (1036, 1000),
            (u32::MAX, u32::MAX),
            (0, 1 << 30),
        ] {
            assert!(
                samples_in(&wav(1, tone(), riff_bytes, data_bytes)) == whole,
                "{riff_bytes} {data_bytes}"
            );
        }
    }

    #[test]
    fn tags_after_the_sound_are_not_played() {
        let tagged = [clean().as_slice(), b"LIST\x04\0\0\0INFO"].concat();
        assert_eq!(samples_in(&tagged).len(), FRAMES);
    }

    #[test]
    fn opposed_channels_do_not_cancel() {
        let opposed = wav(
            2,
            tone().flat_map(|sample| [sample, -sample]),
            16_036,
            16_000,
        );
        assert!(samples_in(&opposed) == samples_in(&clean()));
    }
}
