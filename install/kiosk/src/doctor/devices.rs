//! Tries the graphics card, the headset and the sound devices.

use std::time::Duration;

use anyhow::{Result, ensure};
use nightcap_audio::{Loudspeakers, Microphone, level_db};
use nightcap_xr::{Headset, describe_vulkan};

use super::finding::{Finding, Report};

const LISTENING_TIME: Duration = Duration::from_millis(1200);

const VULKAN_REMEDY: &str = "Install libvulkan1 and the graphics card's driver, or \
    mesa-vulkan-drivers. Until then the story plays in the terminal.";
const OPENXR_REMEDY: &str = "Install libopenxr-loader1, connect the headset, and start its \
    runtime. Until then the story plays in a window.";
const MICROPHONE_REMEDY: &str = "Plug one in, make it the default input, unmute it, and let this \
    program use it. Until then visitors type.";
const LOUDSPEAKERS_REMEDY: &str =
    "Plug them in, and make them the default output. Until then there are captions.";

/// Adds a finding for each device. Nightcap can do without any of them.
pub fn examine(report: &mut Report) {
    let trials = [
        ("Vulkan", vulkan(), VULKAN_REMEDY),
        ("OpenXR", Headset::probe(), OPENXR_REMEDY),
        ("Microphone", microphone(), MICROPHONE_REMEDY),
        ("Loudspeakers", loudspeakers(), LOUDSPEAKERS_REMEDY),
    ];
    for (part, trial, remedy) in trials {
        report.add(part, Finding::of_optional(trial, remedy));
    }
}

fn vulkan() -> Result<String> {
    let device = describe_vulkan()?;
    let mut description = device.name;
    if device.is_software {
        description += "; this draws in software, slowly, so install the graphics card's driver \
            if there is one";
    }
    Ok(description)
}

fn microphone() -> Result<String> {
    let mut microphone = Microphone::open()?;
    std::thread::sleep(LISTENING_TIME);
    let mut samples = Vec::new();
    microphone.tap.drain(&mut samples);
    let name = &microphone.description;
    ensure!(
        samples.iter().any(|sample| *sample != 0.0),
        "{name} gives only silence, so it is muted or not permitted"
    );
    Ok(format!("{name}; level {:.0} dB", level_db(&samples)))
}

fn loudspeakers() -> Result<String> {
    let (loudspeakers, _tap) = Loudspeakers::open()?;
    Ok(loudspeakers.description)
}
