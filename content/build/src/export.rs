//! From a recipe to the bytes of a binary glTF file. The same recipe always gives the same bytes.

use anyhow::Result;
use nightcap_drama::set::Set;
use nightcap_model::Model;

use crate::cast::{self, Look};
use crate::package_folders::PackageFolders;
use crate::pictures::Pictures;
use crate::{glb, set, simplify};

/// Changes whenever the code that builds models does, so a cache can key on it.
pub const FINGERPRINT: &str = env!("BUILDER_FINGERPRINT");

/// A shaped body with its skeleton, face shapes, skin, hair and clothes.
pub fn build_person(look: &Look, packages: &PackageFolders) -> Result<Vec<u8>> {
    export(cast::person(look, packages)?)
}

/// The left hand and the right of that body, on its whole skeleton.
pub fn build_hands(look: &Look, packages: &PackageFolders) -> Result<Vec<u8>> {
    export(cast::hands(look, packages)?)
}

/// The rooms and what stands in them, with their light baked.
pub fn build_set(recipe: &Set, pictures: &Pictures, packages: &PackageFolders) -> Result<Vec<u8>> {
    export(set::assemble(recipe, pictures, packages)?)
}

fn export(mut model: Model) -> Result<Vec<u8>> {
    simplify::add_coarse_indices(&mut model)?;
    glb::write(&model)
}
