//! A window that gets itself a new Vulkan device when it loses one.

use std::time::{Duration, Instant};

use nightcap_xr::{Assets, Overlay, Pacing, Picture, View, Window};

use crate::health::{Device, Reporter};

const RETRY: Duration = Duration::from_secs(2);
/// A mirror is drawn no more often than this, to leave the device to the headset.
const MIRROR_FRAME: Duration = Duration::from_millis(33);
const SOFTWARE_MIRROR_FRAME: Duration = Duration::from_millis(500);
const WORKING: &str = "The window is open.";

pub struct Screen {
    pub window: Window,
    /// What is written over the picture here, which need not be what a headset shows.
    pub overlay: Overlay,
    reporter: Reporter,
    /// When to make a new device, if one is needed.
    load_at: Option<Instant>,
    shown_at: Instant,
}

impl Screen {
    pub fn new(window: Window, assets: &Assets, reporter: Reporter) -> Screen {
        reporter.working(Device::Screen, WORKING);
        Screen {
            window,
            overlay: Overlay::new(assets.font.clone()),
            reporter,
            load_at: None,
            shown_at: Instant::now(),
        }
    }

    /// The next frame loads the assets that it is given, in place of being shown.
    pub fn reload(&mut self) {
        self.load_at = Some(Instant::now());
    }

    pub fn present(&mut self, picture: &Picture, view: View, pacing: Pacing, assets: &Assets) {
        if pacing == Pacing::Mirror && self.shown_at.elapsed() < self.mirror_frame() {
            return;
        }
        self.shown_at = Instant::now();
        let must_load = self.load_at.take_if(|at| Instant::now() >= *at).is_some();
        let result = if must_load {
            self.window.load(assets)
        } else {
            self.window.present(picture, &self.overlay, view, pacing)
        };
        match result {
            Ok(()) if must_load => self.reporter.working(Device::Screen, WORKING),
            Ok(()) => {}
            Err(error) => {
                let detail = format!("The graphics device is lost: {error:#}. Trying again.");
                self.reporter.failing(Device::Screen, detail);
                self.load_at = Some(Instant::now() + RETRY);
            }
        }
    }

    fn mirror_frame(&self) -> Duration {
        if self.window.is_software() {
            SOFTWARE_MIRROR_FRAME
        } else {
            MIRROR_FRAME
        }
    }
}
