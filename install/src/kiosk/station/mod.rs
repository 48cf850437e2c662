//! The kiosk's cycle: attract, welcome, play, show the card, and reset.

mod orders;
mod report;

use std::net::TcpListener;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};

use anyhow::Result;

use super::alert::Alert;
use super::clock::UnixTime;
use super::faults::Faults;
use super::log::{Log, LogFile, Outcome, Record};
use super::name_list::NameFile;
use super::order::Order;
use super::settings::Settings;
use super::status::{Status, Totals};
use super::visitor_setting::VisitorSetting;
use super::{memory, panel};
use crate::names::Names;
use crate::play::health::Device;
use crate::play::{CARD_SECONDS, Phase, Session};

/// The attract loop starts again before it gives anything away.
const ATTRACT_SECONDS: f32 = 100.0;
/// A visitor whose headset has failed has not left, so the story waits at least this long.
const FAULT_SECONDS: f32 = 120.0;
/// A pause is ended by a reset only after the visitor has been gone this long.
const PAUSED_SECONDS: f32 = 300.0;
const WAITING_ORDERS: usize = 32;

/// How far the visitor who is at the station has come.
#[derive(Clone, Copy, PartialEq)]
enum Progress {
    BeforeStory,
    InStory,
    Logged,
}

/// A session, and all that a venue adds to it: the cycle, the log, the alert and the panel.
pub struct Station {
    pub session: Session,
    settings: Settings,
    names: Names,
    log: Log,
    alert: Alert,
    faults: Faults,
    orders: Receiver<Order>,
    status: Arc<Mutex<Status>>,
    totals: Totals,
    seated: VisitorSetting,
    captions: VisitorSetting,
    /// For how many seconds the visitor has been away, and the card has been shown.
    away: f32,
    card: f32,
    last_patience: f32,
    /// Whoever wears the headset has had their turn, until it comes off.
    awaits_lifting: bool,
    progress: Progress,
}

impl Station {
    /// The log, the alert and the list of names are kept in `folder`. `faults` are those known so far.
    pub fn open(
        session: Session,
        settings: Settings,
        listener: TcpListener,
        folder: &Path,
        faults: Faults,
    ) -> Result<Station> {
        let (send, orders) = mpsc::sync_channel(WAITING_ORDERS);
        let name_file = NameFile::open(folder, faults.clone());
        let log_file = Arc::new(LogFile::in_folder(folder, faults.clone()));
        let mut station = Station {
            names: Names {
                list: name_file.load()?.names().into(),
                takes_any: false,
            },
            log: Log::start(log_file.clone(), settings.log, session.notes.clone()),
            alert: Alert::open(folder, faults.clone()),
            seated: VisitorSetting::new(settings.seated),
            captions: VisitorSetting::new(settings.captions),
            session,
            settings,
            faults,
            orders,
            status: Arc::default(),
            totals: Totals {
                visits: Outcome::ALL.map(|outcome| (outcome.word(), 0)).into(),
                ..Totals::default()
            },
            away: 0.0,
            card: 0.0,
            last_patience: 0.0,
            awaits_lifting: false,
            progress: Progress::BeforeStory,
        };
        station.session.attract(&station.settings.options())?;
        station.report();
        let status = station.status.clone();
        let backstage = panel::Backstage {
            status,
            orders: send,
            log: log_file,
            names: name_file,
        };
        panel::serve(listener, &station.settings.panel, backstage)?;
        Ok(station)
    }

    /// Call after each frame.
    pub fn turn(&mut self) -> Result<()> {
        self.totals.frames += 1;
        self.follow_visitor();
        while let Ok(order) = self.orders.try_recv() {
            self.obey(order)?;
        }
        // This comes after the orders, so that staff cannot acknowledge what they have not been shown.
        self.call_staff_to_distress();
        self.move_on()?;
        self.report();
        Ok(())
    }

    /// Since the program started.
    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    /// Returns once the log and the alert are written.
    pub fn close(mut self) {
        self.record(Outcome::Stopped);
        self.log.finish();
        self.alert.finish();
    }

    fn call_staff_to_distress(&mut self) {
        let count = self.session.take_distress_count();
        if count > 0 {
            let now = UnixTime::now();
            self.alert.raise(now);
            self.log.count_distress(now, count);
            self.totals.distress += u64::from(count);
        }
    }

