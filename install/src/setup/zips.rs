//! The checksum of what a zip file holds.
//!
//! Each distribution runs `zip -r` over the same files, and gets other bytes: the order, the times and the
//! compression differ.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::Result;

use crate::checksum;

/// Depends only on the names and contents of the files in it.
pub fn fingerprint(path: &Path) -> Result<String> {
    let mut archive = zip::ZipArchive::new(BufReader::new(File::open(path)?))?;
    let mut files = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        if entry.is_file() {
            let name = entry.name().to_owned();
            files.push((name, checksum::of_stream(entry)?));
        }
    }
    Ok(checksum::of_listing(
        files
            .iter()
            .map(|(name, sum)| (name.as_str(), sum.as_str())),
    ))
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use zip::CompressionMethod::{Deflated, Stored};
    use zip::write::SimpleFileOptions;
    use zip::{CompressionMethod, DateTime, ZipWriter};

    fn fingerprint_of(files: &[(&str, &str)], method: CompressionMethod, year: u16) -> String {
        let file = tempfile::NamedTempFile::new().unwrap();
        let time = DateTime::from_date_and_time(year, 1, 1, 0, 0, 0).unwrap();
        let options = SimpleFileOptions::default()
            .compression_method(method)
            .last_modified_time(time);
        let mut writer = ZipWriter::new(file.as_file());
        for (name, text) in files {
            writer.start_file(*name, options).unwrap();
            writer.write_all(text.as_bytes()).unwrap();
        }
        writer.finish().unwrap();
        super::fingerprint(file.path()).unwrap()
    }

    #[test]
    fn only_names_and_contents_count() {
        let first = fingerprint_of(&[("chair", "oak"), ("sofa", "wool")], Stored, 2020);
        assert_eq!(
            first,
            fingerprint_of(&[("sofa", "wool"), ("chair", "oak")], Deflated, 2024)
        );
        assert_ne!(
            first,
            fingerprint_of(&[("chair", "ash"), ("sofa", "wool")], Stored, 2020)
        );
        assert_ne!(
            first,
            fingerprint_of(&[("stool", "oak"), ("sofa", "wool")], Stored, 2020)
        );
    }
}
