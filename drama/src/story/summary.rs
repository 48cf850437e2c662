//! What a step does to the world and needs of bodies, known before it runs.

use super::condition::{Arguments, Condition, Term};
use super::plot::{Atom, Fact, Literal};
use crate::units::ValueId;
use crate::vocabulary::Verb;

/// A part of a character that only one step can use at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Resource {
    Voice,
    Gaze,
    Face,
    Hands,
    Legs,
    /// Membership of a joint behaviour.
    Company,
}

impl Resource {
    pub const ALL: [Resource; 6] = [
        Self::Voice,
        Self::Gaze,
        Self::Face,
        Self::Hands,
        Self::Legs,
        Self::Company,
    ];

    /// Its place in [`Summary::resources`].
    pub fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The parts of the body that an action takes.
    pub fn needed_for(verb: Verb) -> impl Iterator<Item = Resource> + Clone {
        let legs = verb.needs_legs().then_some(Resource::Legs);
        let hands = verb.needs_hands().then_some(Resource::Hands);
        legs.into_iter().chain(hands)
    }
}

/// Something that a step does to the world, in the terms that a plot can protect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// Sets the flag, or clears it.
    Flag(ValueId, bool),
    Lifts(Term),
    LetsGo(Term),
    /// Opens the door, or closes it.
    Door(Term, bool),
}

impl Change {
    /// The same change, with its term replaced.
    pub fn map(self, replace: impl Fn(Term) -> Term) -> Change {
        match self {
            Change::Flag(..) => self,
            Change::Lifts(thing) => Change::Lifts(replace(thing)),
            Change::LetsGo(thing) => Change::LetsGo(replace(thing)),
            Change::Door(door, is_open) => Change::Door(replace(door), is_open),
        }
    }

    /// Whether it makes the literal false.
    pub fn breaks(self, literal: Literal, arguments: &Arguments, facts: &[Fact]) -> bool {
        let fact = match (self, literal.atom) {
            (Change::Flag(id, to), Atom::Flag(flag)) => return id == flag && to != literal.holds,
            (_, Atom::Fact(id)) => &facts[id.index()].condition,
            _ => return false,
        };
        let is_same = |one: Term, other: &Term| one.entity(arguments) == other.entity(arguments);
        match (self, fact) {
            (Change::Lifts(thing), Condition::InPlace(other))
            | (Change::LetsGo(thing), Condition::Holds(_, Some(other))) => {
                literal.holds && is_same(thing, other)
            }
            (Change::Door(door, is_open), Condition::Open(other)) => {
                is_open != literal.holds && is_same(door, other)
            }
            _ => false,
        }
    }
}

/// What a step and all that it calls come to.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Summary {
    /// What it is sure to change if it succeeds.
    pub must: Vec<Change>,
    /// What it might change.
    pub may: Vec<Change>,
    /// One bit for each resource that it might use.
    pub resources: u8,
}
