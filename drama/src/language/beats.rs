//! Reads beats, endings, scenes, and the rules between beats.

use super::cursor::{Cursor, Name};
use super::names::Scope;
use super::outline::Item;
use super::{Compiler, Parsed};
use crate::story::behaviour::{Order, Step};
use crate::story::condition::Condition;
use crate::story::plot::{Beat, Closing, Home, Scene, Shift};
use crate::units::{BeatId, ClosingId, SceneId, StepId};

const BEAT_WORDS: &str = "in when while weight prefer priority effect essential repeatable topic value use \
    mute on opening body question closing mixin deflection epilogue";

/// The beat goals of one beat, as they are read.
#[derive(Default)]
struct Goals {
    in_order: Vec<StepId>,
    /// Neighbouring `any order` bodies, not yet closed into one block.
    loose: Vec<StepId>,
}

impl Compiler {
    pub(super) fn beat(&mut self, item: &Item, mut cursor: Cursor, is_ending: bool) -> Parsed<()> {
        let name = cursor.word().unwrap_or_default();
        // A second beat of the same name has been reported by the first pass.
        let Some(id) = self
            .names
            .beats
            .get::<BeatId>(&name)
            .filter(|id| id.index() == self.story.beats.len())
        else {
            return Ok(());
        };
        let scope = Scope {
            beat: Some(id),
            forgiving: true,
            owner: name.clone(),
            parameters: Vec::new(),
        };
        let nothing = self.block(Order::Sequence, Vec::new());
        let closings = self.names.closings[id.index()].iter().map(|name| Closing {
            name: name.into(),
            body: nothing,
        });
        let mut beat = Beat {
            name,
            at: item.at.clone(),
            is_ending,
            epilogue: None,
            scene: None,
            precondition: Condition::ALWAYS,
            during: Condition::ALWAYS,
            weight: 1.0,
            weight_tests: Vec::new(),
            priority: 0,
            priority_tests: Vec::new(),
            essential: false,
            repeatable: false,
            topic: None,
            variables: Vec::new(),
            on_select: Vec::new(),
            effects: Vec::new(),
            uses: Vec::new(),
            mutes: Vec::new(),
            body: nothing,
            closings: closings.collect(),
            on_abort: None,
        };
        self.report(item.at_most_once(&[
            "opening",
            "on select",
            "on abort",
            "in",
            "weight",
            "epilogue",
        ]));
        let mut goals = Goals::default();
        for child in &item.children {
            let parsed = self.beat_part(child, id, &mut beat, &mut goals, &scope);
            self.report(parsed);
        }
        self.close_loose(&mut goals);
        if goals.in_order.is_empty() && beat.closings.is_empty() && !self.has_errors() {
            self.report(Err(item.at.error(
                "this beat has nothing to play",
                "give it an `opening`, a `body` or a `question`",
            )));
        }
        beat.body = self.block(Order::Sequence, goals.in_order);
        self.story.beats.push(beat);
        cursor.end()
    }

    fn close_loose(&mut self, goals: &mut Goals) {
        if !goals.loose.is_empty() {
            goals
                .in_order
                .push(self.block(Order::Shuffled, std::mem::take(&mut goals.loose)));
        }
    }

    fn beat_part(
        &mut self,
        item: &Item,
        id: BeatId,
        beat: &mut Beat,
        goals: &mut Goals,
        scope: &Scope,
    ) -> Parsed<()> {
        let (word, mut cursor) = item.head();
        match word.as_str() {
            "opening" => goals
                .in_order
                .insert(0, self.inner(item, Order::Sequence, scope)?),
            "body" => return self.body_goal(item, cursor, goals, scope),
            "question" => {
                self.close_loose(goals);
                goals.in_order.push(self.question(item, scope)?);
            }
            "closing" => {
                self.last_spoken = None;
                let closing = self.names.closings[id.index()]
                    .get::<ClosingId>(&cursor.word().unwrap_or_default());
                let body = self.inner(item, Order::Sequence, scope)?;
                if let Some(closing) = closing {
                    beat.closings[closing.index()].body = body;
                }
            }
            "mixin" | "deflection" | "unsure" => return self.mixin(item, Home::Beat(id), scope),
            "on" => match cursor.name("`select`, `success` or `abort`")? {
                moment if moment.text == "select" => {
                    beat.on_select = self.effects_under(item, scope)?
                }
                moment if moment.text == "success" => {
                    beat.effects.extend(self.effects_under(item, scope)?)
                }
                moment if moment.text == "abort" => {
                    beat.on_abort = Some(self.inner(item, Order::Sequence, scope)?)
                }
                moment => return Err(moment.unknown("moment", ["select", "success", "abort"])),
            },
            _ => {
                self.beat_setting(item, &word, &mut cursor, beat, scope)?;
                item.childless()?;
            }
        }
        cursor.end()
    }

