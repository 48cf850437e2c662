//! Makes a package's folder from its downloads. None of their code is run.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;

use super::packages::{Package, Unpacking, WHISPER_FILE};
use crate::durable;

/// Fills an empty folder. `downloads` are the package's, in their order.
pub fn unpack(package: &Package, downloads: &[PathBuf], folder: &Path) -> Result<()> {
    match package.unpacking {
        Unpacking::Plain => {
            for (download, path) in package.downloads.iter().zip(downloads) {
                durable::write_part(&folder.join(download.file), File::open(path)?)?;
            }
        }
        Unpacking::Whisper => {
            let mut converted = Vec::new();
            nightcap_speech::convert_whisper(
                &fs::read(&downloads[0])?,
                &fs::read(&downloads[1])?,
                &fs::read(&downloads[2])?,
                &mut converted,
            )?;
            durable::write_part(&folder.join(WHISPER_FILE), converted.as_slice())?;
        }
        Unpacking::Keep { root, paths } => each_file(&downloads[0], &mut |name, content| {
            let kept = name
                .trim_start_matches("./")
                .strip_prefix(root)
                .filter(|rest| paths.iter().any(|path| rest.starts_with(path)));
            match kept.map(Path::new).filter(|path| {
                path.components()
                    .all(|part| matches!(part, Component::Normal(_)))
            }) {
                Some(path) => durable::write_part(&folder.join(path), content),
                None => Ok(()),
            }
        })?,
    }
    Ok(())
}

type Visitor<'a> = dyn FnMut(&str, &mut dyn Read) -> Result<()> + 'a;

fn each_file(archive: &Path, visit: &mut Visitor) -> Result<()> {
    match archive.extension().and_then(|ending| ending.to_str()) {
        Some("tgz") => each_in_tar(GzDecoder::new(BufReader::new(File::open(archive)?)), visit),
        Some("deb") => {
            let started = Command::new("dpkg-deb")
                .arg("--fsys-tarfile")
                .arg(archive)
                .stdout(Stdio::piped())
                .spawn();
            let mut child =
                started.context("`dpkg-deb` is not installed; it comes in the package dpkg")?;
            let mut output = child.stdout.take().context("dpkg-deb has no output")?;
            let read = each_in_tar(&mut output, visit)
                .and_then(|()| Ok(io::copy(&mut output, &mut io::sink())?));
            drop(output);
            let status = child.wait()?;
            read?;
            ensure!(
                status.success(),
                "{} is not a whole Debian package",
                archive.display()
            );
            Ok(())
        }
        _ => {
            let mut zip = zip::ZipArchive::new(BufReader::new(File::open(archive)?))?;
            for index in 0..zip.len() {
                let mut entry = zip.by_index(index)?;
                if entry.is_file() {
                    let name = entry.name().to_owned();
                    visit(&name, &mut entry)?;
                }
            }
            Ok(())
        }
    }
}

fn each_in_tar(stream: impl Read, visit: &mut Visitor) -> Result<()> {
    for entry in tar::Archive::new(stream).entries()? {
        let mut entry = entry?;
        if entry.header().entry_type().is_file() {
            let name = entry.path()?.to_string_lossy().into_owned();
            visit(&name, &mut entry)?;
        }
    }
    Ok(())
}
