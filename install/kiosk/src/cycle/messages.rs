//! What goes into the cycle, and what comes out.

use crate::order::Order;
use crate::outcome::Outcome;

/// One thing that happened. After each frame, they come in the order in which they stand here.
pub enum Input {
    /// The session has played a frame.
    FramePlayed,
    /// Staff have given an order.
    Order(Order),
    /// No more orders wait, so the cycle may move on by itself. Staff are called only now, so that
    /// they cannot acknowledge what they have not been shown.
    OrdersTaken,
}

/// One job for the station.
#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Forget the visitor, and start the attract loop from its beginning.
    Attract,
    /// Take a new visitor into the hallway.
    Welcome,
    /// Start the story with the hallway's answers so far.
    SkipHallway,
    /// Stop the story's clock.
    Pause,
    /// End a pause.
    Resume,
    /// Let a play go on that is holding for a visitor in distress.
    ReleaseHold,
    /// Send the story to its ending.
    WrapUp,
    /// Measure the visitor again, and put them back where the play is.
    Recentre,

    /// Play at this multiple of the usual volume.
    SetVolume(f32),
    /// Show the visitor captions, or none.
    SetCaptions(bool),
    /// Play for a visitor who sits, or for one who stands.
    SetSeated(bool),
    /// Offer these names to the next visitors.
    SetNames(Vec<String>),

    /// Log the visit that is on stage.
    LogVisit(Outcome),
    /// Raise the alert, for so many new signs of distress.
    CallStaff(u32),
    /// Clear the alert.
    ClearAlert,
    /// Give free memory back to the system, now that nobody will feel the delay.
    ReleaseMemory,
}
