//! `nightcap play`: a live visit, in the best of headset, window and terminal that works.

mod care;
mod display;
mod ears;
pub mod hallway;
pub mod health;
mod journal;
mod keyboard;
mod menu;
mod naming;
pub mod reader;
mod reload;
mod session;
mod sound;
mod speakers;
mod telling;
mod theatre;

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use nightcap_content::first_names;
use nightcap_drama::Options;
use nightcap_xr::{Assets, Headset, Window};

use crate::cli::{Mirror, PlayArguments};
use crate::home::Home;
use crate::names::Names;
use crate::production::Production;
use crate::scenery::assets;
use crate::transcript::Transcript;
use crate::{damage, durable};
use journal::Journal;
use keyboard::Keyboard;
pub use menu::Motion;
pub use naming::serve as serve_names;
use session::COMMANDS;
pub use session::{Phase, Preferences, Session, Venue};
pub use telling::Telling;
pub use theatre::Theatre;

const TERMINAL_FRAME: Duration = Duration::from_millis(10);
/// How long the ending card stays in a headset.
pub const CARD_SECONDS: f32 = 25.0;

enum Opened {
    Headset(Arc<Assets>, Box<Headset>),
    Window(Arc<Assets>, Box<Window>),
    Terminal,
}

/// Small enough to read out, and different for each visit.
pub fn fresh_seed() -> u64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |since| since.as_micros() as u64 % 1_000_000)
}

fn open(production: &Production, arguments: &PlayArguments, home: &Home) -> Result<Opened> {
    if !arguments.text && !arguments.flat {
        let connected = Headset::probe()
            .and_then(|_| assets(production, home))
            .and_then(|assets| Ok((Headset::connect(&assets)?, assets)));
        match connected {
            Ok((headset, assets)) => return Ok(Opened::Headset(assets, headset.into())),
            Err(error) if arguments.vr => return Err(error).context("cannot play in a headset"),
            Err(error) => eprintln!("No headset: {error:#}."),
        }
    }
    if !arguments.text {
        let opened = Window::check_display().and_then(|()| assets(production, home));
        match opened.and_then(|assets| {
            Ok((
                Window::open(&production.story.title, arguments.size, &assets)?,
                assets,
            ))
        }) {
            Ok((window, assets)) => return Ok(Opened::Window(assets, window.into())),
            Err(error) if arguments.flat => return Err(error).context("cannot play in a window"),
            Err(error) => eprintln!("No window: {error:#}."),
        }
    }
    Ok(Opened::Terminal)
}

fn start(
    production: Production,
    options: Options,
    arguments: &PlayArguments,
    home: &Home,
) -> Result<(Session, Option<Theatre>)> {
    let (opened, title) = (
        open(&production, arguments, home)?,
        production.story.title.clone(),
    );
    let preferences = Preferences {
        engine: arguments.engine,
        has_microphone: !arguments.no_microphone,
        // A terminal cannot tell whether a key is held.
        is_push_to_talk: arguments.push_to_talk && !matches!(opened, Opened::Terminal),
        is_in_headset: matches!(opened, Opened::Headset(..)),
        is_seated: arguments.seated,
        is_space_small: arguments.small_space,
        shows_captions: arguments.caption_size != Some(0.0),
        caption_size: arguments
            .caption_size
            .filter(|size| *size > 0.0)
            .unwrap_or(1.0),
        output: arguments.sound.into(),
        volume: 1.0,
        venue: None,
    };
    eprintln!("The seed is {}.", options.seed);
    let mut session = Session::new(vec![production.into()], &options, preferences, home)?;
    for fault in damage::faults(home).values() {
        session.notes.tell(fault.to_string());
    }
    let theatre = match opened {
        Opened::Headset(assets, headset) => {
            if options.name.is_empty() && options.from.is_none() {
                session.welcome(
                    options,
                    Names {
                        list: first_names()?.into(),
                        takes_any: true,
                    },
                )?;
            }
            let open_mirror = || {
                Window::check_display().and_then(|()| Window::open(&title, arguments.size, &assets))
            };
            let window = (arguments.mirror != Mirror::Off).then(|| {
                open_mirror()
                    .inspect_err(|error| eprintln!("No mirror: {error:#}."))
                    .ok()
            });
            Theatre::in_headset(
                vec![assets],
                Some(*headset),
                window.flatten(),
                arguments.mirror,
                &session,
            )?
        }
        Opened::Window(assets, window) => {
            eprintln!("Playing in a window.");
            session.notes.tell(
                "The mouse looks, the arrows walk, and letters type. Esc pauses and shows the controls.",
            );
            Theatre::in_window(vec![assets], *window, &session)?
        }
        Opened::Terminal => {
            eprintln!("Playing in the terminal. Type to speak, or use {COMMANDS}.");
            return Ok((session, None));
        }
    };
    Ok((session, Some(theatre)))
}

