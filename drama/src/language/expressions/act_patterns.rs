//! Reads which of the visitor's acts something is about.

use crate::act::Strength;
use crate::language::names::{Names, Scope};
use crate::language::syntax::{Cursor, Parsed};
use crate::story::ActPattern;
use crate::units::FieldId;

impl Names {
    /// `harsh criticize(ANA, painting) with kind taste`, where all but the act can be left out.
    pub fn act_pattern(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<ActPattern> {
        let mut pattern = ActPattern {
            strength: read_strength(cursor),
            ..ActPattern::default()
        };
        if !cursor.eat("anything") {
            pattern.act = Some(self.acts.read(cursor)?);
        }
        if cursor.eat("(") {
            cursor.list(|cursor| self.narrow(&mut pattern, cursor, scope))?;
            cursor.expect(")", "praise(ANA)")?;
        }
        for slot in &mut pattern.fields {
            *slot = cursor.after("with", |cursor| self.field(cursor))?;
        }
        Ok(pattern)
    }

    /// Narrows the pattern to the character or the topic that is named next.
    fn narrow(&self, pattern: &mut ActPattern, cursor: &mut Cursor, scope: &Scope) -> Parsed<()> {
        let name = cursor.name("a character or a topic")?;
        if let Some(target) = self.actor_of(&name.text, scope) {
            pattern.target = Some(target);
        } else if let Some(topic) = self.topics.get(&name.text) {
            pattern.topic = Some(topic);
        } else {
            return Err(self.unknown_character_or_topic(&name));
        }
        Ok(())
    }

    /// A field's name and its value, which some rule must be able to give.
    fn field(&self, cursor: &mut Cursor) -> Parsed<FieldId> {
        let field = cursor.name("a field's name")?;
        let value = cursor.name("the field's value")?;
        let prefix = format!("{}=", field.text);
        let id = self.fields.get(&format!("{prefix}{}", value.text));
        let known = self
            .fields
            .iter()
            .filter_map(|known| known.strip_prefix(&prefix));
        id.ok_or_else(|| value.unknown(&format!("`{}`", field.text), known))
    }
}

/// `harsh` or `light`, if one comes next.
pub(crate) fn read_strength(cursor: &mut Cursor) -> Option<Strength> {
    cursor.eat_listed(&[("harsh", Strength::Harsh), ("light", Strength::Light)])
}
