//! Reads effects: the changes to the world that take no time.

use crate::language::names::{Names, Scope};
use crate::language::syntax::{Cursor, Item, Parsed};
use crate::story::{Effect, Variable};
use crate::units::BeatId;

const KEYWORDS: [&str; 8] = [
    "set", "clear", "topic", "end", "abort", "tension", "affinity", "regard",
];
const VERBS_OF_MIND: [&str; 3] = ["learns", "forgets", "expects"];
/// How far each phrase moves one character's affinity.
const AFFINITY_STEPS: [(&str, f32); 3] = [
    ("affinity toward", 1.0),
    ("affinity towards", 1.0),
    ("affinity away from", -1.0),
];

impl Names {
    /// Whether a line starts as an effect does.
    pub fn starts_effect(&self, cursor: &Cursor, scope: &Scope) -> bool {
        let mut ahead = cursor.clone();
        let word = ahead.word().unwrap_or_default();
        let is_variable = self.value(&word, scope).is_some() || self.traits.contains(&word);
        let is_changed = ahead.rest().starts_with(['+', '=']);
        let is_of_someone = self.term_of(&word, scope).is_some()
            && (ahead.eat(".") || ahead.eat_any(&VERBS_OF_MIND));
        KEYWORDS.contains(&word.as_str()) || is_variable || is_changed || is_of_someone
    }

    /// Effects with commas between them, to the end of the line.
    pub fn effects(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Vec<Effect>> {
        let effects = cursor.list(|cursor| self.effect(cursor, scope))?;
        cursor.end()?;
        Ok(effects)
    }

    /// The effects on the lines under this one.
    pub fn effects_under(&self, item: &Item, scope: &Scope) -> Parsed<Vec<Effect>> {
        let mut effects = Vec::new();
        for child in &item.children {
            effects.extend(self.effects(&mut child.cursor(), scope)?);
            child.childless()?;
        }
        Ok(effects)
    }

    fn effect(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Effect> {
        let mut ahead = cursor.clone();
        if ahead.word().is_some() && ahead.eat_any(&VERBS_OF_MIND) {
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
            Effect::EndWith(self.ending(cursor)?)
        } else if let Some(step) = cursor.eat_listed(&AFFINITY_STEPS) {
            Effect::Add(Variable::Affinity(self.actor(cursor, scope)?), step)
        } else {
            self.change_of_variable(cursor, scope)?
        })
    }

    fn ending(&self, cursor: &mut Cursor) -> Parsed<BeatId> {
        let name = cursor.name("an ending")?;
        let beat = self.beats.get(&name.text);
        let ending = beat.filter(|beat| self.endings.contains(beat));
        let known = self.endings.iter().map(|id| self.beats.name(id.index()));
        ending.ok_or_else(|| name.unknown("ending", known))
    }

    /// `tension +10`, `tension = 50` or `job = nurse`.
    fn change_of_variable(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Effect> {
        let memory = cursor.peek().and_then(|name| self.memories.get(&name));
        let variable = self.variable(cursor, scope)?;
        if cursor.eat("=") {
            let number = match memory {
                Some(memory) => memory.read_choice(cursor)?,
                None => cursor.number()?,
            };
            Ok(Effect::Set(variable, number))
        } else if cursor.rest().starts_with(['+', '-']) {
            Ok(Effect::Add(variable, cursor.number()?))
        } else {
            Err(cursor.expected("a change", "write it like `tension +10` or `tension = 50`"))
        }
    }

    /// `ANA learns FLAG`, `ANA forgets FLAG` or `ANA expects PROP at PLACE`.
    fn change_of_mind(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Effect> {
        let who = self.actor(cursor, scope)?;
        if let Some(believed) = cursor.eat_listed(&[("learns", 1.0), ("forgets", 0.0)]) {
            let flag = self.values.read(cursor)?;
            return Ok(Effect::Set(Variable::Belief(who, flag), believed));
        }
        cursor.eat("expects");
        let prop = self.term(cursor, scope)?;
        if !cursor.eat_any(&["in", "on"]) {
            cursor.expect("at", "ANA expects keys at shelf")?;
        }
        Ok(Effect::Expect(who, prop, self.term(cursor, scope)?))
    }
}
