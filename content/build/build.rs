//! Takes a fingerprint of the code that builds models, so that cached ones are built again when it changes.

use std::hash::{DefaultHasher, Hasher};

use walkdir::WalkDir;

const SOURCES: [&str; 3] = ["src", "../model/src", "../../drama/src/set"];

fn main() -> std::io::Result<()> {
    let mut hasher = DefaultHasher::new();
    for source in SOURCES {
        println!("cargo:rerun-if-changed={source}");
        for entry in WalkDir::new(source).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                hasher.write(&std::fs::read(entry.path())?);
            }
        }
    }
    println!("cargo:rustc-env=BUILDER_FINGERPRINT={:x}", hasher.finish());
    Ok(())
}
