//! Lists the built-in stories, libraries and recipes, so that the program carries them.

use std::fmt::Write;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const FOLDERS: [&str; 5] = ["stories", "library", "sets", "cast", "acting"];

fn gather(folder: &Path, endings: &[&str], files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            gather(&path, endings, files)?;
        } else if path
            .extension()
            .is_some_and(|ending| endings.iter().any(|wanted| ending == *wanted))
        {
            files.push(path);
        }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let mut files = Vec::new();
    for folder in FOLDERS {
        println!("cargo:rerun-if-changed={folder}");
        gather(&root.join(folder), &["story", "toml", "opus"], &mut files)?;
    }
    // Built models are cached, and must be built again when the code that builds them changes.
    let (mut code, mut hasher) = (
        ["../xr/src/model.rs", "../drama/src/set.rs"]
            .map(|path| root.join(path))
            .to_vec(),
        DefaultHasher::new(),
    );
    gather(&root.join("src"), &["rs"], &mut code)?;
    code.sort();
    for path in code {
        println!("cargo:rerun-if-changed={}", path.display());
        hasher.write(&fs::read(path)?);
    }
    println!("cargo:rustc-env=BUILDER_FINGERPRINT={:x}", hasher.finish());
    let name = |path: &Path| {
        path.strip_prefix(&root)
            .unwrap_or(path)
            .to_string_lossy()
            .replace('\\', "/")
    };
    files.sort_by_key(|path| name(path));
    let mut table = String::from("&[\n");
    for path in &files {
        writeln!(table, "({:?}, include_bytes!({path:?})),", name(path))?;
    }
    fs::write(
        PathBuf::from(env::var("OUT_DIR")?).join("embedded.rs"),
        table + "]",
    )?;
    Ok(())
}
