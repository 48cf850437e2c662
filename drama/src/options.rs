//! The choices that are made before a visit starts.

use crate::story::Pronouns;
use crate::vocabulary::Role;

/// How one visit is to be played. With the story and the perceptions, these settle all that happens.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Starts the generator from which every random choice is drawn.
    pub seed: u64,
    /// How long the story should take, if not its own length.
    pub minutes: Option<f32>,
    /// One word, for the lines that have the visitor's name in them.
    pub name: String,
    /// The story's usual one, if none is given.
    pub role: Option<Role>,
    /// What `visitor goes by` tests.
    pub pronouns: Pronouns,
    /// Makes `audience is young` true from the start.
    pub is_audience_young: bool,
    /// Questions wait twice as long.
    pub is_patient: bool,
    /// Beats are drawn without regard to the arc, to measure what following it is worth.
    pub draws_by_chance: bool,
    /// The beat to start at.
    pub from: Option<String>,
}
