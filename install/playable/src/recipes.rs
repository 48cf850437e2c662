//! The recipes that a story needs, each of which builds one glTF file.

use std::path::{Component, Path};

use anyhow::{Context, Result, anyhow};
use nightcap_build::{FINGERPRINT, PackageFolders, Pictures, build_hands, build_person, build_set};
use nightcap_drama::set::Set;
use nightcap_drama::{Location, Source, Story};
use nightcap_library::{StoryFiles, embedded_source, on_disk, parse_recipe};
use nightcap_xr::Repertoire;
use sha2::{Digest, Sha256};

/// The look whose hands the visitor has.
pub const VISITOR_LOOK: &str = "visitor";
const FINGERPRINT_DIGITS: usize = 20;

/// What a recipe builds. The variants' names are a part of its fingerprint.
#[derive(Clone, Copy, Debug)]
enum Kind {
    Person,
    Hands,
    Set,
}

/// All that goes into one model, apart from the fetched meshes.
pub struct Recipe {
    source: Source,
    kind: Kind,
    pictures: Pictures,
}

/// The recipe of each model that a story is drawn with.
pub struct Recipes {
    /// The rooms and their furniture.
    pub set: Recipe,
    /// The visitor's own hands.
    pub hands: Recipe,
    /// In the order of the story's characters.
    pub cast: Vec<Recipe>,
}

impl Recipe {
    fn of_look(story_files: &StoryFiles, look: &str, at: &Location, kind: Kind) -> Result<Recipe> {
        Ok(Recipe {
            source: story_files.recipe("cast", look, at)?,
            kind,
            pictures: Pictures::default(),
        })
    }

    /// The name of its file, for messages.
    pub fn name(&self) -> &str {
        &self.source.name
    }

    /// Changes when the recipe does, or its pictures, or the code that builds it.
    pub fn fingerprint(&self) -> String {
        let recipe = format!("{FINGERPRINT} {:?} {}", self.kind, self.source.text);
        let mut digest = Sha256::new_with_prefix(recipe);
        for bytes in self.pictures.files() {
            digest.update(bytes);
        }
        format!("{:x}", digest.finalize())[..FINGERPRINT_DIGITS].to_owned()
    }

    /// The bytes of a binary glTF file.
    pub(crate) fn build(&self, packages: &PackageFolders) -> Result<Vec<u8>> {
        let built = match self.kind {
            Kind::Person => build_person(&parse_recipe(&self.source)?, packages),
            Kind::Hands => build_hands(&parse_recipe(&self.source)?, packages),
            Kind::Set => build_set(&parse_recipe(&self.source)?, &self.pictures, packages),
        };
        built.with_context(|| format!("cannot build {}", self.name()))
    }
}

impl Recipes {
    /// The set, the visitor's hands, and then the cast.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Recipe> {
        [&self.set, &self.hands].into_iter().chain(&self.cast)
    }
}

/// Reads the recipes of a story's set, visitor and cast.
pub fn recipes(story_files: &StoryFiles, story: &Story) -> Result<Recipes> {
    let set = set_recipe(story_files)?;
    let whole_story = Location::of_file("story");
    let hands = Recipe::of_look(story_files, VISITOR_LOOK, &whole_story, Kind::Hands)?;
    let cast = story
        .characters
        .iter()
        .map(|character| Recipe::of_look(story_files, &character.look, &character.at, Kind::Person))
        .collect::<Result<_>>()?;
    Ok(Recipes { set, hands, cast })
}

/// Reads the recipe of a story's set, with the pictures that it hangs.
pub fn set_recipe(story_files: &StoryFiles) -> Result<Recipe> {
    let source = story_files.set_source(&story_files.draft()?)?;
    let set = parse_recipe(&source)?;
    let pictures = pictures(&set, story_files).with_context(|| source.name.clone())?;
    Ok(Recipe {
        source,
        kind: Kind::Set,
        pictures,
    })
}

/// Reads the story's own pictures that a set uses.
pub fn pictures(set: &Set, story_files: &StoryFiles) -> Result<Pictures> {
    Pictures::of_set(set, |name| read_picture(name, story_files))
}

fn read_picture(name: &str, story_files: &StoryFiles) -> Result<Vec<u8>> {
    let mut parts = Path::new(name).components();
    let is_inside = parts.all(|part| matches!(part, Component::Normal(_)));
    let folder = story_files
        .folder()
        .filter(|_| is_inside)
        .with_context(|| format!("the picture `{name}` must be inside the story's folder"))?;
    let path = folder.join(name);
    std::fs::read(on_disk(&path))
        .with_context(|| format!("cannot read the picture {}", path.display()))
}

/// The built-in faces and gestures, which every cast shares.
pub fn repertoire() -> Result<Repertoire> {
    let faces = embedded_source("acting/faces.toml")?;
    let gestures = embedded_source("acting/gestures.toml")?;
    let source = Source::new("acting", faces.text + &gestures.text);
    let repertoire: Repertoire = parse_recipe(&source)?;
    repertoire
        .validate()
        .map_err(|fault| anyhow!("acting: {fault}"))?;
    Ok(repertoire)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_is_read_only_from_inside_the_storys_folder() {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("story");
        std::fs::create_dir(&folder).unwrap();
        std::fs::write(folder.join("inside.png"), "inside").unwrap();
        std::fs::write(parent.path().join("outside.png"), "outside").unwrap();
        let story_files = StoryFiles::Folder(folder);

        assert_eq!(read_picture("inside.png", &story_files).unwrap(), b"inside");
        let error = read_picture("../outside.png", &story_files).unwrap_err();
        assert!(error.to_string().contains("must be inside"));
    }
}
