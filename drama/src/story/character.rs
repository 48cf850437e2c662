//! A member of the cast, as a story declares them.

use crate::diagnostic::Location;
use crate::units::{QualityId, ThingId, ValueId};

/// How a character, or the visitor, is spoken of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pronouns {
    /// She and her.
    She,
    /// He and him.
    He,
    /// They and them, which is assumed until someone says otherwise.
    #[default]
    They,
}

impl Pronouns {
    /// Reads `she`, `he` or `they`.
    pub fn from_word(word: &str) -> Option<Pronouns> {
        match word {
            "she" => Some(Pronouns::She),
            "he" => Some(Pronouns::He),
            "they" => Some(Pronouns::They),
            _ => None,
        }
    }
}

/// One of the cast.
#[derive(Clone, Debug)]
pub struct Character {
    /// In lower case, as events and files give it.
    pub id: String,
    /// As captions give it.
    pub name: String,
    /// Tells whom a visitor's "she" or "he" means.
    pub pronouns: Pronouns,
    /// The name of the cast recipe.
    pub look: String,
    /// The name of the synthesiser's voice.
    pub voice: String,
    /// Other words by which a visitor may call them, misheard ones included.
    pub aliases: Vec<String>,
    /// Where they are declared, for messages.
    pub at: Location,
    /// Where they may be when the story starts. One of these is drawn.
    pub(crate) starts: Vec<ThingId>,
    pub(crate) nature: Vec<QualityAmount>,
    /// The flags that they take to be set when the story starts.
    pub(crate) believes: Vec<ValueId>,
}

impl Character {
    /// How much of a quality they have by nature.
    pub(crate) fn natural_level(&self, quality: QualityId) -> f32 {
        let parts = self.nature.iter().filter(|part| part.quality == quality);
        parts.map(|part| part.amount).sum()
    }
}

/// So much of a quality, as in `bold +1`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct QualityAmount {
    pub quality: QualityId,
    pub amount: f32,
}
