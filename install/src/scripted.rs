//! Plays a visit with no devices, as a script directs.

use std::collections::VecDeque;
use std::path::Path;

use anyhow::Result;
use nightcap_content::{on_disk, read_source};
use nightcap_drama::{
    Deed, Event, Happening, Move, Options, Perception, Puppet, Script, Sounded, Time, Timing, Visit,
};
use nightcap_speech::Heard;

use crate::home::Home;
use crate::names::named_lines;
use crate::production::{Production, refusal};
use crate::recognition::FileListener;

/// A visit, and the puppet that stands in for its visitor.
pub struct Scripted {
    pub visit: Visit,
    pub puppet: Puppet,
    moves: Vec<Move>,
}

impl Scripted {
    pub fn new(visit: Visit) -> Scripted {
        Scripted {
            visit,
            puppet: Puppet::default(),
            moves: Vec::new(),
        }
    }

    /// Lets the puppet take one step, and adds what the story is to perceive of it.
    pub fn move_puppet(
        &mut self,
        production: &Production,
        perceptions: &mut Vec<Perception>,
        events: &mut Vec<Event>,
    ) {
        self.puppet.step(&self.visit, &mut self.moves);
        for step in self.moves.drain(..) {
            match step {
                Move::Perceive(perception) => perceptions.push(perception),
                Move::Say(text) => {
                    perceptions.push(Perception::Typed(production.read(&text, &self.visit)))
                }
                Move::Stumble(place) => events.push(Event {
                    t: self.visit.now(),
                    what: Happening::Blocked { place },
                }),
            }
        }
    }

    /// One step, in which `perceptions` are perceived beside what the puppet does.
    pub fn step(
        &mut self,
        production: &Production,
        perceptions: &mut Vec<Perception>,
        events: &mut Vec<Event>,
    ) {
        self.move_puppet(production, perceptions, events);
        self.visit.step(perceptions.drain(..), events);
    }
}

/// Something that a script's sound file, or the visitor's name, has in store.
enum Awaited {
    Ready(Perception),
    /// Words are understood only when their time comes, in the light of what has been said by then.
    Words(String, Sounded),
}

/// A script being played.
pub struct Performance<'a> {
    production: &'a Production,
    pub scripted: Scripted,
    deeds: VecDeque<(Time, Deed)>,
    /// What the script's sound files come to, in order.
    heard: VecDeque<(Time, Awaited)>,
}

impl<'a> Performance<'a> {
    pub fn open(
        path: &Path,
        production: &'a Production,
        options: &Options,
        home: &Home,
    ) -> Result<Performance<'a>> {
        let script = Script::parse(&read_source(path)?, &production.story)
            .map_err(|problems| refusal(&problems))?;
        let mut heard = hear(
            &script,
            path.parent().unwrap_or(Path::new("")),
            production,
            home,
        )?;
        for (id, line) in named_lines(&production.story, &options.name) {
            heard.push_front((
                Time::ZERO,
                Awaited::Ready(Perception::Named(id, Timing::estimate(&line))),
            ));
        }
        let deeds = script
            .deeds
            .into_iter()
            .map(|(time, deed, _)| (time, deed))
            .collect();
        Ok(Performance {
            production,
            scripted: Scripted::new(production.visit(options)?),
            deeds,
            heard,
        })
    }

    pub fn step(&mut self, events: &mut Vec<Event>) {
        let next = self.scripted.visit.now() + Time::from_seconds(nightcap_drama::STEP_SECONDS);
        while let Some((_, deed)) = self.deeds.pop_front_if(|(time, _)| *time <= next) {
            self.scripted.puppet.tell(deed);
        }
        let mut perceptions = Vec::new();
        while let Some((_, awaited)) = self.heard.pop_front_if(|(time, _)| *time <= next) {
            perceptions.push(match awaited {
                Awaited::Ready(perception) => perception,
                Awaited::Words(text, sounded) => {
                    Perception::Heard(self.production.read(&text, &self.scripted.visit), sounded)
                }
            });
        }
        self.scripted
            .step(self.production, &mut perceptions, events);
    }
}

/// Listens to the script's sound files. Their paths start at the script's folder, or else at the current one.
fn hear(
    script: &Script,
    folder: &Path,
    production: &Production,
    home: &Home,
) -> Result<VecDeque<(Time, Awaited)>> {
    let (mut listener, mut perceptions) = (None, Vec::new());
    for (time, deed, at) in &script.deeds {
        let Deed::Speak(file) = deed else { continue };
        let path = Some(on_disk(&folder.join(file))).filter(|path| path.exists());
        let path = path.unwrap_or_else(|| on_disk(Path::new(file)));
        let listener = match &mut listener {
            Some(listener) => listener,
            none => none.insert(FileListener::new(None, production, home)?),
        };
        let listened = listener.listen(&path, None, |seconds, heard| {
            let perception = match heard {
                Heard::Voice(voice) => Awaited::Ready(Perception::Voice(voice)),
                Heard::Utterance { text, start, end } => Awaited::Words(
                    text,
                    Sounded {
                        began_ago: seconds - start,
                        ended_ago: seconds - end,
                    },
                ),
                Heard::Words(_) => return Ok(()),
            };
            perceptions.push((*time + Time::from_seconds(seconds), perception));
            Ok(())
        });
        listened.map_err(|error| {
            at.error(
                "this sound file cannot be listened to",
                format!("{error:#}"),
            )
        })?;
    }
    perceptions.sort_by_key(|(time, _)| *time);
    Ok(perceptions.into())
}
