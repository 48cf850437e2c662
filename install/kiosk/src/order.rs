//! What the panel can tell the station to do.

use serde::{Deserialize, Serialize};

use crate::settings::Volume;

/// What Start does, which depends on the moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StartAction {
    /// Takes a new visitor into the hallway.
    Welcome,
    /// Starts the story with the answers so far.
    SkipHallway,
    /// Ends a pause, or a hold for a visitor in distress.
    GoOn,
}

/// A command from staff, as `POST /command` takes it.
#[derive(Debug, Deserialize)]
#[serde(
    tag = "command",
    content = "value",
    rename_all = "snake_case",
    deny_unknown_fields
)]
pub enum Order {
    /// Given an action, it does that or nothing, so that a late or repeated press does no harm.
    Start(Option<StartAction>),
    /// Stops the story's clock and its sound.
    Pause,
    /// Sends the story to the ending that it has earned so far.
    WrapUp,
    /// Ends the visit, and goes back to the attract loop.
    Reset,
    /// Puts the visitor back where the play is.
    Recentre,
    /// Clears the alert. A play that is holding goes on holding.
    Acknowledge,
    /// Sets the volume, until the program ends.
    Volume(Volume),
    /// Turns captions on or off for one visitor.
    Captions(bool),
    /// Says whether one visitor sits.
    Seated(bool),
    /// The list of names has been saved as this. Only the panel's own server can send it.
    #[serde(skip)]
    Names(Vec<String>),
}
