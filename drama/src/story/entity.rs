//! One type for whatever a story can point at.

use crate::units::{CharacterId, ThingId};

/// Anyone or anything on the stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entity {
    /// The person who plays.
    Visitor,
    /// One of the cast.
    Character(CharacterId),
    /// A room, an opening or a named piece of the set.
    Thing(ThingId),
}

impl Entity {
    /// The character that it is, if it is one.
    pub fn character(self) -> Option<CharacterId> {
        match self {
            Entity::Character(id) => Some(id),
            _ => None,
        }
    }

    /// The thing that it is, if it is one.
    pub fn thing(self) -> Option<ThingId> {
        match self {
            Entity::Thing(id) => Some(id),
            _ => None,
        }
    }
}
