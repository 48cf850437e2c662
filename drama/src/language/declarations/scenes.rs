//! Reads what stands above and between beats: scenes and shifts.

use crate::language::compiler::Compiler;
use crate::language::names::Scope;
use crate::language::syntax::{Cursor, Item, Name, Parsed};
use crate::story::{Condition, Scene, Shift};

const PARTS: [&str; 5] = ["when", "objective", "until", "essential", "on"];

impl Compiler {
    pub(super) fn scene(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let name = cursor.word().unwrap_or_default();
        if !self.names.scenes.is_next(&name, self.story.scenes.len()) {
            return Ok(());
        }
        let mut scene = Scene {
            name,
            precondition: Condition::ALWAYS,
            objective: None,
            deadline: 1.0,
            essential: false,
            on_start: Vec::new(),
            on_success: Vec::new(),
        };
        self.report(item.at_most_once(&["objective", "until", "on start", "on success"]));
        self.each_part(item, |this, child, part, cursor| {
            this.scene_part(&mut scene, child, &part, cursor)
        });
        self.story.scenes.push(scene);
        cursor.end()
    }

    fn scene_part(
        &self,
        scene: &mut Scene,
        item: &Item,
        part: &Name,
        cursor: &mut Cursor,
    ) -> Parsed<()> {
        let scope = Scope::default();
        match part.text.as_str() {
            "when" => self
                .names
                .require(&mut scene.precondition, cursor, &scope)?,
            "objective" => scene.objective = Some(self.names.condition(cursor, &scope)?),
            "essential" => scene.essential = true,
            "until" => scene.deadline = cursor.share()?,
            "on" => {
                let effects = if cursor.eat("start") {
                    &mut scene.on_start
                } else if cursor.eat("success") {
                    &mut scene.on_success
                } else {
                    let help = "write `on start` or `on success`";
                    return Err(cursor.expected("`start` or `success`", help));
                };
                *effects = self.names.effects_under(item, &scope)?;
                return Ok(());
            }
            _ => return Err(part.unknown("part of a scene", PARTS)),
        }
        item.childless()
    }

    /// `shift from BEAT to BEAT`, where either may be left out.
    pub(super) fn shift(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let from = cursor.after("from", |cursor| self.names.beats.read(cursor))?;
        let to = cursor.after("to", |cursor| self.names.beats.read(cursor))?;
        let (condition, effects) = self.condition_and_effects(item, &Scope::default());
        self.story.shifts.push(Shift {
            from,
            to,
            condition,
            effects,
        });
        cursor.end()
    }
}
