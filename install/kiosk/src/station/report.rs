//! How the station describes itself to its panel.

use std::collections::BTreeMap;
use std::time::Instant;

use nightcap_player::health::{Device, Health};
use nightcap_player::{Player, Session};

use super::observe::observe;
use crate::alert::Alert;
use crate::cycle::{Cycle, Observation, State};
use crate::faults::{FaultList, Faults};
use crate::status::Status;
use crate::totals::Totals;

const SILENT: &str = "The volume is at 0, so visitors hear nothing. Raise Volume.";

/// The parts of a station that a status is made from.
pub struct Sources<'a> {
    pub player: &'a Player,
    pub cycle: &'a Cycle,
    pub alert: &'a Alert,
    pub faults: &'a Faults,
    pub totals: &'a Totals,
}

impl Sources<'_> {
    /// The station at this moment.
    pub fn status(&self) -> Status {
        let session = self.player.session();
        let preferences = session.preferences();
        let seen = observe(session);
        Status {
            state: seen.state(),
            held: seen.is_held,
            wrapping_up: session.is_wrapping_up(),
            start: seen.start_action(),
            story: session.visit().story().title.clone(),
            seconds_left: self.seconds_left(&seen),
            level: self.player.microphone_level(),
            devices: tried_devices(session),
            untried: untried_devices(session),
            faults: self.faults_now(),
            can_play: seen.can_play,
            needs_help: self.alert.call().is_some(),
            alert: self.alert.call(),
            volume: preferences.volume,
            captions: preferences.shows_captions,
            seated: preferences.is_seated,
            totals: self.totals_now(),
            reported: Some(Instant::now()),
        }
    }

    fn seconds_left(&self, seen: &Observation) -> Option<u32> {
        let seconds = match seen.state() {
            State::Playing | State::Paused => self.player.session().seconds_left(),
            State::Lifted => self.cycle.seconds_until_reset(seen),
            State::Attract | State::Hallway | State::Ending => return None,
        };
        Some(seconds.ceil() as u32)
    }

    fn faults_now(&self) -> FaultList {
        let mut faults = self.faults.list();
        if self.player.session().preferences().volume == 0.0 {
            faults.insert("volume".to_owned(), SILENT.to_owned());
        }
        faults
    }

    fn totals_now(&self) -> Totals {
        let mut totals = self.totals.clone();
        if self.cycle.has_unlogged_visit() {
            totals.add_conversation(self.player.session().live());
        }
        totals
    }
}

fn tried_devices(session: &Session) -> BTreeMap<&'static str, Health> {
    let by_name = |(device, health): (&Device, &Health)| (device.name(), health.clone());
    session.health().iter().map(by_name).collect()
}

fn untried_devices(session: &Session) -> Vec<&'static str> {
    let mut devices = vec![Device::Screen, Device::Loudspeakers, Device::Log];
    if session.preferences().is_in_headset() {
        devices.push(Device::Headset);
    }
    if session.preferences().has_microphone {
        devices.push(Device::Microphone);
    }
    devices.retain(|device| !session.health().contains_key(device));
    devices.into_iter().map(Device::name).collect()
}
