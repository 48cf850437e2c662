//! How the station describes itself to its panel.

use std::time::{Duration, Instant};

use super::{Progress, Station};
use crate::kiosk::faults::FaultList;
use crate::kiosk::status::Status;
use crate::play::Phase;
use crate::play::health::Device;

const REPORT: Duration = Duration::from_millis(100);
const SILENT: &str = "The volume is at 0, so visitors hear nothing. Raise Volume.";

impl Station {
    /// If the panel is reading, it gets the news with the next frame.
    pub(super) fn report(&self) {
        let Ok(mut status) = self.status.try_lock() else {
            return;
        };
        if status.reported.is_none_or(|at| at.elapsed() >= REPORT) {
            *status = self.describe();
        }
    }

    fn describe(&self) -> Status {
        let session = &self.session;
        let (state, seconds_left) = self.state();
        let mut totals = self.totals.clone();
        if self.progress == Progress::InStory {
            totals.count_words(&session.telling);
        }
        Status {
            state,
            held: session.is_held(),
            wrapping_up: session.is_wrapping_up(),
            start: self.start_action(),
            story: session.visit().story().title.clone(),
            seconds_left: seconds_left.map(|seconds| seconds.ceil() as u32),
            level: session.ears.as_ref().and_then(|ears| ears.level()),
            devices: session
                .health
                .iter()
                .map(|(device, health)| (device.name(), health.clone()))
                .collect(),
            untried: self.untried_devices(),
            faults: self.faults_now(),
            can_play: self.can_play(),
            needs_help: self.alert.call().is_some(),
            alert: self.alert.call(),
            volume: session.preferences.volume,
            captions: session.preferences.shows_captions,
            seated: session.preferences.is_seated,
            totals,
            reported: Some(Instant::now()),
        }
    }

    /// The state of the cycle, and the seconds that are left of it where that is known.
    fn state(&self) -> (&'static str, Option<f32>) {
        let session = &self.session;
        let [attract, hallway, playing, paused, lifted, ending] = Status::STATES;
        match session.phase {
            Phase::Attract => (attract, None),
            _ if self.is_over() => (ending, None),
            _ if session.is_paused => (paused, Some(session.seconds_left())),
            _ if session.is_absent => (lifted, Some(self.patience() - self.away)),
            Phase::Hallway(_) => (hallway, None),
            Phase::Story => (playing, Some(session.seconds_left())),
        }
    }

    fn untried_devices(&self) -> Vec<&'static str> {
        let preferences = &self.session.preferences;
        let mut devices = vec![Device::Screen, Device::Loudspeakers, Device::Log];
        devices.extend(preferences.is_in_headset.then_some(Device::Headset));
        devices.extend(preferences.has_microphone.then_some(Device::Microphone));
        devices.retain(|device| !self.session.health.contains_key(device));
        devices.into_iter().map(Device::name).collect()
    }

    fn faults_now(&self) -> FaultList {
        let mut faults = self.faults.list();
        if self.session.preferences.volume == 0.0 {
            faults.insert("volume".to_owned(), SILENT.to_owned());
        }
        faults
    }
}
