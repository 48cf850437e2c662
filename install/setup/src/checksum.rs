//! SHA-256 checksums, in hexadecimal as `sha256sum` writes them.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

const BUFFER_BYTES: usize = 1 << 16;

/// The checksum of these bytes.
pub fn of(bytes: impl AsRef<[u8]>) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

/// The checksum of all that can be read.
pub(crate) fn of_stream(stream: impl Read) -> io::Result<String> {
    let mut hasher = Sha256::new();
    let mut stream = BufReader::with_capacity(BUFFER_BYTES, stream);
    io::copy(&mut stream, &mut hasher)?;
    Ok(format!("{:x}", hasher.finalize()))
}

/// The checksum of a file.
pub fn of_file(path: &Path) -> Result<String> {
    File::open(path)
        .and_then(of_stream)
        .with_context(|| format!("cannot read {}", path.display()))
}

/// Fails if the file cannot be read, or has another checksum than the one that is expected, if any.
pub(crate) fn verify(path: &Path, expected: Option<&str>) -> Result<()> {
    let found = of_file(path)?;
    let is_as_expected = expected.is_none_or(|expected| expected == found);
    ensure!(
        is_as_expected,
        "{} does not have the expected checksum",
        path.display()
    );
    Ok(())
}

/// One checksum for many files, from the name and the checksum of each. Their order does not count.
pub(crate) fn of_listing<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    let mut files: Vec<_> = files.into_iter().collect();
    files.sort();
    let lines: String = files
        .iter()
        .map(|(name, checksum)| listing_line(name, checksum))
        .collect();
    of(lines)
}

/// What `sha256sum` prints for a file.
pub(crate) fn listing_line(name: &str, checksum: &str) -> String {
    format!("{checksum}  {name}\n")
}
