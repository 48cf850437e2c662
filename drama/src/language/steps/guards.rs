//! Reads what watches over steps: the lines among them, and the words before one.

use crate::language::compiler::Compiler;
use crate::language::names::Scope;
use crate::language::syntax::{Cursor, Item, Parsed};
use crate::story::{Condition, Guard, Step, Tolerance};
use crate::units::StepId;

const KEYWORDS: [&str; 5] = ["while", "until", "priority", "fails", "tolerate"];

pub(super) fn is_guard_line(item: &Item) -> bool {
    KEYWORDS.contains(&item.keyword().as_str()) || item.starts_with("on failure")
}

/// Any of `optional`, `meanwhile` and `repeat`, as a guard that has nothing else.
pub(super) fn read_modifiers(cursor: &mut Cursor) -> Option<Guard> {
    let mut guard = Guard::default();
    loop {
        if cursor.eat("optional") {
            guard.optional = true;
        } else if cursor.eat("meanwhile") {
            guard.meanwhile = true;
        } else if cursor.eat("repeat") {
            guard.repeat = true;
        } else {
            return has_modifiers(&guard).then_some(guard);
        }
    }
}

fn has_modifiers(guard: &Guard) -> bool {
    guard.optional || guard.meanwhile || guard.repeat
}

impl Compiler {
    /// Guards written under `repeat` watch the whole loop, and not one turn of it, so the two are merged.
    pub(super) fn modify(&mut self, step: StepId, modifiers: Guard) -> StepId {
        match &mut self.story.steps[step.index()] {
            Step::Guarded(inner, _) if !has_modifiers(inner) => {
                inner.optional = modifiers.optional;
                inner.meanwhile = modifiers.meanwhile;
                inner.repeat = modifiers.repeat;
                step
            }
            _ => self.add(Step::Guarded(modifiers.into(), step)),
        }
    }

    pub(super) fn guard_line(&self, item: &Item, guard: &mut Guard, scope: &Scope) -> Parsed<()> {
        let (keyword, mut cursor) = item.head();
        let require = |slot: &mut Option<Condition>, cursor: &mut Cursor| {
            self.names
                .require(slot.get_or_insert(Condition::ALWAYS), cursor, scope)
        };
        match keyword.as_str() {
            "while" => require(&mut guard.during, &mut cursor)?,
            "until" => require(&mut guard.until, &mut cursor)?,
            "fails" => {
                cursor.expect("if", "fails if not visitor looks at ANA")?;
                require(&mut guard.failure, &mut cursor)?;
            }
            "priority" => guard.priority = cursor.number_in(-100.0..=100.0)? as i32,
            "tolerate" if item.text.ends_with('%') => {
                guard.tolerance = Tolerance::Share(cursor.share()?)
            }
            "tolerate" => guard.tolerance = Tolerance::Time(cursor.duration()?),
            _ => {
                cursor.eat("failure");
                guard
                    .on_failure
                    .extend(self.names.effects_under(item, scope)?);
                return cursor.end();
            }
        }
        cursor.end().and(item.childless())
    }
}
