//! Reads lines from input that may be anything: too long, not UTF-8, or saved on Windows.

use std::io::{self, BufRead, Read};

/// Of a longer line, only this much is kept in memory.
const MOST_BYTES: u64 = 1 << 16;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// The next line without its ending, or `None` at the end of the input.
pub(super) fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    input.take(MOST_BYTES).read_until(b'\n', &mut bytes)?;
    if bytes.is_empty() {
        return Ok(None);
    }
    if !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let line = String::from_utf8_lossy(&bytes);
    let text = line
        .trim_start_matches(BYTE_ORDER_MARK)
        .trim_end_matches(['\r', '\n']);
    Ok(Some(text.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(mut input: &[u8]) -> Vec<String> {
        std::iter::from_fn(|| read_line(&mut input).unwrap()).collect()
    }

    #[test]
    fn marks_line_endings_and_bad_bytes_are_taken_in_stride() {
        let input = b"\xef\xbb\xbfyes\r\n\nn\xffo";
        assert_eq!(lines(input), ["yes", "", "n\u{fffd}o"]);
    }

    #[test]
    fn the_rest_of_a_very_long_line_is_dropped() {
        let input = "a".repeat(3 * MOST_BYTES as usize) + "\nnext\n";
        let lengths: Vec<usize> = lines(input.as_bytes()).iter().map(String::len).collect();
        assert_eq!(lengths, [MOST_BYTES as usize, 4]);
    }
}
