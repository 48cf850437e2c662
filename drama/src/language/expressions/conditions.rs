//! Reads conditions. `not` binds tightest, then `and`, then `or`.

use crate::language::names::{Names, Scope};
use crate::language::syntax::{Cursor, Name, Parsed, one_or};
use crate::story::{Comparison, Condition, Entity, Pronouns, Quantity, Term, Variable};
use crate::units::{BeatId, Time};
use crate::vocabulary::Role;

/// A sign comes before any that it starts with.
const COMPARISONS: [(&str, Comparison); 7] = [
    ("<=", Comparison::AtMost),
    (">=", Comparison::AtLeast),
    ("!=", Comparison::Unequal),
    ("==", Comparison::Equal),
    ("<", Comparison::Less),
    (">", Comparison::More),
    ("=", Comparison::Equal),
];
const TESTS_OF_ANYONE: [&str; 10] = [
    "in", "near", "holds", "sees", "notices", "speaks", "sits", "is", "believes", "misses",
];
const TESTS_OF_THE_VISITOR: [&str; 6] = ["looks", "looked", "did", "favours", "seems", "goes"];
const VISITOR: Term = Term::Fixed(Entity::Visitor);
const EVER: Time = Time(u32::MAX);

impl Names {
    /// Adds the condition that comes next to another.
    pub fn require(&self, all: &mut Condition, cursor: &mut Cursor, scope: &Scope) -> Parsed<()> {
        all.require(self.condition(cursor, scope)?);
        Ok(())
    }

