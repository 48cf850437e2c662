//! A writer's test of what is said in reply to what.

use super::condition::{Condition, Effect};
use crate::diagnostic::Location;
use crate::responder::Responder;
use crate::units::{BeatId, CharacterId};

/// A `conversation` of a story: in this beat, when this is asked, say that, and expect this.
#[derive(Debug)]
pub struct ConversationTest {
    pub(crate) name: String,
    pub(crate) at: Location,
    /// The beat to start at, if not the story's first.
    pub(crate) beat: Option<BeatId>,
    pub(crate) steps: Vec<(TestStep, Location)>,
}

#[derive(Debug)]
pub(crate) enum TestStep {
    /// Applies these effects at once.
    Given(Vec<Effect>),
    /// Plays on until a question with these words in it waits for its answer.
    WhenAsked(String),
    /// Plays on until a line with these words in it has been said.
    After(String),
    Say(String),
    Expect(Expectation),
}

#[derive(Debug)]
pub(crate) enum Expectation {
    /// A line of the reply has these words in it.
    Words(String),
    /// The reply starts with a line of theirs.
    Speaker(CharacterId),
    /// The reply is of this kind.
    Responder(Responder),
    /// It is true, or comes true before the beat is over.
    Holds(Condition),
}
