//! Plays an edited story up to the moment that the old one had reached, so that a writer sees a
//! change without starting again.

use std::sync::Arc;

use anyhow::Result;
use nightcap_drama::{Options, Perception, Time, Visit};
use nightcap_playable::story::PlayableStory;

/// The moment that a replay leads up to.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Bookmark {
    /// Which of the session's visits.
    pub visit: u64,
    pub time: Time,
}

/// An edited story, with all that the visitor has done in the old one.
pub struct Replay {
    pub(super) playable: Arc<PlayableStory>,
    pub(super) options: Options,
    pub(super) perceptions: Vec<(Time, Perception)>,
    pub(super) until: Bookmark,
}

/// What a [`Replay`] came to.
pub struct Replayed {
    pub(super) playable: Arc<PlayableStory>,
    pub(super) until: Bookmark,
    pub(super) visit: Result<Visit>,
}

impl Replay {
    /// The visitor's words are understood afresh, so this takes too long for the frame's thread.
    pub fn run(self) -> Box<Replayed> {
        let visit = self.play();
        Box::new(Replayed {
            playable: self.playable,
            until: self.until,
            visit,
        })
    }

    fn play(&self) -> Result<Visit> {
        let mut visit = self.playable.visit(&self.options)?;
        let mut remaining = self.perceptions.iter().peekable();
        let mut events = Vec::new();
        while visit.now() < self.until.time && visit.ending().is_none() {
            let mut due = Vec::new();
            while let Some((_, old)) = remaining.next_if(|(time, _)| *time <= visit.now()) {
                due.push(self.perceive_afresh(old, &visit));
            }
            visit.step(due, &mut events);
            events.clear();
        }
        Ok(visit)
    }

    fn perceive_afresh(&self, old: &Perception, visit: &Visit) -> Perception {
        let read = |text| self.playable.read(text, visit);
        match old {
            Perception::Typed(words) => Perception::Typed(read(&words.text)),
            Perception::Heard(words, sounded) => Perception::Heard(read(&words.text), *sounded),
            other => other.clone(),
        }
    }
}
