//! A plot as a planning problem: what it aims for, and the events that can bring that about.

use super::condition::{Condition, Term};
use super::entity::Entity;
use crate::diagnostic::Location;
use crate::units::{CharacterId, FactId, StepId, ValueId};

/// A named state of the stage, which a plot can depend on.
#[derive(Debug)]
pub(crate) struct Fact {
    pub name: String,
    pub condition: Condition,
}

impl Fact {
    /// The thing that a fact with this condition is about. `None` if it could be no fact.
    pub fn subject(condition: &Condition) -> Option<Entity> {
        match condition {
            Condition::InPlace(Term::Fixed(thing))
            | Condition::Holds(_, Some(Term::Fixed(thing)))
            | Condition::Open(Term::Fixed(thing)) => Some(*thing),
            _ => None,
        }
    }
}

/// Something that is true or false, and that the planner reasons about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Atom {
    Flag(ValueId),
    Fact(FactId),
}

/// An atom, or its negation.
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
}

/// A state in which the plot may end.
#[derive(Debug)]
pub(crate) struct Aim {
    pub wanted: Vec<Literal>,
    pub at: Location,
}

/// An event that the planner can put in the plot.
#[derive(Debug)]
pub(crate) struct PlotPoint {
    pub name: String,
    pub who: CharacterId,
    pub needs: Vec<Literal>,
    pub gives: Vec<Literal>,
    pub cost: f32,
    /// It is not begun before this share of the story's time.
    pub after: f32,
    /// Its character breaks off even what is nearly done.
    pub is_urgent: bool,
    pub is_repeatable: bool,
    pub body: StepId,
}

/// How a character mends something that the plot needs, and that they broke.
#[derive(Debug)]
pub(crate) struct Restoration {
    pub literal: Literal,
    /// Its one argument is the culprit.
    pub call: StepId,
}
