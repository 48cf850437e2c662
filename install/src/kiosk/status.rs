//! What the station tells its panel.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::alert::Call;
use super::faults::FaultList;
use super::order::StartAction;
use crate::play::Telling;
use crate::play::health::Health;

/// A station that has not reported for this long has hung.
const STALLED: Duration = Duration::from_secs(15);

/// Since the program started.
#[derive(Clone, Default, Serialize)]
pub struct Totals {
    pub visits: BTreeMap<&'static str, u64>,
    pub utterances: u64,
    pub not_understood: u64,
    /// How often staff were called to a visitor in distress.
    pub distress: u64,
    pub replies: u64,
    pub reply_seconds: f64,
    pub frames: u64,
}

impl Totals {
    /// Adds what one visitor said, and the replies.
    pub fn count_words(&mut self, telling: &Telling) {
        for was_understood in telling.keepsake.utterances() {
            self.utterances += 1;
            self.not_understood += u64::from(!was_understood);
        }
        self.replies += telling.delays.len() as u64;
        self.reply_seconds += f64::from(telling.delays.iter().sum::<f32>());
    }
}

/// The station's health in a word.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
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

/// The station at one moment, as `GET /status` gives it.
#[derive(Clone, Default, Serialize)]
pub struct Status {
    pub state: &'static str,
    /// Whether the play is holding for a visitor in distress.
    pub held: bool,
    /// Whether staff have sent the story to its ending.
    pub wrapping_up: bool,
    /// What Start would do now.
    pub start: Option<StartAction>,
    pub story: String,
    /// Until the story ends, or until a lifted headset resets it.
    pub seconds_left: Option<u32>,
    pub level: Option<f32>,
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
    pub totals: Totals,
    #[serde(skip)]
    pub reported: Option<Instant>,
}

impl Status {
    /// The states of the kiosk's cycle.
    pub const STATES: [&str; 6] = [
        "attract", "hallway", "playing", "paused", "lifted", "ending",
    ];

    /// The worst that can be said of the station.
    pub fn verdict(&self) -> Verdict {
        let has_failed_device = self.devices.values().any(|health| !health.is_working);
        if self.reported.is_none_or(|at| at.elapsed() > STALLED) {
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
}
