//! Typing and printing at a terminal: key by key where it is a real one, and line by line where it
//! is a pipe.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::terminal;
use nightcap_playable::transcript::printable;

use crate::player::Player;
use crate::session::{Input, Request, TextKey};

/// The rest of a longer line is dropped.
const MOST_LINE_BYTES: u64 = 1 << 16;
const MOST_WAITING_LINES: usize = 16;
const CLEAR_LINE: &str = "\r\x1b[2K";
const USUAL_COLUMNS: u16 = 80;
/// The columns that the prompt and the cursor take.
const PROMPT_COLUMNS: usize = 4;

/// The program's standard input and output.
pub enum Terminal {
    /// A real terminal, which is in raw mode until this is dropped.
    Interactive,
    /// The lines of a pipe or a file.
    Piped(Receiver<String>),
}

impl Terminal {
    pub fn open() -> Terminal {
        let is_real = io::stdin().is_terminal() && io::stdout().is_terminal();
        if is_real && terminal::enable_raw_mode().is_ok() {
            return Terminal::Interactive;
        }
        let (send_line, lines) = mpsc::sync_channel(MOST_WAITING_LINES);
        std::thread::spawn(move || read_lines(io::stdin().lock(), &send_line));
        Terminal::Piped(lines)
    }

    /// Passes on all the keys that are waiting, or one line of a pipe.
    pub fn read(&self, player: &mut Player) {
        match self {
            Terminal::Interactive => read_keys(player),
            Terminal::Piped(lines) => {
                if let Ok(line) = lines.try_recv() {
                    player.send(Input::Line(line));
                }
            }
        }
    }

    /// Prints above the line that is being typed.
    pub fn print(&self, output: &mut impl Write, text: &str, typed: &str) -> io::Result<()> {
        if let Terminal::Piped(_) = self {
            return writeln!(output, "{text}");
        }
        write!(output, "{CLEAR_LINE}{}\r\n", text.replace('\n', "\r\n"))?;
        show_prompt(typed);
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Terminal::Interactive = self {
            let _ = write!(io::stdout(), "{CLEAR_LINE}");
            let _ = terminal::disable_raw_mode();
        }
    }
}

fn read_lines(mut input: impl BufRead, lines: &SyncSender<String>) {
    while let Ok(Some(line)) = read_line(&mut input)
        && lines.send(line).is_ok()
    {}
}

/// `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let mut limited = input.by_ref().take(MOST_LINE_BYTES);
    if limited.read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&bytes).into_owned()))
}

fn read_keys(player: &mut Player) {
    while event::poll(Duration::ZERO).unwrap_or(false) {
        match event::read() {
            Ok(Event::Key(key)) if key.kind != KeyEventKind::Release => {
                if let Some(input) = meaning_of(key) {
                    player.send(input);
                }
                show_prompt(player.session().typed());
            }
            Ok(_) => {}
            Err(_) => return player.send(Input::Request(Request::Quit)),
        }
    }
}

fn meaning_of(key: KeyEvent) -> Option<Input> {
    let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
    match key.code {
        KeyCode::Char('c' | 'd') if has_control => Some(Input::Request(Request::Quit)),
        KeyCode::Char(character) => Some(Input::Key(TextKey::Character(character))),
        KeyCode::Backspace => Some(Input::Key(TextKey::Backspace)),
        KeyCode::Enter => Some(Input::Key(TextKey::Enter)),
        _ => None,
    }
}

/// Shows as much of the end of the typed line as fits.
fn show_prompt(typed: &str) {
    let columns = terminal::size().map_or(USUAL_COLUMNS, |(columns, _)| columns);
    let room = usize::from(columns).saturating_sub(PROMPT_COLUMNS);
    let hidden = typed.chars().count().saturating_sub(room);
    let shown: String = printable(typed).chars().skip(hidden).collect();
    let mut output = io::stdout();
    let _ = write!(output, "{CLEAR_LINE}> {shown}").and_then(|()| output.flush());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_line_is_cut_and_does_not_spill_into_the_next() {
        let text = "a".repeat(2 * MOST_LINE_BYTES as usize) + "\nnext";
        let mut input = text.as_bytes();
        let mut next = || read_line(&mut input).unwrap();
        assert_eq!(next().unwrap().len() as u64, MOST_LINE_BYTES);
        assert_eq!(next().as_deref(), Some("next"));
        assert_eq!(next(), None);
    }
}
