//! Finds a story's files, among those built in or in a folder.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use nightcap_drama::{Compiled, Diagnostic, Draft, Location, Source, did_you_mean};

use crate::dressing::redressed;
use crate::files::{files_under, on_disk};
use crate::text::{decode_text, parse_recipe, read_source};

/// Each file's path under `content`, sorted, with its bytes.
static EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));
pub const DEFAULT_STORY: &str = "evening";
/// It is built in like a story, but is only for looking at the acting.
const EXERCISES: &str = "exercises";
/// Another that nobody plays. It has the rules and the lines for a visitor in trouble.
const CARE: &str = "care";
const DEFAULT_SET: &str = "apartment";
const MOST_STORY_FILES: usize = 200;

fn embedded(path: &str) -> Option<&'static [u8]> {
    EMBEDDED
        .binary_search_by_key(&path, |(name, _)| name)
        .ok()
        .map(|at| EMBEDDED[at].1)
}

fn embedded_under(folder: &str) -> impl Iterator<Item = &'static str> {
    EMBEDDED
        .iter()
        .filter_map(move |(name, _)| name.strip_prefix(folder)?.strip_prefix('/'))
}

pub(crate) fn embedded_source(path: &str) -> Result<Source> {
    let bytes = embedded(path).with_context(|| format!("{path} is not built in"))?;
    Ok(Source::new(path, decode_text(path, bytes)?))
}

/// The default comes first.
pub fn built_in_stories() -> Vec<&'static str> {
    let mut names: Vec<&str> = embedded_under("stories")
        .filter_map(|path| path.split('/').next())
        .collect();
    names.dedup();
    names.retain(|name| ![EXERCISES, CARE].contains(name));
    names.sort_by_key(|name| *name != DEFAULT_STORY);
    names
}

/// Where one story's files are.
#[derive(Clone, Debug)]
pub enum Shelf {
    BuiltIn(&'static str),
    Folder(PathBuf),
}

impl Shelf {
    /// A built-in name, or else a folder. A story file stands for the folder that it is in.
    pub fn open(story: &str) -> Result<Shelf> {
        let names = built_in_stories();
        let path = &on_disk(Path::new(story));
        if let Some(name) = names.iter().find(|name| name.eq_ignore_ascii_case(story)) {
            Ok(Shelf::BuiltIn(name))
        } else if path.is_dir() {
            Ok(Shelf::Folder(path.into()))
        } else if path.is_file() && is_story_file(path) {
            Ok(Shelf::Folder(
                path.parent()
                    .filter(|parent| *parent != Path::new(""))
                    .unwrap_or(Path::new("."))
                    .into(),
            ))
        } else {
            bail!(
                "`{story}` is neither a folder nor a built-in story; {}",
                did_you_mean(story, names).unwrap_or_default()
            )
        }
    }

    pub fn exercises() -> Shelf {
        Shelf::BuiltIn(EXERCISES)
    }

    pub fn care() -> Shelf {
        Shelf::BuiltIn(CARE)
    }

    pub fn folder(&self) -> Option<&Path> {
        match self {
            Shelf::BuiltIn(_) => None,
            Shelf::Folder(folder) => Some(folder),
        }
    }

    /// Where a file or a folder of the story's would be, however the disk spells its name.
    pub fn own_path(&self, name: &str) -> Option<PathBuf> {
        Some(on_disk(&self.folder()?.join(name)))
    }

    /// Every file in the story's folder and its subfolders, apart from hidden ones.
    pub fn own_paths(&self) -> Vec<PathBuf> {
        self.folder().map(files_under).unwrap_or_default()
    }

    /// The files that look like parts of the story, but are not read.
    pub fn unread_story_files(&self) -> Vec<PathBuf> {
        let libraries = self
            .draft()
            .map(|draft| draft.libraries())
            .unwrap_or_default();
        let libraries = libraries
            .iter()
            .filter_map(|(name, _)| self.own_path(&format!("library/{name}")));
        let read_folders: Vec<PathBuf> =
            libraries.chain(self.folder().map(PathBuf::from)).collect();
        let is_read = |path: &Path| {
            is_story_file(path)
                && read_folders
                    .iter()
                    .any(|folder| path.parent() == Some(folder))
        };
        let mut paths = self.own_paths();
        paths.retain(|path| is_meant_as_story_file(path) && !is_read(path));
        paths
    }

    /// The story's own `.story` files, in the order of their names.
    pub fn sources(&self) -> Result<Vec<Source>> {
        match self {
            Shelf::BuiltIn(name) => embedded_stories(&format!("stories/{name}")),
            Shelf::Folder(folder) => stories_in(folder),
        }
    }

    /// A library's files: the story's own copy if it has one, or else the built-in one.
    fn library(&self, name: &str, at: &Location) -> Result<Vec<Source>> {
        let path = format!("library/{name}");
        if let Some(own) = self.own_path(&path).filter(|own| own.is_dir()) {
            return stories_in(&own);
        }
        let mut known: Vec<&str> = embedded_under("library")
            .filter_map(|file| Some(file.split_once('/')?.0))
            .collect();
        known.dedup();
        if known.contains(&name) {
            embedded_stories(&path)
        } else {
            Err(missing(&path, did_you_mean(name, known), at))
        }
    }

