//! Keeps a headset connected. When its runtime or its Vulkan device dies, the story waits for
//! another.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use nightcap_xr::{Assets, Headset, Picture, Tracking};

use super::placing;
use crate::health::{Device, Reporter};
use crate::player::Player;
use crate::session::{Input, Presence, Request, Session};

const RETRY: Duration = Duration::from_secs(1);
/// Sets the pace of frames while no headset does.
const IDLE_FRAME: Duration = Duration::from_millis(20);
const CLOSING_PATIENCE: Duration = Duration::from_secs(5);

pub struct HeadsetConnection {
    headset: Option<Headset>,
    reporter: Reporter,
    next_try: Instant,
    has_failed: bool,
    /// By headsets that have since been lost.
    frames_shown_before: u64,
}

impl HeadsetConnection {
    pub fn new(headset: Option<Headset>, player: &Player) -> HeadsetConnection {
        let mut connection = HeadsetConnection {
            headset: None,
            reporter: player.reporter().clone(),
            next_try: Instant::now(),
            has_failed: false,
            frames_shown_before: 0,
        };
        if let Some(headset) = headset {
            connection.adopt(headset, player.session());
        }
        connection
    }

    pub fn headset(&mut self) -> Option<&mut Headset> {
        self.headset.as_mut()
    }

    /// Puts the wearer at the start of a new visit, which comes with assets if its story is another.
    pub fn start_visit(&mut self, session: &Session, new_assets: Option<&Assets>) {
        self.attempt(|headset| {
            placing::calibrate(headset, session);
            new_assets.map_or(Ok(()), |assets| headset.load(assets))
        });
    }

    /// Waits for the next frame, and tells the session whether anyone is there.
    pub fn track(&mut self, player: &mut Player, assets: &Assets) -> Option<Tracking> {
        if self.headset.is_none() {
            std::thread::sleep(IDLE_FRAME);
            self.reconnect(player.session(), assets);
        }
        let is_kiosk = player.session().preferences().venue.is_some();
        let tracking = self.attempt(|headset| {
            let state_before = headset.state();
            let tracking = headset.track()?;
            if headset.state() != state_before {
                // The terminal may be in raw mode, which needs the carriage return.
                eprint!("OpenXR session: {:?}\r\n", headset.state());
            }
            // A kiosk outlasts its runtime, where a single visit ends with it.
            let is_lost = is_kiosk && headset.is_closed();
            ensure!(!is_lost, "its runtime ended the session");
            Ok(tracking)
        });

        let headset = self.headset.as_ref();
        if headset.is_some_and(Headset::is_closed) {
            player.send(Input::Request(Request::Quit));
        }
        let presence = match headset {
            Some(headset) if is_kiosk && headset.is_at_rest() => Presence::Absent,
            Some(headset) if headset.is_worn() => Presence::Present,
            _ => Presence::Absent,
        };
        player.send(Input::Presence(presence));
        tracking.flatten()
    }

    pub fn present(&mut self, picture: &Picture) {
        self.attempt(|headset| headset.present(picture));
    }

    /// Ends the session as the specification asks. Returns how many stereo frames were ever shown.
    pub fn close(self, picture: &Picture) -> u64 {
        let Some(mut headset) = self.headset else {
            return self.frames_shown_before;
        };
        let asked_at = Instant::now();
        headset.ask_to_close();
        while !headset.is_closed() && asked_at.elapsed() < CLOSING_PATIENCE {
            let shown = headset.track().and_then(|_| headset.present(picture));
            if shown.is_err() {
                break;
            }
        }
        self.frames_shown_before + headset.frames_shown
    }

    fn reconnect(&mut self, session: &Session, assets: &Assets) {
        if Instant::now() < self.next_try {
            return;
        }
        match Headset::connect(assets) {
            Ok(headset) => self.adopt(headset, session),
            Err(_) if self.has_failed => {}
            Err(error) => self.fail(format!("No headset: {error:#}.")),
        }
        self.next_try = Instant::now() + RETRY;
    }

    fn adopt(&mut self, mut headset: Headset, session: &Session) {
        let news = if std::mem::take(&mut self.has_failed) {
            "The headset is back"
        } else {
            "Playing in the headset"
        };
        let detail = format!("{news}: {}.", headset.description);
        self.reporter.working(Device::Headset, detail);
        placing::calibrate(&mut headset, session);
        self.headset = Some(headset);
    }

    /// `None` if there is no headset, or the work fails. It is then dropped.
    fn attempt<T>(&mut self, work: impl FnOnce(&mut Headset) -> Result<T>) -> Option<T> {
        let error = match work(self.headset.as_mut()?) {
            Ok(result) => return Some(result),
            Err(error) => error,
        };
        let detail = format!("The headset is lost, and the story waits for it: {error:#}.");
        self.fail(detail);
        self.frames_shown_before += self.headset.take()?.frames_shown;
        self.next_try = Instant::now() + RETRY;
        None
    }

    fn fail(&mut self, detail: String) {
        self.has_failed = true;
        self.reporter.failing(Device::Headset, detail);
    }
}
