//! `nightcap kiosk`: one visitor after another, all day, with nobody at a terminal.

mod alert;
mod clock;
mod examination;
mod faults;
mod files;
mod log;
mod memory;
mod metrics;
mod name_list;
mod order;
mod panel;
mod service;
mod settings;
mod soak;
mod station;
mod status;
mod visitor_setting;

use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Context, Result};
use nightcap_xr::{Font, Headset, Window};

use crate::cli::{KioskArguments, Mirror};
use crate::home::Home;
use crate::play::health::Device;
use crate::play::{Phase, Session, Theatre};
use crate::production::Production;
use crate::{damage, scenery};
pub use examination::examine_files;
use faults::Faults;
pub use log::path_in as log_path;
pub use log::unanswered::unanswered_words;
use service::Service;
use settings::Display;
pub use settings::{Settings, address};
pub use soak::soak;
use station::Station;

const HEADSET_SEARCH: Duration = Duration::from_secs(3);

fn open_bill(settings: &Settings, home: &Home) -> Result<Vec<Arc<Production>>> {
    settings
        .stories
        .0
        .iter()
        .map(|story| Ok(Production::open(story, home)?.into()))
        .collect()
}

/// These stand until the next start, since only then is a mended file opened.
fn damaged_files(home: &Home) -> Faults {
    let faults = Faults::default();
    for (subject, fault) in damage::faults(home) {
        faults.raise(
            subject,
            format!("{fault} Restart the kiosk once that is done."),
        );
    }
    faults
}

/// The thread ends when a headset answers. When a station boots, its runtime may well start after it.
fn look_for_headset() -> JoinHandle<()> {
    std::thread::spawn(|| {
        while Headset::probe().is_err() {
            std::thread::sleep(HEADSET_SEARCH);
        }
    })
}

pub fn kiosk(arguments: &KioskArguments, home: &Home) -> Result<()> {
    memory::keep_large_blocks_apart();
    let (mut settings, mut service) = (
        Settings::find(arguments.config.as_deref(), home)?,
        Service::start()?,
    );
    settings.panel.address.0 = arguments.panel.unwrap_or(settings.panel.address.0);
    let listener = panel::listen(&settings.panel)?;
    let display = match (arguments.vr, arguments.flat) {
        (true, _) => Display::Vr,
        (_, true) => Display::Flat,
        _ => settings.display,
    };
    let is_in_headset = match display {
        Display::Auto => Window::check_display().is_err() || Headset::probe().is_ok(),
        display => display == Display::Vr,
    };
    if !is_in_headset {
        Window::check_display().context("cannot play in a window")?;
    }
    let bill = open_bill(&settings, home)?;
    // With no font there is still a play to hear and see, and a panel to tell staff.
    let font = scenery::font(home).unwrap_or_else(|_| Font::blank());
    let assets: Vec<_> = bill
        .iter()
        .map(|production| scenery::assets_with(font.clone(), production, home))
        .collect::<Result<_>>()?;
    let window = Window::check_display().and_then(|()| Window::open("Nightcap", None, &assets[0]));
    window
        .iter()
        .filter(|_| settings.full_screen)
        .for_each(Window::fill_screen);
    let session = Session::new(
        bill,
        &settings.options(),
        settings.preferences(is_in_headset),
        home,
    )?;
    let mut theatre = if is_in_headset {
        let window = window.inspect_err(|error| {
            session
                .notes
                .failing(Device::Screen, format!("No public screen: {error:#}."))
        });
        Theatre::in_headset(assets, None, window.ok(), Mirror::Onlookers, &session)?
    } else {
        Theatre::in_window(assets, window.context("cannot play in a window")?, &session)?
    };
    eprintln!("The staff panel is at http://{}/", listener.local_addr()?);
    let mut station = Station::open(
        session,
        settings,
        listener,
        home.path(),
        damaged_files(home),
    )?;
    let mut search = (display == Display::Auto && !is_in_headset).then(look_for_headset);
    while service.goes_on() && !station.session.wishes.to_quit {
        let is_free = matches!(station.session.phase, Phase::Attract);
        if search
            .take_if(|search| is_free && search.is_finished())
            .is_some()
        {
            theatre.move_to_headset(&mut station.session);
        }
        theatre.frame(&mut station.session)?;
        station
            .session
            .news
            .iter()
            .for_each(|note| eprintln!("{note}"));
        station.turn()?;
    }
    station.close();
    theatre.close();
    eprintln!("The kiosk has stopped.");
    Ok(())
}
