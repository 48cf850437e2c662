//! Compound sensing: makes acts of what the visitor keeps doing.

use super::watch::Watch;
use crate::act::Act;
use crate::story::{Arguments, Entity, Sense, Story, Term, reply_arguments};
use crate::world::World;

/// For each sense, one watch for each character whom it can be about.
pub(crate) struct Senses(Vec<Vec<Watch>>);

impl Senses {
    pub fn new(story: &Story) -> Senses {
        let watches = |sense: &Sense| match sense.subject {
            Some(Term::Parameter(_)) => vec![Watch::default(); story.characters.len()],
            _ => vec![Watch::default()],
        };
        Senses(story.senses.iter().map(watches).collect())
    }

    /// Call once each [`WATCH_PERIOD`](super::WATCH_PERIOD). A sense that is due waits while `may_fire` is false.
    pub fn step(&mut self, story: &Story, world: &World, may_fire: bool) -> Option<Act> {
        let mut sensed = None;
        for (sense, watches) in story.senses.iter().zip(&mut self.0) {
            for (who, watch) in story.character_ids().zip(watches) {
                let arguments = reply_arguments(story, who, None);
                if watch.is_due(&sense.when, &arguments, story, world)
                    && may_fire
                    && sensed.is_none()
                {
                    watch.rest(&sense.when, world.now);
                    sensed = Some(act_of(sense, &arguments, story));
                }
            }
        }
        sensed
    }
}

fn act_of(sense: &Sense, arguments: &Arguments, story: &Story) -> Act {
    let act = Act::new(story.act(sense.act).clone());
    match sense.subject.map(|subject| subject.entity(arguments)) {
        Some(Entity::Character(who)) => act.toward(story.character_name(who)),
        Some(Entity::Thing(thing)) => act.about(story.topic_of(thing)),
        Some(Entity::Visitor) | None => act,
    }
}
