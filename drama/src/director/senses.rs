//! Compound sensing: makes acts of what the visitor keeps doing, and follows their attention.

use crate::act::Act;
use crate::story::condition::Term;
use crate::story::{Entity, Story};
use crate::units::Time;
use crate::world::World;

pub(crate) const PERIOD: Time = Time::millis(100);

#[derive(Clone, Copy, Default)]
struct Watch {
    true_for: Time,
    resting_until: Time,
}

/// For each sense, one watch for each character.
pub(crate) struct Senses(Vec<Watch>);

impl Senses {
    pub fn new(story: &Story) -> Senses {
        Senses(vec![
            Watch::default();
            story.senses.len() * story.characters.len()
        ])
    }

    /// Call once each [`PERIOD`]. A sense that is ripe waits while `may_fire` is false.
    pub fn step(&mut self, story: &Story, world: &mut World, may_fire: bool) -> Option<Act> {
        world.stage.visitor.attention = world.stage.attended(story);
        if let Some(slot) = world
            .stage
            .visitor
            .attention
            .and_then(|entity| world.look_slot(entity))
        {
            world.last_looked[slot] = Some(world.now);
        }
        let mut sensed = None;
        for (sense, watches) in story
            .senses
            .iter()
            .zip(self.0.chunks_mut(story.characters.len()))
        {
            let is_for_each = matches!(sense.subject, Some(Term::Parameter(_)));
            for (who, watch) in
                story
                    .character_ids()
                    .zip(watches)
                    .take(if is_for_each { usize::MAX } else { 1 })
            {
                let arguments = super::meaning::arguments(story, who, None);
                let is_true = world.now >= watch.resting_until
                    && world.holds(story, &sense.condition, &arguments);
                watch.true_for = if is_true {
                    watch.true_for + PERIOD
                } else {
                    Time::ZERO
                };
                if is_true && watch.true_for >= sense.after && may_fire && sensed.is_none() {
                    *watch = Watch {
                        true_for: Time::ZERO,
                        resting_until: world.now + sense.rest,
                    };
                    let act = Act::new(&story.acts[sense.act.index()]);
                    sensed = Some(
                        match sense.subject.map(|subject| subject.entity(&arguments)) {
                            Some(subject @ Entity::Character(_)) => {
                                act.toward(story.name_of(subject))
                            }
                            Some(subject @ Entity::Thing(_)) => act.about(story.name_of(subject)),
                            _ => act,
                        },
                    );
                }
            }
        }
        sensed
    }
}
