//! The kinds of reply that can take up what a visitor says or does.

use serde::Serialize;

/// What took the visitor's words, or their act.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Responder {
    /// One of the open question's answers.
    Question,
    /// A mix-in, chosen by its example sentences.
    Prompt,
    /// A follow-up of a line that was just spoken.
    FollowUp,
    /// A mix-in, chosen by an act.
    Mixin,
    /// A character asked back, said a line again, or accepted a change of mind.
    Clarification,
    /// A line that fits anywhere, because nothing else answered.
    Deflection,
}

impl Responder {
    /// Every kind, for listing in messages and reports.
    pub const ALL: [Responder; 6] = [
        Responder::Question,
        Responder::Prompt,
        Responder::FollowUp,
        Responder::Mixin,
        Responder::Clarification,
        Responder::Deflection,
    ];

    /// The word for it in events and in conversation tests.
    pub fn word(self) -> &'static str {
        match self {
            Responder::Question => "question",
            Responder::Prompt => "prompt",
            Responder::FollowUp => "follow_up",
            Responder::Mixin => "mixin",
            Responder::Clarification => "clarification",
            Responder::Deflection => "deflection",
        }
    }
}
