//! Keeps a headset connected. When its runtime or its Vulkan device dies, the story waits for another.

use std::time::{Duration, Instant};

use anyhow::Result;
use nightcap_drama::set;
use nightcap_xr::{Assets, Headset, Picture, Tracking};

use super::viewpoint;
use crate::play::health::Device;
use crate::play::session::Session;

const RETRY: Duration = Duration::from_secs(1);
const IDLE_FRAME: Duration = Duration::from_millis(20);
const CLOSING_PATIENCE: Duration = Duration::from_secs(5);

pub struct Link {
    pub headset: Option<Headset>,
    next_try: Instant,
    has_failed: bool,
    /// By headsets that have since been lost.
    frames_shown: u64,
}

/// Measures the wearer, and puts them where the story has them.
pub fn place(headset: &mut Headset, session: &Session) {
    let (head, gaze, scale) = viewpoint(session.visit());
    headset.calibrate(
        head,
        set::heading(gaze.xz()),
        scale,
        session.preferences.is_seated,
    );
}

impl Link {
    pub fn new(headset: Option<Headset>, session: &Session) -> Link {
        let mut link = Link {
            headset: None,
            next_try: Instant::now(),
            has_failed: false,
            frames_shown: 0,
        };
        headset
            .into_iter()
            .for_each(|headset| link.adopt(headset, session));
        link
    }

    fn adopt(&mut self, mut headset: Headset, session: &Session) {
        let again = if std::mem::take(&mut self.has_failed) {
            "The headset is back"
        } else {
            "Playing in the headset"
        };
        session.notes.working(
            Device::Headset,
            format!("{again}: {}.", headset.description),
        );
        place(&mut headset, session);
        self.headset = Some(headset);
    }

    fn attempt<T>(
        &mut self,
        session: &Session,
        work: impl FnOnce(&mut Headset) -> Result<T>,
    ) -> Option<T> {
        let error = match work(self.headset.as_mut()?) {
            Ok(result) => return Some(result),
            Err(error) => error,
        };
        session.notes.failing(
            Device::Headset,
            format!("The headset is lost, and the story waits for it: {error:#}."),
        );
        self.frames_shown += self.headset.take()?.frames_shown;
        (self.has_failed, self.next_try) = (true, Instant::now() + RETRY);
        None
    }

    pub fn restage(&mut self, session: &Session, new_assets: Option<&Assets>) {
        self.attempt(session, |headset| {
            place(headset, session);
            new_assets.map_or(Ok(()), |assets| headset.load(assets))
        });
    }

    /// Waits for the next frame, and tells the session whether anyone is there.
    pub fn track(&mut self, session: &mut Session, assets: &Assets) -> Option<Tracking> {
        if self.headset.is_none() {
            std::thread::sleep(IDLE_FRAME);
            if Instant::now() >= self.next_try {
                match Headset::connect(assets) {
                    Ok(headset) => self.adopt(headset, session),
                    Err(_) if std::mem::replace(&mut self.has_failed, true) => {}
                    Err(error) => session
                        .notes
                        .failing(Device::Headset, format!("No headset: {error:#}.")),
                }
                self.next_try = Instant::now() + RETRY;
            }
        }
        let is_kiosk = session.preferences.venue.is_some();
        let tracking = self.attempt(session, |headset| {
            let (was, tracking) = (headset.state(), headset.track()?);
            if headset.state() != was {
                eprint!("OpenXR session: {:?}\r\n", headset.state());
            }
            anyhow::ensure!(
                !(is_kiosk && headset.is_closed()),
                "its runtime ended the session"
            );
            Ok(tracking)
        });
        session.wishes.to_quit |= self.headset.as_ref().is_some_and(Headset::is_closed);
        session.is_absent = self
            .headset
            .as_ref()
            .is_none_or(|headset| !headset.is_worn() || (is_kiosk && headset.is_at_rest()));
        tracking.flatten()
    }

    pub fn present(&mut self, picture: &Picture, session: &Session) {
        self.attempt(session, |headset| headset.present(picture));
    }

    pub fn close(&mut self, picture: &Picture) -> u64 {
        let (Some(headset), asked) = (&mut self.headset, Instant::now()) else {
            return self.frames_shown;
        };
        headset.ask_to_close();
        while !headset.is_closed()
            && asked.elapsed() < CLOSING_PATIENCE
            && headset
                .track()
                .and_then(|_| headset.present(picture))
                .is_ok()
        {}
        self.frames_shown + headset.frames_shown
    }
}
