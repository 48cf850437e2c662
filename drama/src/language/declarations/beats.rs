//! Reads beats and endings.

use std::ops::RangeInclusive;

use crate::diagnostic::Diagnostic;
use crate::language::compiler::Compiler;
use crate::language::names::Scope;
use crate::language::steps::is_dialogue;
use crate::language::syntax::{Cursor, Item, Name, Parsed};
use crate::story::{Beat, Closing, Condition, Conditional, Home, Order, Step};
use crate::units::{BeatId, ContextId, StepId};

const PARTS: &str = "in when while weight prefer priority effect essential repeatable topic value use \
    mute on opening body question closing mixin deflection epilogue";
const SINGLE_PARTS: [&str; 6] = [
    "opening",
    "on select",
    "on abort",
    "in",
    "weight",
    "epilogue",
];
const WEIGHTS: RangeInclusive<f32> = 0.001..=1000.0;

/// A beat as it is read, before its opening, bodies and questions become one step.
struct WrittenBeat {
    id: BeatId,
    beat: Beat,
    in_order: Vec<StepId>,
    /// Neighbouring `any order` bodies, not yet closed into one block.
    any_order: Vec<StepId>,
}

impl Compiler {
    pub(super) fn beat(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let name = cursor.word().unwrap_or_default();
        if !self.names.beats.is_next(&name, self.story.beats.len()) {
            return Ok(());
        }
        let id = BeatId::from(self.story.beats.len());
        let scope = Scope {
            beat: Some(id),
            ..Scope::owned_by(&name).forgiving()
        };
        let mut written = WrittenBeat {
            id,
            beat: self.blank_beat(id, item),
            in_order: Vec::new(),
            any_order: Vec::new(),
        };
        self.report(item.at_most_once(&SINGLE_PARTS));
        for child in &item.children {
            let parsed = self.beat_part(child, &mut written, &scope);
            self.report(parsed);
        }
        self.close_any_order(&mut written);

        let WrittenBeat {
            mut beat, in_order, ..
        } = written;
        if in_order.is_empty() && beat.closings.is_empty() && !self.has_errors() {
            let help = "give it an `opening`, a `body` or a `question`";
            self.problems
                .push(item.at.error("this beat has nothing to play", help));
        }
        beat.body = self.block(Order::Sequence, in_order);
        self.story.beats.push(beat);
        cursor.end()
    }

    fn blank_beat(&mut self, id: BeatId, item: &Item) -> Beat {
        let body = self.empty_block();
        let closings = self.names.closings[id.index()].map(|name| Closing {
            name: name.into(),
            body,
        });
        Beat {
            name: self.names.beats.name(id.index()).to_owned(),
            at: item.at.clone(),
            is_ending: item.keyword() == "ending",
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
            body,
            closings,
            on_abort: None,
        }
    }

    fn close_any_order(&mut self, written: &mut WrittenBeat) {
        let bodies = std::mem::take(&mut written.any_order);
        if !bodies.is_empty() {
            written.in_order.push(self.block(Order::Shuffled, bodies));
        }
    }

    fn beat_part(&mut self, item: &Item, written: &mut WrittenBeat, scope: &Scope) -> Parsed<()> {
        let (keyword, mut cursor) = item.head();
        match keyword.as_str() {
            "opening" => written
                .in_order
                .insert(0, self.sequence_under(item, scope)?),
            "body" => self.beat_body(item, &mut cursor, written, scope)?,
            "question" => {
                self.close_any_order(written);
                written.in_order.push(self.question(item, scope)?);
            }
            "closing" => {
                self.last_spoken = None;
                let name = cursor.word().unwrap_or_default();
                let body = self.sequence_under(item, scope)?;
                if let Some(index) = self.names.closings[written.id.index()].get::<usize>(&name) {
                    written.beat.closings[index].body = body;
                }
            }
            "mixin" | "deflection" | "unsure" => {
                return self.mixin(item, Home::Beat(written.id), scope);
            }
            "on" => self.beat_moment(item, &mut cursor, &mut written.beat, scope)?,
            _ => {
                self.beat_setting(item, &keyword, &mut cursor, &mut written.beat, scope)?;
                item.childless()?;
            }
        }
        cursor.end()
    }

