//! Lists the built-in stories, libraries and recipes, so that the program carries them.
//!
//! The list is a Rust expression, which `src/embedded.rs` includes.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The folders of `content` that are built in.
const FOLDERS: [&str; 5] = ["stories", "library", "sets", "cast", "acting"];
const ENDINGS: [&str; 3] = ["story", "toml", "opus"];

fn main() -> Result<(), Box<dyn Error>> {
    let content = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("..");
    let mut paths = Vec::new();
    for folder in FOLDERS {
        println!("cargo:rerun-if-changed=../{folder}");
        gather(&content.join(folder), &mut paths)?;
    }

    let mut by_name = BTreeMap::new();
    for path in &paths {
        let name = path.strip_prefix(&content)?.to_string_lossy();
        by_name.insert(name.replace('\\', "/"), path);
    }

    let mut list = String::from("&[\n");
    for (name, path) in by_name {
        writeln!(list, "({name:?}, include_bytes!({path:?})),")?;
    }
    list.push(']');
    let output = PathBuf::from(env::var("OUT_DIR")?).join("embedded.rs");
    Ok(fs::write(output, list)?)
}

fn gather(folder: &Path, paths: &mut Vec<PathBuf>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            gather(&path, paths)?;
        } else if is_content(&path) {
            paths.push(path);
        }
    }
    Ok(())
}

/// This crate shares its folder with the libraries, so its manifest has to be left out.
fn is_content(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ENDINGS.iter().any(|wanted| ending == *wanted) && !path.ends_with("Cargo.toml")
}
