//! Reads text files as editors really save them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};
use nightcap_drama::{Location, MAX_SOURCE_BYTES, Source};
use unicode_normalization::UnicodeNormalization;

const MEBIBYTE: usize = 1 << 20;

/// Reads a story file or a script, and refuses one that is too large without reading all of it.
pub fn read_source(path: &Path) -> Result<Source> {
    let name = path.display().to_string();
    let bytes =
        read_at_most(path, MAX_SOURCE_BYTES + 1).with_context(|| format!("cannot read {name}"))?;
    if bytes.len() > MAX_SOURCE_BYTES {
        let most_mebibytes = MAX_SOURCE_BYTES / MEBIBYTE;
        let message = format!("this file is larger than {most_mebibytes} MiB");
        bail!(Location::of_file(&name).error(message, "split it, or shorten it"));
    }
    let text = decode_text(&name, &bytes)?;
    Ok(Source::new(name, text))
}

fn read_at_most(path: &Path, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(length as u64)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Decodes UTF-8, or UTF-16 with its byte-order mark. The text has no mark, and its accents are
/// composed (NFC).
pub(crate) fn decode_text(name: &str, bytes: &[u8]) -> Result<String> {
    let (text, _encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        let first_fault = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(text.len());
        let at = line_at(name, &text, first_fault);
        let help = "save the file with the encoding UTF-8";
        bail!(at.error("this line is not UTF-8 text", help));
    }
    Ok(text.nfc().collect())
}

/// The line of a file that has the byte at this offset in its text.
pub(crate) fn line_at(name: &str, text: &str, offset: usize) -> Location {
    let before = text.bytes().take(offset);
    let mut at = Location::of_file(name);
    at.line += before.filter(|byte| *byte == b'\n').count();
    at
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_a_name_gives_the_same_text() {
        let composed = "Ren\u{e9}e";
        let marked = "\u{feff}Rene\u{301}e";
        let little_endian: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big_endian: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            composed.as_bytes(),
            marked.as_bytes(),
            &little_endian,
            &big_endian,
        ] {
            assert_eq!(decode_text("a.story", bytes).unwrap(), composed);
        }
    }

    #[test]
    fn another_encoding_is_refused_at_its_line() {
        let error = decode_text("a.story", b"one\ntwo\nRen\xe9e\n").unwrap_err();
        let expected = "a.story:3:1: error: this line is not UTF-8";
        assert!(error.to_string().starts_with(expected), "{error}");
    }

    #[test]
    fn a_file_may_be_as_large_as_the_limit_and_no_larger() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(MAX_SOURCE_BYTES as u64).unwrap();
        assert!(read_source(file.path()).is_ok());

        file.as_file().set_len(MAX_SOURCE_BYTES as u64 + 1).unwrap();
        let error = read_source(file.path()).unwrap_err();
        assert!(error.to_string().contains("larger than"), "{error}");
    }
}
