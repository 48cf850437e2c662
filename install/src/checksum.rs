//! SHA-256 checksums, in hexadecimal as `sha256sum` writes them.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

const BUFFER_BYTES: usize = 1 << 16;

/// The checksum of these bytes.
pub fn of(bytes: impl AsRef<[u8]>) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

/// The checksum of all that can be read.
pub fn of_stream(stream: impl Read) -> io::Result<String> {
    let mut hasher = Sha256::new();
    io::copy(
        &mut BufReader::with_capacity(BUFFER_BYTES, stream),
        &mut hasher,
    )?;
    Ok(format!("{:x}", hasher.finalize()))
}

/// The checksum of a file.
pub fn of_file(path: &Path) -> Result<String> {
    File::open(path)
        .and_then(of_stream)
        .with_context(|| format!("cannot read {}", path.display()))
}

/// One checksum for many files, from the name and the checksum of each. Their order does not count.
pub fn of_listing<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    let mut files: Vec<_> = files.into_iter().collect();
    files.sort();
    let lines: String = files
        .iter()
        .map(|(name, checksum)| format!("{checksum}  {name}\n"))
        .collect();
    of(lines)
}
