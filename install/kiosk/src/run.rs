//! `nightcap kiosk`: opens a station, and plays its frames until it is told to stop.

use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::Result;
use nightcap_player::{Frontend, Player, Request, damage};
use nightcap_setup::home::Home;

use crate::display::{self, HeadsetSearch};
use crate::faults::Faults;
use crate::service::Service;
use crate::settings::{Address, Display, Settings};
use crate::station::Station;
use crate::{memory, panel};

/// The flags of `nightcap kiosk`. They override the settings.
pub struct KioskOptions {
    /// The settings. If left out, `nightcap.toml` here, in the data folder or in `/etc/nightcap`.
    pub config: Option<PathBuf>,
    /// Where the staff panel listens.
    pub panel: Option<SocketAddr>,
    /// What visitors see the story in.
    pub display: Option<Display>,
}

/// Plays for one visitor after another, until a signal comes or the window is closed.
pub fn kiosk(options: &KioskOptions, home: &Home) -> Result<()> {
    memory::keep_large_blocks_apart();
    let settings = settings_for(options, home)?;
    let service = Service::start()?;
    let listener = panel::listen(&settings.panel)?;

    let medium = display::choose_medium(settings.display)?;
    let stories = settings.open_stories(home)?;
    let assets = display::load_assets(&stories, home)?;
    let window = display::open_window(&assets[0], &settings);
    let preferences = settings.preferences(medium);
    let player = Player::start(stories, &settings.fresh_options(), preferences, home)?;
    let mut frontend = display::open_frontend(assets, window, &player)?;

    eprintln!("The staff panel is at http://{}/", listener.local_addr()?);
    let search = HeadsetSearch::start_if_needed(settings.display, medium);
    let faults = damaged_files(home);
    let mut station = Station::open(player, settings, listener, home.path(), faults)?;
    play_frames(&mut station, &mut frontend, search, service)?;

    station.close();
    frontend.close();
    eprintln!("The kiosk has stopped.");
    Ok(())
}

fn settings_for(options: &KioskOptions, home: &Home) -> Result<Settings> {
    let mut settings = Settings::find(options.config.as_deref(), home)?;
    if let Some(address) = options.panel {
        settings.panel.address = Address(address);
    }
    if let Some(display) = options.display {
        settings.display = display;
    }
    Ok(settings)
}

/// These faults stand until the next start, since only then is a mended file opened.
fn damaged_files(home: &Home) -> Faults {
    let faults = Faults::default();
    for (subject, fault) in damage::faults(home) {
        let detail = format!("{fault} Restart the kiosk once that is done.");
        faults.raise(subject, detail);
    }
    faults
}

fn play_frames(
    station: &mut Station,
    frontend: &mut Frontend,
    mut search: HeadsetSearch,
    mut service: Service,
) -> Result<()> {
    loop {
        service.show_life();
        let player = station.player_mut();
        if service.is_stopping() || player.session().is_requested(Request::Quit) {
            return Ok(());
        }
        // A visitor who is playing in the window finishes there.
        if player.session().is_attracting() && search.take_success() {
            frontend.move_to_headset(player);
        }
        frontend.frame(player)?;
        for message in player.take_messages() {
            eprintln!("{message}");
        }
        station.follow_frame()?;
    }
}
