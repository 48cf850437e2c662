//! The arguments that every reply to the visitor has.

use super::compiled::Story;
use super::condition::{Arguments, NO_ARGUMENTS};
use super::entity::Entity;
use crate::units::{CharacterId, ThingId};

/// Where each of a reply's parameters is among its arguments.
#[derive(Clone, Copy)]
pub(crate) enum ReplySlot {
    /// The character whom the visitor's act concerns.
    Target,
    /// Another character.
    Other,
    /// The thing that the act is about.
    Thing,
    /// Where a request wants that thing put.
    Place,
}

/// The `other` is the first of the cast who is not the `target`.
pub(crate) fn reply_arguments(
    story: &Story,
    target: CharacterId,
    thing: Option<ThingId>,
) -> Arguments {
    let other = story.character_ids().find(|id| *id != target);
    let mut arguments = NO_ARGUMENTS;
    arguments[ReplySlot::Target as usize] = Entity::Character(target);
    arguments[ReplySlot::Other as usize] = Entity::Character(other.unwrap_or(target));
    arguments[ReplySlot::Thing as usize] = thing.map_or(Entity::Visitor, Entity::Thing);
    arguments
}
