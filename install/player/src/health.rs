//! Whether each device works, and the way in which its thread says so.

use std::sync::mpsc::{self, Receiver, Sender};

use serde::Serialize;

/// A part of the machine that can fail and come back while the program runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Device {
    /// The headset, with its OpenXR runtime.
    Headset,
    /// The window, with its Vulkan device.
    Screen,
    /// The microphone, with the recogniser.
    Microphone,
    /// The sound output.
    Loudspeakers,
    /// The disk that holds a kiosk's visit log.
    Log,
}

impl Device {
    /// Its name in the panel's JSON and in the metrics.
    pub fn name(self) -> &'static str {
        match self {
            Device::Headset => "headset",
            Device::Screen => "screen",
            Device::Microphone => "microphone",
            Device::Loudspeakers => "loudspeakers",
            Device::Log => "log",
        }
    }
}

/// What a device last said of itself.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Health {
    /// False from a failure until the device is back.
    pub is_working: bool,
    /// A sentence for people: which device is in use, or what went wrong.
    pub detail: String,
}

/// News from the owner of a device.
#[derive(Debug)]
pub enum Report {
    /// Something that the visitor should read, and that changes no device's health.
    Notice(String),
    /// How a device is now.
    Health(Device, Health),
}

/// Sends [`Report`]s from any thread, without waiting. They are lost once nobody receives them.
#[derive(Clone)]
pub struct Reporter(Sender<Report>);

impl Reporter {
    pub(crate) fn channel() -> (Reporter, Receiver<Report>) {
        let (sender, reports) = mpsc::channel();
        (Reporter(sender), reports)
    }

    /// Shows the visitor a notice.
    pub fn tell(&self, text: impl Into<String>) {
        let _ = self.0.send(Report::Notice(text.into()));
    }

    /// Says that a device works.
    pub fn working(&self, device: Device, detail: impl Into<String>) {
        let health = Health {
            is_working: true,
            detail: detail.into(),
        };
        let _ = self.0.send(Report::Health(device, health));
    }

    /// Says that a device does not work.
    pub fn failing(&self, device: Device, detail: impl Into<String>) {
        let health = Health {
            is_working: false,
            detail: detail.into(),
        };
        let _ = self.0.send(Report::Health(device, health));
    }
}
