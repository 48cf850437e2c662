//! Reads the files inside a zip file, a tarball or a Debian package. None of their code is run.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Component, Path};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;

use crate::checksum;

/// Is given the name and the content of each file in an archive.
type Visit<'a> = dyn FnMut(&str, &mut dyn Read) -> Result<()> + 'a;

/// Visits the plain files, and not folders or links. The archive's ending tells its kind.
pub(crate) fn each_file(archive: &Path, visit: &mut Visit) -> Result<()> {
    match archive.extension().and_then(OsStr::to_str) {
        Some("tgz") => each_in_tar(GzDecoder::new(open(archive)?), visit),
        Some("deb") => each_in_debian_package(archive, visit),
        _ => each_in_zip(archive, visit),
    }
}

/// Whether a name from an archive or a listing stays inside the folder that it is joined to.
pub(crate) fn stays_inside(name: &str) -> bool {
    let mut parts = Path::new(name).components();
    parts.all(|part| matches!(part, Component::Normal(_)))
}

/// A checksum that depends only on the names and contents of the files in a zip file.
///
/// Each distribution runs `zip -r` over the same files, and gets other bytes: the order, the times
/// and the compression differ.
pub(crate) fn zip_fingerprint(archive: &Path) -> Result<String> {
    let mut files = Vec::new();
    each_in_zip(archive, &mut |name, content| {
        files.push((name.to_owned(), checksum::of_stream(content)?));
        Ok(())
    })?;
    let listing = files
        .iter()
        .map(|(name, sha256)| (name.as_str(), sha256.as_str()));
    Ok(checksum::of_listing(listing))
}

fn open(archive: &Path) -> io::Result<BufReader<File>> {
    File::open(archive).map(BufReader::new)
}

fn each_in_zip(archive: &Path, visit: &mut Visit) -> Result<()> {
    let mut zip = zip::ZipArchive::new(open(archive)?)?;
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index)?;
        if entry.is_file() {
            let name = entry.name().to_owned();
            visit(&name, &mut entry)?;
        }
    }
    Ok(())
}

fn each_in_tar(stream: impl Read, visit: &mut Visit) -> Result<()> {
    for entry in tar::Archive::new(stream).entries()? {
        let mut entry = entry?;
        if entry.header().entry_type().is_file() {
            let name = entry.path()?.to_string_lossy().into_owned();
            visit(&name, &mut entry)?;
        }
    }
    Ok(())
}

/// `dpkg-deb` knows every compression that a distribution may choose.
fn each_in_debian_package(archive: &Path, visit: &mut Visit) -> Result<()> {
    let mut child = Command::new("dpkg-deb")
        .arg("--fsys-tarfile")
        .arg(archive)
        .stdout(Stdio::piped())
        .spawn()
        .context("`dpkg-deb` is not installed; it comes in the package dpkg")?;
    let output = child.stdout.take().context("dpkg-deb has no output")?;
    // The pipe is closed before the wait, so that the child ends even if the reading failed.
    let read = each_in_whole_tar(output, visit);
    let status = child.wait()?;
    read?;
    ensure!(
        status.success(),
        "{} is not a whole Debian package",
        archive.display()
    );
    Ok(())
}

/// Reads the padding after the last file too, or its writer would fail on a broken pipe.
fn each_in_whole_tar(mut stream: impl Read, visit: &mut Visit) -> Result<()> {
    each_in_tar(&mut stream, visit)?;
    io::copy(&mut stream, &mut io::sink())?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use zip::CompressionMethod::{Deflated, Stored};
    use zip::write::SimpleFileOptions;
    use zip::{CompressionMethod, DateTime, ZipWriter};

    use super::*;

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
        zip_fingerprint(file.path()).unwrap()
    }

    #[test]
    fn only_names_and_contents_count() {
        let first = fingerprint_of(&[("chair", "oak"), ("sofa", "wool")], Stored, 2020);
        let repacked = fingerprint_of(&[("sofa", "wool"), ("chair", "oak")], Deflated, 2024);
        let changed = fingerprint_of(&[("chair", "ash"), ("sofa", "wool")], Stored, 2020);
        let renamed = fingerprint_of(&[("stool", "oak"), ("sofa", "wool")], Stored, 2020);
        assert_eq!(first, repacked);
        assert_ne!(first, changed);
        assert_ne!(first, renamed);
    }
}
