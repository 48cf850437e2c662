//! Reads lists of steps, and the steps that hold others.

use super::dialogue::is_dialogue;
use super::guards::{is_guard_line, read_modifiers};
use super::replies::is_follow_up;
use crate::diagnostic::Location;
use crate::language::compiler::Compiler;
use crate::language::names::Scope;
use crate::language::syntax::{Cursor, Item, Parsed};
use crate::story::{Guard, Order, Step};
use crate::units::StepId;

const MOST_BRANCHES: usize = 16;
const BLOCKS: [(&str, Order); 4] = [
    ("together", Order::Together),
    ("in order", Order::Sequence),
    ("any order", Order::Shuffled),
    ("one of", Order::OneOf),
];

impl Compiler {
    /// A step that does nothing.
    pub fn empty_block(&mut self) -> StepId {
        self.block(Order::Sequence, Vec::new())
    }

    /// One step that plays these.
    pub fn block(&mut self, order: Order, mut steps: Vec<StepId>) -> StepId {
        match order {
            Order::Sequence => self.gather_background(&mut steps),
            // Whoever has the higher priority claims a body first, so that nothing starts only to be stopped.
            Order::Together => steps.sort_by_key(|step| match self.story.step(*step) {
                Step::Guarded(guard, _) => -guard.priority,
                _ => 0,
            }),
            Order::Shuffled | Order::OneOf => {}
        }
        match steps[..] {
            [only] if order != Order::Together => only,
            _ => self.add(Step::Block(order, steps)),
        }
    }

    /// In a sequence, `meanwhile` runs beside all the steps after it.
    fn gather_background(&mut self, steps: &mut Vec<StepId>) {
        let is_background = |step: &StepId| self.story.step(*step).is_background();
        let Some(first) = steps.iter().position(is_background) else {
            return;
        };
        let (mut beside, rest): (Vec<_>, Vec<_>) = steps.drain(first..).partition(is_background);
        beside.insert(0, self.block(Order::Sequence, rest));
        steps.push(self.block(Order::Together, beside));
    }

    /// The steps under a line that must have some, one after another.
    pub fn sequence_under(&mut self, item: &Item, scope: &Scope) -> Parsed<StepId> {
        self.block_under(item, Order::Sequence, scope)
    }

    fn block_under(&mut self, item: &Item, order: Order, scope: &Scope) -> Parsed<StepId> {
        if item.children.is_empty() {
            let help = "indent its steps below it, or remove it";
            return Err(item.at.error("nothing is indented under this line", help));
        }
        Ok(self.body(&item.children, order, scope))
    }

