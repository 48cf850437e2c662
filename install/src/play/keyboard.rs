//! The terminal as a keyboard: key by key where it is a real one, and line by line where it is a pipe.

use std::io::{BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal;

use super::session::Session;
use crate::transcript::printable;

const MOST_LINE_BYTES: u64 = 1 << 16;
const CLEAR_LINE: &str = "\r\x1b[2K";

pub struct Keyboard {
    /// `None` at a real terminal.
    lines: Option<Receiver<String>>,
}

impl Keyboard {
    pub fn open() -> Keyboard {
        if std::io::stdin().is_terminal()
            && std::io::stdout().is_terminal()
            && terminal::enable_raw_mode().is_ok()
        {
            return Keyboard { lines: None };
        }
        let (send, lines) = mpsc::sync_channel(16);
        std::thread::spawn(move || {
            let (mut input, mut bytes) = (std::io::stdin().lock(), Vec::new());
            while input
                .by_ref()
                .take(MOST_LINE_BYTES)
                .read_until(b'\n', &mut bytes)
                .is_ok_and(|count| count > 0)
            {
                let is_whole = bytes.ends_with(b"\n") || input.skip_until(b'\n').is_ok();
                if !is_whole
                    || send
                        .send(String::from_utf8_lossy(&std::mem::take(&mut bytes)).into_owned())
                        .is_err()
                {
                    return;
                }
            }
        });
        Keyboard { lines: Some(lines) }
    }

    pub fn read(&mut self, session: &mut Session) {
        if let Some(lines) = &self.lines {
            if let Ok(line) = lines.try_recv() {
                session.typed = line;
                session.enter();
            }
            return;
        }
        while event::poll(Duration::ZERO).unwrap_or(false) {
            let key = match event::read() {
                Ok(Event::Key(key)) if key.kind != KeyEventKind::Release => key,
                Ok(_) => continue,
                Err(_) => return session.wishes.to_quit = true,
            };
            match key.code {
                KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                    session.wishes.to_quit = true
                }
                KeyCode::Char(c) => session.edit(|typed| typed.push(c)),
                KeyCode::Backspace => session.erase(),
                KeyCode::Enter => session.enter(),
                _ => {}
            }
            self.prompt(&session.typed);
        }
    }

    /// Shows as much of the end of the typed line as fits.
    fn prompt(&self, typed: &str) {
        let room =
            usize::from(terminal::size().map_or(80, |(columns, _)| columns)).saturating_sub(4);
        let shown: String = printable(typed)
            .chars()
            .skip(typed.chars().count().saturating_sub(room))
            .collect();
        let _ = write!(std::io::stdout(), "{CLEAR_LINE}> {shown}")
            .and_then(|()| std::io::stdout().flush());
    }

    /// Prints above the line being typed.
    pub fn print(&self, out: &mut impl Write, text: &str, typed: &str) -> std::io::Result<()> {
        if self.lines.is_some() {
            return writeln!(out, "{text}");
        }
        write!(out, "{CLEAR_LINE}{}\r\n", text.replace('\n', "\r\n"))?;
        self.prompt(typed);
        Ok(())
    }

    pub fn print_news(&self, session: &Session) -> std::io::Result<()> {
        session
            .news
            .iter()
            .try_for_each(|note| self.print(&mut std::io::stderr(), note, &session.typed))
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        if self.lines.is_none() {
            let _ = write!(std::io::stdout(), "{CLEAR_LINE}");
            let _ = terminal::disable_raw_mode();
        }
    }
}
