//! One of Sweet Home 3D's libraries, which is a zip file.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use anyhow::Result;
use zip::ZipArchive;

/// An open library.
pub struct Archive(ZipArchive<BufReader<File>>);

impl Archive {
    pub fn open(path: &Path) -> Result<Archive> {
        let file = BufReader::new(File::open(path)?);
        Ok(Archive(ZipArchive::new(file)?))
    }

    pub fn read(&mut self, path: &str) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.0.by_name(path)?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Reads a file that the model at `model_path` refers to.
    pub fn read_beside(&mut self, model_path: &str, reference: &str) -> Result<Vec<u8>> {
        let folder = model_path.rsplit_once('/').map_or("", |(folder, _)| folder);
        let path = resolve(reference, folder, self.0.file_names());
        self.read(&path)
    }
}

/// Many references are paths on their makers' own disks, and only their ends are right. So this
/// takes the file in `folder` whose name is the longest ending of the reference, in any case.
fn resolve<'a>(reference: &str, folder: &str, paths: impl Iterator<Item = &'a str>) -> String {
    let prefix = format!("{folder}/");
    let lowercase = reference.to_lowercase();
    let names = paths.filter_map(|path| path.strip_prefix(&prefix));
    let endings =
        names.filter(|name| !name.is_empty() && lowercase.ends_with(&name.to_lowercase()));
    let name = endings.max_by_key(|name| name.len()).unwrap_or(reference);
    format!("{prefix}{name}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_on_a_makers_disk_finds_the_file_that_fits_best() {
        let paths = [
            "sofa/",
            "sofa/oak.jpg",
            "sofa/dark_oak.jpg",
            "bed/my_dark_oak.jpg",
        ];
        let resolved = |reference| resolve(reference, "sofa", paths.into_iter());

        assert_eq!(resolved(r"C:\Maps\my_Dark_Oak.JPG"), "sofa/dark_oak.jpg");
        assert_eq!(resolved("ash.jpg"), "sofa/ash.jpg");
    }
}
