//! The recipes that a story needs, each of which builds one glTF file.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use nightcap_drama::{Location, Source, Story};
use nightcap_xr::Repertoire;
use sha2::{Digest, Sha256};

use crate::pictures::Pictures;
use crate::shelf::{Shelf, embedded_source};
use crate::text::parse_recipe;
use crate::{cast, glb, set, simplify};

/// The folders of the fetched packages that recipes draw on.
pub struct Materials {
    pub body: PathBuf,
    pub wardrobe: PathBuf,
    pub furniture: PathBuf,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    Person,
    Hands,
    Set,
}

pub struct Recipe {
    source: Source,
    kind: Kind,
    pictures: Pictures,
}

pub struct Recipes {
    pub set: Recipe,
    pub hands: Recipe,
    /// In the order of the story's characters.
    pub cast: Vec<Recipe>,
}

impl Shelf {
    pub fn set_recipe(&self) -> Result<Recipe> {
        let source = self.set_source(&self.draft()?)?;
        let pictures =
            Pictures::of(&parse_recipe(&source)?, self).with_context(|| source.name.clone())?;
        Ok(Recipe {
            source,
            kind: Kind::Set,
            pictures,
        })
    }

    pub fn recipes(&self, story: &Story) -> Result<Recipes> {
        let person = |look: &str, at: &Location, kind| {
            Ok(Recipe {
                source: self.recipe("cast", look, at)?,
                kind,
                pictures: Pictures::default(),
            })
        };
        Ok(Recipes {
            set: self.set_recipe()?,
            hands: person("visitor", &Location::of_file("story"), Kind::Hands)?,
            cast: story
                .characters
                .iter()
                .map(|character| person(&character.look, &character.at, Kind::Person))
                .collect::<Result<_>>()?,
        })
    }
}

impl Recipe {
    pub fn name(&self) -> &str {
        &self.source.name
    }

    /// Changes when the recipe does, or its pictures, or the code that builds it.
    pub fn fingerprint(&self) -> String {
        let mut digest = Sha256::new_with_prefix(format!(
            "{} {:?} {}",
            env!("BUILDER_FINGERPRINT"),
            self.kind,
            self.source.text
        ));
        self.pictures.files().for_each(|bytes| digest.update(bytes));
        format!("{:x}", digest.finalize())[..20].to_owned()
    }

    /// The bytes of a binary glTF file.
    pub fn build(&self, materials: &Materials) -> Result<Vec<u8>> {
        let model = match self.kind {
            Kind::Person => cast::person(&parse_recipe(&self.source)?, materials),
            Kind::Hands => cast::hands(&parse_recipe(&self.source)?, materials),
            Kind::Set => set::build(&parse_recipe(&self.source)?, &self.pictures, materials),
        };
        let mut model = model.with_context(|| format!("cannot build {}", self.name()))?;
        simplify::coarsen(&mut model)?;
        glb::write(&model)
    }
}

pub fn repertoire() -> Result<Repertoire> {
    let text =
        embedded_source("acting/faces.toml")?.text + &embedded_source("acting/gestures.toml")?.text;
    let repertoire: Repertoire = parse_recipe(&Source::new("acting", text))?;
    repertoire
        .validate()
        .map_err(|fault| anyhow!("acting: {fault}"))?;
    Ok(repertoire)
}