    /// `body`, then any of `any order`, `optional` and `if CONDITION`.
    fn beat_body(
        &mut self,
        item: &Item,
        cursor: &mut Cursor,
        written: &mut WrittenBeat,
        scope: &Scope,
    ) -> Parsed<()> {
        let mut step = self.sequence_under(item, scope)?;
        let mut is_any_order = false;
        while !cursor.is_done() {
            if cursor.eat("any order") {
                is_any_order = true;
            } else if cursor.eat("optional") {
                step = self.add(Step::Spare(step));
            } else if cursor.eat("if") {
                let condition = self.names.condition(cursor, scope)?;
                step = self.add(Step::If(condition, step, None));
            } else if !cursor.eat(",") {
                let help = "write it like `body optional, if greeted`";
                return Err(cursor.expected("`any order`, `optional` or `if`", help));
            }
        }
        if is_any_order {
            written.any_order.push(step);
        } else {
            self.close_any_order(written);
            written.in_order.push(step);
        }
        Ok(())
    }

    /// What follows `on`.
    fn beat_moment(
        &mut self,
        item: &Item,
        cursor: &mut Cursor,
        beat: &mut Beat,
        scope: &Scope,
    ) -> Parsed<()> {
        let moment = cursor.name("`select`, `success` or `abort`")?;
        match moment.text.as_str() {
            "select" => beat.on_select = self.names.effects_under(item, scope)?,
            "success" => beat.effects.extend(self.names.effects_under(item, scope)?),
            "abort" => beat.on_abort = Some(self.sequence_under(item, scope)?),
            _ => return Err(moment.unknown("moment", ["select", "success", "abort"])),
        }
        Ok(())
    }

    fn beat_setting(
        &mut self,
        item: &Item,
        keyword: &str,
        cursor: &mut Cursor,
        beat: &mut Beat,
        scope: &Scope,
    ) -> Parsed<()> {
        let names = &self.names;
        match keyword {
            "in" => beat.scene = Some(names.scenes.read(cursor)?),
            "when" => names.require(&mut beat.precondition, cursor, scope)?,
            "while" => names.require(&mut beat.during, cursor, scope)?,
            "weight" => beat.weight = cursor.number_in(WEIGHTS)?,
            "prefer" => {
                cursor.take_while(|c| matches!(c, 'x' | 'X' | '×'));
                let value = cursor.number_in(WEIGHTS)?;
                cursor.expect("if", "prefer x3 if tension > 40")?;
                let condition = names.condition(cursor, scope)?;
                beat.weight_tests.push(Conditional { value, condition });
            }
            "priority" => {
                let value = cursor.number()? as i32;
                match cursor.after("if", |cursor| names.condition(cursor, scope))? {
                    Some(condition) => beat.priority_tests.push(Conditional { value, condition }),
                    None => beat.priority = value,
                }
            }
            "effect" => beat.effects.extend(names.effects(cursor, scope)?),
            "essential" => beat.essential = true,
            "repeatable" => beat.repeatable = true,
            "topic" => beat.topic = Some(names.topics.read(cursor)?),
            "use" => beat
                .uses
                .extend(names.contexts.read_list::<ContextId>(cursor)?),
            "mute" => beat
                .mutes
                .extend(names.contexts.read_list::<ContextId>(cursor)?),
            "epilogue" if beat.is_ending => beat.epilogue = Some(cursor.take_rest().to_owned()),
            "value" => beat.variables.extend(self.value(cursor, scope)?),
            _ => return Err(not_a_part(item)),
        }
        Ok(())
    }
}

fn not_a_part(item: &Item) -> Diagnostic {
    if is_dialogue(&item.cursor()) || item.text.starts_with('(') {
        let help = "put `opening`, `body` or `closing` above it, and indent it";
        return item
            .at
            .error("a beat's lines belong to one of its parts", help);
    }
    let keyword = Name {
        text: item.keyword(),
        at: item.cursor().here(),
    };
    keyword.unknown("part of a beat", PARTS.split_whitespace())
}