pub fn play(arguments: &PlayArguments, home: &Home) -> Result<()> {
    let (production, options) = (
        Production::open(arguments.story(), home)?,
        arguments.visit.options(fresh_seed()),
    );
    production.visit(&options)?;
    arguments
        .save
        .as_deref()
        .map(durable::check_writable)
        .transpose()?;
    let journal = arguments
        .events
        .as_deref()
        .map(journal::create)
        .transpose()?
        .map(Journal::start);
    let (mut session, mut theatre) = start(production, options, arguments, home)?;
    let played = perform(&mut session, theatre.as_mut(), journal.as_ref(), home);
    journal.into_iter().for_each(Journal::finish);
    theatre
        .and_then(Theatre::close)
        .into_iter()
        .for_each(|frames| eprintln!("Showed {frames} stereo frames."));
    if let Some(path) = &arguments.save {
        durable::write(path, journal::stage_play(&session.telling).as_bytes())
            .context("cannot save the play")?;
    }
    played
}

fn perform(
    session: &mut Session,
    mut theatre: Option<&mut Theatre>,
    journal: Option<&Journal>,
    home: &Home,
) -> Result<()> {
    let is_in_window = theatre.is_some() && !session.preferences.is_in_headset;
    let (mut keyboard, reloads) = (
        (!is_in_window).then(Keyboard::open),
        reload::watch(&session.telling.production, home),
    );
    // In a window, the card stays until the visitor leaves.
    let mut card_left = if is_in_window {
        f32::INFINITY
    } else if theatre.is_some() {
        CARD_SECONDS
    } else {
        0.0
    };
    while !session.wishes.to_quit && !session.wishes.to_leave && card_left >= 0.0 {
        keyboard
            .iter_mut()
            .for_each(|keyboard| keyboard.read(session));
        reloads
            .iter()
            .flat_map(|reloads| reloads.try_recv())
            .for_each(|reloaded| reload::apply(reloaded, session));
        match &mut theatre {
            Some(theatre) => theatre.frame(session)?,
            None => {
                std::thread::sleep(TERMINAL_FRAME);
                session.advance(false)?;
            }
        }
        let telling = &session.telling;
        journal
            .iter()
            .for_each(|journal| journal.add(&telling.events));
        card_left -= telling
            .visit()
            .ending()
            .filter(|_| !session.is_held())
            .map_or(0.0, |_| session.seconds);
        let Some(keyboard) = &keyboard else {
            session.news.iter().for_each(|note| eprintln!("{note}"));
            continue;
        };
        keyboard.print_news(session)?;
        let transcript = Transcript {
            story: &telling.production.story,
            visitor: journal::visitor_name(telling),
            annotated: false,
        };
        for line in telling
            .events
            .iter()
            .filter(|_| theatre.is_none())
            .filter_map(|event| transcript.line(event))
        {
            keyboard.print(&mut std::io::stdout(), &line, &session.typed)?;
        }
    }
    Ok(())
}
