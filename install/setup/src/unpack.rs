//! Makes a package's files from its downloads.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::packages::{Package, Unpacking, WHISPER_FILE};
use crate::{archive, durable};

/// Fills an empty folder. `files` are the package's downloads, in their order.
pub(crate) fn unpack(package: &Package, files: &[PathBuf], folder: &Path) -> Result<()> {
    match package.unpacking {
        Unpacking::Plain => copy(package, files, folder),
        Unpacking::Whisper => convert_whisper(files, folder),
        Unpacking::Keep { root, paths } => {
            archive::each_file(
                &files[0],
                &mut |name, content| match kept_name(name, root, paths) {
                    Some(kept) => durable::write_part(&folder.join(kept), content),
                    None => Ok(()),
                },
            )
        }
    }
}

fn copy(package: &Package, files: &[PathBuf], folder: &Path) -> Result<()> {
    for (download, path) in package.downloads.iter().zip(files) {
        durable::write_part(&folder.join(download.file), File::open(path)?)?;
    }
    Ok(())
}

fn convert_whisper(files: &[PathBuf], folder: &Path) -> Result<()> {
    let weights = fs::read(&files[0])?;
    let config = fs::read(&files[1])?;
    let vocabulary = fs::read(&files[2])?;
    let mut converted = Vec::new();
    nightcap_speech::convert_whisper(&weights, &config, &vocabulary, &mut converted)?;
    durable::write_part(&folder.join(WHISPER_FILE), converted.as_slice())
}

/// What a file in an archive is called in the package. `None` if it is not kept.
fn kept_name<'a>(name: &'a str, root: &str, wanted_paths: &[&str]) -> Option<&'a str> {
    let kept = name.trim_start_matches("./").strip_prefix(root)?;
    let is_wanted = wanted_paths.iter().any(|path| kept.starts_with(path));
    (is_wanted && archive::stays_inside(kept)).then_some(kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_wanted_files_that_stay_in_the_package_are_kept() {
        let kept = |name| kept_name(name, "data/", &["hair/"]);
        assert_eq!(kept("./data/hair/bob.obj"), Some("hair/bob.obj"));
        assert_eq!(kept("data/hats/cap.obj"), None);
        assert_eq!(kept("other/hair/bob.obj"), None);
        assert_eq!(kept("data/hair/../../bob.obj"), None);
    }
}
