//! The recipe for a person.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;

use crate::package_folders::PackageFolders;

/// The version of the recipe's format that this program reads.
pub const FORMAT: u32 = 1;

/// A cast recipe: how one person looks. `docs/recipes.md` describes its keys.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub(super) format: u32,
    /// A texture among the wardrobe's skins.
    pub(super) skin: String,
    /// The skin's texture is multiplied by this colour.
    pub(super) tone: String,
    /// And by these, each under the body's mask of that name.
    #[serde(default)]
    pub(super) paint: BTreeMap<String, String>,
    /// The weight of each shape target.
    pub(super) shape: BTreeMap<String, f32>,
    #[serde(default, rename = "part")]
    pub(super) parts: Vec<Part>,
}

impl Look {
    pub(super) fn skin_path(&self, packages: &PackageFolders) -> PathBuf {
        packages.wardrobe.join("skins").join(&self.skin)
    }
}

/// Something that is fitted to the body.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    /// Its folder in the wardrobe, such as `hair/bob01`.
    pub from: String,
    /// A file in that folder, in the place of its usual texture.
    pub texture: Option<String>,
    /// Replaces the texture's colour, and keeps its light and shade.
    pub dye: Option<String>,
    /// What is higher above the floor than this, in metres, is cut away.
    pub below: Option<f32>,
    /// How far hair is moved off the scalp, in metres.
    pub lift: Option<f32>,
}

impl Part {
    pub fn folder(&self, packages: &PackageFolders) -> PathBuf {
        packages.wardrobe.join("proxies").join(&self.from)
    }

    pub fn kind(&self) -> PartKind {
        PartKind::of(&self.from)
    }
}

/// The wardrobe has a folder for each of these.
#[derive(Clone, Copy, PartialEq)]
pub enum PartKind {
    Hair,
    Eyebrows,
    Eyelashes,
    Eyes,
    Teeth,
    Tongue,
    Clothes,
    Other,
}

impl PartKind {
    /// Goes by a part's folder, which is also the name of its mesh.
    pub fn of(folder: &str) -> PartKind {
        match folder.split('/').next() {
            Some("hair") => PartKind::Hair,
            Some("eyebrows") => PartKind::Eyebrows,
            Some("eyelashes") => PartKind::Eyelashes,
            Some("eyes") => PartKind::Eyes,
            Some("teeth") => PartKind::Teeth,
            Some("tongue") => PartKind::Tongue,
            Some("clothes") => PartKind::Clothes,
            _ => PartKind::Other,
        }
    }

    /// Whether face shapes move it.
    pub fn follows_face(self) -> bool {
        !matches!(self, PartKind::Hair | PartKind::Clothes | PartKind::Eyes)
    }
}
