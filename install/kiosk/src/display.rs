//! Opens what visitors see the story in. A kiosk starts with as much as works, and waits for the
//! rest.

use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Context, Result};
use nightcap_playable::scenery;
use nightcap_playable::story::PlayableStory;
use nightcap_player::health::Device;
use nightcap_player::options::Mirror;
use nightcap_player::{Frontend, Medium, Player};
use nightcap_setup::home::Home;
use nightcap_xr::{Assets, Font, Headset, Window};

use crate::settings::{Display, Settings};

const NO_WINDOW: &str = "cannot play in a window";
const HEADSET_SEARCH_INTERVAL: Duration = Duration::from_secs(3);

/// The medium to start in. It fails only if a window is asked for, and there is no screen.
pub fn choose_medium(display: Display) -> Result<Medium> {
    match display {
        Display::Vr => Ok(Medium::Headset),
        Display::Auto if Window::check_display().is_err() || Headset::probe().is_ok() => {
            Ok(Medium::Headset)
        }
        Display::Auto | Display::Flat => {
            Window::check_display().context(NO_WINDOW)?;
            Ok(Medium::Window)
        }
    }
}

/// All that is needed to draw each of the stories.
pub fn load_assets(stories: &[Arc<PlayableStory>], home: &Home) -> Result<Vec<Arc<Assets>>> {
    // With no font there is still a play to hear and see, and a panel to tell staff.
    let font = scenery::font(home).unwrap_or_else(|_| Font::blank());
    stories
        .iter()
        .map(|playable| scenery::assets_with(font.clone(), playable, home))
        .collect()
}

/// The window is the visitor's, or the onlookers' if there is a headset.
pub fn open_window(assets: &Assets, settings: &Settings) -> Result<Window> {
    Window::check_display()?;
    let window = Window::open("Nightcap", None, assets)?;
    if settings.full_screen {
        window.fill_screen();
    }
    Ok(window)
}

/// Beside a headset, a window that did not open is only a fault on the panel.
pub fn open_frontend(
    assets: Vec<Arc<Assets>>,
    window: Result<Window>,
    player: &Player,
) -> Result<Frontend> {
    if !player.session().preferences().is_in_headset() {
        return Frontend::in_window(assets, window.context(NO_WINDOW)?, player);
    }
    if let Err(error) = &window {
        let detail = format!("No public screen: {error:#}.");
        player.reporter().failing(Device::Screen, detail);
    }
    Frontend::in_headset(assets, None, window.ok(), Mirror::Onlookers, player)
}

/// Looks for a headset in the background. When a station boots, the headset's runtime may well
/// start after the kiosk.
pub struct HeadsetSearch {
    /// It ends when a headset answers.
    thread: Option<JoinHandle<()>>,
}

impl HeadsetSearch {
    /// There is a search only if a window is standing in for the headset.
    pub fn start_if_needed(display: Display, medium: Medium) -> HeadsetSearch {
        let is_needed = display == Display::Auto && medium == Medium::Window;
        HeadsetSearch {
            thread: is_needed.then(|| std::thread::spawn(wait_for_headset)),
        }
    }

    /// True once, when a headset has answered.
    pub fn take_success(&mut self) -> bool {
        self.thread.take_if(|thread| thread.is_finished()).is_some()
    }
}

fn wait_for_headset() {
    while Headset::probe().is_err() {
        std::thread::sleep(HEADSET_SEARCH_INTERVAL);
    }
}
