//! The ways in which a visit to the kiosk can end.

/// How a visit ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// The story played its ending.
    Finished,
    /// The visitor chose to leave, or did not come back.
    Left,
    /// Staff pressed Reset.
    Reset,
    /// The program was stopped.
    Stopped,
}

impl Outcome {
    /// Each outcome once.
    pub const ALL: [Outcome; 4] = [
        Outcome::Finished,
        Outcome::Left,
        Outcome::Reset,
        Outcome::Stopped,
    ];

    /// Its name in the log and the metrics.
    pub fn word(self) -> &'static str {
        match self {
            Outcome::Finished => "finished",
            Outcome::Left => "left",
            Outcome::Reset => "reset",
            Outcome::Stopped => "stopped",
        }
    }
}
