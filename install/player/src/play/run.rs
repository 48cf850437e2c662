//! The loop of `play`, and what comes before and after it.

use std::time::Duration;

use anyhow::{Context, Result};
use nightcap_playable::story::PlayableStory;
use nightcap_setup::durable;
use nightcap_setup::home::Home;

use super::journal::{self, Journal};
use super::terminal::Terminal;
use super::{opening, watcher};
use crate::frontend::Frontend;
use crate::options::PlayOptions;
use crate::player::Player;
use crate::session::{Input, Medium, Request, Session, Steering};

/// How long the ending card stays, where nobody has a key to close it with.
pub const CARD_SECONDS: f32 = 25.0;
const TERMINAL_FRAME: Duration = Duration::from_millis(10);

/// Plays one visit, until it is over or the visitor leaves.
pub fn play(asked: &PlayOptions, home: &Home) -> Result<()> {
    let playable = PlayableStory::open(asked.story(), home)?;
    let options = asked.visit.options(opening::fresh_seed());
    // Mistakes in the options are told before any device is opened.
    playable.visit(&options)?;
    if let Some(path) = &asked.save {
        durable::check_writable(path)?;
    }
    let journal = asked.events.as_deref().map(Journal::create).transpose()?;

    let (mut player, mut frontend) = opening::start(playable, options, asked, home)?;
    let played = play_frames(&mut player, frontend.as_mut(), journal.as_ref(), home);

    if let Some(journal) = journal {
        journal.finish();
    }
    if let Some(frames) = frontend.and_then(Frontend::close) {
        eprintln!("Showed {frames} stereo frames.");
    }
    if let Some(path) = &asked.save {
        let text = journal::stage_play(player.session().live());
        durable::write(path, text.as_bytes()).context("cannot save the play")?;
    }
    played
}

fn play_frames(
    player: &mut Player,
    mut frontend: Option<&mut Frontend>,
    journal: Option<&Journal>,
    home: &Home,
) -> Result<()> {
    let medium = player.session().preferences().medium;
    let terminal = (medium != Medium::Window).then(Terminal::open);
    let edits = watcher::watch(player.session().live().playable(), home);
    let mut card_seconds_left = card_seconds(medium);
    while !is_leaving(player.session()) && card_seconds_left >= 0.0 {
        if let Some(terminal) = &terminal {
            terminal.read(player);
        }
        if let Some(edited) = edits.as_ref().and_then(|edits| edits.try_recv().ok()) {
            player.send(Input::StoryEdited(edited));
        }
        if let Some(frontend) = &mut frontend {
            frontend.frame(player)?;
        } else {
            std::thread::sleep(TERMINAL_FRAME);
            player.advance(Steering::Puppet)?;
        }

        let session = player.session();
        if let Some(journal) = journal {
            journal.add(session.live().frame_events());
        }
        if session.is_over() && !session.is_held() {
            card_seconds_left -= session.frame_seconds();
        }
        print_news(player, terminal.as_ref())?;
    }
    Ok(())
}

/// In a window the card stays until the visitor leaves, and a terminal has none.
fn card_seconds(medium: Medium) -> f32 {
    match medium {
        Medium::Headset => CARD_SECONDS,
        Medium::Window => f32::INFINITY,
        Medium::Terminal => 0.0,
    }
}

fn is_leaving(session: &Session) -> bool {
    session.is_requested(Request::Quit) || session.is_requested(Request::Leave)
}

/// Prints the latest frame's messages, and its events too if the story is played as text.
fn print_news(player: &mut Player, terminal: Option<&Terminal>) -> Result<()> {
    let messages = player.take_messages();
    let session = player.session();
    for message in messages {
        match terminal {
            Some(terminal) => terminal.print(&mut std::io::stderr(), &message, session.typed())?,
            None => eprintln!("{message}"),
        }
    }
    if let Some(terminal) = terminal
        && session.preferences().medium == Medium::Terminal
    {
        let transcript = journal::transcript(session.live());
        let events = session.live().frame_events();
        for line in events.iter().filter_map(|event| transcript.line(event)) {
            terminal.print(&mut std::io::stdout(), &line, session.typed())?;
        }
    }
    Ok(())
}
