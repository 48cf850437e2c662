//! Reads a sound file a piece at a time, as mono, so that its length does not matter.

use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::Path;

use anyhow::{Result, bail};
use symphonia::core::io::{MediaSource, ReadOnlySource};

use super::ogg_opus::{self, OpusReader};
use super::opus_headers::HEAD_SIGNATURE;
use super::track::{ADVICE, Track};
use super::wav_header;

/// This much of the start of a file tells its kind.
const TELLING_BYTES: u64 = 64;

/// A WAV, FLAC, MP3, Ogg Vorbis or Ogg Opus file. What it holds decides, not its name.
pub struct SoundFile {
    reader: Reader,
    /// Samples a second.
    pub rate: u32,
}

enum Reader {
    Opus(OpusReader<BufReader<File>>),
    Other(Track),
}

impl SoundFile {
    /// Reads the file's headers. An error says what is wrong with the file, but does not name it.
    pub fn open(path: &Path) -> Result<SoundFile> {
        let mut file = File::open(path)?;
        let mut start = Vec::new();
        file.by_ref().take(TELLING_BYTES).read_to_end(&mut start)?;
        file.rewind()?;
        if let Some(kind) = unsupported_kind(&start) {
            bail!("the file is {kind}; {ADVICE}");
        }
        if is_ogg_opus(&start) {
            return Ok(SoundFile {
                reader: Reader::Opus(OpusReader::new(BufReader::new(file))?),
                rate: ogg_opus::RATE,
            });
        }
        let source: Box<dyn MediaSource> = if start.starts_with(b"RIFF") {
            let header = wav_header::corrected(&mut file)?;
            Box::new(ReadOnlySource::new(Cursor::new(header).chain(file)))
        } else {
            Box::new(file)
        };
        let track = Track::open(source)?;
        Ok(SoundFile {
            rate: track.rate,
            reader: Reader::Other(track),
        })
    }

    /// Adds the next piece to `output`. Returns false at the end.
    pub fn read(&mut self, output: &mut Vec<f32>) -> Result<bool> {
        match &mut self.reader {
            Reader::Opus(opus) => opus.read(output),
            Reader::Other(track) => track.read(output),
        }
    }
}

/// Names a file that is plainly of a kind that cannot be read.
fn unsupported_kind(start: &[u8]) -> Option<&'static str> {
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

fn is_ogg_opus(start: &[u8]) -> bool {
    let mut windows = start.windows(HEAD_SIGNATURE.len());
    start.starts_with(b"OggS") && windows.any(|bytes| bytes == HEAD_SIGNATURE)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAMES: usize = 4000;

    fn tone() -> impl Iterator<Item = i16> {
        (0..FRAMES).map(|index| ((index as f32 * 0.1).sin() * 10_000.0) as i16)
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
        let stated_lengths = [
            (8036, 0),
            (0, 0),
            (36, 0),
            (1036, 1000),
            (u32::MAX, u32::MAX),
            (0, 1 << 30),
        ];
        for (riff_bytes, data_bytes) in stated_lengths {
            let file = wav(1, tone(), riff_bytes, data_bytes);
            assert!(samples_in(&file) == whole, "{riff_bytes} {data_bytes}");
        }
    }

    #[test]
    fn tags_after_the_sound_are_not_played() {
        let tagged = [clean().as_slice(), b"LIST\x04\0\0\0INFO"].concat();
        assert_eq!(samples_in(&tagged).len(), FRAMES);
    }

    #[test]
    fn opposed_channels_do_not_cancel() {
        let interleaved = tone().flat_map(|sample| [sample, -sample]);
        let opposed = wav(2, interleaved, 16_036, 16_000);
        assert!(samples_in(&opposed) == samples_in(&clean()));
    }
}
