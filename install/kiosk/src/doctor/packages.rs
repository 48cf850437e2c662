//! Checks the downloaded packages, and loads the models that are in them.

use anyhow::Result;
use nightcap_drama::Story;
use nightcap_playable::recognition::{self, Engine};
use nightcap_playable::understanding;
use nightcap_setup::Depth;
use nightcap_setup::damage::Fault;
use nightcap_setup::home::Home;
use nightcap_setup::packages::{
    ALL, ANSWER_MODEL, Need, Package, VOSK_MODEL, VOSK_PART, WHISPER_PART,
};

use super::finding::{Finding, Report};

/// For each part, adds a finding on each of its packages that cannot be used, or else one on the
/// whole. The recognisers are started for `story`.
pub fn examine(report: &mut Report, story: &Story, home: &Home) {
    for part in parts() {
        let mut findings = unusable_packages(part, home);
        if findings.is_empty() {
            findings.push(try_out(part, story, home));
        }
        for finding in findings {
            report.add(part, finding);
        }
    }
}

/// Each once, in the order of the packages.
fn parts() -> Vec<&'static str> {
    let mut parts = Vec::new();
    for package in ALL {
        if !parts.contains(&package.part) {
            parts.push(package.part);
        }
    }
    parts
}

fn unusable_packages(part: &str, home: &Home) -> Vec<Finding> {
    ALL.iter()
        .filter(|package| package.part == part && !has_stand_in(package, home))
        .filter_map(|package| trouble_with(package, home))
        .collect()
}

/// Vosk's model need not be installed if the user has named one of their own.
fn has_stand_in(package: &Package, home: &Home) -> bool {
    package.name == VOSK_MODEL.name
        && !package.is_installed(home)
        && recognition::chosen_vosk_model().is_some()
}

fn trouble_with(package: &Package, home: &Home) -> Option<Finding> {
    let unusable = package.check(Depth::Checksums, home).err()?;
    let fault = Fault::of_package(package, &unusable);
    Some(match package.need {
        Need::Always => Finding::Fail(fault),
        Need::IfAvailable | Need::ForCare => Finding::Note(fault),
    })
}

/// For a part whose packages are all whole.
fn try_out(part: &str, story: &Story, home: &Home) -> Finding {
    if part == WHISPER_PART {
        let remedy = "Its files are whole, so build Nightcap again on this machine.";
        Finding::of_required(loads(Engine::Whisper.start(story)), remedy)
    } else if part == VOSK_PART {
        let remedy = format!(
            "Delete {} and run `nightcap setup`, or set NIGHTCAP_VOSK_MODEL to a model's folder. \
            Until then Whisper listens.",
            VOSK_MODEL.folder(home).display()
        );
        Finding::of_optional(loads(Engine::Vosk.start(story)), &remedy)
    } else if part == ANSWER_MODEL.part {
        let loss = ANSWER_MODEL.without_it;
        let remedy = format!("Run `nightcap setup`. Until then {loss}.");
        Finding::of_optional(loads(understanding::open_pair_reader(home)), &remedy)
    } else {
        Finding::Ok("installed, and its checksums match".into())
    }
}

fn loads<Model>(opened: Result<Model>) -> Result<String> {
    opened.map(|_| "its checksums match, and its model loads".into())
}
