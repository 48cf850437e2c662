//! `nightcap talk`: plays a story turn by turn. Story time stands still while the visitor thinks.

use std::fs::File;
use std::io::{BufRead, Write};
use std::path::Path;

use anyhow::{Context, Result};
use nightcap_drama::{Cause, Event, Happening, STEP_SECONDS, ScriptAction, Story, Time, Visit};
use nightcap_playable::story::PlayableStory;
use nightcap_playable::transcript::Transcript;
use nightcap_playable::visit_options::VisitOptions;
use nightcap_setup::home::Home;

use crate::script_player::ScriptPlayer;

/// The visitor may break in after this many lines that leave no gap.
const LINES_TO_A_TURN: usize = 4;
/// A reply is over once it has been followed by this much silence.
const GAP_AFTER_REPLY_SECONDS: f32 = 0.7;
/// The visitor gets a turn after this much silence, even if nothing was said before it.
const LONGEST_GAP_SECONDS: f32 = 8.0;

/// Plays the visit to its end, and takes each of the visitor's turns from standard input.
pub fn talk(story: &str, visit: &VisitOptions, save: Option<&Path>, home: &Home) -> Result<()> {
    let playable = PlayableStory::open(story, home)?;
    let mut player = ScriptPlayer::start(&playable, &visit.options(0))?;
    let mut script = save.map(create_script).transpose()?;
    let transcript = Transcript {
        story: &playable.story,
        visitor: visit.name(),
        annotated: false,
    };
    let mut out = std::io::stdout().lock();
    let mut floor = Floor::default();
    let mut has_input = true;
    let mut events = Vec::new();
    while player.visit().ending().is_none() {
        player.step(&mut events);
        for event in events.drain(..) {
            floor.note(&event);
            if let Some(line) = transcript.line(&event) {
                writeln!(out, "{line}")?;
            }
        }
        if !has_input || !floor.passes_to_visitor(player.visit()) {
            continue;
        }
        match take_turn(&playable.story, &mut out)? {
            Turn::NoMoreInput => has_input = false,
            Turn::Listens => {}
            Turn::Acts { action, written } => {
                if let Some(script) = &mut script {
                    let next_step = player.visit().now().seconds() + STEP_SECONDS;
                    writeln!(script, "{next_step:.2} {written}")?;
                }
                player.tell(action);
            }
        }
    }
    Ok(())
}

fn create_script(path: &Path) -> Result<File> {
    File::create_new(path).with_context(|| format!("cannot create {}", path.display()))
}

/// What the visitor does with a turn.
enum Turn {
    Listens,
    Acts {
        action: ScriptAction,
        /// The action as a script has it.
        written: String,
    },
    NoMoreInput,
}

/// Prompts until a line makes sense.
fn take_turn(story: &Story, out: &mut impl Write) -> Result<Turn> {
    loop {
        write!(out, "> ")?;
        out.flush()?;
        let mut bytes = Vec::new();
        if std::io::stdin().lock().read_until(b'\n', &mut bytes)? == 0 {
            return Ok(Turn::NoMoreInput);
        }
        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim();
        let written = match line.strip_prefix('/') {
            None if line.is_empty() => return Ok(Turn::Listens),
            None => format!("say {line}"),
            Some(command) => command.to_owned(),
        };
        match ScriptAction::parse(&written, story) {
            Ok(ScriptAction::Speak(_)) => writeln!(out, "`speak` is for scripts")?,
            Ok(action) => return Ok(Turn::Acts { action, written }),
            Err(error) => writeln!(out, "{}; {}", error.message, error.help)?,
        }
    }
}

/// Follows the talk since the visitor's last turn, to tell when a person would speak.
#[derive(Default)]
struct Floor {
    lines: usize,
    last_line_was_reply: bool,
    last_sound: Time,
}

impl Floor {
    fn note(&mut self, event: &Event) {
        match event.what {
            Happening::Line { cause, .. } => {
                self.lines += 1;
                self.last_line_was_reply = cause == Cause::Reaction;
            }
            Happening::PlainLine { .. } => {
                self.lines += 1;
                self.last_line_was_reply = true;
            }
            _ => {}
        }
    }

    /// Whether the visitor's turn has come. If so, the count starts again.
    fn passes_to_visitor(&mut self, visit: &Visit) -> bool {
        if !visit.stage().is_silent() {
            self.last_sound = visit.now();
            return false;
        }
        let gap = (visit.now() - self.last_sound).seconds();
        let is_natural = if self.last_line_was_reply {
            gap >= GAP_AFTER_REPLY_SECONDS
        } else {
            self.lines >= LINES_TO_A_TURN || (self.lines > 0 && visit.awaits_answer())
        };
        let passes = is_natural || gap >= LONGEST_GAP_SECONDS;
        if passes {
            *self = Floor {
                last_sound: visit.now(),
                ..Floor::default()
            };
        }
        passes
    }
}
