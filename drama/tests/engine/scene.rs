//! A visit that a test talks to, with utterances that it makes up in place of any reading.

use nightcap_drama::{
    Act, ActName, Event, Happening, Options, Perception, PromptId, Time, Utterance, Visit,
};

use crate::common;

const CAST: &str = "language 1
story Test
  minutes 3
character ANA
character BEN
ending the_end
  body
    ANA: Good night.
";

pub struct Scene {
    pub visit: Visit,
    pub events: Vec<Event>,
}

pub fn act(name: &str) -> Utterance {
    Utterance::of(name, vec![Act::new(ActName::from_word(name))])
}

impl Scene {
    pub fn new(story: &str) -> Scene {
        Scene::with(story, &Options::default())
    }

    pub fn with(story: &str, options: &Options) -> Scene {
        let story = common::story(&format!("{CAST}{story}"));
        Scene {
            visit: common::visit_with(&story, options),
            events: Vec::new(),
        }
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Scene {
        let until = self.visit.now() + Time::from_seconds(seconds);
        while self.visit.now() < until && self.visit.ending().is_none() {
            self.visit.step([], &mut self.events);
        }
        self
    }

    pub fn perceive(&mut self, perception: Perception) -> &mut Scene {
        self.visit.step([perception], &mut self.events);
        self
    }

    pub fn say(&mut self, utterance: Utterance) -> &mut Scene {
        self.perceive(Perception::Typed(utterance.into()))
    }

    /// The prompt that has this sentence, or the remembered value of this name.
    pub fn prompt(&self, words: &str) -> PromptId {
        let prompts = &self.visit.story().hearing.prompts;
        let place = prompts.iter().position(|prompt| {
            prompt.sentences.iter().any(|own| own == words)
                || prompt.memory.as_ref().is_some_and(|own| own.name == words)
        });
        place.unwrap().into()
    }

    /// The words of every line since the last call.
    pub fn lines(&mut self) -> Vec<String> {
        let lines = self.events.drain(..).filter_map(|event| match event.what {
            Happening::Line { text, .. } | Happening::PlainLine { text, .. } => Some(text),
            _ => None,
        });
        lines.collect()
    }

    /// One field of each event so far that has it.
    pub fn field(&self, name: &str) -> Vec<String> {
        let events = self
            .events
            .iter()
            .map(|event| serde_json::to_value(event).unwrap());
        events
            .filter_map(|event| Some(event.get(name)?.as_str()?.to_owned()))
            .collect()
    }
}
