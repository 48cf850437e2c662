//! Reads from a session what the cycle needs to know.

use nightcap_player::health::Device;
use nightcap_player::{Phase as SessionPhase, Request, Session};

use crate::cycle::{Observation, Phase};

/// The session as it stands.
pub fn observe(session: &Session) -> Observation {
    let phase = match session.phase() {
        SessionPhase::Attract => Phase::Attract,
        SessionPhase::Hallway(_) => Phase::Hallway,
        SessionPhase::Story => Phase::Story,
    };
    let is_in_headset = session.preferences().is_in_headset();
    let display = if is_in_headset {
        Device::Headset
    } else {
        Device::Screen
    };
    let display_health = session.health().get(&display);
    Observation {
        phase,
        is_over: session.is_over(),
        is_paused: session.is_paused(),
        is_held: session.is_held(),
        is_absent: session.is_absent(),
        is_in_headset,
        can_play: display_health.is_some_and(|health| health.is_working),
        asks_to_begin: session.is_requested(Request::Begin),
        asks_to_leave: session.is_requested(Request::Leave),
        frame_seconds: session.frame_seconds(),
        story_seconds: session.live().time(),
        alarms: session.alarms(),
    }
}
