//! A tiny story in a temporary folder, for the unit tests.

use std::sync::Arc;

use nightcap_drama::Story;
use nightcap_library::StoryFiles;
use nightcap_playable::story::compile;
use tempfile::TempDir;

/// Two characters with a line each.
pub const STORY: &str = "\
language 1
story Doorstep

character ANA
  voice af_bella

character BEN
  voice am_eric

ending welcome
  body
    ANA: Hello.  #hello
    BEN: Come in.  #come_in
";

/// The folder is deleted when this is dropped.
pub struct StoryFolder(TempDir);

impl StoryFolder {
    /// A folder with [`STORY`] in it.
    pub fn new() -> StoryFolder {
        StoryFolder::with_story(STORY)
    }

    pub fn with_story(text: &str) -> StoryFolder {
        let folder = StoryFolder(tempfile::tempdir().unwrap());
        folder.write("doorstep.story", text);
        folder
    }

    /// Writes a file, and makes the folders on the way to it.
    pub fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    pub fn files(&self) -> StoryFiles {
        StoryFiles::Folder(self.0.path().into())
    }

    pub fn compile(&self) -> Arc<Story> {
        compile(&self.files()).unwrap()
    }
}
