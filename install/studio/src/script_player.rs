//! Plays a visit with no devices, as a visitor script directs.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use anyhow::Result;
use nightcap_drama::{
    Event, Options, Perception, STEP_SECONDS, Script, ScriptAction, ScriptEntry, SpeechSpan, Time,
    Timing, Visit,
};
use nightcap_library::{on_disk, read_source};
use nightcap_playable::names::named_lines;
use nightcap_playable::scripted::Scripted;
use nightcap_playable::story::{PlayableStory, refusal};
use nightcap_setup::home::Home;
use nightcap_speech::Heard;

use crate::file_listener::FileListener;

/// Something that the story is to perceive when its time comes.
enum Pending {
    Perception(Perception),
    /// Words are understood only then, in the light of what has been said.
    Words(String, SpeechSpan),
}

impl Pending {
    /// What the listener's report at this second of a file comes to. Partial words come to nothing.
    fn of(heard: Heard, seconds: f32) -> Option<Pending> {
        match heard {
            Heard::Voice(voice) => Some(Pending::Perception(Perception::Voice(voice))),
            Heard::Utterance { text, start, end } => {
                let span = SpeechSpan {
                    began_ago: seconds - start,
                    ended_ago: seconds - end,
                };
                Some(Pending::Words(text, span))
            }
            Heard::Words(_) => None,
        }
    }
}

/// A script that is being played.
pub struct ScriptPlayer<'a> {
    playable: &'a PlayableStory,
    scripted: Scripted,
    /// What the puppet has yet to be told, in order of time.
    entries: VecDeque<ScriptEntry>,
    /// What the visitor's name and the script's sound files come to, in order of time.
    pending: VecDeque<(Time, Pending)>,
}

impl<'a> ScriptPlayer<'a> {
    /// Starts a visit in which the visitor has nothing to do yet.
    pub fn start(playable: &'a PlayableStory, options: &Options) -> Result<ScriptPlayer<'a>> {
        let mut pending = VecDeque::new();
        // Nothing is synthesised here, so the lines with the name are ready from the start.
        for (id, line) in named_lines(&playable.story, &options.name) {
            let named = Perception::Named(id, Timing::estimate(&line));
            pending.push_front((Time::ZERO, Pending::Perception(named)));
        }
        Ok(ScriptPlayer {
            playable,
            scripted: Scripted::new(playable.visit(options)?),
            entries: VecDeque::new(),
            pending,
        })
    }

    /// Reads the script, listens to all its sound files, and starts the visit.
    pub fn open(
        path: &Path,
        playable: &'a PlayableStory,
        options: &Options,
        home: &Home,
    ) -> Result<ScriptPlayer<'a>> {
        let source = read_source(path)?;
        let script =
            Script::parse(&source, &playable.story).map_err(|problems| refusal(&problems))?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let heard = hear_sound_files(&script, folder, playable, home)?;
        let mut player = ScriptPlayer::start(playable, options)?;
        player.pending.extend(heard);
        player.entries = script.entries.into();
        Ok(player)
    }

    /// Has the visitor start on this in the next step.
    pub fn tell(&mut self, action: ScriptAction) {
        self.scripted.puppet.tell(action);
    }

    pub fn visit(&self) -> &Visit {
        &self.scripted.visit
    }

    /// Takes one step of the story, with all that falls due in it.
    pub fn step(&mut self, events: &mut Vec<Event>) {
        let step_ends = self.visit().now() + Time::from_seconds(STEP_SECONDS);
        while let Some(entry) = self.entries.pop_front_if(|entry| entry.time <= step_ends) {
            self.scripted.puppet.tell(entry.action);
        }
        let mut perceptions = Vec::new();
        while let Some((_, due)) = self.pending.pop_front_if(|(time, _)| *time <= step_ends) {
            perceptions.push(match due {
                Pending::Perception(perception) => perception,
                Pending::Words(text, span) => {
                    Perception::Heard(self.playable.read(&text, self.visit()), span)
                }
            });
        }
        self.scripted.step(self.playable, &mut perceptions, events);
    }
}

/// A recogniser is started only if the script has a sound file.
fn hear_sound_files(
    script: &Script,
    folder: &Path,
    playable: &PlayableStory,
    home: &Home,
) -> Result<VecDeque<(Time, Pending)>> {
    let mut listener = None;
    let mut pending = Vec::new();
    for entry in &script.entries {
        let ScriptAction::Speak(file) = &entry.action else {
            continue;
        };
        let listener = match &mut listener {
            Some(listener) => listener,
            None => listener.insert(FileListener::new(None, playable, home)?),
        };
        let listened = listener.listen(&locate(file, folder), None, |seconds, heard| {
            if let Some(what) = Pending::of(heard, seconds) {
                pending.push((entry.time + Time::from_seconds(seconds), what));
            }
            Ok(())
        });
        let message = "this sound file cannot be listened to";
        listened.map_err(|error| entry.at.error(message, format!("{error:#}")))?;
    }
    pending.sort_by_key(|(time, _)| *time);
    Ok(pending.into())
}

/// A sound file's path starts at the script's folder, or else at the current one.
fn locate(file: &str, script_folder: &Path) -> PathBuf {
    let beside_script = on_disk(&script_folder.join(file));
    if beside_script.exists() {
        beside_script
    } else {
        on_disk(Path::new(file))
    }
}
