//! Reads what attends to the visitor throughout a story: contexts, senses, notices and bridges.

use super::watch::{BLANK_WATCH, WATCH_PARTS};
use crate::language::compiler::Compiler;
use crate::language::names::Scope;
use crate::language::syntax::{Cursor, Item, Parsed};
use crate::story::{Condition, Context, Effect, Home, Notice, Sense, Step};

const CONTEXT_PARTS: [&str; 6] = [
    "priority",
    "when",
    "on request",
    "mixin",
    "deflection",
    "unsure",
];

impl Compiler {
    pub(super) fn context(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let name = cursor.word().unwrap_or_default();
        let index = self.story.contexts.len();
        if !self.names.contexts.is_next(&name, index) {
            return Ok(());
        }
        let mut context = Context {
            priority: 0,
            condition: Condition::ALWAYS,
            on_request: false,
        };
        let scope = Scope::owned_by(&name);
        self.each_part(item, |this, child, part, cursor| {
            match part.text.as_str() {
                "priority" => context.priority = cursor.number()? as i32,
                "when" => this.names.require(&mut context.condition, cursor, &scope)?,
                "on" if cursor.eat("request") => context.on_request = true,
                "mixin" | "deflection" | "unsure" => {
                    cursor.take_rest();
                    return this.mixin(child, Home::Context(index.into()), &scope);
                }
                _ => return Err(part.unknown("part of a context", CONTEXT_PARTS)),
            }
            child.childless()
        });
        self.story.contexts.push(context);
        cursor.end()
    }

    /// `sense ACT`, `sense ACT(thing)`, or `sense ACT(target)` for each character in turn.
    pub(super) fn sense(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let Some(act) = cursor.word().and_then(|name| self.names.acts.get(&name)) else {
            return Ok(());
        };
        let scope = Scope::default().for_a_reply();
        let subject = cursor.after("(", |cursor| {
            let subject = self.names.term(cursor, &scope)?;
            cursor.expect(")", "sense stare(target)")?;
            Ok(subject)
        })?;
        let mut when = BLANK_WATCH;
        self.each_part(item, |this, child, part, cursor| {
            if !this
                .names
                .watch_part(&mut when, &part.text, cursor, &scope)?
            {
                return Err(part.unknown("part of a sense", WATCH_PARTS));
            }
            child.childless()
        });
        if when.condition.is_always() && !self.has_errors() {
            return Err(item
                .at
                .error("this sense has nothing to watch", "give it a `when` line"));
        }
        self.story.senses.push(Sense { act, subject, when });
        cursor.end()
    }

    pub(super) fn notice(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let scope = Scope::default().for_a_reply();
        let patterns = cursor.list(|cursor| self.names.act_pattern(cursor, &scope))?;
        let (condition, effects) = self.condition_and_effects(item, &scope);
        self.story.notices.push(Notice {
            patterns,
            condition,
            effects,
        });
        cursor.end()
    }

    /// The `when` lines and the effects under a `notice` or a `shift`.
    pub(super) fn condition_and_effects(
        &mut self,
        item: &Item,
        scope: &Scope,
    ) -> (Condition, Vec<Effect>) {
        let mut condition = Condition::ALWAYS;
        let mut effects = Vec::new();
        for child in &item.children {
            let mut cursor = child.cursor();
            let parsed = if cursor.eat("when") {
                let more = self.names.whole_condition(&mut cursor, scope);
                more.map(|more| condition.require(more))
            } else {
                let more = self.names.effects(&mut cursor, scope);
                more.map(|more| effects.extend(more))
            };
            self.report(parsed.and(child.childless()));
        }
        (condition, effects)
    }

    pub(super) fn bridges(&mut self, item: &Item) {
        for child in &item.children {
            let parsed = self.bridge(child);
            self.report(parsed);
        }
    }

    fn bridge(&mut self, item: &Item) -> Parsed<()> {
        let step = self.dialogue(item, &mut item.cursor(), &Scope::owned_by("bridges"))?;
        let Step::Speak(speak) = self.story.step(step) else {
            let help = "write it like `ANA: Where was I?`";
            return Err(item
                .at
                .error("a bridge is a spoken line and nothing more", help));
        };
        let line = speak.wording.first;
        self.story.bridges.push(line);
        Ok(())
    }
}
