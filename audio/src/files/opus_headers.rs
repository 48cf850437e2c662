//! The two packets with which an Ogg Opus file starts (RFC 7845, section 5).

use anyhow::{Context, Result, bail, ensure};
use opus::Channels;

pub(super) const HEAD_SIGNATURE: &[u8] = b"OpusHead";
const TAGS_SIGNATURE: &[u8] = b"OpusTags";
const VERSION: u8 = 1;
const VENDOR: &str = "Nightcap";
const HEAD_BYTES: usize = 19;
const CHANNELS_OFFSET: usize = 9;
const PRE_SKIP_OFFSET: usize = 10;

/// What the first packet tells a decoder.
pub(super) struct Head {
    pub channels: Channels,
    /// The number of samples to drop at the start, at 48 kHz.
    pub pre_skip: usize,
}

impl Head {
    pub fn parse(packet: &[u8]) -> Result<Head> {
        let is_opus = packet.starts_with(HEAD_SIGNATURE) && packet.len() >= HEAD_BYTES;
        ensure!(is_opus, "it is not Opus");
        let channels = match packet[CHANNELS_OFFSET] {
            0 | 1 => Channels::Mono,
            2 => Channels::Stereo,
            _ => bail!("it is Opus with more than two channels; save it as FLAC"),
        };
        let pre_skip = [packet[PRE_SKIP_OFFSET], packet[PRE_SKIP_OFFSET + 1]];
        Ok(Head {
            channels,
            pre_skip: u16::from_le_bytes(pre_skip).into(),
        })
    }

    /// `input_rate` is the rate of the sound that was encoded.
    pub fn to_packet(&self, input_rate: u32) -> Vec<u8> {
        let mut packet = HEAD_SIGNATURE.to_vec();
        packet.push(VERSION);
        packet.push(self.channels as u8);
        packet.extend((self.pre_skip as u16).to_le_bytes());
        packet.extend(input_rate.to_le_bytes());
        // No gain, and the plain order of channels.
        packet.resize(HEAD_BYTES, 0);
        packet
    }
}

/// The second packet, from each tag's name and value.
pub(super) fn tags_packet(tags: &[(&str, String)]) -> Vec<u8> {
    let mut packet = TAGS_SIGNATURE.to_vec();
    write_text(VENDOR, &mut packet);
    write_number(tags.len(), &mut packet);
    for (name, value) in tags {
        write_text(&format!("{name}={value}"), &mut packet);
    }
    packet
}

/// The second packet's tags, as `NAME=value`.
pub(super) fn parse_tags(packet: &[u8]) -> Result<Vec<String>> {
    let body = packet.strip_prefix(TAGS_SIGNATURE);
    let mut body = body.context("the Opus tags are missing")?;
    read_tags(&mut body).context("the Opus tags are cut short")
}

fn write_number(number: usize, packet: &mut Vec<u8>) {
    packet.extend((number as u32).to_le_bytes());
}

fn write_text(text: &str, packet: &mut Vec<u8>) {
    write_number(text.len(), packet);
    packet.extend(text.as_bytes());
}

fn read_tags(rest: &mut &[u8]) -> Option<Vec<String>> {
    let _vendor = read_text(rest)?;
    let count = read_number(rest)?;
    (0..count).map(|_| read_text(rest)).collect()
}

fn read_number(rest: &mut &[u8]) -> Option<usize> {
    let (bytes, after) = rest.split_first_chunk()?;
    *rest = after;
    Some(u32::from_le_bytes(*bytes) as usize)
}

fn read_text(rest: &mut &[u8]) -> Option<String> {
    let length = read_number(rest)?;
    let bytes = rest.split_off(..length)?;
    Some(String::from_utf8_lossy(bytes).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_head_is_read_as_it_was_written() {
        let written = Head {
            channels: Channels::Stereo,
            pre_skip: 312,
        };
        let read = Head::parse(&written.to_packet(24_000)).unwrap();
        assert_eq!(read.channels, Channels::Stereo);
        assert_eq!(read.pre_skip, 312);
    }

    #[test]
    fn tags_that_are_cut_anywhere_are_refused() {
        let packet = tags_packet(&[("TITLE", "Hello".into())]);
        assert_eq!(parse_tags(&packet).unwrap(), ["TITLE=Hello"]);
        assert!((0..packet.len()).all(|length| parse_tags(&packet[..length]).is_err()));
    }
}