    /// Notes how far the visitor has come, and that they have had the use of their settings.
    fn follow_visitor(&mut self) {
        let is_in_story = matches!(self.session.phase, Phase::Story);
        if is_in_story && self.progress == Progress::BeforeStory {
            self.progress = Progress::InStory;
            self.spend_visitor_settings();
        }
        if self.progress == Progress::InStory && self.is_over() {
            self.record(Outcome::Finished);
            self.spend_visitor_settings();
        }
        let is_between_visits = matches!(self.session.phase, Phase::Attract) || self.is_over();
        if !is_between_visits && !self.session.is_absent {
            let story_seconds = if self.session.is_playing() {
                self.session.seconds
            } else {
                0.0
            };
            self.seated.use_for(story_seconds);
            self.captions.use_for(story_seconds);
        }
    }

    fn spend_visitor_settings(&mut self) {
        self.seated.spend();
        self.captions.spend();
    }

    /// Goes to the next part of the cycle, if it is time.
    fn move_on(&mut self) -> Result<()> {
        let patience = self.patience();
        let is_over = self.is_over();
        let session = &mut self.session;
        // The count starts again when the reason for waiting changes, as when a headset comes back.
        let is_same_wait = std::mem::replace(&mut self.last_patience, patience) == patience;
        self.away = if session.is_absent && is_same_wait {
            self.away + session.seconds
        } else {
            0.0
        };
        self.awaits_lifting &= !session.is_absent;
        let is_put_on =
            session.preferences.is_in_headset && !session.is_absent && !self.awaits_lifting;
        match session.phase {
            Phase::Attract if session.wishes.to_begin || is_put_on => self.welcome(),
            Phase::Attract if is_over || session.telling.time() > ATTRACT_SECONDS => {
                session.attract(&self.settings.options())
            }
            Phase::Attract => Ok(()),
            _ if is_over => {
                // The card does not run out on a visitor who is being asked whether they are all right.
                self.card = if session.is_held() {
                    0.0
                } else {
                    self.card + session.seconds
                };
                let is_done =
                    self.card > CARD_SECONDS || session.is_absent || session.wishes.to_leave;
                if is_done {
                    self.reset(Outcome::Finished)
                } else {
                    Ok(())
                }
            }
            _ if session.wishes.to_leave || self.away > patience => self.reset(Outcome::Left),
            _ => Ok(()),
        }
    }

    fn is_over(&self) -> bool {
        self.session.visit().ending().is_some()
    }

    /// The device that the visitor looks at.
    fn display(&self) -> Device {
        if self.session.preferences.is_in_headset {
            Device::Headset
        } else {
            Device::Screen
        }
    }

    fn can_play(&self) -> bool {
        self.session
            .health
            .get(&self.display())
            .is_some_and(|health| health.is_working)
    }

    fn patience(&self) -> f32 {
        let least = if self.session.is_paused {
            PAUSED_SECONDS
        } else if self.can_play() {
            0.0
        } else {
            FAULT_SECONDS
        };
        self.settings.reset_seconds.0.max(least)
    }

    fn welcome(&mut self) -> Result<()> {
        self.away = 0.0;
        self.card = 0.0;
        self.session
            .welcome(self.settings.options(), self.names.clone())
    }

    fn reset(&mut self, outcome: Outcome) -> Result<()> {
        self.record(outcome);
        self.progress = Progress::BeforeStory;
        self.session.preferences.is_seated = self.seated.after(outcome);
        self.session.preferences.shows_captions = self.captions.after(outcome);
        self.awaits_lifting = !self.session.is_absent;
        memory::give_back();
        self.session.attract(&self.settings.options())
    }

    /// A visit counts from the start of its story, and is logged as soon as that is over.
    fn record(&mut self, outcome: Outcome) {
        if self.progress != Progress::InStory {
            return;
        }
        self.progress = Progress::Logged;
        let sound = self
            .session
            .ears
            .as_ref()
            .and_then(|ears| ears.change_tape(false));
        let record = Record::of(&self.session.telling, outcome, self.settings.log, sound);
        *self.totals.visits.entry(record.outcome.word()).or_default() += 1;
        self.totals.count_words(&self.session.telling);
        self.log.add(record);
    }
}
