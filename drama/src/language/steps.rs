//! Reads the steps of behaviours, beats and mix-ins.

use super::cursor::Cursor;
use super::dialogue::is_dialogue;
use super::directions::pause;
use super::names::Scope;
use super::outline::Item;
use super::reactions::is_follow_up;
use super::{Compiler, Parsed};
use crate::story::Entity;
use crate::story::behaviour::{Guard, Order, Step, Tolerance};
use crate::story::condition::{Condition, Effect, Term};
use crate::units::{GoalId, StepId};
use crate::vocabulary::Manner;

const STEP_WORDS: &str = "do if else together question pause wait set clear tension affinity regard topic \
    light camera sound invite optional meanwhile repeat abort end fail moment need task assign";
const BLOCKS: [(&str, Order); 4] = [
    ("together", Order::Together),
    ("in order", Order::Sequence),
    ("any order", Order::Shuffled),
    ("one of", Order::OneOf),
];

impl Compiler {
    pub(super) fn add(&mut self, step: Step) -> StepId {
        self.story.steps.push(step);
        (self.story.steps.len() - 1).into()
    }

    pub(super) fn block(&mut self, order: Order, mut steps: Vec<StepId>) -> StepId {
        let in_background = |step: &StepId| matches!(self.story.step(*step), Step::Guarded(guard, _) if guard.meanwhile);
        // In a sequence, `meanwhile` runs beside all the steps after it.
        if order == Order::Sequence
            && let Some(first) = steps.iter().position(in_background)
        {
            let (mut beside, rest): (Vec<_>, Vec<_>) =
                steps.split_off(first).into_iter().partition(in_background);
            beside.insert(0, self.block(Order::Sequence, rest));
            steps.push(self.block(Order::Together, beside));
        }
        if order == Order::Together {
            // Whoever has the higher priority claims a body first, so that nothing starts only to be stopped.
            steps.sort_by_key(|step| match self.story.step(*step) {
                Step::Guarded(guard, _) => -guard.priority,
                _ => 0,
            });
        }
        if steps.len() == 1 && order != Order::Together {
            steps[0]
        } else {
            self.add(Step::Block(order, steps))
        }
    }

