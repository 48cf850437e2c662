//! Ogg Opus files: mono sound with named tags, which any player can open.

use std::io::{Cursor, Read, Seek};

use anyhow::Result;
use ogg::{PacketReader, PacketWriteEndInfo, PacketWriter};
use opus::{Application, Bitrate, Channels, Decoder, Encoder};

use super::opus_headers::{Head, parse_tags, tags_packet};
use crate::downmix::Downmix;

/// Opus counts its time at this rate, and is decoded at it here.
pub const RATE: u32 = 48_000;
const BITS_A_SECOND: i32 = 28_000;
/// Packets of 20 ms are written.
const PACKETS_A_SECOND: usize = 50;
const MOST_PACKET_BYTES: usize = 1500;
/// The longest packet that can be read: 120 ms of stereo.
const MOST_PACKET_SAMPLES: usize = 5760 * 2;
/// Names the file's one stream.
const STREAM_SERIAL: u32 = 1;

/// Makes a file of mono sound, with each tag's name and value. `rate` is 8, 12, 16, 24 or 48 kHz.
pub fn encode(samples: &[f32], rate: u32, tags: &[(&str, String)]) -> Result<Vec<u8>> {
    let mut encoder = Encoder::new(rate, Channels::Mono, Application::Audio)?;
    encoder.set_bitrate(Bitrate::Bits(BITS_A_SECOND))?;
    let encoder_delay = encoder.get_lookahead()? as usize;
    let ticks_a_sample = (RATE / rate) as usize;
    let head = Head {
        channels: Channels::Mono,
        pre_skip: encoder_delay * ticks_a_sample,
    };
    let mut writer = PacketWriter::new(Vec::new());
    for header in [head.to_packet(rate), tags_packet(tags)] {
        writer.write_packet(header, STREAM_SERIAL, PacketWriteEndInfo::EndPage, 0)?;
    }

    let packet_samples = rate as usize / PACKETS_A_SECOND;
    let length = samples.len() + encoder_delay;
    let mut padded = samples.to_vec();
    padded.resize(length.next_multiple_of(packet_samples), 0.0);
    for (index, chunk) in padded.chunks(packet_samples).enumerate() {
        let end = length.min((index + 1) * packet_samples);
        let ending = if end == length {
            PacketWriteEndInfo::EndStream
        } else {
            PacketWriteEndInfo::NormalPacket
        };
        let packet = encoder.encode_vec_float(chunk, MOST_PACKET_BYTES)?;
        writer.write_packet(packet, STREAM_SERIAL, ending, (end * ticks_a_sample) as u64)?;
    }
    Ok(writer.into_inner())
}

/// A file's tags alone, as `NAME=value`, without decoding any sound.
pub fn tags(bytes: &[u8]) -> Result<Vec<String>> {
    let mut reader = PacketReader::new(Cursor::new(bytes));
    Head::parse(&reader.read_packet_expected()?.data)?;
    parse_tags(&reader.read_packet_expected()?.data)
}

/// All of a file's sound, as mono at [`RATE`].
pub fn decode(bytes: &[u8]) -> Result<Vec<f32>> {
    let mut reader = OpusReader::new(Cursor::new(bytes))?;
    let mut samples = Vec::new();
    while reader.read(&mut samples)? {}
    Ok(samples)
}

/// Decodes a file one packet at a time.
pub(super) struct OpusReader<Source: Read + Seek> {
    packets: PacketReader<Source>,
    head: Head,
    decoder: Decoder,
    downmix: Downmix,
    frames_decoded: usize,
}

impl<Source: Read + Seek> OpusReader<Source> {
    pub fn new(source: Source) -> Result<OpusReader<Source>> {
        let mut packets = PacketReader::new(source);
        let head = Head::parse(&packets.read_packet_expected()?.data)?;
        let _tags = packets.read_packet_expected()?;
        Ok(OpusReader {
            packets,
            decoder: Decoder::new(RATE, head.channels)?,
            head,
            downmix: Downmix::default(),
            frames_decoded: 0,
        })
    }

    /// Adds the next packet's samples. Returns false at the end.
    pub fn read(&mut self, output: &mut Vec<f32>) -> Result<bool> {
        let Some(packet) = self.packets.read_packet()? else {
            return Ok(false);
        };
        let mut samples = [0.0; MOST_PACKET_SAMPLES];
        let frames = self
            .decoder
            .decode_float(&packet.data, &mut samples, false)?;
        // The encoder's delay comes before the sound, and its padding after.
        let mut end = frames;
        if packet.last_in_stream() {
            let frames_in_file = packet.absgp_page() as usize;
            end = end.min(frames_in_file.saturating_sub(self.frames_decoded));
        }
        let left_to_skip = self.head.pre_skip.saturating_sub(self.frames_decoded);
        let start = left_to_skip.min(end);
        let channels = self.head.channels as usize;
        let sound = &samples[start * channels..end * channels];
        self.downmix.mix(sound, channels, output);
        self.frames_decoded += frames;
        Ok(true)
    }
}
