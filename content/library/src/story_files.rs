//! Finds a story's files, among those built in or in a folder, and compiles them.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use nightcap_drama::{Compiled, Diagnostic, Draft, Location, Source, did_you_mean};

use crate::dressing::redressed;
use crate::embedded::{self, embedded_source};
use crate::file_names::on_disk;
use crate::story_folder::{self, is_meant_as_story_file, is_story_file};
use crate::text::read_source;
use crate::toml_file::parse_recipe;

/// The built-in story that plays when none is named.
pub const DEFAULT_STORY: &str = "evening";
const DEFAULT_SET: &str = "apartment";

/// These two are built in like stories, but are not offered to anyone.
const EXERCISES: &str = "exercises";
const CARE: &str = "care";

/// The names of the built-in stories that can be played. The default comes first.
pub fn built_in_stories() -> Vec<&'static str> {
    let mut names = embedded::folders_in("stories");
    names.retain(|name| ![EXERCISES, CARE].contains(name));
    names.sort_by_key(|name| *name != DEFAULT_STORY);
    names
}

/// The set that the story names and where it does so, or else the usual set.
pub fn named_set(draft: &Draft) -> (String, Location) {
    let usual = || (DEFAULT_SET.into(), Location::of_file("story"));
    draft.set().unwrap_or_else(usual)
}

/// Where one story's files are. Nothing is kept, so each call sees a writer's latest changes.
#[derive(Clone, Debug)]
pub enum StoryFiles {
    /// In the program, under this name.
    BuiltIn(&'static str),
    /// In a writer's folder.
    Folder(PathBuf),
}

impl StoryFiles {
    /// A built-in name, or else a folder. A story file stands for the folder that it is in.
    pub fn open(story: &str) -> Result<StoryFiles> {
        let names = built_in_stories();
        if let Some(name) = names.iter().find(|name| name.eq_ignore_ascii_case(story)) {
            return Ok(StoryFiles::BuiltIn(name));
        }
        let path = on_disk(Path::new(story));
        if path.is_dir() {
            return Ok(StoryFiles::Folder(path));
        }
        if path.is_file() && is_story_file(&path) {
            return Ok(StoryFiles::Folder(folder_of(&path).into()));
        }
        let help = did_you_mean(story, names).unwrap_or_default();
        bail!("`{story}` is neither a folder nor a built-in story; {help}")
    }

    /// The story that is only for looking at the acting.
    pub fn exercises() -> StoryFiles {
        StoryFiles::BuiltIn(EXERCISES)
    }

    /// The story that holds the rules and the lines for a visitor in trouble.
    pub fn care() -> StoryFiles {
        StoryFiles::BuiltIn(CARE)
    }

    /// The story's folder. A built-in story has none.
    pub fn folder(&self) -> Option<&Path> {
        match self {
            StoryFiles::BuiltIn(_) => None,
            StoryFiles::Folder(folder) => Some(folder),
        }
    }

    /// Where a file or a folder of the story's would be, however the disk spells its name.
    pub fn own_path(&self, name: &str) -> Option<PathBuf> {
        Some(on_disk(&self.folder()?.join(name)))
    }

    /// Every file in the story's folder and its subfolders, apart from hidden ones.
    pub fn own_paths(&self) -> Vec<PathBuf> {
        let paths = self.folder().map(story_folder::files_under);
        paths.unwrap_or_default()
    }

    /// The text of a file of the story's own. `None` if it has no such file.
    pub fn own_file(&self, name: &str) -> Option<Result<Source>> {
        if let StoryFiles::BuiltIn(story) = self {
            let source = embedded_source(&format!("stories/{story}/{name}")).ok()?;
            return Some(Ok(source));
        }
        let path = self.own_path(name)?;
        path.is_file().then(|| read_source(&path))
    }

    /// The story's own file of this name, or else the library's, which suits any story.
    pub(crate) fn own_or_usual_file(&self, name: &str) -> Result<Source> {
        let usual = || embedded_source(&format!("library/{name}"));
        self.own_file(name).unwrap_or_else(usual)
    }

    /// The story's own `.story` files, in the order of their names.
    pub fn sources(&self) -> Result<Vec<Source>> {
        match self {
            StoryFiles::BuiltIn(name) => embedded::story_sources(&format!("stories/{name}")),
            StoryFiles::Folder(folder) => story_folder::story_sources(folder),
        }
    }

    /// The files that look like parts of the story, but are not read.
    pub fn unread_story_files(&self) -> Vec<PathBuf> {
        let read_folders = self.read_folders();
        let is_read = |path: &Path| {
            let is_in = |folder: &PathBuf| path.parent() == Some(folder);
            is_story_file(path) && read_folders.iter().any(is_in)
        };
        let mut paths = self.own_paths();
        paths.retain(|path| is_meant_as_story_file(path) && !is_read(path));
        paths
    }

    /// The story's folder, and the places in it for the libraries that the story uses.
    fn read_folders(&self) -> Vec<PathBuf> {
        let mut folders = Vec::from_iter(self.folder().map(PathBuf::from));
        for (name, _) in self.draft().unwrap_or_default().libraries() {
            folders.extend(self.own_path(&format!("library/{name}")));
        }
        folders
    }

