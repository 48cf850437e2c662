//! The gaps, such as `{prop}`, in the lines of `visitors.toml`. They let one file suit any story.

use nightcap_drama::{Entity, Story, ThingId};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

/// Stands for the character whose side a visitor takes, all through a visit.
pub const FRIEND: &str = "{friend}";
/// Stands for the character whom they are against.
pub const FOE: &str = "{foe}";

/// A gap that is filled afresh each time that its line is used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    /// Any character.
    Host,
    /// Any thing that can be picked up.
    Prop,
    /// Any room, opening or named piece of the set.
    Thing,
    /// Any topic that the story gives words for.
    Topic,
}

impl Slot {
    /// The slots of a line, in the order in which their words are drawn.
    pub fn all_in(line: &str) -> Vec<Slot> {
        [Slot::Host, Slot::Prop, Slot::Thing, Slot::Topic]
            .into_iter()
            .filter(|slot| line.contains(slot.mark()))
            .collect()
    }

    /// How it is written in a line.
    pub fn mark(self) -> &'static str {
        match self {
            Slot::Host => "{host}",
            Slot::Prop => "{prop}",
            Slot::Thing => "{thing}",
            Slot::Topic => "{topic}",
        }
    }

    /// The story's first word of this kind, or `None` if it has none.
    pub fn first(self, story: &Story) -> Option<&str> {
        Some(match self {
            Slot::Host => &story.characters.first()?.id,
            Slot::Prop => story.name_of(Entity::Thing(props(story).next()?)),
            Slot::Thing => story.name_of(Entity::Thing(story.thing_ids().next()?)),
            Slot::Topic => story.hearing.topics.first()?.topic.word(),
        })
    }

    /// Any of the story's words of this kind, or `None` if it has none.
    pub fn draw<'a>(self, story: &'a Story, random: &mut impl Rng) -> Option<&'a str> {
        Some(match self {
            Slot::Host => &story.characters.choose(random)?.id,
            Slot::Prop => story.name_of(Entity::Thing(props(story).choose(random)?)),
            Slot::Thing => story.name_of(Entity::Thing(story.thing_ids().choose(random)?)),
            Slot::Topic => story.hearing.topics.choose(random)?.topic.word(),
        })
    }
}

fn props(story: &Story) -> impl Iterator<Item = ThingId> {
    story.thing_ids().filter(|id| story.is_portable(*id))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_of_draws_does_not_depend_on_the_line() {
        let slots = Slot::all_in("give {prop} to {host}");
        assert_eq!(slots, [Slot::Host, Slot::Prop]);
    }
}
