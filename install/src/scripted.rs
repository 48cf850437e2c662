//! Plays a visit with no devices, as a script directs.

use std::collections::VecDeque;
use std::path::Path;

use anyhow::Result;
use nightcap_content::{on_disk, read_source};
use nightcap_drama::{
    Deed, Event, Happening, Move, Options, Perception, Puppet, Script, Time, Timing, Visit,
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
        Scripted { visit, puppet: Puppet::default(), moves: Vec::new() }
    }

    /// Lets the puppet take one step, and adds what the story is to perceive of it.
    pub fn move_puppet(
        &mut self,
        understand: &impl Fn(&str) -> Perception,
        perceptions: &mut Vec<Perception>,
        events: &mut Vec<Event>,
    ) {
        self.puppet.step(&self.visit, &mut self.moves);
        for step in self.moves.drain(..) {
            match step {
                Move::Perceive(perception) => perceptions.push(perception),
                Move::Say(text) => perceptions.push(understand(&text)),
                Move::Stumble(place) => {
                    events.push(Event { t: self.visit.now(), what: Happening::Blocked { place } })
                }
            }
        }
    }

    /// One step, in which `perceptions` are perceived beside what the puppet does.
    pub fn step(
        &mut self,
        understand: &impl Fn(&str) -> Perception,
        perceptions: &mut Vec<Perception>,
        events: &mut Vec<Event>,
    ) {
        self.move_puppet(understand, perceptions, events);
        self.visit.step(perceptions.drain(..), events);
    }
}

/// A script being played.
pub struct Performance<'a> {
    production: &'a Production,
    pub scripted: Scripted,
    deeds: VecDeque<(Time, Deed)>,
    /// What the script's sound files come to, in order.
    heard: VecDeque<(Time, Perception)>,
}

impl<'a> Performance<'a> {
    pub fn open(
        path: &Path,
        production: &'a Production,
        options: &Options,
        home: &Home,
    ) -> Result<Performance<'a>> {
        let script =
            Script::parse(&read_source(path)?, &production.story).map_err(|problems| refusal(&problems))?;
        let mut heard = hear(&script, path.parent().unwrap_or(Path::new("")), production, home)?;
        for (id, line) in named_lines(&production.story, &options.name) {
            heard.push_front((Time::ZERO, Perception::Named(id, Timing::estimate(&line))));
        }
        let deeds = script.deeds.into_iter().map(|(time, deed, _)| (time, deed)).collect();
        Ok(Performance { production, scripted: Scripted::new(production.visit(options)?), deeds, heard })
    }

    pub fn step(&mut self, events: &mut Vec<Event>) {
        let next = self.scripted.visit.now() + Time::from_seconds(nightcap_drama::STEP_SECONDS);
        while let Some((_, deed)) = self.deeds.pop_front_if(|(time, _)| *time <= next) {
            self.scripted.puppet.tell(deed);
        }
        let heard = std::iter::from_fn(|| self.heard.pop_front_if(|(time, _)| *time <= next))
            .map(|(_, perception)| perception);
        self.scripted.step(&|text| self.production.said(text), &mut heard.collect(), events);
    }
}

/// Listens to the script's sound files. Their paths start at the script's folder, or else at the current one.
fn hear(
    script: &Script,
    folder: &Path,
    production: &Production,
    home: &Home,
) -> Result<VecDeque<(Time, Perception)>> {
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
                Heard::Voice(voice) => Perception::Voice(voice),
                Heard::Utterance { text, .. } => production.said(&text),
                Heard::Words(_) => return Ok(()),
            };
            perceptions.push((*time + Time::from_seconds(seconds), perception));
            Ok(())
        });
        listened.map_err(|error| at.error("this sound file cannot be listened to", format!("{error:#}")))?;
    }
    perceptions.sort_by_key(|(time, _)| *time);
    Ok(perceptions.into())
}
