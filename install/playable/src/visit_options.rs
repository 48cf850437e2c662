//! What a user may choose about one visit, in any command that plays one.

use nightcap_drama::{Options, Pronouns, Role};

use crate::names::speakable;

/// The user's choices, before the defaults are filled in.
#[derive(Default)]
pub struct VisitOptions {
    /// The same seed and the same visitor give the same story.
    pub seed: Option<u64>,
    /// Fit the story to this time.
    pub minutes: Option<f32>,
    /// The part that the visitor plays; the story's usual one if left out.
    pub role: Option<Role>,
    /// The visitor's name, which the characters will use.
    pub name: Option<String>,
    /// The visitor's pronouns, which a story can test.
    pub pronouns: Option<Pronouns>,
    /// Play for a young audience: no alcohol is offered, and kisses and flirting are turned aside.
    pub young: bool,
    /// Wait twice as long for answers.
    pub longer_waits: bool,
    /// Start at this beat.
    pub from: Option<String>,
}

impl VisitOptions {
    /// The engine's options for these choices. A name that cannot be one is dropped.
    pub fn options(&self, default_seed: u64) -> Options {
        Options {
            seed: self.seed.unwrap_or(default_seed),
            minutes: self.minutes,
            pronouns: self.pronouns.unwrap_or_default(),
            from: self.from.clone(),
            name: self.name.as_deref().and_then(speakable).unwrap_or_default(),
            is_audience_young: self.young,
            is_patient: self.longer_waits,
            role: self.role,
            draws_by_chance: false,
        }
    }

    /// What a transcript calls the visitor.
    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or("You")
    }
}
