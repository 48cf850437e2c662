//! Reads the numbers that conditions compare and effects change.

use crate::language::names::{Names, Scope};
use crate::language::syntax::{Cursor, Name, Parsed};
use crate::story::{QualityAmount, Quantity, Variable};

/// Words that can start a condition in any story, for suggesting in place of an unknown value.
const BUILT_IN_WORDS: [&str; 7] = [
    "tension", "progress", "affinity", "regard", "silence", "visitor", "played",
];

impl Names {
    pub(super) fn quantity(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Quantity> {
        if cursor.starts_number() {
            let number = cursor.number()?;
            cursor.eat_any(&["s", "%"]);
            Ok(Quantity::Number(number))
        } else if cursor.eat("progress") {
            Ok(Quantity::Progress)
        } else if cursor.eat("confidence") {
            Ok(Quantity::Confidence)
        } else if cursor.eat("silence") {
            Ok(Quantity::Silence)
        } else if cursor.eat("times") {
            self.act_pattern(cursor, scope).map(Quantity::Times)
        } else {
            self.variable(cursor, scope).map(Quantity::Variable)
        }
    }

    /// Whether `ANA.rude` or the like comes next.
    pub(super) fn starts_quality(&self, cursor: &Cursor, scope: &Scope) -> bool {
        let mut ahead = cursor.clone();
        let owner = ahead.word().and_then(|word| self.term_of(&word, scope));
        owner.is_some() && ahead.eat(".")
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
            _ => self.declared_variable(&name, scope),
        }
    }

    fn declared_variable(&self, name: &Name, scope: &Scope) -> Parsed<Variable> {
        if let Some(value) = self.value(&name.text, scope) {
            return Ok(Variable::Value(value));
        }
        if let Some(id) = self.traits.get(&name.text) {
            return Ok(Variable::Trait(id));
        }
        let variables = self.values.iter().chain(self.traits.iter());
        let known = variables
            .chain(self.characters.iter())
            .chain(BUILT_IN_WORDS);
        Err(name.unknown("value", known))
    }

    /// `bold +1, rude -2`.
    pub fn quality_amounts(&self, cursor: &mut Cursor) -> Parsed<Vec<QualityAmount>> {
        cursor.list(|cursor| {
            let quality = self.qualities.read(cursor)?;
            let amount = cursor.number()?;
            Ok(QualityAmount { quality, amount })
        })
    }
}
