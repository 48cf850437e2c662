//! Plays a simulated visitor through a whole visit, as fast as the story can be stepped.

use anyhow::Result;
use nightcap_drama::{Event, Options, Visit};
use nightcap_playable::scripted::Scripted;
use nightcap_playable::story::PlayableStory;

use super::run::Run;
use super::visitor::SimulatedVisitor;

/// Plays simulated visitors through one story. Many threads can share it.
pub struct Rehearser<'a> {
    playable: &'a PlayableStory,
}

impl<'a> Rehearser<'a> {
    /// From now on the story remembers how it read each sentence, since simulated visitors say the
    /// same few hundred over and over.
    pub fn new(playable: &'a PlayableStory) -> Rehearser<'a> {
        playable.interpreter.remember_readings();
        Rehearser { playable }
    }

    /// Plays one visit, and returns it at its end with all its events.
    pub fn play(
        &self,
        visitor: &mut SimulatedVisitor,
        options: &Options,
    ) -> Result<(Visit, Vec<Event>)> {
        let mut scripted = Scripted::new(self.playable.visit(options)?);
        let mut perceptions = Vec::new();
        let mut events = Vec::new();
        while scripted.visit.ending().is_none() {
            for action in visitor.act(&scripted.visit)? {
                scripted.puppet.tell(action);
            }
            let noticed = events.len();
            scripted.step(self.playable, &mut perceptions, &mut events);
            for event in &events[noticed..] {
                visitor.notice(&event.what);
            }
        }
        Ok((scripted.visit, events))
    }

    /// Plays one visit in the role that the visitor's temperament asks for, and reviews it.
    pub(super) fn run(&self, mut visitor: SimulatedVisitor, mut options: Options) -> Result<Run> {
        options.role = visitor.temperament().role()?;
        let (visit, events) = self.play(&mut visitor, &options)?;
        Ok(Run::review(visitor, &visit, &events))
    }
}