    /// `body`, then any of `any order`, `optional` and `if CONDITION`.
    fn body_goal(
        &mut self,
        item: &Item,
        mut cursor: Cursor,
        goals: &mut Goals,
        scope: &Scope,
    ) -> Parsed<()> {
        let mut step = self.inner(item, Order::Sequence, scope)?;
        let mut loose = false;
        while !cursor.is_done() {
            if cursor.eat("any order") {
                loose = true;
            } else if cursor.eat("optional") {
                step = self.add(Step::Spare(step));
            } else if cursor.eat("if") {
                let condition = self.names.condition(&mut cursor, scope)?;
                step = self.add(Step::If(condition, step, None));
            } else if !cursor.eat(",") {
                return Err(cursor.expected(
                    "`any order`, `optional` or `if`",
                    "write it like `body optional, if greeted`",
                ));
            }
        }
        if loose {
            goals.loose.push(step);
        } else {
            self.close_loose(goals);
            goals.in_order.push(step);
        }
        Ok(())
    }

    fn beat_setting(
        &mut self,
        item: &Item,
        word: &str,
        cursor: &mut Cursor,
        beat: &mut Beat,
        scope: &Scope,
    ) -> Parsed<()> {
        let names = &self.names;
        match word {
            "in" => beat.scene = Some(names.scenes.read(cursor)?),
            "when" => beat.precondition.require(names.condition(cursor, scope)?),
            "while" => beat.during.require(names.condition(cursor, scope)?),
            "weight" => beat.weight = cursor.number_in(0.001..=1000.0)?,
            "prefer" => {
                cursor.take_while(|c| matches!(c, 'x' | 'X' | '×'));
                let weight = cursor.number_in(0.001..=1000.0)?;
                cursor.expect("if", "prefer x3 if tension > 40")?;
                beat.weight_tests
                    .push((weight, names.condition(cursor, scope)?));
            }
            "priority" => {
                let priority = cursor.number()? as i32;
                if cursor.eat("if") {
                    beat.priority_tests
                        .push((priority, names.condition(cursor, scope)?));
                } else {
                    beat.priority = priority;
                }
            }
            "effect" => beat.effects.extend(names.effects(cursor, scope)?),
            "essential" => beat.essential = true,
            "repeatable" => beat.repeatable = true,
            "topic" => beat.topic = Some(names.topics.read(cursor)?),
            "use" => beat.uses.extend(
                cursor.list(|cursor| names.contexts.read::<crate::units::ContextId>(cursor))?,
            ),
            "mute" => beat.mutes.extend(
                cursor.list(|cursor| names.contexts.read::<crate::units::ContextId>(cursor))?,
            ),
            "epilogue" if beat.is_ending => beat.epilogue = Some(cursor.take_rest().to_owned()),
            "value" => beat.variables.extend(self.value(cursor, scope)?),
            _ if super::dialogue::is_dialogue(&item.cursor()) || item.text.starts_with('(') => {
                return Err(item.at.error(
                    "a beat's lines belong to one of its parts",
                    "put `opening`, `body` or `closing` above it, and indent it",
                ));
            }
            _ => {
                return Err(Name {
                    text: word.into(),
                    at: item.cursor().here(),
                }
                .unknown("part of a beat", BEAT_WORDS.split_whitespace()));
            }
        }
        Ok(())
    }

    pub(super) fn scene(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let name = cursor.word().unwrap_or_default();
        if self
            .names
            .scenes
            .get::<SceneId>(&name)
            .is_none_or(|id| id.index() != self.story.scenes.len())
        {
            return Ok(());
        }
        let (precondition, on_start, on_success) = (Condition::ALWAYS, Vec::new(), Vec::new());
        let mut scene = Scene {
            name,
            precondition,
            objective: None,
            deadline: 1.0,
            essential: false,
            on_start,
            on_success,
        };
        let scope = Scope::default();
        self.report(item.at_most_once(&["objective", "until", "on start", "on success"]));
        self.each_part(item, |this, child, part, cursor| {
            match part.text.as_str() {
                "when" => scene
                    .precondition
                    .require(this.names.condition(cursor, &scope)?),
                "objective" => scene.objective = Some(this.names.condition(cursor, &scope)?),
                "essential" => scene.essential = true,
                "until" => scene.deadline = cursor.share()?,
                "on" if cursor.eat("start") => {
                    scene.on_start = this.effects_under(child, &scope)?
                }
                "on" if cursor.eat("success") => {
                    scene.on_success = this.effects_under(child, &scope)?
                }
                "on" => {
                    return Err(
                        cursor.expected("`start` or `success`", "write `on start` or `on success`")
                    );
                }
                _ => {
                    return Err(part.unknown(
                        "part of a scene",
                        ["when", "objective", "until", "essential", "on"],
                    ));
                }
            }
            if part.text == "on" {
                Ok(())
            } else {
                child.childless()
            }
        });
        self.story.scenes.push(scene);
        cursor.end()
    }

    /// `shift from BEAT to BEAT`, where either may be left out.
    pub(super) fn shift(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let from = cursor
            .eat("from")
            .then(|| self.names.beats.read(&mut cursor))
            .transpose()?;
        let to = cursor
            .eat("to")
            .then(|| self.names.beats.read(&mut cursor))
            .transpose()?;
        let (condition, effects) = self.rule_body(item, &Scope::default());
        self.story.shifts.push(Shift {
            from,
            to,
            condition,
            effects,
        });
        cursor.end()
    }
}
