//! Reads conditions, effects and patterns of acts.

use super::Parsed;
use super::cursor::Cursor;
use super::names::{Names, Scope};
use crate::act::Strength;
use crate::story::condition::{
    ActPattern, Comparison, Condition, Effect, Quantity, Term, Variable,
};
use crate::story::{Entity, Pronouns};
use crate::units::{BeatId, Time};
use crate::vocabulary::Role;

const COMPARISONS: [(&str, Comparison); 7] = [
    ("<=", Comparison::AtMost),
    (">=", Comparison::AtLeast),
    ("!=", Comparison::Unequal),
    ("==", Comparison::Equal),
    ("<", Comparison::Less),
    (">", Comparison::More),
    ("=", Comparison::Equal),
];
const OF_ANYONE: [&str; 10] = [
    "in", "near", "holds", "sees", "notices", "speaks", "sits", "is", "believes", "misses",
];
const OF_THE_VISITOR: [&str; 6] = ["looks", "looked", "did", "favours", "seems", "goes"];
/// How far `affinity toward` moves one character's affinity.
const AFFINITY_STEP: f32 = 1.0;

impl Names {
    /// A condition that fills the rest of the line.
    pub fn whole_condition(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Condition> {
        let condition = self.condition(cursor, scope)?;
        cursor.end()?;
        Ok(condition)
    }

    pub fn condition(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Condition> {
        let mut alternatives = Vec::new();
        loop {
            let mut demands = vec![self.operand(cursor, scope)?];
            while cursor.eat("and") {
                demands.push(self.operand(cursor, scope)?);
            }
            alternatives.push(if demands.len() == 1 {
                demands.remove(0)
            } else {
                Condition::All(demands)
            });
            if !cursor.eat("or") {
                return Ok(if alternatives.len() == 1 {
                    alternatives.remove(0)
                } else {
                    Condition::Any(alternatives)
                });
            }
        }
    }

    fn operand(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Condition> {
        if cursor.eat("not") {
            return cursor.nested(|cursor| Ok(Condition::Not(self.operand(cursor, scope)?.into())));
        }
        if cursor.eat("(") {
            let inner = cursor.nested(|cursor| self.condition(cursor, scope))?;
            cursor.expect(")", "not (greeted or tension > 40)")?;
            return Ok(inner);
        }
        if cursor.eat("played") {
            let beat: BeatId = self.beats.read(cursor)?;
            let closing = cursor
                .eat("as")
                .then(|| self.closings[beat.index()].read(cursor))
                .transpose()?;
            return Ok(Condition::Played(beat, closing));
        }
        if cursor.eat("during") {
            let name = cursor.name("a beat or a scene")?;
            let beat = self.beats.get(&name.text).map(Condition::DuringBeat);
            return beat
                .or_else(|| self.scenes.get(&name.text).map(Condition::DuringScene))
                .ok_or_else(|| {
                    name.unknown("beat or scene", self.beats.iter().chain(self.scenes.iter()))
                });
        }
        if cursor.eat("audience") {
            return cursor
                .expect("is young", "audience is young")
                .map(|()| Condition::AudienceIsYoung);
        }
        if cursor.eat("topic is") {
            return Ok(Condition::TopicIs(self.topics.read(cursor)?));
        }
        let word = cursor.peek().unwrap_or_default();
        if let Some(memory) = self.memories.get(&word)
            && cursor.eat(&format!("{word} is"))
        {
            let kept = Quantity::Variable(Variable::Value(memory.value));
            return Ok(Condition::Compare(
                kept,
                Comparison::Equal,
                Quantity::Number(memory.read_choice(cursor)?),
            ));
        }
        if self.facts.get::<usize>(&word).is_some() {
            return Ok(Condition::Fact(self.facts.read(cursor)?));
        }
        if self.value(&word, scope).is_none()
            && self.term_of(&word, scope).is_some()
            && !self.starts_quality(cursor, scope)
        {
            let subject = self.term(cursor, scope)?;
            return self.relation(subject, cursor, scope);
        }
        let left = self.quantity(cursor, scope)?;
        match COMPARISONS.iter().find(|(sign, _)| cursor.eat(sign)) {
            Some((_, comparison)) => Ok(Condition::Compare(
                left,
                *comparison,
                self.quantity(cursor, scope)?,
            )),
            None if matches!(left, Quantity::Variable(Variable::Value(_))) => Ok(
                Condition::Compare(left, Comparison::Unequal, Quantity::Number(0.0)),
            ),
            None => Err(cursor.expected("a comparison", "write it like `tension < 40`")),
        }
    }

    fn relation(&self, subject: Term, cursor: &mut Cursor, scope: &Scope) -> Parsed<Condition> {
        let verb = cursor.name("a word such as `in`, `near` or `holds`")?;
        let is_visitor = subject == Term::Fixed(Entity::Visitor);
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
            "believes" => {
                let belief =
                    Quantity::Variable(Variable::Belief(subject, self.values.read(cursor)?));
                Condition::Compare(belief, Comparison::Unequal, Quantity::Number(0.0))
            }
            "is" if cursor.eat("in place") => Condition::InPlace(subject),
            "is" if cursor.eat("busy") => Condition::Busy(subject),
            "is" if is_visitor
                && let Some(role) = Role::ALL.iter().find(|role| cursor.eat(role.word())) =>
            {
                Condition::Plays(*role)
            }
            "is" if cursor.eat("open") => Condition::Open(subject),
            "is" if cursor.eat("closed") => Condition::Not(Condition::Open(subject).into()),
            "is" if cursor.eat("full") => Condition::Full(subject),
            "is" => Condition::Same(subject, self.term(cursor, scope)?),
            "looks" | "looked" if is_visitor => {
                cursor.expect("at", "visitor looked at window within 20s")?;
                let object = self.term(cursor, scope)?;
                let ever = if verb.text == "looks" {
                    Time::ZERO
                } else {
                    Time(u32::MAX)
                };
                Condition::Looked(object, within(cursor)?.unwrap_or(ever))
            }
            "did" if is_visitor => {
                Condition::Did(self.act_pattern(cursor, scope)?, within(cursor)?)
            }
            "favours" | "favors" if is_visitor => Condition::Favours(self.actor(cursor, scope)?),
            "seems" if is_visitor => Condition::Seems(self.traits.read(cursor)?),
            "goes" if is_visitor => {
                cursor.expect("by", "visitor goes by she")?;
                Condition::GoesBy(pronouns(cursor)?)
            }
            _ => {
                let more = OF_THE_VISITOR.into_iter().filter(|_| is_visitor);
                return Err(verb.unknown("test", OF_ANYONE.into_iter().chain(more)));
            }
        })
    }

    fn quantity(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Quantity> {
        Ok(if cursor.starts_number() {
            let number = cursor.number()?;
            cursor.eat_any(&["s", "%"]);
            Quantity::Number(number)
        } else if cursor.eat("progress") {
            Quantity::Progress
        } else if cursor.eat("confidence") {
            Quantity::Confidence
        } else if cursor.eat("silence") {
            Quantity::Silence
        } else if cursor.eat("times") {
            Quantity::Times(self.act_pattern(cursor, scope)?)
        } else {
            Quantity::Variable(self.variable(cursor, scope)?)
        })
    }

    /// Whether `ANA.rude` or the like comes next.
    fn starts_quality(&self, cursor: &Cursor, scope: &Scope) -> bool {
        let mut ahead = cursor.clone();
        ahead
            .word()
            .is_some_and(|word| self.term_of(&word, scope).is_some())
            && ahead.eat(".")
    }

    pub fn variable(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Variable> {
        if self.starts_quality(cursor, scope) {
            let who = self.actor(cursor, scope)?;
            cursor.eat(".");
            return Ok(Variable::Quality(who, self.qualities.read(cursor)?));
        }
        let name = cursor.name("a value")?;
        match name.text.as_str() {
            "tension" => Ok(Variable::Tension),
            "affinity" => {
                cursor.expect("for", "affinity for ANA")?;
                Ok(Variable::Affinity(self.actor(cursor, scope)?))
            }
            "regard" => {
                cursor.expect("of", "regard of ANA for BEN")?;
                let holder = self.actor(cursor, scope)?;
                cursor.expect("for", "regard of ANA for BEN")?;
                Ok(Variable::Regard(holder, self.actor(cursor, scope)?))
            }
            word => (self.value(word, scope).map(Variable::Value))
                .or_else(|| self.traits.get(word).map(Variable::Trait))
                .ok_or_else(|| {
                    let built_in = [
                        "tension", "progress", "affinity", "regard", "silence", "visitor", "played",
                    ];
                    let declared = self
                        .values
                        .iter()
                        .chain(self.traits.iter())
                        .chain(self.characters.iter());
                    name.unknown("value", declared.chain(built_in))
                }),
        }
    }

    /// Whether a line starts as an effect does.
    pub fn starts_effect(&self, cursor: &Cursor, scope: &Scope) -> bool {
        let mut ahead = cursor.clone();
        let word = ahead.word().unwrap_or_default();
        [
            "set", "clear", "topic", "end", "abort", "tension", "affinity", "regard",
        ]
        .contains(&word.as_str())
            || self.value(&word, scope).is_some()
            || self.traits.get::<usize>(&word).is_some()
            || ahead.rest().starts_with(['+', '='])
            || (self.term_of(&word, scope).is_some()
                && ahead.eat_any(&[".", "learns", "forgets", "expects"]))
    }

    /// Effects with commas between them, to the end of the line.
    pub fn effects(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Vec<Effect>> {
        let effects = cursor.list(|cursor| self.effect(cursor, scope))?;
        cursor.end()?;
        Ok(effects)
    }

    fn effect(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Effect> {
        let mut ahead = cursor.clone();
        if ahead.word().is_some() && ahead.eat_any(&["learns", "forgets", "expects"]) {
            return self.change_of_mind(cursor, scope);
        }
        Ok(if cursor.eat("set") {
            Effect::Set(self.variable(cursor, scope)?, 1.0)
        } else if cursor.eat("clear") {
            Effect::Set(self.variable(cursor, scope)?, 0.0)
        } else if cursor.eat("topic") {
            Effect::Topic(self.topics.read(cursor)?)
        } else if cursor.eat("abort") {
            cursor.eat("beat");
            Effect::AbortBeat
        } else if cursor.eat("end with") {
            let name = cursor.name("an ending")?;
            let ending = self
                .beats
                .get(&name.text)
                .filter(|beat| self.endings.contains(beat));
            let known = self
                .endings
                .iter()
                .map(|beat| self.beats.names[beat.index()].as_str());
            Effect::EndWith(ending.ok_or_else(|| name.unknown("ending", known))?)
        } else if cursor.eat_any(&["affinity toward", "affinity towards"]) {
            Effect::Add(
                Variable::Affinity(self.actor(cursor, scope)?),
                AFFINITY_STEP,
            )
        } else if cursor.eat("affinity away from") {
            Effect::Add(
                Variable::Affinity(self.actor(cursor, scope)?),
                -AFFINITY_STEP,
            )
        } else {
            let memory = cursor.peek().and_then(|name| self.memories.get(&name));
            let variable = self.variable(cursor, scope)?;
            if cursor.eat("=") {
                match memory {
                    Some(memory) => Effect::Set(variable, memory.read_choice(cursor)?),
                    None => Effect::Set(variable, cursor.number()?),
                }
            } else if cursor.rest().starts_with(['+', '-']) {
                Effect::Add(variable, cursor.number()?)
            } else {
                return Err(
                    cursor.expected("a change", "write it like `tension +10` or `tension = 50`")
                );
            }
        })
    }

    /// `ANA learns FLAG`, `ANA forgets FLAG` or `ANA expects PROP at PLACE`.
    fn change_of_mind(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Effect> {
        let (who, verb) = (
            self.actor(cursor, scope)?,
            cursor.word().unwrap_or_default(),
        );
        if verb != "expects" {
            return Ok(Effect::Set(
                Variable::Belief(who, self.values.read(cursor)?),
                f32::from(u8::from(verb == "learns")),
            ));
        }
        let prop = self.term(cursor, scope)?;
        if !cursor.eat_any(&["in", "on"]) {
            cursor.expect("at", "ANA expects keys at shelf")?;
        }
        Ok(Effect::Expect(who, prop, self.term(cursor, scope)?))
    }

    /// `harsh criticize(ANA, painting)`, where all but the act can be left out.
    pub fn act_pattern(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<ActPattern> {
        let mut pattern = ActPattern {
            strength: strength(cursor),
            ..ActPattern::default()
        };
        if !cursor.eat("anything") {
            pattern.act = Some(self.acts.read(cursor)?);
        }
        if cursor.eat("(") {
            cursor.list(|cursor| {
                let name = cursor.name("a character or a topic")?;
                match (self.term_of(&name.text, scope), self.topics.get(&name.text)) {
                    (Some(term @ (Term::Parameter(_) | Term::Fixed(Entity::Character(_)))), _) => {
                        pattern.target = Some(term)
                    }
                    (_, Some(topic)) => pattern.topic = Some(topic),
                    _ => {
                        return Err(name.unknown(
                            "character or topic",
                            self.characters.iter().chain(self.topics.iter()),
                        ));
                    }
                }
                Ok(())
            })?;
            cursor.expect(")", "praise(ANA)")?;
        }
        for slot in &mut pattern.fields {
            if cursor.eat("with") {
                let (field, value) = (
                    cursor.name("a field's name")?,
                    cursor.name("the field's value")?,
                );
                let prefix = format!("{}=", field.text);
                let known = self
                    .fields
                    .iter()
                    .filter_map(|known| known.strip_prefix(&prefix));
                let id = self.fields.get(&format!("{prefix}{}", value.text));
                *slot = Some(id.ok_or_else(|| value.unknown(&format!("`{}`", field.text), known))?);
            }
        }
        Ok(pattern)
    }
}

pub(super) fn strength(cursor: &mut Cursor) -> Option<Strength> {
    if cursor.eat("harsh") {
        Some(Strength::Harsh)
    } else {
        cursor.eat("light").then_some(Strength::Light)
    }
}

pub(super) fn pronouns(cursor: &mut Cursor) -> Parsed<Pronouns> {
    let name = cursor.name("a pronoun")?;
    Pronouns::from_word(&name.text).ok_or_else(|| name.unknown("pronoun", ["she", "he", "they"]))
}

fn within(cursor: &mut Cursor) -> Parsed<Option<Time>> {
    cursor.eat("within").then(|| cursor.duration()).transpose()
}