    /// A recipe: the story's own if it has one, or else the built-in one.
    pub(crate) fn recipe(&self, kind: &str, name: &str, at: &Location) -> Result<Source> {
        let path = format!("{kind}/{name}.toml");
        if let Some(own) = self.own_path(&path).filter(|own| own.is_file()) {
            return read_source(&own);
        }
        let known = embedded_under(kind).filter_map(|file| file.strip_suffix(".toml"));
        embedded_source(&path).map_err(|_| missing(&path, did_you_mean(name, known), at))
    }

    /// The set's recipe, as text.
    pub(crate) fn set_source(&self, draft: &Draft) -> Result<Source> {
        let (name, at) = named_set(draft);
        redressed(self.recipe("sets", &name, &at)?, |base| {
            self.recipe("sets", base, &at)
        })
    }

    pub(crate) fn draft(&self) -> Result<Draft> {
        let mut draft = Draft::default();
        self.sources()?.iter().for_each(|source| draft.add(source));
        Ok(draft)
    }

    /// Fails only if the story cannot be read at all. Anything with a file and a line is a problem.
    pub fn compile(&self) -> Result<Compiled> {
        let compiled = self.draft().and_then(|mut draft| {
            for (name, at) in draft.libraries() {
                self.library(&name, &at)?
                    .iter()
                    .for_each(|source| draft.add(source));
            }
            let set = parse_recipe(&self.set_source(&draft)?)?;
            Ok(draft.compile(set))
        });
        compiled.or_else(|error| {
            Ok(Compiled {
                story: None,
                problems: vec![error.downcast::<Diagnostic>()?],
            })
        })
    }

    /// A file of the story's own, if it has it.
    pub fn own_file(&self, name: &str) -> Option<Result<Source>> {
        match self {
            Shelf::BuiltIn(story) => embedded_source(&format!("stories/{story}/{name}"))
                .ok()
                .map(Ok),
            Shelf::Folder(_) => self
                .own_path(name)
                .filter(|path| path.is_file())
                .map(|path| read_source(&path)),
        }
    }

    /// The bytes of a line's recording, if it has one.
    pub fn recording(&self, id: &str) -> Option<Cow<'static, [u8]>> {
        match self {
            Shelf::BuiltIn(name) => {
                embedded(&format!("stories/{name}/voices/{id}.opus")).map(Cow::Borrowed)
            }
            Shelf::Folder(folder) => {
                let read = |ending| std::fs::read(folder.join(format!("voices/{id}.{ending}")));
                read("opus").or_else(|_| read("OPUS")).ok().map(Cow::Owned)
            }
        }
    }
}

/// The set that the story names, or else the usual one.
pub(crate) fn named_set(draft: &Draft) -> (String, Location) {
    draft
        .set()
        .unwrap_or_else(|| (DEFAULT_SET.into(), Location::of_file("story")))
}

fn missing(path: &str, help: Option<String>, at: &Location) -> anyhow::Error {
    anyhow!(at.error(
        format!("there is no {path}, built in or in the story's folder"),
        help.unwrap_or_default()
    ))
}

fn embedded_stories(folder: &str) -> Result<Vec<Source>> {
    let files = embedded_under(folder).filter(|path| path.ends_with(".story"));
    files
        .map(|file| embedded_source(&format!("{folder}/{file}")))
        .collect()
}

fn stories_in(folder: &Path) -> Result<Vec<Source>> {
    let entries =
        std::fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths: Vec<PathBuf> = entries
        .filter_map(|entry| Some(entry.ok()?.path()))
        .filter(|path| is_story_file(path))
        .collect();
    paths.sort();
    match paths.len() {
        0 => bail!(
            "{} has no files that end in .story{}",
            folder.display(),
            near_miss(folder)
        ),
        1..=MOST_STORY_FILES => paths.iter().map(|path| read_source(path)).collect(),
        _ => bail!(
            "{} has more than {MOST_STORY_FILES} story files",
            folder.display()
        ),
    }
}

fn near_miss(folder: &Path) -> String {
    let found = files_under(folder)
        .into_iter()
        .find(|path| is_meant_as_story_file(path));
    found
        .map(|path| format!("; rename {}, or name its folder", path.display()))
        .unwrap_or_default()
}

/// Notepad adds `.txt` to a name that it does not know.
fn is_meant_as_story_file(path: &Path) -> bool {
    let is_text = path
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("txt"));
    is_story_file(path) || (is_text && is_story_file(&path.with_extension("")))
}

/// Editors leave hidden twins of open files, such as `.#act1.story`.
fn is_story_file(path: &Path) -> bool {
    let name = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    name.ends_with(".story") && !name.starts_with(['.', '~'])
}
