//! `nightcap soak`: simulated visitors go through the kiosk's whole cycle, faster than real time.
//! It has a log and a panel of its own, and draws nothing.

use anyhow::{Result, ensure};
use indicatif::ProgressIterator;
use nightcap_content::temperaments;
use nightcap_drama::Role;
use serde_json::{Value, json};

use super::faults::Faults;
use super::log::LogFile;
use super::settings::{Address, Settings};
use super::station::Station;
use super::{open_bill, panel};
use crate::home::Home;
use crate::play::{Phase, Session};
use crate::rehearsal::Simulated;

const FRAME_SECONDS: f32 = 0.25;
/// A visit that takes this many times its slot has hung.
const HUNG: f32 = 2.0;
/// One visitor in this many takes the headset off halfway.
const LEAVERS: u32 = 7;
const MOST_GROWTH: f64 = 0.05;

/// Kilobytes in memory, and open handles, where the system says.
fn footprint() -> Option<[f64; 2]> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let resident = status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))?
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    Some([
        resident,
        std::fs::read_dir("/proc/self/fd").ok()?.count() as f64,
    ])
}

fn frame(station: &mut Station) -> Result<()> {
    station.session.advance(false)?;
    station.turn()
}

fn visit(station: &mut Station, number: u32, slot_minutes: f32) -> Result<()> {
    // The headset lies on its stand for a moment, and goes on.
    for is_absent in [true, false] {
        station.session.is_absent = is_absent;
        frame(station)?;
    }
    let mut choice = number as usize;
    while matches!(station.session.phase, Phase::Hallway(_)) {
        // Nobody gives a name, which would start a synthesiser for each of them.
        let menu = &station.session.menu;
        let picked = menu
            .iter()
            .position(|choice| choice.label == "Skip")
            .unwrap_or(choice % menu.len().min(3));
        choice /= menu.len().min(3);
        station.session.pick(picked);
        frame(station)?;
    }
    let (production, role) = (
        station.session.telling.production.clone(),
        station.session.visit().role(),
    );
    let mut kinds = temperaments(&production.shelf)?;
    kinds.retain(|kind| {
        kind.role()
            .is_ok_and(|own: Option<Role>| own.unwrap_or(production.story.roles[0]) == role)
    });
    let mut visitor = kinds
        .get(choice % kinds.len().max(1))
        .map(|kind| Simulated::new(kind, &production.story, number.into()));
    for _ in 0..(slot_minutes * 60.0 * HUNG / FRAME_SECONDS) as u32 {
        let session = &mut station.session;
        if !matches!(session.phase, Phase::Story) {
            return Ok(());
        }
        session.is_absent |= number.is_multiple_of(LEAVERS)
            && session.telling.time() > session.visit().length().seconds() / 2.0;
        for deed in visitor
            .as_mut()
            .map(|visitor| visitor.act(session.visit()))
            .transpose()?
            .into_iter()
            .flatten()
        {
            session.telling.scripted.puppet.tell(deed);
        }
        frame(station)?;
    }
    anyhow::bail!(
        "visit {number}, of {} with seed {}, never ended",
        production.story.title,
        station.session.visit().options().seed
    )
}

pub fn soak(visits: u32, home: &Home) -> Result<()> {
    let (mut settings, folder) = (
        Settings {
            microphone: false,
            ..Settings::default()
        },
        tempfile::tempdir()?,
    );
    (settings.panel.address, settings.volume.0) = (Address(([127, 0, 0, 1], 0).into()), 0.0);
    let (listener, slot_minutes) = (panel::listen(&settings.panel)?, settings.minutes.0);
    let (url, agent) = (
        format!("http://{}", listener.local_addr()?),
        ureq::Agent::config_builder()
            .proxy(None)
            .build()
            .new_agent(),
    );
    let fetch = |path: &str| -> Result<Value> {
        Ok(serde_json::from_str(
            &agent
                .get(format!("{url}/{path}"))
                .call()?
                .into_body()
                .read_to_string()?,
        )?)
    };
    let mut session = Session::new(
        open_bill(&settings, home)?,
        &settings.options(),
        settings.preferences(true),
        home,
    )?;
    session.haste = Some(FRAME_SECONDS);
    let (mut station, mut footprints) = (
        Station::open(
            session,
            settings,
            listener,
            folder.path(),
            Default::default(),
        )?,
        Vec::new(),
    );
    for number in (1..visits + 1).progress() {
        visit(&mut station, number, slot_minutes)?;
        fetch("day")?;
        footprints.extend(footprint());
    }
    let totals = station.totals().clone();
    station.close();
    // The first quarter is warm-up. Medians leave out a handle that was open for a moment.
    let level = |quarter: usize, part: usize| {
        let samples = footprints
            .iter()
            .skip(footprints.len() * quarter / 4)
            .take(footprints.len() / 4);
        crate::bench::quantile(&samples.map(|sample| sample[part]).collect::<Vec<_>>(), 0.5)
    };
    let [memory, handles] = [0, 1].map(|part| level(1, part).zip(level(3, part)));
    let logged = LogFile::in_folder(folder.path(), Faults::default()).count_visits()?;
    println!(
        "{}",
        json!({ "visits": totals.visits, "logged": logged, "utterances": totals.utterances, "resident_kb": memory, "handles": handles })
    );
    ensure!(
        logged == visits,
        "{logged} of {visits} visits are in the log"
    );
    ensure!(
        [memory, handles]
            .into_iter()
            .flatten()
            .all(|(warm, last)| last <= warm * (1.0 + MOST_GROWTH)),
        "memory or handles grew by more than 5%"
    );
    Ok(())
}
