//! Starts this program again, for the work that is done in processes of its own.

use std::path::PathBuf;
use std::process::Command;

/// Linux keeps the file of a running program here, even when it has been deleted.
const RUNNING_FILE: &str = "/proc/self/exe";

/// A command with no arguments yet.
///
/// An upgrade deletes the file that this process was started from. The child is then still the old
/// version, so the two understand each other. The usual path comes first because it names the process.
pub fn command() -> Command {
    let usual = std::env::current_exe().ok().filter(|path| path.is_file());
    Command::new(usual.unwrap_or_else(|| PathBuf::from(RUNNING_FILE)))
}
