//! What characters do of their own accord, and the plot that directs them.

use super::condition::{Arguments, Condition, Term};
use super::{Entity, Story};
use crate::diagnostic::Location;
use crate::units::{CharacterId, FactId, StepId, Time, ValueId};

#[derive(Debug, Default)]
pub(crate) struct Troupe {
    pub roles: Vec<(CharacterId, StepId)>,
    pub situations: Vec<Situation>,
    /// Lines with which a character gives something up, where the story has none of its own for it.
    pub excuses: Vec<(CharacterId, StepId)>,
    /// Each quality's name, and whether it is a mood, which fades.
    pub qualities: Vec<(String, bool)>,
    pub facts: Vec<Fact>,
    pub points: Vec<Point>,
    /// What the plot aims for, the most wanted first.
    pub aims: Vec<Aim>,
    /// How a character mends what they broke. The call's one argument is the culprit.
    pub restorations: Vec<(Literal, StepId)>,
}

/// Something that makes a character put their plans aside for a moment.
#[derive(Debug)]
pub(crate) struct Situation {
    pub who: CharacterId,
    pub condition: Condition,
    pub after: Time,
    pub rest: Time,
    pub call: StepId,
}

/// A named state of the stage, which a plot can depend on.
#[derive(Debug)]
pub(crate) struct Fact {
    pub name: String,
    pub condition: Condition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Atom {
    Flag(ValueId),
    Fact(FactId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Literal {
    pub atom: Atom,
    pub holds: bool,
}

impl Literal {
    pub fn negated(self) -> Literal {
        Literal {
            holds: !self.holds,
            ..self
        }
    }

    pub fn describe(self, story: &Story) -> String {
        let name = match self.atom {
            Atom::Flag(id) => &story.values[id.index()].name,
            Atom::Fact(id) => &story.troupe.facts[id.index()].name,
        };
        format!("{}{name}", if self.holds { "" } else { "not " })
    }
}

#[derive(Debug)]
pub(crate) struct Aim {
    pub wanted: Vec<Literal>,
    pub at: Location,
}

/// An event that the planner can put in the plot.
#[derive(Debug)]
pub(crate) struct Point {
    pub name: String,
    pub who: CharacterId,
    pub needs: Vec<Literal>,
    pub gives: Vec<Literal>,
    pub cost: f32,
    /// It is not begun before this share of the story's time.
    pub after: f32,
    pub is_urgent: bool,
    pub is_repeatable: bool,
    pub body: StepId,
}

/// Something that a step does to the world, in the terms that a plot can protect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Flag(ValueId, bool),
    Lifts(Term),
    LetsGo(Term),
    Door(Term, bool),
}

impl Change {
    pub fn map(self, term: impl Fn(Term) -> Term) -> Change {
        match self {
            Change::Flag(..) => self,
            Change::Lifts(thing) => Change::Lifts(term(thing)),
            Change::LetsGo(thing) => Change::LetsGo(term(thing)),
            Change::Door(door, is_open) => Change::Door(term(door), is_open),
        }
    }

    /// Whether it makes the literal false.
    pub fn breaks(self, literal: Literal, arguments: &Arguments, story: &Story) -> bool {
        let fact = match (self, literal.atom) {
            (Change::Flag(id, to), Atom::Flag(flag)) => return id == flag && to != literal.holds,
            (_, Atom::Fact(id)) => &story.troupe.facts[id.index()].condition,
            _ => return false,
        };
        let is = |term: Term, other: &Term| term.entity(arguments) == other.entity(arguments);
        match (self, fact) {
            (Change::Lifts(thing), Condition::InPlace(other))
            | (Change::LetsGo(thing), Condition::Holds(_, Some(other))) => {
                literal.holds && is(thing, other)
            }
            (Change::Door(door, is_open), Condition::Open(other)) => {
                is_open != literal.holds && is(door, other)
            }
            _ => false,
        }
    }
}

impl Fact {
    /// The thing that it is about.
    pub fn subject(condition: &Condition) -> Option<Entity> {
        match condition {
            Condition::InPlace(Term::Fixed(thing))
            | Condition::Holds(_, Some(Term::Fixed(thing)))
            | Condition::Open(Term::Fixed(thing)) => Some(*thing),
            _ => None,
        }
    }
}

/// What a step is sure to change if it succeeds, what it might change, and what it needs of bodies.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Summary {
    pub must: Vec<Change>,
    pub may: Vec<Change>,
    /// One bit for each resource.
    pub resources: u8,
}
