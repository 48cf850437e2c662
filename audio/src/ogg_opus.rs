//! Ogg Opus files: mono sound with named tags, which any player can open.

use std::io::{Cursor, Read, Seek};

use anyhow::{Context, Result, ensure};
use ogg::{PacketReader, PacketWriteEndInfo, PacketWriter};
use opus::{Application, Bitrate, Channels, Decoder, Encoder};

use crate::downmix::Downmix;

/// Opus counts its time at this rate, and is decoded at it here.
pub const RATE: u32 = 48_000;
const BITS_A_SECOND: i32 = 28_000;
const LONGEST_PACKET: usize = 5760;
const SERIAL: u32 = 1;

/// `rate` is 8, 12, 16, 24 or 48 kHz.
pub fn encode(samples: &[f32], rate: u32, tags: &[(&str, String)]) -> Result<Vec<u8>> {
    let mut encoder = Encoder::new(rate, Channels::Mono, Application::Audio)?;
    encoder.set_bitrate(Bitrate::Bits(BITS_A_SECOND))?;
    let (delay, scale) = (encoder.get_lookahead()? as usize, (RATE / rate) as usize);
    let head = [
        b"OpusHead".as_slice(),
        &[1, 1],
        &((delay * scale) as u16).to_le_bytes(),
        &rate.to_le_bytes(),
        &[0; 3],
    ]
    .concat();
    let sized = |text: &str| [&(text.len() as u32).to_le_bytes(), text.as_bytes()].concat();
    let mut comments = [
        b"OpusTags".as_slice(),
        &sized("Nightcap"),
        &(tags.len() as u32).to_le_bytes(),
    ]
    .concat();
    comments.extend(
        tags.iter()
            .flat_map(|(name, value)| sized(&format!("{name}={value}"))),
    );
    let mut writer = PacketWriter::new(Vec::new());
    writer.write_packet(head, SERIAL, PacketWriteEndInfo::EndPage, 0)?;
    writer.write_packet(comments, SERIAL, PacketWriteEndInfo::EndPage, 0)?;
    let (frame, length) = (rate as usize / 50, samples.len() + delay);
    let mut padded = samples.to_vec();
    padded.resize(length.next_multiple_of(frame), 0.0);
    for (index, chunk) in padded.chunks(frame).enumerate() {
        let end = (index + 1) * frame;
        let ending = if end >= length {
            PacketWriteEndInfo::EndStream
        } else {
            PacketWriteEndInfo::NormalPacket
        };
        writer.write_packet(
            encoder.encode_vec_float(chunk, 1500)?,
            SERIAL,
            ending,
            (end.min(length) * scale) as u64,
        )?;
    }
    Ok(writer.into_inner())
}

/// The tags alone, as `NAME=value`, without decoding any sound.
pub fn tags(bytes: &[u8]) -> Result<Vec<String>> {
    let comments = headers(&mut PacketReader::new(Cursor::new(bytes)))?.comments;
    let mut rest = comments
        .strip_prefix(b"OpusTags")
        .context("the Opus tags are missing")?;
    let number =
        |rest: &mut &[u8]| Some(u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?) as usize);
    let text = |rest: &mut &[u8]| {
        number(rest)
            .and_then(|length| rest.split_off(..length))
            .map(|text| String::from_utf8_lossy(text).into_owned())
    };
    let mut read = || {
        text(&mut rest)?;
        (0..number(&mut rest)?)
            .map(|_| text(&mut rest))
            .collect::<Option<Vec<String>>>()
    };
    read().context("the Opus tags are cut short")
}

pub fn decode(bytes: &[u8]) -> Result<Vec<f32>> {
    let (mut stream, mut samples) = (Stream::new(Cursor::new(bytes))?, Vec::new());
    while stream.read(&mut samples)? {}
    Ok(samples)
}

struct Headers {
    channels: Channels,
    /// The number of samples to skip at the start.
    skip: usize,
    /// The packet of tags.
    comments: Vec<u8>,
}

fn headers<R: Read + Seek>(reader: &mut PacketReader<R>) -> Result<Headers> {
    let head = reader.read_packet_expected()?.data;
    ensure!(
        head.starts_with(b"OpusHead") && head.len() >= 19,
        "it is not Opus"
    );
    ensure!(
        head[9] <= 2,
        "it is Opus with more than two channels; save it as FLAC"
    );
    Ok(Headers {
        channels: if head[9] == 2 {
            Channels::Stereo
        } else {
            Channels::Mono
        },
        skip: u16::from_le_bytes([head[10], head[11]]).into(),
        comments: reader.read_packet_expected()?.data,
    })
}

pub(crate) struct Stream<R: Read + Seek> {
    reader: PacketReader<R>,
    decoder: Decoder,
    channels: usize,
    downmix: Downmix,
    skip: usize,
    decoded: usize,
}

impl<R: Read + Seek> Stream<R> {
    pub fn new(source: R) -> Result<Stream<R>> {
        let mut reader = PacketReader::new(source);
        let Headers { channels, skip, .. } = headers(&mut reader)?;
        let decoder = Decoder::new(RATE, channels)?;
        Ok(Stream {
            reader,
            decoder,
            channels: channels as usize,
            downmix: Downmix::default(),
            skip,
            decoded: 0,
        })
    }

    /// Adds the next packet's samples. Returns false at the end.
    pub fn read(&mut self, output: &mut Vec<f32>) -> Result<bool> {
        let Some(packet) = self.reader.read_packet()? else {
            return Ok(false);
        };
        let mut samples = [0.0; LONGEST_PACKET * 2];
        let count = self
            .decoder
            .decode_float(&packet.data, &mut samples, false)?;
        let end = if packet.last_in_stream() {
            count.min((packet.absgp_page() as usize).saturating_sub(self.decoded))
        } else {
            count
        };
        let start = self.skip.saturating_sub(self.decoded).min(end);
        self.downmix.mix(
            &samples[start * self.channels..end * self.channels],
            self.channels,
            output,
        );
        self.decoded += count;
        Ok(true)
    }
}
