//! What the panel can tell the station to do.

use serde::{Deserialize, Serialize};

use super::settings::Volume;

/// What Start does, which depends on the moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StartAction {
    Welcome,
    SkipHallway,
    /// After a pause, or a hold for a visitor in distress.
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
    Pause,
    WrapUp,
    Reset,
    Recentre,
    /// Clears the alert. A play that is holding goes on holding.
    Acknowledge,
    Volume(Volume),
    Captions(bool),
    Seated(bool),
    #[serde(skip)]
    Names(Vec<String>),
}
