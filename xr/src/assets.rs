//! The models, poses and font with which a story is drawn.

use nightcap_model::{Mesh, Model};

use crate::overlay::Font;
use crate::repertoire::Repertoire;

/// The face shapes that one person can have.
pub(crate) const SHAPE_SLOTS: usize = 64;

/// All that is needed to draw one story. It does not change while the story plays.
pub struct Assets {
    /// The rooms, the furniture and the props, with their baked light.
    pub set: Model,
    /// In the order of the story's characters.
    pub cast: Vec<Model>,
    /// The visitor's hands: the left mesh, then the right.
    pub hands: Model,
    /// The poses that the cast act from.
    pub repertoire: Repertoire,
    /// For captions and menus.
    pub font: Font,
}

/// Which of the assets a model is.
#[derive(Clone, Copy)]
pub(crate) enum ModelKind {
    Set,
    Hands,
    /// With the character's index.
    Cast(usize),
}

impl Assets {
    /// The set, the hands, and then the cast.
    pub(crate) fn models(&self) -> impl Iterator<Item = (ModelKind, &Model)> {
        let cast = self.cast.iter().enumerate();
        let cast = cast.map(|(index, model)| (ModelKind::Cast(index), model));
        [(ModelKind::Set, &self.set), (ModelKind::Hands, &self.hands)]
            .into_iter()
            .chain(cast)
    }

    /// Every mesh, in the order by which a draw counts them.
    pub(crate) fn meshes(&self) -> impl Iterator<Item = (ModelKind, &Mesh)> {
        self.models()
            .flat_map(|(kind, model)| model.meshes.iter().map(move |mesh| (kind, mesh)))
    }
}

/// The names of a model's face shapes, in the order of their weights.
pub fn shape_slots(model: &Model) -> Vec<&str> {
    let shapes = model.meshes.iter().flat_map(|mesh| &mesh.shapes);
    let mut names: Vec<&str> = shapes.map(|(name, _)| name.as_str()).collect();
    names.sort_unstable();
    names.dedup();
    names.truncate(SHAPE_SLOTS);
    names
}
