//! Reads text files as editors really save them.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use nightcap_drama::{Location, MAX_SOURCE_BYTES, Source, did_you_mean};
use serde::de::DeserializeOwned;
use unicode_normalization::UnicodeNormalization;

/// UTF-8, or UTF-16 with its byte-order mark. The text has no mark, and its accents are composed (NFC).
pub(crate) fn decode_text(name: &str, bytes: &[u8]) -> Result<String> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        let before = text
            .split(char::REPLACEMENT_CHARACTER)
            .next()
            .unwrap_or_default();
        let mut at = Location::of_file(name);
        at.line += before.matches('\n').count();
        bail!(at.error(
            "this line is not UTF-8 text",
            "save the file with the encoding UTF-8"
        ));
    }
    Ok(text.nfc().collect())
}

/// Reads a story file or a script, and refuses one that is too large without reading all of it.
pub fn read_source(path: &Path) -> Result<Source> {
    let (name, mut bytes) = (path.display().to_string(), Vec::new());
    let read = std::fs::File::open(path).and_then(|file| {
        file.take(MAX_SOURCE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
    });
    read.with_context(|| format!("cannot read {name}"))?;
    if bytes.len() > MAX_SOURCE_BYTES {
        bail!(Location::of_file(&name).error(
            format!("this file is larger than {} MiB", MAX_SOURCE_BYTES >> 20),
            "split it, or shorten it"
        ));
    }
    Ok(Source {
        text: decode_text(&name, &bytes)?,
        name,
    })
}

pub(crate) fn parse_recipe<T: DeserializeOwned>(source: &Source) -> Result<T> {
    parse_toml(source, "see docs/recipes.md for the keys and their values")
}

/// An error names its line. `help` is given where no key or word is near enough to suggest.
pub fn parse_toml<T: DeserializeOwned>(source: &Source, help: &str) -> Result<T> {
    let text = &source.text;
    toml::from_str(text).map_err(|error| {
        let mut at = Location::of_file(&source.name);
        at.line = 1 + error.span().map_or(0, |span| {
            text.bytes()
                .take(span.start)
                .filter(|byte| *byte == b'\n')
                .count()
        });
        // Serde quotes the unknown word first, and then those that it knows.
        let mut quoted = error.message().split('`').skip(1).step_by(2);
        let (message, suggestion) = match (
            error
                .message()
                .split(' ')
                .take(2)
                .collect::<Vec<_>>()
                .as_slice(),
            quoted.next(),
        ) {
            (["unknown", "field"], Some(key)) => (
                format!("there is no key called `{key}` here"),
                did_you_mean(key, quoted),
            ),
            (["unknown", "variant"], Some(word)) => (
                format!("`{word}` is not one of the choices"),
                did_you_mean(word, quoted),
            ),
            _ => {
                let line = text.lines().nth(at.line - 1).unwrap_or_default();
                let key = line.split_once('=');
                (
                    key.map_or(String::new(), |(key, _)| format!("`{}`: ", key.trim()))
                        + error.message(),
                    word_processor_advice(line),
                )
            }
        };
        anyhow!(at.error(message, suggestion.as_deref().unwrap_or(help)))
    })
}

/// A word processor puts in signs that look like those of TOML, and are not.
fn word_processor_advice(line: &str) -> Option<String> {
    let advice = if line.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
        "this line has a no-break space; type an ordinary space in its place"
    } else if line.contains(['“', '”', '‘']) {
        "this line has curly quotes; put straight ones around a value"
    } else {
        return None;
    };
    Some(advice.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_a_name_gives_the_same_text() {
        let marked = "\u{feff}Rene\u{301}e";
        let little_endian: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big_endian: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            "Ren\u{e9}e".as_bytes(),
            marked.as_bytes(),
            &little_endian,
            &big_endian,
        ] {
            assert_eq!(decode_text("a.story", bytes).unwrap(), "Ren\u{e9}e");
        }
    }

    #[test]
    fn a_word_processors_signs_are_named_as_the_cause() {
        for (text, cause) in [
            ("seated\u{a0}=\u{a0}true", "no-break space"),
            ("title = “Night”", "curly quotes"),
        ] {
            let message = parse_toml::<toml::Table>(&Source::new("a.toml", text), "")
                .unwrap_err()
                .to_string();
            assert!(message.contains(cause), "{message}");
        }
    }

    #[test]
    fn another_encoding_is_refused_at_its_line() {
        let message = decode_text("a.story", b"one\ntwo\nRen\xe9e\n")
            .unwrap_err()
            .to_string();
        assert!(
            message.starts_with("a.story:3:1: error: this line is not UTF-8"),
            "{message}"
        );
    }
}
