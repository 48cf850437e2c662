//! News from the devices, which have threads of their own.

use std::sync::mpsc::Sender;

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Device {
    Headset,
    Screen,
    Microphone,
    Loudspeakers,
    Log,
}

impl Device {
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

#[derive(Clone, PartialEq, Serialize)]
pub struct Health {
    pub is_working: bool,
    pub detail: String,
}

pub enum Note {
    Plain(String),
    Of(Device, Health),
}

#[derive(Clone)]
pub struct Notes(pub Sender<Note>);

impl Notes {
    pub fn tell(&self, text: impl Into<String>) {
        let _ = self.0.send(Note::Plain(text.into()));
    }

    pub fn working(&self, device: Device, detail: impl Into<String>) {
        let _ = self.0.send(Note::Of(
            device,
            Health {
                is_working: true,
                detail: detail.into(),
            },
        ));
    }

    pub fn failing(&self, device: Device, detail: impl Into<String>) {
        let _ = self.0.send(Note::Of(
            device,
            Health {
                is_working: false,
                detail: detail.into(),
            },
        ));
    }
}
