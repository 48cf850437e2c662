//! Reads the replies that play over whatever is going on: mix-ins, follow-ups and deflections.

use super::triggers::{WrittenTrigger, is_more_prompts};
use crate::language::compiler::Compiler;
use crate::language::names::Scope;
use crate::language::syntax::{Cursor, Item, Parsed};
use crate::story::{Condition, Home, Mixin, Occasion, Step, Trigger};
use crate::units::{MixinId, StepId};

/// `follow-up`, as the words and signs that a cursor takes.
const FOLLOW_UP: &str = "follow - up";

pub(super) fn is_follow_up(item: &Item) -> bool {
    item.starts_with(FOLLOW_UP)
}

impl Compiler {
    /// `mixin NAME on TRIGGERS, urgent`, where the name and `urgent` may be left out; `deflection`; or `unsure`.
    pub fn mixin(&mut self, item: &Item, home: Home, outer: &Scope) -> Parsed<()> {
        let (keyword, mut cursor) = item.head();
        let occasion = match keyword.as_str() {
            "deflection" => Occasion::Deflection,
            "unsure" => Occasion::Unsure,
            _ => Occasion::Anything,
        };
        let mut scope = outer.clone();
        if let Some(name) = cursor.peek().filter(|word| word != "on") {
            cursor.word();
            scope.owner = name;
        } else if scope.owner.is_empty() {
            scope.owner = keyword;
        }
        self.reply(item, cursor, home, occasion, &scope)?;
        Ok(())
    }

    /// `follow-up on TRIGGERS`, which every line of these steps offers.
    pub(super) fn follow_up(&mut self, item: &Item, after: &[StepId], scope: &Scope) -> Parsed<()> {
        let lines = self.spoken_lines_in(after);
        if lines.is_empty() {
            let help = "put this straight after a spoken line";
            return Err(item.at.error("there is no line to follow up", help));
        }
        let mut cursor = item.cursor();
        cursor.eat(FOLLOW_UP);
        let home = scope.beat.map_or(Home::Story, Home::Beat);
        // An `overlapping` line that comes next overlaps the line that is followed up.
        let last_spoken = self.last_spoken.take();
        let id = self.reply(item, cursor, home, Occasion::FollowUp, scope)?;
        self.last_spoken = last_spoken;
        for line in lines {
            if let Step::Speak(speak) = &mut self.story.steps[line.index()] {
                speak.follow_ups.push(id);
            }
        }
        Ok(())
    }

    fn spoken_lines_in(&self, steps: &[StepId]) -> Vec<StepId> {
        let mut lines = Vec::new();
        let mut waiting = steps.to_vec();
        while let Some(step) = waiting.pop() {
            match self.story.step(step) {
                Step::Speak(_) => lines.push(step),
                other => waiting.extend(other.children()),
            }
        }
        lines
    }

    fn reply(
        &mut self,
        item: &Item,
        mut cursor: Cursor,
        home: Home,
        occasion: Occasion,
        outer: &Scope,
    ) -> Parsed<MixinId> {
        let scope = outer.for_a_reply().forgiving();
        let mut mixin = Mixin {
            name: scope.owner.clone(),
            home,
            occasion,
            trigger: Trigger::default(),
            unsure: None,
            urgent: false,
            condition: Condition::ALWAYS,
            stages: Vec::new(),
            later: None,
        };
        let has_trigger = matches!(occasion, Occasion::Anything | Occasion::FollowUp);
        let heading = if has_trigger {
            self.mixin_trigger(item, &mut cursor, &mut mixin, &scope)
        } else {
            cursor.end()
        };
        self.report(heading);
        self.report(item.at_most_once(&["first", "later"]));
        if occasion == Occasion::Anything {
            mixin.unsure = self.unsure_under(item, &scope)?;
        }

        let mut loose_steps = Vec::new();
        for child in &item.children {
            let is_prompts = has_trigger && is_more_prompts(child);
            let is_unsure = mixin.unsure.is_some() && child.is("unsure");
            if is_prompts || is_unsure {
                continue;
            }
            match self.mixin_part(child, &mut mixin, &scope) {
                Some(parsed) => self.report(parsed),
                None => loose_steps.push(child),
            }
        }
        self.place_loose_steps(item, loose_steps, &mut mixin, &scope)?;
        self.story.mixins.push(mixin);
        Ok((self.story.mixins.len() - 1).into())
    }

    fn mixin_trigger(
        &mut self,
        item: &Item,
        cursor: &mut Cursor,
        mixin: &mut Mixin,
        scope: &Scope,
    ) -> Parsed<()> {
        let mut written = WrittenTrigger::default();
        cursor.expect("on", "mixin thanks on thank")?;
        if !cursor.is_done() {
            cursor.list(|cursor| {
                if cursor.eat("urgent") {
                    mixin.urgent = true;
                    return Ok(());
                }
                self.trigger_item(cursor, scope, &mut written)
            })?;
        }
        cursor.end()?;
        let prompt = self.prompt_of(written.sentences, item, &scope.owner)?;
        mixin.trigger = written.trigger;
        mixin.trigger.prompts.extend(prompt);
        if mixin.trigger.patterns.is_empty() && mixin.trigger.prompts.is_empty() {
            let help = "name one, write `anything`, or give a prompt in quotes";
            return Err(item.at.error("this mix-in answers no act", help));
        }
        Ok(())
    }

    /// Reads a `when` line or a stage. `None` if the line is neither.
    fn mixin_part(&mut self, item: &Item, mixin: &mut Mixin, scope: &Scope) -> Option<Parsed<()>> {
        let (keyword, mut cursor) = item.head();
        if keyword == "when" {
            let condition = self.names.whole_condition(&mut cursor, scope);
            let parsed = condition.map(|more| mixin.condition.require(more));
            return Some(parsed.and(item.childless()));
        }
        if !["first", "then", "later"].contains(&keyword.as_str()) || !cursor.is_done() {
            return None;
        }
        self.last_spoken = None;
        let stage = self.sequence_under(item, scope);
        Some(stage.map(|step| match keyword.as_str() {
            "later" => mixin.later = Some(step),
            _ => mixin.stages.push(step),
        }))
    }

    /// Without stages, these steps are the whole reply. Beside stages, only follow-ups may stand.
    fn place_loose_steps(
        &mut self,
        item: &Item,
        loose: Vec<&Item>,
        mixin: &mut Mixin,
        scope: &Scope,
    ) -> Parsed<()> {
        let stages: Vec<StepId> = mixin.stages.iter().copied().chain(mixin.later).collect();
        if stages.is_empty() && loose.is_empty() {
            let help = "indent its lines below it";
            return Err(item.at.error("this reaction has nothing to play", help));
        }
        if stages.is_empty() {
            mixin.later = Some(self.sequence(loose, scope));
            return Ok(());
        }
        for line in loose {
            if !is_follow_up(line) {
                let help = "indent it under `first`, `then` or `later`";
                return Err(line
                    .at
                    .error("this step is outside the mix-in's stages", help));
            }
            self.follow_up(line, &stages, scope)?;
        }
        Ok(())
    }
}
