//! Reads lines of dialogue and of staging, and lowers them to steps.

use super::directions::{Direction, Directions};
use crate::language::compiler::Compiler;
use crate::language::names::Scope;
use crate::language::syntax::{Cursor, Item, Parsed};
use crate::story::{Action, Line, Order, Speak, Step, Term, Wording};
use crate::units::StepId;
use crate::vocabulary::Manner;

/// The other words for a line, from the lines under it.
#[derive(Default)]
struct OtherWordings {
    again: Option<Wording>,
    named: Option<Wording>,
}

/// Whether a line has the shape `NAME: ...` or `NAME (...): ...`.
pub(crate) fn is_dialogue(cursor: &Cursor) -> bool {
    let mut ahead = cursor.clone();
    if ahead.word().is_none() {
        return false;
    }
    if ahead.eat("(") {
        ahead.take_while(|c| c != ')');
        ahead.eat(")");
    }
    ahead.eat(":")
}

impl Compiler {
    /// `(ANA crosses to bar; takes glass)`, after its opening bracket.
    pub(super) fn staging(
        &mut self,
        item: &Item,
        cursor: &mut Cursor,
        scope: &Scope,
    ) -> Parsed<StepId> {
        let who = self.names.actor(cursor, scope)?;
        self.staging_for(who, item, cursor, scope)
    }

    fn staging_for(
        &mut self,
        who: Term,
        item: &Item,
        cursor: &mut Cursor,
        scope: &Scope,
    ) -> Parsed<StepId> {
        let directions = self.directions(cursor, ")", scope)?;
        cursor.end()?;
        item.childless()?;
        if directions.overlapping || directions.unbroken || directions.to.is_some() {
            let message = "`to`, `overlapping` and `unbroken` belong to a spoken line";
            let help = "write `NAME (to visitor): words`, or remove it";
            return Err(item.at.error(message, help));
        }
        Ok(self.lower(who, &directions.list, directions.manner, scope))
    }

    fn lower(
        &mut self,
        who: Term,
        directions: &[Direction],
        manner: Manner,
        scope: &Scope,
    ) -> StepId {
        let forgiving = scope.forgiving;
        let mut steps = Vec::new();
        for direction in directions {
            let step = match *direction {
                Direction::Pose(pose) => Step::Pose(who, pose, manner),
                Direction::Pause(least, most) => Step::Pause(least, most),
                Direction::Act { verb, object, to } => Step::Act(Action {
                    who,
                    verb,
                    object,
                    to,
                    manner,
                    forgiving,
                }),
            };
            steps.push(self.add(step));
        }
        self.block(Order::Sequence, steps)
    }

    /// `ANA (quietly): Come in.`, or `ANA: (nods)`.
    pub fn dialogue(&mut self, item: &Item, cursor: &mut Cursor, scope: &Scope) -> Parsed<StepId> {
        let who = self.names.actor(cursor, scope)?;
        let directions = cursor.after("(", |cursor| self.directions(cursor, ")", scope))?;
        let directions = directions.unwrap_or_default();
        cursor.expect(":", "ANA: Come in.")?;
        if !cursor.eat("(") {
            return self.spoken_line(who, directions, item, cursor, scope);
        }
        let is_only_staging = cursor.rest().ends_with(')') && directions.list.is_empty();
        if !is_only_staging {
            let help = "write `ANA (quietly): Come in.`";
            return Err(item.at.error("directions go before the colon", help));
        }
        self.staging_for(who, item, cursor, scope)
    }

    fn spoken_line(
        &mut self,
        who: Term,
        directions: Directions,
        item: &Item,
        cursor: &mut Cursor,
        scope: &Scope,
    ) -> Parsed<StepId> {
        let manner = directions.manner;
        let wording = self.wording(who, manner, item, cursor, scope)?;
        self.check_placeholders(wording, false, item)?;
        let others = self.other_wordings(who, manner, item, scope)?;
        if directions.overlapping {
            self.overlap_last_line(item)?;
        }
        // Poses before the first action start with the words. The rest follow the action.
        let poses: Vec<_> = directions.list.iter().map_while(Direction::pose).collect();
        let alongside = &directions.list[poses.len()..];
        let speak = self.add(Step::Speak(Speak {
            who,
            wording,
            again: others.again,
            named: others.named,
            to: directions.to,
            poses,
            unbroken: directions.unbroken,
            overlapped: false,
            follow_ups: Vec::new(),
        }));
        self.last_spoken = Some(speak);
        if alongside.is_empty() {
            return Ok(speak);
        }
        let staging = self.lower(who, alongside, manner, scope);
        Ok(self.block(Order::Together, vec![speak, staging]))
    }

    fn other_wordings(
        &mut self,
        who: Term,
        manner: Manner,
        item: &Item,
        scope: &Scope,
    ) -> Parsed<OtherWordings> {
        let mut others = OtherWordings::default();
        for child in &item.children {
            let mut cursor = child.cursor();
            let is_named = cursor.eat("named :");
            let is_wording = is_named || cursor.eat("again :");
            let slot = if is_named {
                &mut others.named
            } else {
                &mut others.again
            };
            if !is_wording || slot.is_some() {
                return Err(child.at.error(
                    "only one `again:` and one `named:` can stand under a line",
                    "join it to that line, or line it up with it and give it a speaker",
                ));
            }
            child.childless()?;
            let wording = self.wording(who, manner, child, &mut cursor, scope)?;
            self.check_placeholders(wording, is_named, child)?;
            *slot = Some(wording);
        }
        Ok(others)
    }

    fn overlap_last_line(&mut self, item: &Item) -> Parsed<()> {
        if let Some(last) = self.last_spoken
            && let Step::Speak(speak) = &mut self.story.steps[last.index()]
        {
            speak.overlapped = true;
            return Ok(());
        }
        Err(item
            .at
            .error("there is no line to overlap", "put a spoken line before it"))
    }

    /// `{name}` stands in every `named:` form, and nowhere else.
    fn check_placeholders(&self, wording: Wording, is_named: bool, item: &Item) -> Parsed<()> {
        let line = self.story.line(wording.first);
        let has_other_braces = line.text.replace(Line::NAME, "").contains(['{', '}']);
        if line.is_named() == is_named && !has_other_braces {
            return Ok(());
        }
        Err(item.at.error(
            "`{name}` belongs in a `named:` form, and each of those needs it",
            "write the line without it, and `named: Come in, {name}.` under that",
        ))
    }
}
