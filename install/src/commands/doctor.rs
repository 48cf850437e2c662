//! `nightcap doctor`: tries each part of the machine, reads every file that Nightcap depends on, and says how
//! to mend what does not work.

use std::time::Duration;

use anyhow::{Result, ensure};
use nightcap_audio::{Loudspeakers, Microphone};
use nightcap_content::{Shelf, built_in_stories};
use nightcap_drama::Story;
use nightcap_speech::level_db;
use nightcap_xr::{Headset, describe_vulkan};

use crate::cli::Engine;
use crate::damage::Fault;
use crate::home::Home;
use crate::production::compile;
use crate::setup::Depth;
use crate::setup::packages::{
    ALL, ANSWER_MODEL, Need, Package, VOSK_MODEL, VOSK_PART, WHISPER_PART,
};
use crate::{cache, calibration, kiosk, recognition, understanding};

/// What was found out about one part.
enum Finding {
    /// With a description.
    Ok(String),
    /// Nightcap plays all the same.
    Note(Fault),
    /// Set-up has not done its job.
    Fail(Fault),
}

impl Finding {
    fn of(state: Result<String>, remedy: &str) -> Finding {
        match state {
            Ok(description) => Finding::Ok(description),
            Err(error) => Finding::Note(Fault {
                problem: format!("{error:#}"),
                remedy: remedy.into(),
            }),
        }
    }

    fn print(&self, part: &str) {
        let (label, fault) = match self {
            Finding::Ok(description) => return println!("ok    {part}: {description}"),
            Finding::Note(fault) => ("note", fault),
            Finding::Fail(fault) => ("FAIL", fault),
        };
        println!("{label}  {part}: {}\n      {}", fault.problem, fault.remedy);
    }
}

pub fn doctor(home: &Home) -> Result<()> {
    let story = compile(&Shelf::open(built_in_stories()[0])?)?;
    let mut findings = devices();
    for part in parts_of_packages() {
        findings.extend(
            packages(part, &story, home)
                .into_iter()
                .map(|finding| (part, finding)),
        );
    }
    findings.extend(
        cached_files(home)
            .into_iter()
            .map(|finding| ("Cache", finding)),
    );
    findings.push(("Calibration", saved_level(home)));
    for (part, state) in kiosk::examine_files(home)? {
        findings.push((part, state.map_or_else(Finding::Note, Finding::Ok)));
    }
    println!("Data folder: {}", home.path().display());
    for (part, finding) in &findings {
        finding.print(part);
    }
    let has_failed = findings
        .iter()
        .any(|(_, finding)| matches!(finding, Finding::Fail(_)));
    ensure!(!has_failed, "set-up is not complete");
    Ok(())
}

fn devices() -> Vec<(&'static str, Finding)> {
    let tried = [
        (
            "Vulkan",
            vulkan(),
            "Install libvulkan1 and the graphics card's driver, or mesa-vulkan-drivers. Until then the story plays in the terminal.",
        ),
        (
            "OpenXR",
            Headset::probe(),
            "Install libopenxr-loader1, connect the headset, and start its runtime. Until then the story plays in a window.",
        ),
        (
            "Microphone",
            microphone(),
            "Plug one in, make it the default input, unmute it, and let this program use it. Until then visitors type.",
        ),
        (
            "Loudspeakers",
            Loudspeakers::open().map(|(open, _)| open.description),
            "Plug them in, and make them the default output. Until then there are captions.",
        ),
    ];
    tried
        .into_iter()
        .map(|(part, state, remedy)| (part, Finding::of(state, remedy)))
        .collect()
}

fn vulkan() -> Result<String> {
    let (name, is_software) = describe_vulkan()?;
    Ok(if is_software {
        format!(
            "{name}; this draws in software, slowly, so install the graphics card's driver if there is one"
        )
    } else {
        name
    })
}

fn microphone() -> Result<String> {
    let (mut microphone, mut samples) = (Microphone::open()?, Vec::new());
    std::thread::sleep(Duration::from_millis(1200));
    microphone.tap.drain(&mut samples);
    ensure!(
        samples.iter().any(|sample| *sample != 0.0),
        "{} gives only silence, so it is muted or not permitted",
        microphone.description
    );
    Ok(format!(
        "{}; level {:.0} dB",
        microphone.description,
        level_db(&samples)
    ))
}

/// Each once, in the order of the packages.
fn parts_of_packages() -> Vec<&'static str> {
    let mut parts = Vec::new();
    for package in ALL {
        if !parts.contains(&package.part) {
            parts.push(package.part);
        }
    }
    parts
}

/// A finding for each of the part's packages that cannot be used, or else one for the part.
fn packages(part: &str, story: &Story, home: &Home) -> Vec<Finding> {
    let is_stood_in_for = |package: &Package| {
        package.name == VOSK_MODEL.name
            && !package.is_installed(home)
            && recognition::chosen_vosk_model().is_some()
    };
    let members = ALL
        .iter()
        .filter(|package| package.part == part && !is_stood_in_for(package));
    let troubles: Vec<Finding> = members
        .filter_map(|package| trouble_with(package, home))
        .collect();
    if !troubles.is_empty() {
        return troubles;
    }
    let loads = |engine: Engine| {
        engine
            .start(story)
            .map(|_| "its checksums match, and its model loads".into())
    };
    let finding = match part {
        WHISPER_PART => match Finding::of(
            loads(Engine::Whisper),
            "Its files are whole, so build Nightcap again on this machine.",
        ) {
            Finding::Note(fault) => Finding::Fail(fault),
            finding => finding,
        },
        VOSK_PART => {
            let remedy = format!(
                "Delete {} and run `nightcap setup`, or set NIGHTCAP_VOSK_MODEL to a model's folder. Until then Whisper listens.",
                VOSK_MODEL.folder(home).display()
            );
            Finding::of(loads(Engine::Vosk), &remedy)
        }
        _ if part == ANSWER_MODEL.part => {
            let loads = understanding::open_pair_reader(home)
                .map(|_| "its checksums match, and its model loads".into());
            Finding::of(
                loads,
                &format!(
                    "Run `nightcap setup`. Until then {}.",
                    ANSWER_MODEL.without_it
                ),
            )
        }
        _ => Finding::Ok("installed, and its checksums match".into()),
    };
    vec![finding]
}

fn trouble_with(package: &Package, home: &Home) -> Option<Finding> {
    let unusable = package.check(Depth::Checksums, home).err()?;
    let fault = Fault::of_package(package, &unusable);
    Some(match package.need {
        Need::Always => Finding::Fail(fault),
        Need::IfAvailable | Need::ForCare => Finding::Note(fault),
    })
}

fn cached_files(home: &Home) -> Vec<Finding> {
    let damaged = cache::damaged(home);
    if damaged.is_empty() {
        return vec![Finding::Ok("no file in it is damaged".into())];
    }
    let remedy =
        "It is built again when it is next needed. `nightcap setup --if-needed` does that now.";
    let problems = damaged
        .iter()
        .map(|path| format!("{} is damaged", path.display()));
    problems
        .map(|problem| {
            Finding::Note(Fault {
                problem,
                remedy: remedy.into(),
            })
        })
        .collect()
}

fn saved_level(home: &Home) -> Finding {
    match calibration::saved_gate_db(home) {
        Ok(Some(gate_db)) => Finding::Ok(format!("sounds below {gate_db:.0} dB are ignored")),
        Ok(None) => Finding::Ok("none is saved, so the default level is used".into()),
        Err(fault) => Finding::Note(fault),
    }
}
