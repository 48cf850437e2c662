//! Where to find what others made.

use std::path::PathBuf;

/// The folders of the fetched packages that recipes draw on.
pub struct PackageFolders {
    /// The base mesh of a human, with its shape targets, rig and face shapes.
    pub body: PathBuf,
    /// MakeHuman's skins, hair, eyes and clothes.
    pub wardrobe: PathBuf,
    /// Sweet Home 3D's libraries of furniture.
    pub furniture: PathBuf,
}
