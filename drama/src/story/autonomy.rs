//! What characters do of their own accord, and the plot that directs them.

use super::condition::SustainedCondition;
use super::plot::{Aim, Fact, Literal, PlotPoint, Restoration};
use crate::units::{CharacterId, StepId};

/// All that runs while no beat has the stage.
#[derive(Debug, Default)]
pub(crate) struct Autonomy {
    pub roles: Vec<CharacterStep>,
    pub situations: Vec<Situation>,
    /// Lines with which a character gives something up, where the story has none of its own for it.
    pub excuses: Vec<CharacterStep>,
    pub qualities: Vec<Quality>,
    pub facts: Vec<Fact>,
    pub points: Vec<PlotPoint>,
    /// What the plot aims for, the most wanted first.
    pub aims: Vec<Aim>,
    pub restorations: Vec<Restoration>,
}

impl Autonomy {
    /// Whether the story has roles or a plot at all.
    pub fn is_used(&self) -> bool {
        !self.roles.is_empty() || !self.aims.is_empty()
    }

    pub fn role_of(&self, who: CharacterId) -> Option<StepId> {
        let role = self.roles.iter().find(|role| role.who == who)?;
        Some(role.step)
    }

    /// The call that makes the literal true again, if the story has one.
    pub fn restoration_of(&self, literal: Literal) -> Option<StepId> {
        let restoration = self
            .restorations
            .iter()
            .find(|known| known.literal == literal)?;
        Some(restoration.call)
    }
}

/// A step that belongs to one character.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CharacterStep {
    pub who: CharacterId,
    pub step: StepId,
}

/// Something that each character has more or less of, and that sways their choices.
#[derive(Debug)]
pub(crate) struct Quality {
    pub name: String,
    /// A mood fades back to the character's nature.
    pub is_mood: bool,
}

/// Something that makes a character put their plans aside for a moment.
#[derive(Debug)]
pub(crate) struct Situation {
    pub who: CharacterId,
    pub when: SustainedCondition,
    pub call: StepId,
}
