//! What a story can ask about the world, and what it can change.

use super::character::Pronouns;
use super::entity::Entity;
use crate::act::Strength;
use crate::units::{
    ActId, BeatId, CharacterId, ClosingId, FactId, FieldId, PromptId, QualityId, SceneId, Time,
    TopicId, TraitId, ValueId,
};
use crate::vocabulary::Role;

pub(crate) const MOST_PARAMETERS: usize = 8;

/// What a behaviour's parameters stand for.
pub(crate) type Arguments = [Entity; MOST_PARAMETERS];
/// For steps that have no parameters. An unused slot holds the visitor.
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
        self.entity(arguments).character()
    }
}

/// What a call's terms stand for, as the arguments of the behaviour that is called.
pub(crate) fn bind(terms: &[Term], outer: &Arguments) -> Arguments {
    let mut arguments = NO_ARGUMENTS;
    for (argument, term) in arguments.iter_mut().zip(terms) {
        *argument = term.entity(outer);
    }
    arguments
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

/// The further fields of an act, or those that a pattern demands of one.
pub(crate) type Fields = [Option<FieldId>; 6];

impl ActPattern {
    /// Whether it is `anything`, which every act fits.
    pub fn is_anything(&self) -> bool {
        *self == ActPattern::default()
    }

    /// Whether it names an act, and does not narrow it.
    pub fn is_bare(&self) -> bool {
        let without_act = ActPattern { act: None, ..*self };
        self.act.is_some() && without_act.is_anything()
    }

    /// Whether it asks for more than an act: a character, a topic, a strength or a field.
    pub fn is_narrow(&self) -> bool {
        !self.is_bare() && !self.is_anything()
    }

    /// How narrow it is. Of two patterns that fit, the narrower wins, and a topic narrows most.
    pub fn specificity(&self) -> u8 {
        u8::from(self.act.is_some()) * 2
            + u8::from(self.target.is_some())
            + u8::from(self.topic.is_some()) * 3
            + u8::from(self.strength.is_some()) * 2
            + self.fields.iter().flatten().count() as u8 * 2
    }
}

/// What a reply is for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trigger {
    pub patterns: Vec<ActPattern>,
    pub prompts: Vec<PromptId>,
}

/// A number that effects can change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Variable {
    Tension,
    Value(ValueId),
    /// How far the visitor leans toward a character.
    Affinity(Term),
    /// What the first thinks of the second.
    Regard(Term, Term),
    /// A score in the model of the visitor.
    Trait(TraitId),
    Quality(Term, QualityId),
    /// What someone takes a flag to be.
    Belief(Term, ValueId),
}

/// A number that a condition can compare.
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
    /// How often the visitor has done this.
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

impl Comparison {
    pub fn holds(self, left: f32, right: f32) -> bool {
        match self {
            Comparison::Less => left < right,
            Comparison::AtMost => left <= right,
            Comparison::Equal => left == right,
            Comparison::Unequal => left != right,
            Comparison::AtLeast => left >= right,
            Comparison::More => left > right,
        }
    }
}

/// A test of the world. Where there are two terms, they read as in the story: `In(who, place)`.
#[derive(Clone, Debug)]
pub(crate) enum Condition {
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Not(Box<Condition>),
    Compare(Quantity, Comparison, Quantity),
    /// The beat has succeeded, and through this closing if one is given.
    Played(BeatId, Option<ClosingId>),
    DuringBeat(BeatId),
    DuringScene(SceneId),
    TopicIs(TopicId),
    Same(Term, Term),
    In(Term, Term),
    Near(Term, Term),
    /// They hold this, or anything if no thing is given.
    Holds(Term, Option<Term>),
    Sees(Term, Term),
    Speaks(Term),
    Sits(Term),
    Open(Term),
    Full(Term),
    /// The visitor looks at it now, or did within that time.
    Looked(Term, Time),
    /// The visitor has done this within that time, or ever.
    Did(ActPattern, Option<Time>),
    /// The visitor leans clearly toward them, and toward nobody else as much.
    Favours(Term),
    /// This is the leading trait in the model of the visitor.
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

/// A condition that counts only once it has held for a while, and then not again for a while.
#[derive(Debug)]
pub(crate) struct SustainedCondition {
    pub condition: Condition,
    /// How long it must hold without a break.
    pub after: Time,
    /// How long it is ignored once it has been acted on.
    pub rest: Time,
}

/// A change to the world that takes no time.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Effect {
    Add(Variable, f32),
    Set(Variable, f32),
    /// Makes this what "it" means.
    Topic(TopicId),
    /// The first comes to believe that the second is at the third.
    Expect(Term, Term, Term),
    /// Leaves the beat for an ending.
    EndWith(BeatId),
    AbortBeat,
}
