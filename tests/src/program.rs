//! Finds the built program and its data folder.

use std::env;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use crate::process::text;

/// The path of the program, built with the same profile as this test.
pub fn program() -> PathBuf {
    // A test is in `target/PROFILE/deps`.
    let this_test = env::current_exe().unwrap();
    let profile_folder = this_test.ancestors().nth(2).unwrap();
    let path = profile_folder.join("nightcap");
    assert!(
        path.is_file(),
        "{} is not built; run install/test",
        path.display()
    );
    path
}

/// The program with these arguments, and nothing on its standard input.
pub fn nightcap<S: AsRef<OsStr>>(arguments: impl IntoIterator<Item = S>) -> Command {
    let mut command = Command::new(program());
    command.args(arguments).stdin(Stdio::null());
    command
}

/// The real data folder, which set-up has filled.
pub fn data_folder() -> PathBuf {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| match env::var_os("NIGHTCAP_HOME") {
        Some(chosen) => chosen.into(),
        None => folder_that_doctor_names(),
    });
    FOLDER.clone()
}

fn folder_that_doctor_names() -> PathBuf {
    let report = text(&nightcap(["doctor"]).output().unwrap().stdout);
    let first_line = report.lines().next().unwrap();
    first_line.strip_prefix("Data folder: ").unwrap().into()
}