    /// A condition that fills the rest of the line.
    pub fn whole_condition(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Condition> {
        let condition = self.condition(cursor, scope)?;
        cursor.end()?;
        Ok(condition)
    }

    pub fn condition(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Condition> {
        let alternatives = cursor.joined_by("or", |cursor| {
            let demands = cursor.joined_by("and", |cursor| self.operand(cursor, scope))?;
            Ok(one_or(demands, Condition::All))
        })?;
        Ok(one_or(alternatives, Condition::Any))
    }

    fn operand(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Condition> {
        if cursor.eat("not") {
            let inner = cursor.nested(|cursor| self.operand(cursor, scope))?;
            Ok(Condition::Not(inner.into()))
        } else if cursor.eat("(") {
            let inner = cursor.nested(|cursor| self.condition(cursor, scope))?;
            cursor.expect(")", "not (greeted or tension > 40)")?;
            Ok(inner)
        } else if cursor.eat("played") {
            let beat: BeatId = self.beats.read(cursor)?;
            let closings = &self.closings[beat.index()];
            let closing = cursor.after("as", |cursor| closings.read(cursor))?;
            Ok(Condition::Played(beat, closing))
        } else if cursor.eat("during") {
            self.during(cursor)
        } else if cursor.eat("audience") {
            cursor.expect("is young", "audience is young")?;
            Ok(Condition::AudienceIsYoung)
        } else if cursor.eat("topic is") {
            self.topics.read(cursor).map(Condition::TopicIs)
        } else {
            self.test_of_a_name(cursor, scope)
        }
    }

    fn during(&self, cursor: &mut Cursor) -> Parsed<Condition> {
        let name = cursor.name("a beat or a scene")?;
        let beat = self.beats.get(&name.text).map(Condition::DuringBeat);
        let scene = self.scenes.get(&name.text).map(Condition::DuringScene);
        let known = self.beats.iter().chain(self.scenes.iter());
        beat.or(scene)
            .ok_or_else(|| name.unknown("beat or scene", known))
    }

    /// A test that starts with a memory, a fact, someone, something or a quantity.
    fn test_of_a_name(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Condition> {
        let word = cursor.peek().unwrap_or_default();
        if let Some(memory) = self.memories.get(&word)
            && cursor.eat(&format!("{word} is"))
        {
            let kept = Quantity::Variable(Variable::Value(memory.value));
            let choice = Quantity::Number(memory.read_choice(cursor)?);
            return Ok(Condition::Compare(kept, Comparison::Equal, choice));
        }
        if self.facts.contains(&word) {
            return self.facts.read(cursor).map(Condition::Fact);
        }
        let is_quantity = self.value(&word, scope).is_some() || self.starts_quality(cursor, scope);
        if !is_quantity && self.term_of(&word, scope).is_some() {
            let subject = self.term(cursor, scope)?;
            return self.relation(subject, cursor, scope);
        }
        self.comparison(cursor, scope)
    }

    /// Two quantities and a sign, or a flag alone.
    fn comparison(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Condition> {
        let left = self.quantity(cursor, scope)?;
        if let Some(comparison) = cursor.eat_listed(&COMPARISONS) {
            let right = self.quantity(cursor, scope)?;
            return Ok(Condition::Compare(left, comparison, right));
        }
        match left {
            Quantity::Variable(flag @ Variable::Value(_)) => Ok(is_set(flag)),
            _ => Err(cursor.expected("a comparison", "write it like `tension < 40`")),
        }
    }

    fn relation(&self, subject: Term, cursor: &mut Cursor, scope: &Scope) -> Parsed<Condition> {
        let verb = cursor.name("a word such as `in`, `near` or `holds`")?;
        Ok(match verb.text.as_str() {
            "in" => Condition::In(subject, self.term(cursor, scope)?),
            "near" => Condition::Near(subject, self.term(cursor, scope)?),
            "sees" => Condition::Sees(subject, self.term(cursor, scope)?),
            "holds" if cursor.eat("anything") => Condition::Holds(subject, None),
            "holds" => Condition::Holds(subject, Some(self.term(cursor, scope)?)),
            "speaks" => Condition::Speaks(subject),
            "sits" => Condition::Sits(subject),
            "notices" => Condition::Notices(subject, self.term(cursor, scope)?),
            "misses" => Condition::Misses(subject, self.term(cursor, scope)?),
            "believes" => is_set(Variable::Belief(subject, self.values.read(cursor)?)),
            "is" => self.state(subject, cursor, scope)?,
            _ if subject == VISITOR => self.test_of_the_visitor(&verb, cursor, scope)?,
            _ => return Err(verb.unknown("test", TESTS_OF_ANYONE)),
        })
    }

    /// What follows `is`.
    fn state(&self, subject: Term, cursor: &mut Cursor, scope: &Scope) -> Parsed<Condition> {
        Ok(if cursor.eat("in place") {
            Condition::InPlace(subject)
        } else if cursor.eat("busy") {
            Condition::Busy(subject)
        } else if subject == VISITOR
            && let Some(role) = Role::ALL.iter().find(|role| cursor.eat(role.word()))
        {
            Condition::Plays(*role)
        } else if cursor.eat("open") {
            Condition::Open(subject)
        } else if cursor.eat("closed") {
            Condition::Not(Condition::Open(subject).into())
        } else if cursor.eat("full") {
            Condition::Full(subject)
        } else {
            Condition::Same(subject, self.term(cursor, scope)?)
        })
    }

    fn test_of_the_visitor(
        &self,
        verb: &Name,
        cursor: &mut Cursor,
        scope: &Scope,
    ) -> Parsed<Condition> {
        Ok(match verb.text.as_str() {
            "looks" | "looked" => {
                cursor.expect("at", "visitor looked at window within 20s")?;
                let object = self.term(cursor, scope)?;
                let within = cursor.after("within", Cursor::duration)?;
                let by_tense = if verb.text == "looks" {
                    Time::ZERO
                } else {
                    EVER
                };
                Condition::Looked(object, within.unwrap_or(by_tense))
            }
            "did" => {
                let pattern = self.act_pattern(cursor, scope)?;
                Condition::Did(pattern, cursor.after("within", Cursor::duration)?)
            }
            "favours" | "favors" => Condition::Favours(self.actor(cursor, scope)?),
            "seems" => Condition::Seems(self.traits.read(cursor)?),
            "goes" => {
                cursor.expect("by", "visitor goes by she")?;
                Condition::GoesBy(read_pronouns(cursor)?)
            }
            _ => {
                let known = TESTS_OF_ANYONE.into_iter().chain(TESTS_OF_THE_VISITOR);
                return Err(verb.unknown("test", known));
            }
        })
    }
}

fn is_set(flag: Variable) -> Condition {
    Condition::Compare(
        Quantity::Variable(flag),
        Comparison::Unequal,
        Quantity::Number(0.0),
    )
}

pub(crate) fn read_pronouns(cursor: &mut Cursor) -> Parsed<Pronouns> {
    let name = cursor.name("a pronoun")?;
    Pronouns::from_word(&name.text).ok_or_else(|| name.unknown("pronoun", ["she", "he", "they"]))
}
