//! A window that gets itself a new Vulkan device when it loses one.

use std::time::{Duration, Instant};

use nightcap_xr::{Assets, Overlay, Picture, View, Window};

use crate::play::health::{Device, Notes};

const RETRY: Duration = Duration::from_secs(2);
/// A mirror is drawn no oftener than this, to leave the device to the headset.
const MIRROR_FRAME: Duration = Duration::from_millis(33);
const SOFTWARE_MIRROR_FRAME: Duration = Duration::from_millis(500);
const WORKING: &str = "The window is open.";

pub struct Screen {
    pub window: Window,
    /// When to make a new device, if one is needed.
    load_at: Option<Instant>,
    shown_at: Instant,
}

impl Screen {
    pub fn new(window: Window, notes: &Notes) -> Screen {
        notes.working(Device::Screen, WORKING);
        Screen {
            window,
            load_at: None,
            shown_at: Instant::now(),
        }
    }

    pub fn reload(&mut self) {
        self.load_at = Some(Instant::now());
    }

    pub fn present(
        &mut self,
        picture: &Picture,
        overlay: &Overlay,
        view: View,
        is_mirror: bool,
        assets: &Assets,
        notes: &Notes,
    ) {
        if is_mirror
            && self.shown_at.elapsed()
                < if self.window.is_software() {
                    SOFTWARE_MIRROR_FRAME
                } else {
                    MIRROR_FRAME
                }
        {
            return;
        }
        self.shown_at = Instant::now();
        let shown = match self.load_at.take_if(|at| Instant::now() >= *at) {
            Some(_) => self
                .window
                .load(assets)
                .map(|()| notes.working(Device::Screen, WORKING)),
            None => self.window.present(picture, overlay, view, !is_mirror),
        };
        if let Err(error) = shown {
            notes.failing(
                Device::Screen,
                format!("The graphics device is lost: {error:#}. Trying again."),
            );
            self.load_at = Some(Instant::now() + RETRY);
        }
    }
}
