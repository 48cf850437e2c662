//! `nightcap soak`: simulated visitors go through the kiosk's whole cycle, faster than real time.
//! It has a log and a panel of its own, and draws nothing.

mod growth;
mod visit;

use std::net::{Ipv4Addr, SocketAddr};

use anyhow::{Result, ensure};
use indicatif::ProgressIterator;
use nightcap_kiosk::settings::{Address, Settings, Within};
use nightcap_kiosk::{Faults, Station, Totals};
use nightcap_player::{Medium, Player};
use nightcap_setup::home::Home;
use serde_json::{Value, json};
use ureq::Agent;

use growth::{Footprint, Growth};

/// Plays so many visits, and prints one line of JSON. It fails if a visit hangs or is missing from
/// the log, or if memory or handles grow.
pub fn soak(visits: u32, home: &Home) -> Result<()> {
    // What is measured must be the kiosk's use of memory, so the allocator is set as it is there.
    nightcap_kiosk::keep_large_blocks_apart();
    let folder = tempfile::tempdir()?;
    let settings = quiet_settings();
    let slot_minutes = settings.minutes.0;
    let listener = nightcap_kiosk::listen(&settings.panel)?;
    let day_url = format!("http://{}/day", listener.local_addr()?);
    let agent = Agent::config_builder().proxy(None).build().new_agent();

    let stories = settings.open_stories(home)?;
    let preferences = settings.preferences(Medium::Headset);
    let player = Player::start(stories, &settings.fresh_options(), preferences, home)?;
    let mut station = Station::open(player, settings, listener, folder.path(), Faults::default())?;

    let mut footprints = Vec::new();
    for number in (1..visits + 1).progress() {
        visit::play(&mut station, number, slot_minutes)?;
        fetch_json(&agent, &day_url)?;
        footprints.extend(Footprint::of_process(std::process::id()));
    }
    let totals = station.totals().clone();
    station.close();

    let growth = Growth::over(&footprints);
    let logged = nightcap_kiosk::count_logged_visits(folder.path())?;
    println!("{}", report(&totals, logged, growth));
    ensure!(
        logged == visits,
        "{logged} of {visits} visits are in the log"
    );
    let has_leak = growth.is_some_and(|growth| growth.is_leak());
    ensure!(!has_leak, "memory or handles grew by more than 5%");
    Ok(())
}

/// The usual settings, with no sound in or out, and the panel at any free port.
fn quiet_settings() -> Settings {
    let mut settings = Settings {
        microphone: false,
        volume: Within(0.0),
        ..Settings::default()
    };
    settings.panel.address = Address(SocketAddr::from((Ipv4Addr::LOCALHOST, 0)));
    settings
}

/// Asks as the panel's page would, so that a leak in the server shows too.
fn fetch_json(agent: &Agent, url: &str) -> Result<Value> {
    let text = agent.get(url).call()?.into_body().read_to_string()?;
    Ok(serde_json::from_str(&text)?)
}

fn report(totals: &Totals, logged: u32, growth: Option<Growth>) -> Value {
    let warm_and_last = |part: fn(Footprint) -> usize| {
        growth.map(|growth| [part(growth.warm) as f64, part(growth.last) as f64])
    };
    json!({
        "visits": totals.visits,
        "logged": logged,
        "utterances": totals.words.utterances,
        "resident_kb": warm_and_last(|footprint| footprint.resident_kb),
        "handles": warm_and_last(|footprint| footprint.handles),
    })
}
