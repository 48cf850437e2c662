//! A visit whose visitor can be moved by commands, in place of a person.

use nightcap_drama::{Event, Happening, Perception, Puppet, PuppetOutput, Visit};

use crate::story::PlayableStory;

/// A visit, and the puppet that stands in for its visitor.
pub struct Scripted {
    /// The visit being played.
    pub visit: Visit,
    /// Carries out deeds such as "go to the sofa", a step at a time.
    pub puppet: Puppet,
    /// Kept between steps, so that a step does not allocate.
    outputs: Vec<PuppetOutput>,
}

impl Scripted {
    /// Gives the visit a puppet with nothing to do yet.
    pub fn new(visit: Visit) -> Scripted {
        Scripted {
            visit,
            puppet: Puppet::default(),
            outputs: Vec::new(),
        }
    }

    /// Lets the puppet take one step, and adds what the story is to perceive of it.
    pub fn move_puppet(
        &mut self,
        playable: &PlayableStory,
        perceptions: &mut Vec<Perception>,
        events: &mut Vec<Event>,
    ) {
        self.puppet.step(&self.visit, &mut self.outputs);
        for output in self.outputs.drain(..) {
            match output {
                PuppetOutput::Perceive(perception) => perceptions.push(perception),
                PuppetOutput::Say(text) => {
                    let utterance = playable.read(&text, &self.visit);
                    perceptions.push(Perception::Typed(utterance));
                }
                PuppetOutput::Blocked(place) => events.push(Event {
                    t: self.visit.now(),
                    what: Happening::Blocked { place },
                }),
            }
        }
    }

    /// One step, in which `perceptions` are perceived beside what the puppet does.
    pub fn step(
        &mut self,
        playable: &PlayableStory,
        perceptions: &mut Vec<Perception>,
        events: &mut Vec<Event>,
    ) {
        self.move_puppet(playable, perceptions, events);
        self.visit.step(perceptions.drain(..), events);
    }
}
