//! Connects the cycle to the player, the log, the alert and the panel.

mod observe;
mod report;

use std::net::TcpListener;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;
use nightcap_playable::names::Names;
use nightcap_player::{Control, Player};

use crate::alert::Alert;
use crate::clock::UnixTime;
use crate::cycle::{Cycle, Effect, Input};
use crate::faults::Faults;
use crate::log::{Log, LogFile, Record};
use crate::memory;
use crate::names::NameFile;
use crate::order::Order;
use crate::outcome::Outcome;
use crate::panel::{self, StationHandle};
use crate::settings::Settings;
use crate::status::Status;
use crate::totals::Totals;
use observe::observe;
use report::Sources;

const MOST_WAITING_ORDERS: usize = 32;
const REPORT_INTERVAL: Duration = Duration::from_millis(100);

/// A player, and all that a venue adds to it: the cycle, the log, the alert and the panel.
///
/// Its owner plays the frames, and calls [`Station::follow_frame`] after each.
pub struct Station {
    player: Player,
    cycle: Cycle,
    settings: Settings,
    names: Names,
    log: Log,
    alert: Alert,
    faults: Faults,
    totals: Totals,
    orders: Receiver<Order>,
    status: Arc<Mutex<Status>>,
}

impl Station {
    /// Starts the attract loop, and serves the panel at `listener`. The log, the alert and the list
    /// of names are kept in `folder`. `faults` are those that are known so far.
    pub fn open(
        player: Player,
        settings: Settings,
        listener: TcpListener,
        folder: &Path,
        faults: Faults,
    ) -> Result<Station> {
        let (send_order, orders) = mpsc::sync_channel(MOST_WAITING_ORDERS);
        let handle = StationHandle {
            status: Arc::default(),
            orders: send_order,
            log: Arc::new(LogFile::in_folder(folder, faults.clone())),
            names: NameFile::open(folder, faults.clone()),
        };
        let mut station = Station {
            cycle: Cycle::new(&settings),
            names: Names {
                list: handle.names.load()?.names().into(),
                takes_any: false,
            },
            log: Log::start(handle.log.clone(), settings.log, player.reporter().clone()),
            alert: Alert::open(folder, faults.clone()),
            totals: Totals::default(),
            status: handle.status.clone(),
            player,
            settings,
            faults,
            orders,
        };
        station.carry_out(Effect::Attract)?;
        station.report();
        panel::serve(listener, &station.settings.panel, handle)?;
        Ok(station)
    }

    /// The player, for a look at its session.
    pub fn player(&self) -> &Player {
        &self.player
    }

    /// The player, for whoever plays its frames.
    pub fn player_mut(&mut self) -> &mut Player {
        &mut self.player
    }

    /// These leave out the visit that is under way.
    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    /// Takes the panel's orders, moves the cycle on, and tells the panel how things stand.
    pub fn follow_frame(&mut self) -> Result<()> {
        self.totals.frames += 1;
        self.step(Input::FramePlayed)?;
        while let Ok(order) = self.orders.try_recv() {
            self.step(Input::Order(order))?;
        }
        self.step(Input::OrdersTaken)?;
        self.report();
        Ok(())
    }

    /// Logs the visit that is under way. Returns once the log and the alert are written.
    pub fn close(mut self) {
        if self.cycle.has_unlogged_visit() {
            self.log_visit(Outcome::Stopped);
        }
        self.log.finish();
        self.alert.finish();
    }

    fn step(&mut self, input: Input) -> Result<()> {
        let seen = observe(self.player.session());
        for effect in self.cycle.step(input, &seen) {
            self.carry_out(effect)?;
        }
        Ok(())
    }

    fn carry_out(&mut self, effect: Effect) -> Result<()> {
        let player = &mut self.player;
        match effect {
            Effect::Attract => player.control(Control::Attract(self.settings.fresh_options()))?,
            Effect::Welcome => {
                let options = self.settings.fresh_options();
                player.control(Control::Welcome(options, self.names.clone()))?;
            }
            Effect::SkipHallway => player.control(Control::SkipHallway)?,
            Effect::Pause => player.control(Control::Pause)?,
            Effect::Resume => player.control(Control::Resume)?,
            Effect::ReleaseHold => player.control(Control::ReleaseHold)?,
            Effect::WrapUp => player.control(Control::WrapUp)?,
            Effect::Recentre => player.control(Control::Recentre)?,

            Effect::SetVolume(volume) => player.control(Control::Volume(volume))?,
            Effect::SetCaptions(are_shown) => player.control(Control::Captions(are_shown))?,
            Effect::SetSeated(is_seated) => player.control(Control::Seated(is_seated))?,
            Effect::SetNames(names) => self.names.list = names.into(),

            Effect::LogVisit(outcome) => self.log_visit(outcome),
            Effect::CallStaff(alarms) => self.call_staff(alarms),
            Effect::ClearAlert => self.alert.acknowledge(),
            Effect::ReleaseMemory => memory::give_back(),
        }
        Ok(())
    }

    fn log_visit(&mut self, outcome: Outcome) {
        let tape = self.player.take_tape();
        let live = self.player.session().live();
        let record = Record::of(live, outcome, self.settings.log, tape);
        self.totals.add_visit(record.outcome());
        self.totals.add_conversation(live);
        self.log.add(record);
    }

    fn call_staff(&mut self, alarms: u32) {
        let now = UnixTime::now();
        self.alert.raise(now);
        self.log.count_distress(now, alarms);
        self.totals.distress += u64::from(alarms);
    }

    /// It never waits for the panel. If that is reading, it gets the news with the next frame.
    fn report(&self) {
        let Ok(mut status) = self.status.try_lock() else {
            return;
        };
        if !status.is_newer_than(REPORT_INTERVAL) {
            let sources = Sources {
                player: &self.player,
                cycle: &self.cycle,
                alert: &self.alert,
                faults: &self.faults,
                totals: &self.totals,
            };
            *status = sources.status();
        }
    }
}
