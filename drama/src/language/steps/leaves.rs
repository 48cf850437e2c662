//! Reads the steps that take one line and are not spoken: calls, waits, cues, effects and jumps.

use crate::diagnostic::Diagnostic;
use crate::language::compiler::Compiler;
use crate::language::names::Scope;
use crate::language::syntax::{Cursor, Parsed};
use crate::story::{Effect, Entity, Order, Step, Term};
use crate::units::StepId;
use crate::vocabulary::Manner;

const STEP_WORDS: &str = "do if else together question pause wait set clear tension affinity regard topic \
    light camera sound invite optional meanwhile repeat abort end fail moment need task assign";
/// The poses that need nobody to strike them.
const CUES: [&str; 4] = ["light", "camera", "sound", "invite"];

impl Compiler {
    pub(super) fn leaf(&mut self, cursor: &mut Cursor, scope: &Scope) -> Parsed<StepId> {
        let step = if cursor.eat("->") {
            return self.jump(cursor, scope);
        } else if cursor.eat("do") {
            self.call(cursor, scope)?
        } else if cursor.eat("assign") {
            let who = self.names.actor(cursor, scope)?;
            let call = self.call(cursor, scope)?;
            Step::Assign(who, self.add(call))
        } else if cursor.eat("task") {
            let who = self.names.actor(cursor, scope)?;
            let goals = self.goals_joined_by("or", cursor)?;
            let map = self.choosing_map(&goals, cursor)?;
            Step::Task(who, goals, map)
        } else if cursor.eat("wait until") {
            Step::Await(self.names.condition(cursor, scope)?)
        } else if cursor.eat_any(&["pause", "wait"]) {
            let (least, most) = cursor.duration_range()?;
            Step::Pause(least, most)
        } else if cursor.eat("moment") {
            read_moment(cursor)?
        } else if cursor.eat("fail") {
            Step::Fail
        } else if cursor.clone().eat_any(&CUES) {
            let cue = self.pose(cursor, scope)?;
            Step::Pose(Term::Fixed(Entity::Visitor), cue, Manner::Plainly)
        } else if self.names.starts_effect(cursor, scope) {
            return self.effect_steps(cursor, scope);
        } else {
            return Err(self.not_a_step(cursor, scope));
        };
        Ok(self.add(step))
    }

    fn effect_steps(&mut self, cursor: &mut Cursor, scope: &Scope) -> Parsed<StepId> {
        let mut steps = Vec::new();
        for effect in self.names.effects(cursor, scope)? {
            steps.push(self.add(Step::Effect(effect)));
        }
        Ok(self.block(Order::Sequence, steps))
    }

    /// Guesses what the writer meant.
    fn not_a_step(&self, cursor: &mut Cursor, scope: &Scope) -> Diagnostic {
        let name = match cursor.name("a line of dialogue, a direction or a step") {
            Ok(name) => name,
            Err(problem) => return problem,
        };
        if self.names.term_of(&name.text, scope).is_some() {
            let help = "write dialogue like `ANA: Come in.` and staging like `(ANA nods)`";
            return cursor.expected("`:`", help);
        }
        if ["if", "else", "when"].contains(&name.text.as_str()) {
            let help = "`if` starts a line of its own, with steps under it, and `else` follows one";
            return name
                .at
                .error(format!("`{}` cannot stand here", name.text), help);
        }
        let known = STEP_WORDS
            .split_whitespace()
            .chain(self.names.values.iter());
        name.unknown("step", known)
    }

    /// What follows `->`.
    pub(super) fn jump(&mut self, cursor: &mut Cursor, scope: &Scope) -> Parsed<StepId> {
        if cursor.eat("abort") {
            return Ok(self.add(Step::Effect(Effect::AbortBeat)));
        }
        let Some(beat) = scope.beat else {
            let help = "move this into the beat, or set a flag";
            return Err(cursor
                .here()
                .error("only a beat has closings to go to", help));
        };
        let closing = self.names.closings[beat.index()].read(cursor)?;
        Ok(self.add(Step::Close(closing)))
    }
}

fn read_moment(cursor: &mut Cursor) -> Parsed<Step> {
    if cursor.is_done() {
        return Err(cursor.expected("some words", "write it like `moment You took her side.`"));
    }
    Ok(Step::Moment(cursor.take_rest().to_owned()))
}
