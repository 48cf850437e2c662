//! What the hallway can ask, and what a visitor can answer.

use nightcap_drama::{Pronouns, Role};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Story,
    Role,
    Name,
    /// The same question, while the buttons are a page of the names with some initials.
    NameFromPage {
        initials: [char; 2],
        page: usize,
    },
    Pronouns,
    /// Whoever is not asked for a name says hello instead, to try the microphone.
    Voice,
    Ready,
    /// Nothing is left to ask.
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// By its place among the session's stories.
    Story(usize),
    Role(Role),
    Name(String),
    Pronouns(Pronouns),
    GoTo(Question),
    Skip,
}

pub struct Button {
    pub label: String,
    pub answer: Answer,
}

impl Button {
    pub fn new(label: impl Into<String>, answer: Answer) -> Button {
        Button {
            label: label.into(),
            answer,
        }
    }
}
