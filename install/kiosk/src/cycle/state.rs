//! The states of the cycle, as staff know them.

use serde::{Serialize, Serializer};

/// What the station is doing, in a word for the panel and the metrics.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum State {
    /// There is no visitor.
    #[default]
    Attract,
    /// The visitor answers a few questions.
    Hallway,
    /// The story runs.
    Playing,
    /// Staff or the visitor have stopped the clock.
    Paused,
    /// The visitor is away, and the visit waits for them.
    Lifted,
    /// The story is over, and its card is shown.
    Ending,
}

impl State {
    /// Each state once.
    pub const ALL: [State; 6] = [
        State::Attract,
        State::Hallway,
        State::Playing,
        State::Paused,
        State::Lifted,
        State::Ending,
    ];

    /// Its name in the status and the metrics.
    pub fn word(self) -> &'static str {
        match self {
            State::Attract => "attract",
            State::Hallway => "hallway",
            State::Playing => "playing",
            State::Paused => "paused",
            State::Lifted => "lifted",
            State::Ending => "ending",
        }
    }
}

impl Serialize for State {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.word())
    }
}