    /// These lines as steps, one after another.
    pub fn sequence<'i>(
        &mut self,
        lines: impl IntoIterator<Item = &'i Item>,
        scope: &Scope,
    ) -> StepId {
        self.body(lines, Order::Sequence, scope)
    }

    /// A block of steps, under whatever guards are written among them.
    fn body<'i>(
        &mut self,
        lines: impl IntoIterator<Item = &'i Item>,
        order: Order,
        scope: &Scope,
    ) -> StepId {
        let mut lines = lines.into_iter().peekable();
        let mut steps = Vec::new();
        let mut guard: Option<Guard> = None;
        let mut tolerance_at: Option<&Location> = None;
        while !self.has_too_many_problems()
            && let Some(line) = lines.next()
        {
            let keyword = line.keyword();
            if keyword == "tolerate" {
                tolerance_at = Some(&line.at);
            }
            let parsed = if is_guard_line(line) {
                self.guard_line(line, guard.get_or_insert_default(), scope)
            } else if is_follow_up(line) {
                self.follow_up(line, steps.last().copied().as_slice(), scope)
            } else if keyword == "if" {
                let mut branches = vec![line];
                while let Some(branch) = lines.next_if(|next| next.keyword() == "else") {
                    branches.push(branch);
                }
                self.conditional(&branches, scope)
                    .map(|step| steps.push(step))
            } else {
                self.step(line, scope).map(|step| steps.push(step))
            };
            self.report(parsed);
        }

        let block = self.block(order, steps);
        let Some(guard) = guard else {
            return block;
        };
        if let Some(at) = tolerance_at
            && guard.failure.is_none()
            && !self.has_errors()
        {
            self.problems
                .push(at.error("there is nothing to tolerate", "add a `fails if` line"));
        }
        self.add(Step::Guarded(guard.into(), block))
    }

    /// An `if` with its `else if` and `else` branches.
    fn conditional(&mut self, branches: &[&Item], scope: &Scope) -> Parsed<StepId> {
        if let Some(extra) = branches.get(MOST_BRANCHES) {
            let message = format!("an `if` has at most {MOST_BRANCHES} branches");
            return Err(extra.at.error(message, "use alternative behaviours"));
        }
        let branch = branches[0];
        let later = &branches[1..];
        let mut cursor = branch.cursor();
        cursor.eat("else");
        if !cursor.eat("if") {
            cursor.end()?;
            return match later.first() {
                Some(extra) => Err(extra
                    .at
                    .error("this `else` follows another", "remove one of them")),
                None => self.sequence_under(branch, scope),
            };
        }
        // The steps are read even if the condition is wrong, so that their errors are reported too.
        let condition = self.names.whole_condition(&mut cursor, scope);
        let then = self.sequence_under(branch, scope);
        let otherwise = match later {
            [] => None,
            _ => Some(self.conditional(later, scope)?),
        };
        Ok(self.add(Step::If(condition?, then?, otherwise)))
    }

    /// A step, with any `optional`, `meanwhile` or `repeat` before it or above it.
    fn step(&mut self, item: &Item, scope: &Scope) -> Parsed<StepId> {
        let mut cursor = item.cursor();
        let Some(modifiers) = read_modifiers(&mut cursor) else {
            return self.plain_step(item, cursor, scope);
        };
        let step = if cursor.is_done() {
            self.sequence_under(item, scope)?
        } else {
            self.plain_step(item, cursor, scope)?
        };
        if modifiers.repeat {
            self.unchecked.loops.push((step, item.at.clone()));
        }
        Ok(self.modify(step, modifiers))
    }

    fn plain_step(&mut self, item: &Item, mut cursor: Cursor, scope: &Scope) -> Parsed<StepId> {
        if cursor.eat("(") {
            return self.staging(item, &mut cursor, scope);
        }
        if is_dialogue(&cursor) {
            return self.line_with_follow_ups(item, &mut cursor, scope);
        }
        if let Some(order) = cursor.eat_listed(&BLOCKS) {
            cursor.end()?;
            return self.block_under(item, order, scope);
        }
        if cursor.eat("question") {
            cursor.end()?;
            return self.question(item, scope);
        }
        if cursor.eat("need") {
            let condition = self.names.whole_condition(&mut cursor, scope)?;
            let meanwhile = self.sequence(&item.children, scope);
            return Ok(self.add(Step::Need(condition, meanwhile)));
        }
        let step = self.leaf(&mut cursor, scope)?;
        cursor.end()?;
        item.childless()?;
        Ok(step)
    }

    fn line_with_follow_ups(
        &mut self,
        item: &Item,
        cursor: &mut Cursor,
        scope: &Scope,
    ) -> Parsed<StepId> {
        if !item.children.iter().any(is_follow_up) {
            return self.dialogue(item, cursor, scope);
        }
        let children = item.children.iter().cloned();
        let (follow_ups, wordings): (Vec<Item>, Vec<Item>) = children.partition(is_follow_up);
        let line = self.dialogue(&item.with_children(wordings), cursor, scope)?;
        for follow_up in &follow_ups {
            self.follow_up(follow_up, &[line], scope)?;
        }
        Ok(line)
    }
}
