//! All that the cycle knows of the session.

use super::state::State;
use crate::order::StartAction;

/// How far the session's visitor has come.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Phase {
    /// There is none, and a story plays in silence.
    #[default]
    Attract,
    /// They answer a few questions.
    Hallway,
    /// The story plays, and then its card is shown.
    Story,
}

/// The session at one moment, as plain data.
#[derive(Clone, Copy, Default)]
pub struct Observation {
    pub phase: Phase,
    /// The story on stage has played its ending.
    pub is_over: bool,
    pub is_paused: bool,
    /// The play is holding for a visitor in distress.
    pub is_held: bool,
    /// The headset is off or lost, or the window has been left alone.
    pub is_absent: bool,
    pub is_in_headset: bool,
    /// The device that the visitor looks at works.
    pub can_play: bool,
    pub asks_to_begin: bool,
    pub asks_to_leave: bool,
    /// How much time the latest frame stood for.
    pub frame_seconds: f32,
    /// How far the story on stage has played.
    pub story_seconds: f32,
    /// How often distress has been raised since the session began.
    pub alarms: u64,
}

impl Observation {
    /// The state that staff are shown.
    pub fn state(&self) -> State {
        match self.phase {
            Phase::Attract => State::Attract,
            _ if self.is_over => State::Ending,
            _ if self.is_paused => State::Paused,
            _ if self.is_absent => State::Lifted,
            Phase::Hallway => State::Hallway,
            Phase::Story => State::Playing,
        }
    }

    /// What Start would do now.
    pub fn start_action(&self) -> Option<StartAction> {
        match self.phase {
            Phase::Attract => Some(StartAction::Welcome),
            _ if self.is_paused || self.is_held => Some(StartAction::GoOn),
            Phase::Hallway => Some(StartAction::SkipHallway),
            Phase::Story => None,
        }
    }

    pub(super) fn has_visitor(&self) -> bool {
        self.phase != Phase::Attract
    }
}
