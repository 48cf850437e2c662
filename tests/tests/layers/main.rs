//! A lower layer never imports a higher one: among the crates, and among the modules of each.

mod cycles;
mod imports;

use std::collections::BTreeSet;
use std::path::Path;

use nightcap_tests::{folder_with, repository};
use toml::Table;

use imports::imports_in;

/// A crate's folder, and the crates of this workspace that it may use. Each may use only those above it here.
const CRATES: [(&str, &[&str]); 16] = [
    ("drama", &[]),
    ("audio/signal", &[]),
    ("audio", &["signal"]),
    ("speech", &["drama", "signal"]),
    ("content/model", &[]),
    ("content/library", &["drama"]),
    ("content/build", &["drama", "model"]),
    ("xr", &["drama", "model"]),
    ("install/setup", &["speech"]),
    (
        "install/playable",
        &[
            "drama", "audio", "speech", "model", "library", "build", "xr", "setup",
        ],
    ),
    (
        "install/player",
        &[
            "drama", "audio", "speech", "library", "xr", "setup", "playable",
        ],
    ),
    (
        "install/kiosk",
        &[
            "drama", "audio", "speech", "library", "xr", "setup", "playable", "player",
        ],
    ),
    (
        "install/studio",
        &[
            "drama", "audio", "speech", "library", "build", "xr", "setup", "playable",
        ],
    ),
    (
        "tests/bench",
        &[
            "drama", "audio", "speech", "model", "library", "xr", "setup", "playable", "player",
            "kiosk", "studio",
        ],
    ),
    (
        "install/cli",
        &[
            "drama", "library", "setup", "playable", "player", "kiosk", "studio", "bench",
        ],
    ),
    ("tests", &[]),
];

/// Others' crates that only one of ours may use.
const KEPT_TO_ONE: [(&str, &str); 6] = [
    ("ash", "xr"),
    ("openxr", "xr"),
    ("cpal", "audio"),
    ("hyper", "install/kiosk"),
    ("rusqlite", "install/kiosk"),
    ("clap", "install/cli"),
];

/// The one module whose children may name it. Its node holds their states, and they hold nodes.
const RECURSIVE_TYPE: [&str; 2] = ["runtime", "tree"];

/// The main modules of `drama`, lowest first.
const DRAMA_LAYERS: [&str; 6] = ["story", "language", "world", "runtime", "director", "visit"];

fn manifest(folder: &str) -> Table {
    let path = repository().join(folder).join("Cargo.toml");
    std::fs::read_to_string(path).unwrap().parse().unwrap()
}

/// Each import that lies on a cycle, as `from -> to`.
fn cycles_in(source: &Path) -> Vec<String> {
    let mut imports = imports_in(source);
    imports.retain(|import| !(import.to == RECURSIVE_TYPE && import.from.starts_with(&import.to)));
    cycles::on_cycles(&imports)
        .into_iter()
        .map(|import| format!("{} -> {}", import.from.join("::"), import.to.join("::")))
        .collect()
}

#[test]
fn every_crate_has_its_place() {
    let workspace = manifest(".");
    let members = workspace["workspace"]["members"].as_array().unwrap();
    let members: BTreeSet<_> = members.iter().filter_map(toml::Value::as_str).collect();
    assert_eq!(members, CRATES.iter().map(|(folder, _)| *folder).collect());
}

#[test]
fn a_crate_uses_only_those_below_it() {
    for (folder, allowed) in CRATES {
        let manifest = manifest(folder);
        let listed = manifest.get("dependencies").and_then(toml::Value::as_table);
        let dependencies = listed.cloned().unwrap_or_default();
        for name in dependencies.keys() {
            if let Some(ours) = name.strip_prefix("nightcap-") {
                assert!(allowed.contains(&ours), "{folder} may not use {name}");
            }
        }
        for (name, owner) in KEPT_TO_ONE {
            assert_eq!(
                dependencies.contains_key(name),
                folder == owner,
                "{name} in {folder}"
            );
        }
    }
}

#[test]
fn no_modules_import_each_other() {
    for (folder, _) in CRATES {
        let cycles = cycles_in(&repository().join(folder).join("src"));
        assert!(cycles.is_empty(), "{folder}:\n{}", cycles.join("\n"));
    }
}

#[test]
fn the_engine_keeps_its_layers_in_order() {
    let height = |module: &[String]| {
        let top = module.first()?;
        DRAMA_LAYERS.iter().position(|layer| layer == top)
    };
    let mut seen = BTreeSet::new();
    for import in imports_in(&repository().join("drama/src")) {
        if let (Some(from), Some(to)) = (height(&import.from), height(&import.to)) {
            assert!(from >= to, "{import:?}");
            seen.insert(from);
        }
    }
    assert_eq!(seen.len(), DRAMA_LAYERS.len(), "a layer has been renamed");
}

#[test]
fn a_cycle_is_found_however_it_is_written() {
    let cycles_with = |low: &str| {
        let files = [
            ("lib.rs", "mod high; mod low; pub use high::High;"),
            ("high.rs", "pub struct High(crate::low::Low);"),
            ("low.rs", low),
        ];
        cycles_in(folder_with(&files).path())
    };
    for low in [
        "use crate::high::High;",
        "use super::{high::*};",
        "use crate::High as Renamed;",
        "mod inner { fn make() { super::super::high::High::new(); } }",
    ] {
        assert!(cycles_with(low).contains(&"high -> low".into()), "{low}");
    }
    let only_in_tests = "use std::fmt; #[cfg(test)] mod tests { use crate::high::High; }";
    assert!(cycles_with(only_in_tests).is_empty());
}
