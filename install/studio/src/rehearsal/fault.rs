//! What can go wrong in a rehearsed visit.

use serde::Serialize;

/// The order here is that of the reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum FaultKind {
    /// The story could not go on as it is written.
    DeadEnd,
    /// Nobody spoke for too long.
    DeadAir,
    /// A line was said a second time, unasked.
    Repeat,
    /// The visit was too long or too short.
    Timing,
}

impl FaultKind {
    pub const ALL: [FaultKind; 4] = [
        FaultKind::DeadEnd,
        FaultKind::DeadAir,
        FaultKind::Repeat,
        FaultKind::Timing,
    ];

    /// What the text and the page call it.
    pub fn label(self) -> &'static str {
        match self {
            FaultKind::DeadEnd => "dead end",
            FaultKind::DeadAir => "dead air",
            FaultKind::Repeat => "repeated line",
            FaultKind::Timing => "wrong length",
        }
    }
}

/// One thing that went wrong in one visit.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Fault {
    pub kind: FaultKind,
    /// How far into the visit.
    #[serde(rename = "t")]
    pub seconds: f32,
    /// The beat or line at fault, by which faults are grouped. It is empty before the first beat.
    pub place: String,
    pub detail: String,
}
