//! What the station tells its panel.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use nightcap_player::health::Health;
use serde::Serialize;

use crate::alert::Call;
use crate::cycle::State;
use crate::faults::FaultList;
use crate::order::StartAction;
use crate::totals::Totals;

/// A station that has not reported for this long has hung.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);

/// The station's health in a word.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Everything works.
    Ok,
    /// Visitors can play, but something has failed.
    Degraded,
    /// Some device has not been tried yet.
    Starting,
    /// Nobody can play.
    Down,
    /// The frames have stopped.
    Stalled,
}

impl Verdict {
    /// Whether a monitor should count the station as up.
    pub fn is_healthy(self) -> bool {
        matches!(self, Verdict::Ok | Verdict::Degraded)
    }
}

/// The station at one moment. The fields are named as `GET /status` gives them.
#[derive(Clone, Default, Serialize)]
pub struct Status {
    pub state: State,
    /// Whether the play is holding for a visitor in distress.
    pub held: bool,
    /// Whether staff have sent the story to its ending.
    pub wrapping_up: bool,
    /// What Start would do now.
    pub start: Option<StartAction>,
    /// The title of the story on stage.
    pub story: String,
    /// Until the story ends, or until a lifted headset resets it.
    pub seconds_left: Option<u32>,
    /// How loud the microphone is, from 0 to 1.
    pub level: Option<f32>,
    /// What each device last said of itself.
    pub devices: BTreeMap<&'static str, Health>,
    /// The devices that have yet to say whether they work.
    pub untried: Vec<&'static str>,
    pub faults: FaultList,
    /// Whether the device that the visitor looks at works.
    pub can_play: bool,
    /// A visitor has spoken of distress, and staff have not acknowledged it.
    pub needs_help: bool,
    pub alert: Option<Call>,
    pub volume: f32,
    pub captions: bool,
    pub seated: bool,
    /// These take in the visit that is under way.
    pub totals: Totals,
    /// When the station wrote this.
    #[serde(skip)]
    pub reported: Option<Instant>,
}

impl Status {
    /// Whether the station wrote this within the last `span`.
    pub fn is_newer_than(&self, span: Duration) -> bool {
        self.reported.is_some_and(|at| at.elapsed() < span)
    }

    /// The worst that can be said of the station.
    pub fn verdict(&self) -> Verdict {
        let has_failed_device = self.devices.values().any(|health| !health.is_working);
        if !self.is_newer_than(LONGEST_SILENCE) {
            Verdict::Stalled
        } else if !self.can_play {
            Verdict::Down
        } else if !self.untried.is_empty() {
            Verdict::Starting
        } else if has_failed_device || !self.faults.is_empty() {
            Verdict::Degraded
        } else {
            Verdict::Ok
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_station_is_healthy_only_once_every_device_has_been_tried() {
        let mut status = Status {
            reported: Some(Instant::now()),
            can_play: true,
            ..Status::default()
        };
        status.untried.push("loudspeakers");
        assert!(!status.verdict().is_healthy());
        status.untried.clear();
        assert_eq!(status.verdict(), Verdict::Ok);
    }

    #[test]
    fn the_state_is_a_word_and_the_totals_are_one_object() {
        let status = json!(Status::default());
        assert_eq!(status["state"], "attract");
        assert_eq!(status["totals"]["utterances"], 0);
        assert_eq!(status["totals"]["visits"]["left"], 0);
    }
}