    /// The bytes of the recording of the line with this ID, if it has one.
    pub fn recording(&self, id: &str) -> Option<Cow<'static, [u8]>> {
        match self {
            StoryFiles::BuiltIn(name) => {
                let path = format!("stories/{name}/voices/{id}.opus");
                embedded::bytes(&path).map(Cow::Borrowed)
            }
            StoryFiles::Folder(folder) => {
                let read = |ending| fs::read(folder.join(format!("voices/{id}.{ending}"))).ok();
                read("opus").or_else(|| read("OPUS")).map(Cow::Owned)
            }
        }
    }

    /// The recipe `KIND/NAME.toml`, where the kind is `cast` or `sets`: the story's own if it has
    /// one, or else the built-in one. `at` is the line that asks for it.
    pub fn recipe(&self, kind: &str, name: &str, at: &Location) -> Result<Source> {
        let path = format!("{kind}/{name}.toml");
        if let Some(own) = self.own_path(&path)
            && own.is_file()
        {
            return read_source(&own);
        }
        let known = embedded::files_under(kind).filter_map(|file| file.strip_suffix(".toml"));
        embedded_source(&path).map_err(|_| not_found(&path, did_you_mean(name, known), at))
    }

    /// The whole recipe of the story's set, with that of any set that it extends.
    pub fn set_source(&self, draft: &Draft) -> Result<Source> {
        let (name, at) = named_set(draft);
        let read_set = |name: &str| self.recipe("sets", name, &at);
        redressed(read_set(&name)?, read_set)
    }

    /// The story's own files, parsed. That tells which libraries and which set it needs.
    pub fn draft(&self) -> Result<Draft> {
        let mut draft = Draft::default();
        for source in self.sources()? {
            draft.add(&source);
        }
        Ok(draft)
    }

    /// Compiles the story with its libraries and its set. It fails only if the story cannot be
    /// read at all: anything with a file and a line is one of the result's problems.
    pub fn compile(&self) -> Result<Compiled> {
        self.read_and_compile().or_else(|error| {
            let problem: Diagnostic = error.downcast()?;
            Ok(Compiled {
                story: None,
                problems: vec![problem],
            })
        })
    }

    fn read_and_compile(&self) -> Result<Compiled> {
        let mut draft = self.draft()?;
        for (name, at) in draft.libraries() {
            for source in self.library(&name, &at)? {
                draft.add(&source);
            }
        }
        let set = parse_recipe(&self.set_source(&draft)?)?;
        Ok(draft.compile(set))
    }

    /// A library's files: the story's own copy if it has one, or else the built-in one.
    fn library(&self, name: &str, at: &Location) -> Result<Vec<Source>> {
        let path = format!("library/{name}");
        if let Some(own) = self.own_path(&path)
            && own.is_dir()
        {
            return story_folder::story_sources(&own);
        }
        let known = embedded::folders_in("library");
        if !known.contains(&name) {
            return Err(not_found(&path, did_you_mean(name, known), at));
        }
        embedded::story_sources(&path)
    }
}

fn folder_of(file: &Path) -> &Path {
    match file.parent() {
        Some(parent) if parent != Path::new("") => parent,
        _ => Path::new("."),
    }
}

fn not_found(path: &str, help: Option<String>, at: &Location) -> anyhow::Error {
    let message = format!("there is no {path}, built in or in the story's folder");
    anyhow!(at.error(message, help.unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    fn story_with(files: &[(&str, &str)]) -> (TempDir, StoryFiles) {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(folder_of(&path)).unwrap();
            fs::write(path, text).unwrap();
        }
        let story_files = StoryFiles::Folder(folder.path().into());
        (folder, story_files)
    }

    #[test]
    fn the_stories_on_offer_start_with_the_default_and_all_compile() {
        let names = built_in_stories();
        assert_eq!(names[0], DEFAULT_STORY);
        assert!(!names.contains(&CARE));
        for name in names {
            let compiled = StoryFiles::BuiltIn(name).compile().unwrap();
            assert!(compiled.story.is_some(), "{name}: {:?}", compiled.problems);
        }
    }

    #[test]
    fn a_story_file_stands_for_its_folder() {
        let (folder, _) = story_with(&[("a.story", "")]);
        let file = folder.path().join("a.story");
        let story_files = StoryFiles::open(file.to_str().unwrap()).unwrap();
        assert_eq!(story_files.folder(), Some(folder.path()));
    }

    #[test]
    fn a_storys_own_recipe_wins_over_the_built_in_one() {
        let (_folder, story_files) = story_with(&[("sets/apartment.toml", "# Mine")]);
        let at = Location::of_file("a.story");
        let own = story_files.recipe("sets", "apartment", &at).unwrap();
        let built_in = story_files.recipe("cast", "visitor", &at).unwrap();
        assert_eq!(own.text, "# Mine");
        assert_eq!(built_in.name, "cast/visitor.toml");
    }

    #[test]
    fn a_misspelt_library_is_a_problem_at_its_line() {
        let (_folder, story_files) =
            story_with(&[("a.story", "language 1\nstory A\n  use englsh\n")]);
        let problems = story_files.compile().unwrap().problems;
        assert_eq!(problems[0].at.line, 3);
        assert_eq!(problems[0].help, "did you mean `english`?");
    }

    #[test]
    fn a_library_that_is_not_used_is_not_read() {
        let (folder, story_files) = story_with(&[
            ("a.story", "language 1\nstory A\n  use mine\n"),
            ("library/mine/b.story", ""),
            ("library/spare/c.story", ""),
        ]);
        let spare = folder.path().join("library/spare/c.story");
        assert_eq!(story_files.unread_story_files(), [spare]);
    }
}
