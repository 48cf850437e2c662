//! Reads the files that Nightcap and its users write. Mending them is left to their owners.

use anyhow::Result;
use nightcap_playable::story::counted;
use nightcap_player::calibration;
use nightcap_setup::cache;
use nightcap_setup::home::Home;

use super::finding::{Finding, Report};
use crate::faults::Faults;
use crate::log;
use crate::names::{self, NameFile};
use crate::settings::Settings;

/// Adds findings on the cache, the calibration, and the kiosk's own files.
pub fn examine(report: &mut Report, home: &Home) -> Result<()> {
    for finding in cached_files(home) {
        report.add("Cache", finding);
    }
    report.add("Calibration", saved_level(home));
    report.add("Settings", settings(home));
    report.add("Names", name_list(home)?);
    report.add("Visit log", visit_log(home));
    Ok(())
}

fn cached_files(home: &Home) -> Vec<Finding> {
    let remedy =
        "It is built again when it is next needed. `nightcap setup --if-needed` does that now.";
    let mut findings = Vec::new();
    for path in cache::damaged(home) {
        let problem = format!("{} is damaged", path.display());
        findings.push(Finding::note(problem, remedy));
    }
    if findings.is_empty() {
        findings.push(Finding::Ok("no file in it is damaged".into()));
    }
    findings
}

fn saved_level(home: &Home) -> Finding {
    match calibration::saved_gate_db(home) {
        Ok(Some(gate_db)) => Finding::Ok(format!("sounds below {gate_db:.0} dB are ignored")),
        Ok(None) => Finding::Ok("none is saved, so the default level is used".into()),
        Err(fault) => Finding::Note(fault),
    }
}

fn settings(home: &Home) -> Finding {
    let trial = Settings::find(None, home).map(|_| "the kiosk can read them".into());
    let remedy = "Mend that line, or delete the file to get the defaults. \
        Until then the kiosk does not start.";
    Finding::of_optional(trial, remedy)
}

fn name_list(home: &Home) -> Result<Finding> {
    let contents = NameFile::open(home.path(), Faults::default()).read()?;
    let Some(damage) = contents.damage else {
        let count = contents.list.names().len();
        return Ok(Finding::Ok(counted(count, "name")));
    };
    let problem = format!("{} is damaged", home.path().join(names::FILE).display());
    let remedy = format!("{damage} {}", names::REMEDY);
    Ok(Finding::note(problem, &remedy))
}

fn visit_log(home: &Home) -> Finding {
    let path = log::path_in(home.path());
    if !path.exists() {
        return Finding::Ok("there is none yet".into());
    }
    match log::examine(&path) {
        Ok(()) => Finding::Ok("it is whole".into()),
        Err(error) if log::is_damage(&error) => Finding::note(
            format!("{} is damaged", path.display()),
            "Start the kiosk, which keeps this file aside and begins a new log.",
        ),
        Err(error) => Finding::note(
            format!("cannot read {}: {error:#}", path.display()),
            "Run `doctor` as the kiosk's user, who must own this file.",
        ),
    }
}
