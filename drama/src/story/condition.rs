//! What a story can ask about the world, and what it can change.

use super::{Entity, Pronouns};
use crate::act::Strength;
use crate::units::{
    ActId, BeatId, CharacterId, ClosingId, FactId, FieldId, PromptId, QualityId, SceneId, Time,
    TopicId, TraitId, ValueId,
};
use crate::vocabulary::Role;

pub(crate) const MOST_PARAMETERS: usize = 8;

/// What a behaviour's parameters stand for.
pub(crate) type Arguments = [Entity; MOST_PARAMETERS];
pub(crate) const NO_ARGUMENTS: Arguments = [Entity::Visitor; MOST_PARAMETERS];

/// Someone or something, named outright or through a parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    Fixed(Entity),
    Parameter(u8),
}

impl Term {
    pub fn entity(self, arguments: &Arguments) -> Entity {
        match self {
            Term::Fixed(entity) => entity,
            Term::Parameter(slot) => arguments[usize::from(slot)],
        }
    }

    pub fn character(self, arguments: &Arguments) -> Option<CharacterId> {
        match self.entity(arguments) {
            Entity::Character(id) => Some(id),
            _ => None,
        }
    }
}

/// What a call's terms stand for, as the arguments of the behaviour that is called.
pub(crate) fn bind(terms: &[Term], outer: &Arguments) -> Arguments {
    std::array::from_fn(|slot| {
        terms
            .get(slot)
            .map_or(Entity::Visitor, |term| term.entity(outer))
    })
}

/// Which acts a reaction or a condition is about. What is `None` matches anything.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ActPattern {
    pub act: Option<ActId>,
    pub target: Option<Term>,
    pub topic: Option<TopicId>,
    pub strength: Option<Strength>,
    pub fields: Fields,
}

pub(crate) type Fields = [Option<FieldId>; 6];

/// What a reply is for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trigger {
    pub patterns: Vec<ActPattern>,
    pub prompts: Vec<PromptId>,
}

impl ActPattern {
    /// Whether it names an act, and does not narrow it.
    pub fn is_bare(&self) -> bool {
        self.act.is_some()
            && *self
                == ActPattern {
                    act: self.act,
                    ..ActPattern::default()
                }
    }

    pub fn specificity(&self) -> u8 {
        u8::from(self.act.is_some()) * 2
            + u8::from(self.target.is_some())
            + u8::from(self.topic.is_some()) * 3
            + u8::from(self.strength.is_some()) * 2
            + self.fields.iter().flatten().count() as u8 * 2
    }
}

/// A number that effects can change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Variable {
    Tension,
    Value(ValueId),
    Affinity(Term),
    /// What the first thinks of the second.
    Regard(Term, Term),
    Trait(TraitId),
    Quality(Term, QualityId),
    /// What someone takes a flag to be.
    Belief(Term, ValueId),
}

#[derive(Clone, Debug)]
pub(crate) enum Quantity {
    Number(f32),
    Variable(Variable),
    /// The share of the time that has passed, from 0 to 100.
    Progress,
    /// How sure the visitor model is, from 0 to 1.
    Confidence,
    /// Seconds since the visitor last said or did anything.
    Silence,
    Times(ActPattern),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Comparison {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    More,
}

#[derive(Clone, Debug)]
pub(crate) enum Condition {
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Not(Box<Condition>),
    Compare(Quantity, Comparison, Quantity),
    Played(BeatId, Option<ClosingId>),
    DuringBeat(BeatId),
    DuringScene(SceneId),
    TopicIs(TopicId),
    Same(Term, Term),
    In(Term, Term),
    Near(Term, Term),
    Holds(Term, Option<Term>),
    Sees(Term, Term),
    Speaks(Term),
    Sits(Term),
    Open(Term),
    Full(Term),
    /// The visitor looks at it now, or did within that time.
    Looked(Term, Time),
    Did(ActPattern, Option<Time>),
    Favours(Term),
    Seems(TraitId),
    GoesBy(Pronouns),
    AudienceIsYoung,
    Plays(Role),
    Fact(FactId),
    /// A prop is where it started, and nobody holds it.
    InPlace(Term),
    /// The first has looked for the second, and does not know where it is.
    Misses(Term, Term),
    /// The second is in sight of the first, near, and not behind them.
    Notices(Term, Term),
    /// In a joint behaviour.
    Busy(Term),
}

impl Condition {
    pub const ALWAYS: Condition = Condition::All(Vec::new());

    pub fn is_always(&self) -> bool {
        matches!(self, Condition::All(parts) if parts.is_empty())
    }

    /// Adds a further demand.
    pub fn require(&mut self, other: Condition) {
        match self {
            Condition::All(parts) => parts.push(other),
            _ => *self = Condition::All(vec![self.clone(), other]),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Effect {
    Add(Variable, f32),
    Set(Variable, f32),
    Topic(TopicId),
    /// The first comes to believe that the second is at the third.
    Expect(Term, Term, Term),
    /// Leaves the beat for an ending.
    EndWith(BeatId),
    AbortBeat,
}
