//! Small stories that several tests play.

use tempfile::TempDir;

use crate::folders::folder_with;

/// It ends when the visitor types "bye", and its title tries to be markup and a formula.
pub const BRIEF_STORY: &str = include_str!("../stories/brief.story");
/// It understands English, and has a beat before its endings.
pub const CALL_STORY: &str = include_str!("../stories/call.story");

/// A story that is quick to build, with a visitor's script called `script`.
pub fn cell_story() -> TempDir {
    folder_with(&[
        ("a.story", include_str!("../stories/cell.story")),
        ("sets/cell.toml", include_str!("../stories/cell.toml")),
        ("script", "1 say thanks a lot\n"),
    ])
}
