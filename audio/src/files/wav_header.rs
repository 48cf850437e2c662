//! Puts right the lengths in a WAV file's header. A recorder that streams, or that is switched
//! off, leaves them at zero, at a huge number, or at what they were some time before.

use std::io::{Read, Result, Seek, SeekFrom};

const RIFF_HEADER_BYTES: usize = 12;
const CHUNK_HEADER_BYTES: usize = 8;
/// The sound is looked for this far into the file.
const MOST_HEADER_BYTES: u64 = 1 << 20;

/// What the header says of the chunk that holds the samples.
struct SoundChunk {
    /// The offset of the first sample.
    start: usize,
    stated_bytes: u32,
}

/// The start of a WAV file with its true lengths. `file` is left at the byte after it.
pub(super) fn corrected(file: &mut (impl Read + Seek)) -> Result<Vec<u8>> {
    let mut header = Vec::new();
    file.by_ref()
        .take(MOST_HEADER_BYTES)
        .read_to_end(&mut header)?;
    if let Some(sound) = find_sound(&header) {
        let file_bytes = file.seek(SeekFrom::End(0))?;
        let stated_end = sound.start as u64 + u64::from(sound.stated_bytes);
        let is_right =
            stated_end <= file_bytes && other_chunks_follow(file, stated_end, file_bytes)?;
        let sound_end = if is_right { stated_end } else { file_bytes };
        set_length(&mut header, CHUNK_HEADER_BYTES, file_bytes);
        set_length(&mut header, sound.start, sound_end);
        file.seek(SeekFrom::Start(header.len() as u64))?;
    }
    Ok(header)
}

fn find_sound(header: &[u8]) -> Option<SoundChunk> {
    let mut offset = RIFF_HEADER_BYTES;
    loop {
        let (name, rest) = header.get(offset..)?.split_first_chunk::<4>()?;
        let stated_bytes = u32::from_le_bytes(*rest.first_chunk()?);
        let start = offset + CHUNK_HEADER_BYTES;
        if name == b"data" {
            return Some(SoundChunk {
                start,
                stated_bytes,
            });
        }
        let padded_bytes = (stated_bytes as usize).checked_next_multiple_of(2)?;
        offset = start.checked_add(padded_bytes)?;
    }
}

/// Whether nothing follows this offset, or tags and the like do, rather than more samples.
fn other_chunks_follow(
    file: &mut (impl Read + Seek),
    offset: u64,
    file_bytes: u64,
) -> Result<bool> {
    let start = offset.next_multiple_of(2);
    let Some(room) = file_bytes.checked_sub(start + CHUNK_HEADER_BYTES as u64) else {
        return Ok(true);
    };
    let mut name = [0; 4];
    let mut length = [0; 4];
    file.seek(SeekFrom::Start(start))?;
    file.read_exact(&mut name)?;
    file.read_exact(&mut length)?;
    let is_named = name
        .iter()
        .all(|byte| byte.is_ascii_alphanumeric() || b" _".contains(byte));
    let is_mp3_tag = name.starts_with(b"ID3") || name.starts_with(b"TAG");
    let fits = u64::from(u32::from_le_bytes(length)) <= room;
    Ok(is_mp3_tag || (is_named && fits))
}

/// A chunk's length stands in the four bytes before its contents.
fn set_length(header: &mut [u8], start: usize, end: u64) {
    let length = u32::try_from(end - start as u64).unwrap_or(u32::MAX);
    header[start - 4..start].copy_from_slice(&length.to_le_bytes());
}
