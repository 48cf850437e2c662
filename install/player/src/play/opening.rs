//! Finds what a story can be played in, and starts it there.

use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context, Result};
use nightcap_drama::Options;
use nightcap_library::first_names;
use nightcap_playable::names::Names;
use nightcap_playable::scenery;
use nightcap_playable::story::PlayableStory;
use nightcap_setup::home::Home;
use nightcap_xr::{Assets, Headset, Window};

use crate::damage;
use crate::frontend::Frontend;
use crate::options::{Mirror, PlayOptions};
use crate::player::Player;
use crate::session::{COMMANDS, Control, Medium, Preferences};

/// A seed is below this, so that it can be read out.
const SEED_LIMIT: u64 = 1_000_000;
const WINDOW_ADVICE: &str =
    "The mouse looks, the arrows walk, and letters type. Esc pauses and shows the controls.";

enum Opened {
    Headset(Arc<Assets>, Box<Headset>),
    Window(Arc<Assets>, Box<Window>),
    Terminal,
}

impl Opened {
    fn medium(&self) -> Medium {
        match self {
            Opened::Headset(..) => Medium::Headset,
            Opened::Window(..) => Medium::Window,
            Opened::Terminal => Medium::Terminal,
        }
    }
}

/// A seed that is different for each visit.
pub fn fresh_seed() -> u64 {
    let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    since_epoch.as_micros() as u64 % SEED_LIMIT
}

/// In a terminal there is no frontend.
pub fn start(
    playable: PlayableStory,
    options: Options,
    asked: &PlayOptions,
    home: &Home,
) -> Result<(Player, Option<Frontend>)> {
    let opened = open_best(&playable, asked, home)?;
    let preferences = preferences(asked, opened.medium());
    eprintln!("The seed is {}.", options.seed);
    let mut player = Player::start(vec![playable.into()], &options, preferences, home)?;
    for fault in damage::faults(home).values() {
        player.reporter().tell(fault.to_string());
    }
    let frontend = match opened {
        Opened::Headset(assets, headset) => {
            if options.name.is_empty() && options.from.is_none() {
                let names = Names {
                    list: first_names()?.into(),
                    takes_any: true,
                };
                player.control(Control::Welcome(options, names))?;
            }
            let title = &player.session().visit().story().title;
            let window = open_mirror(title, &assets, asked);
            Frontend::in_headset(vec![assets], Some(*headset), window, asked.mirror, &player)?
        }
        Opened::Window(assets, window) => {
            eprintln!("Playing in a window.");
            player.reporter().tell(WINDOW_ADVICE);
            Frontend::in_window(vec![assets], *window, &player)?
        }
        Opened::Terminal => {
            eprintln!("Playing in the terminal. Type to speak, or use {COMMANDS}.");
            return Ok((player, None));
        }
    };
    Ok((player, Some(frontend)))
}

/// A medium that was asked for must work. Otherwise each gives way to the next.
fn open_best(playable: &PlayableStory, asked: &PlayOptions, home: &Home) -> Result<Opened> {
    if asked.text {
        return Ok(Opened::Terminal);
    }
    if !asked.flat {
        match open_headset(playable, home) {
            Ok(opened) => return Ok(opened),
            Err(error) if asked.vr => return Err(error).context("cannot play in a headset"),
            Err(error) => eprintln!("No headset: {error:#}."),
        }
    }
    match open_window(playable, asked, home) {
        Ok(opened) => return Ok(opened),
        Err(error) if asked.flat => return Err(error).context("cannot play in a window"),
        Err(error) => eprintln!("No window: {error:#}."),
    }
    Ok(Opened::Terminal)
}

fn open_headset(playable: &PlayableStory, home: &Home) -> Result<Opened> {
    // The assets can take a while to build, so the quick check comes first.
    Headset::probe()?;
    let assets = scenery::assets(playable, home)?;
    let headset = Headset::connect(&assets)?;
    Ok(Opened::Headset(assets, headset.into()))
}

fn open_window(playable: &PlayableStory, asked: &PlayOptions, home: &Home) -> Result<Opened> {
    Window::check_display()?;
    let assets = scenery::assets(playable, home)?;
    let window = Window::open(&playable.story.title, asked.size, &assets)?;
    Ok(Opened::Window(assets, window.into()))
}

fn open_mirror(title: &str, assets: &Assets, asked: &PlayOptions) -> Option<Window> {
    if asked.mirror == Mirror::Off {
        return None;
    }
    let window = Window::check_display().and_then(|()| Window::open(title, asked.size, assets));
    window
        .inspect_err(|error| eprintln!("No mirror: {error:#}."))
        .ok()
}

fn preferences(asked: &PlayOptions, medium: Medium) -> Preferences {
    let caption_size = asked.caption_size.filter(|size| *size > 0.0);
    Preferences {
        engine: asked.engine,
        has_microphone: !asked.no_microphone,
        // A terminal cannot tell whether a key is held.
        is_push_to_talk: asked.push_to_talk && medium != Medium::Terminal,
        is_seated: asked.seated,
        is_space_small: asked.small_space,
        shows_captions: asked.caption_size != Some(0.0),
        caption_size: caption_size.unwrap_or(1.0),
        output: asked.sound.into(),
        ..Preferences::usual(medium)
    }
}