    /// A block of steps, under whatever guards are written among them.
    pub(super) fn body<'i>(
        &mut self,
        items: impl IntoIterator<Item = &'i Item>,
        order: Order,
        scope: &Scope,
    ) -> StepId {
        let (mut guard, mut steps) = (None::<Guard>, Vec::new());
        let (mut items, mut tolerated) = (items.into_iter().peekable(), None);
        while let Some(item) = items
            .next()
            .filter(|_| self.problems.len() < super::MOST_PROBLEMS)
        {
            if item.head().0 == "tolerate" {
                tolerated = Some(&item.at);
            }
            let (word, _) = item.head();
            let parsed = if ["while", "until", "priority", "fails", "tolerate"]
                .contains(&word.as_str())
                || item.cursor().eat("on failure")
            {
                self.guard_line(item, guard.get_or_insert_default(), scope)
            } else if is_follow_up(item) {
                self.follow_up(item, steps.last().copied().as_slice(), scope)
            } else if word == "if" {
                let mut branches = vec![item];
                branches.extend(std::iter::from_fn(|| {
                    items.next_if(|next| next.head().0 == "else")
                }));
                self.conditional(&branches, scope)
                    .map(|step| steps.push(step))
            } else {
                self.step(item, scope).map(|step| steps.push(step))
            };
            self.report(parsed);
        }
        if let Some(at) = tolerated.filter(|_| {
            guard.as_ref().is_some_and(|guard| guard.failure.is_none()) && !self.has_errors()
        }) {
            self.report(Err(
                at.error("there is nothing to tolerate", "add a `fails if` line")
            ));
        }
        let block = self.block(order, steps);
        guard.map_or(block, |guard| self.add(Step::Guarded(guard.into(), block)))
    }

    /// The steps under a line that must have some.
    pub(super) fn inner(&mut self, item: &Item, order: Order, scope: &Scope) -> Parsed<StepId> {
        if item.children.is_empty() {
            return Err(item.at.error(
                "nothing is indented under this line",
                "indent its steps below it, or remove it",
            ));
        }
        Ok(self.body(&item.children, order, scope))
    }

    fn guard_line(&mut self, item: &Item, guard: &mut Guard, scope: &Scope) -> Parsed<()> {
        let (word, mut cursor) = item.head();
        let slot = match word.as_str() {
            "while" => &mut guard.during,
            "until" => &mut guard.until,
            "fails" => {
                cursor.expect("if", "fails if not visitor looks at ANA")?;
                &mut guard.failure
            }
            "on" => {
                cursor.eat("failure");
                guard.on_failure.extend(self.effects_under(item, scope)?);
                return cursor.end();
            }
            "priority" => {
                guard.priority = cursor.number_in(-100.0..=100.0)? as i32;
                return cursor.end().and(item.childless());
            }
            _ => {
                guard.tolerance = if item.text.ends_with('%') {
                    Tolerance::Share(cursor.share()?)
                } else {
                    Tolerance::Time(cursor.duration()?)
                };
                return cursor.end().and(item.childless());
            }
        };
        slot.get_or_insert(Condition::ALWAYS)
            .require(self.names.whole_condition(&mut cursor, scope)?);
        item.childless()
    }

    pub(super) fn effects_under(&self, item: &Item, scope: &Scope) -> Parsed<Vec<Effect>> {
        let mut effects = Vec::new();
        for child in &item.children {
            effects.extend(self.names.effects(&mut child.cursor(), scope)?);
            child.childless()?;
        }
        Ok(effects)
    }

    /// An `if` with its `else if` and `else` branches.
    fn conditional(&mut self, branches: &[&Item], scope: &Scope) -> Parsed<StepId> {
        const MOST_BRANCHES: usize = 16;
        if let Some(extra) = branches.get(MOST_BRANCHES) {
            return Err(extra.at.error(
                format!("an `if` has at most {MOST_BRANCHES} branches"),
                "use alternative behaviours",
            ));
        }
        let (item, rest) = (branches[0], &branches[1..]);
        let mut cursor = item.cursor();
        cursor.eat("else");
        if !cursor.eat("if") {
            cursor.end()?;
            return match rest.first() {
                Some(extra) => Err(extra
                    .at
                    .error("this `else` follows another", "remove one of them")),
                None => self.inner(item, Order::Sequence, scope),
            };
        }
        let condition = self.names.whole_condition(&mut cursor, scope);
        let then = self.inner(item, Order::Sequence, scope);
        let otherwise = (!rest.is_empty())
            .then(|| self.conditional(rest, scope))
            .transpose()?;
        Ok(self.add(Step::If(condition?, then?, otherwise)))
    }

    fn step(&mut self, item: &Item, scope: &Scope) -> Parsed<StepId> {
        let mut cursor = item.cursor();
        let mut guard = Guard::default();
        loop {
            if cursor.eat("optional") {
                guard.optional = true;
            } else if cursor.eat("meanwhile") {
                guard.meanwhile = true;
            } else if cursor.eat("repeat") {
                guard.repeat = true;
            } else {
                break;
            }
        }
        if !(guard.optional || guard.meanwhile || guard.repeat) {
            return self.plain_step(item, cursor, scope);
        }
        let step = if cursor.is_done() {
            self.inner(item, Order::Sequence, scope)?
        } else {
            self.plain_step(item, cursor, scope)?
        };
        if guard.repeat {
            self.loops.push((step, item.at.clone()));
        }
        // Guards written under `repeat` watch the whole loop, not one turn of it.
        if let Step::Guarded(inner, _) = &mut self.story.steps[step.index()]
            && !(inner.optional || inner.meanwhile || inner.repeat)
        {
            (inner.optional, inner.meanwhile, inner.repeat) =
                (guard.optional, guard.meanwhile, guard.repeat);
            return Ok(step);
        }
        Ok(self.add(Step::Guarded(guard.into(), step)))
    }

    fn plain_step(&mut self, item: &Item, mut cursor: Cursor, scope: &Scope) -> Parsed<StepId> {
        if cursor.eat("(") {
            return self.staging(item, &mut cursor, scope);
        }
        if is_dialogue(&cursor) {
            return self.line_with_follow_ups(item, &mut cursor, scope);
        }
        if let Some((_, order)) = BLOCKS.iter().find(|(phrase, _)| cursor.eat(phrase)) {
            cursor.end()?;
            return self.inner(item, *order, scope);
        }
        if cursor.eat("question") {
            cursor.end()?;
            return self.question(item, scope);
        }
        if cursor.eat("need") {
            let condition = self.names.whole_condition(&mut cursor, scope)?;
            let meanwhile = self.body(&item.children, Order::Sequence, scope);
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
        let (follow_ups, children): (Vec<Item>, Vec<Item>) =
            item.children.iter().cloned().partition(is_follow_up);
        let line = self.dialogue(
            &Item {
                text: item.text.clone(),
                at: item.at.clone(),
                children,
            },
            cursor,
            scope,
        )?;
        follow_ups
            .iter()
            .try_for_each(|follow_up| self.follow_up(follow_up, &[line], scope))?;
        Ok(line)
    }

    fn leaf(&mut self, cursor: &mut Cursor, scope: &Scope) -> Parsed<StepId> {
        let step = if cursor.eat("->") {
            return self.jump(cursor, scope);
        } else if cursor.eat("do") {
            self.call(cursor, scope)?
        } else if cursor.eat("assign") {
            let (who, call) = (self.names.actor(cursor, scope)?, self.call(cursor, scope)?);
            Step::Assign(who, self.add(call))
        } else if cursor.eat("task") {
            let who = self.names.actor(cursor, scope)?;
            let goals = self.goals_joined_by("or", cursor)?;
            Step::Task(who, goals.clone(), self.chooser(goals, cursor)?)
        } else if cursor.eat("wait until") {
            Step::Await(self.names.condition(cursor, scope)?)
        } else if cursor.eat_any(&["pause", "wait"]) {
            let (least, most) = pause(cursor)?;
            Step::Pause(least, most)
        } else if cursor.eat("moment") {
            if cursor.is_done() {
                return Err(
                    cursor.expected("some words", "write it like `moment You took her side.`")
                );
            }
            Step::Moment(cursor.take_rest().to_owned())
        } else if cursor.eat("fail") {
            Step::Fail
        } else if cursor
            .clone()
            .eat_any(&["light", "camera", "sound", "invite"])
        {
            Step::Pose(
                Term::Fixed(Entity::Visitor),
                self.pose(cursor, scope)?,
                Manner::Plainly,
            )
        } else if self.names.starts_effect(cursor, scope) {
            let effects = self.names.effects(cursor, scope)?;
            let steps = effects
                .into_iter()
                .map(|effect| self.add(Step::Effect(effect)))
                .collect();
            return Ok(self.block(Order::Sequence, steps));
        } else {
            let name = cursor.name("a line of dialogue, a direction or a step")?;
            if self.names.term_of(&name.text, scope).is_some() {
                return Err(cursor.expected(
                    "`:`",
                    "write dialogue like `ANA: Come in.` and staging like `(ANA nods)`",
                ));
            }
            if ["if", "else", "when"].contains(&name.text.as_str()) {
                return Err(name.at.error(
                    format!("`{}` cannot stand here", name.text),
                    "`if` starts a line of its own, with steps under it, and `else` follows one",
                ));
            }
            return Err(name.unknown(
                "step",
                STEP_WORDS
                    .split_whitespace()
                    .chain(self.names.values.iter()),
            ));
        };
        Ok(self.add(step))
    }

    /// What follows `->`.
    pub(super) fn jump(&mut self, cursor: &mut Cursor, scope: &Scope) -> Parsed<StepId> {
        if cursor.eat("abort") {
            return Ok(self.add(Step::Effect(Effect::AbortBeat)));
        }
        let Some(beat) = scope.beat else {
            return Err(cursor.here().error(
                "only a beat has closings to go to",
                "move this into the beat, or set a flag",
            ));
        };
        let closing = self.names.closings[beat.index()].read(cursor)?;
        Ok(self.add(Step::Close(closing)))
    }

    fn call(&mut self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Step> {
        let at = cursor.here();
        let goal: GoalId = self.names.goals.read(cursor)?;
        let mut arguments = Vec::new();
        if cursor.eat("(") && !cursor.eat(")") {
            arguments = cursor.list(|cursor| self.names.term(cursor, scope))?;
            cursor.expect(")", "do fetch(ANA, glass)")?;
        }
        let wanted = self.names.arities[goal.index()];
        if arguments.len() != wanted {
            let message = format!(
                "this behaviour takes {wanted} arguments, and is given {}",
                arguments.len()
            );
            return Err(at.error(message, "give one for each of its parameters"));
        }
        Ok(Step::Call(goal, arguments))
    }
}
