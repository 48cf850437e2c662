//! Reads what answers the visitor: mix-ins, contexts, senses, notices and bridges.

use super::cursor::Cursor;
use super::names::Scope;
use super::outline::Item;
use super::triggers::{TriggerDraft, is_more_prompts};
use super::{Compiler, Parsed};
use crate::story::behaviour::{Order, Step};
use crate::story::condition::{Condition, Effect, Term, Trigger};
use crate::story::plot::{Context, Home, Mixin, Notice, Occasion, Sense};
use crate::units::{ContextId, MixinId, StepId, Time};

const DEFAULT_REST: Time = Time::millis(45_000);

pub(super) fn is_follow_up(item: &Item) -> bool {
    item.cursor().eat("follow - up")
}

impl Compiler {
    /// `mixin NAME on TRIGGERS, urgent`, where the name and `urgent` may be left out; `deflection`; or `unsure`.
    pub(super) fn mixin(&mut self, item: &Item, home: Home, outer: &Scope) -> Parsed<()> {
        let (keyword, mut cursor) = item.head();
        let occasion = match keyword.as_str() {
            "deflection" => Occasion::Deflection,
            "unsure" => Occasion::Unsure,
            _ => Occasion::Anything,
        };
        let name = if cursor.peek().is_some_and(|word| word != "on") {
            cursor.word()
        } else {
            None
        };
        let name = name.unwrap_or_else(|| {
            if outer.owner.is_empty() {
                keyword
            } else {
                outer.owner.clone()
            }
        });
        let scope = Scope {
            owner: name,
            ..outer.clone()
        };
        self.reaction(item, cursor, home, occasion, &scope)
            .map(drop)
    }

    /// `follow-up on TRIGGERS`, which every line of these steps offers.
    pub(super) fn follow_up(&mut self, item: &Item, after: &[StepId], scope: &Scope) -> Parsed<()> {
        let mut lines = Vec::new();
        let mut steps = after.to_vec();
        while let Some(step) = steps.pop() {
            match self.story.step(step) {
                Step::Speak(_) => lines.push(step),
                other => steps.extend(other.children()),
            }
        }
        if lines.is_empty() {
            return Err(item.at.error(
                "there is no line to follow up",
                "put this straight after a spoken line",
            ));
        }
        let mut cursor = item.cursor();
        cursor.eat("follow - up");
        let home = scope.beat.map_or(Home::Story, Home::Beat);
        // An `overlapping` line that comes next overlaps the line that is followed up.
        let last_spoken = self.last_spoken.take();
        let id = self.reaction(item, cursor, home, Occasion::FollowUp, scope)?;
        self.last_spoken = last_spoken;
        for line in lines {
            if let Step::Speak(speak) = &mut self.story.steps[line.index()] {
                speak.follow_ups.push(id);
            }
        }
        Ok(())
    }

    fn reaction(
        &mut self,
        item: &Item,
        mut cursor: Cursor,
        home: Home,
        occasion: Occasion,
        outer: &Scope,
    ) -> Parsed<MixinId> {
        let scope = Scope {
            forgiving: true,
            ..outer.for_an_act()
        };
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
        let is_read = |child: &Item| {
            (has_trigger && is_more_prompts(child))
                || (mixin.unsure.is_some() && child.is("unsure"))
        };
        let parts: Vec<&Item> = item
            .children
            .iter()
            .filter(|child| !is_read(child))
            .collect();
        self.mixin_stages(item, &parts, &mut mixin, &scope)?;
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
        let mut draft = TriggerDraft::default();
        cursor.expect("on", "mixin thanks on thank")?;
        if !cursor.is_done() {
            cursor.list(|cursor| {
                if cursor.eat("urgent") {
                    mixin.urgent = true;
                    return Ok(());
                }
                self.trigger_item(cursor, scope, &mut draft)
            })?;
        }
        cursor.end()?;
        (mixin.trigger, _) = self.finish_trigger(draft, item, &scope.owner)?;
        if mixin.trigger.patterns.is_empty() && mixin.trigger.prompts.is_empty() {
            let help = "name one, write `anything`, or give a prompt in quotes";
            return Err(item.at.error("this mix-in answers no act", help));
        }
        Ok(())
    }

    fn mixin_stages(
        &mut self,
        item: &Item,
        parts: &[&Item],
        mixin: &mut Mixin,
        scope: &Scope,
    ) -> Parsed<()> {
        let mut loose = Vec::new();
        for child in parts {
            let (word, mut cursor) = child.head();
            let parsed = match word.as_str() {
                "when" => self
                    .names
                    .whole_condition(&mut cursor, scope)
                    .map(|more| mixin.condition.require(more))
                    .and(child.childless()),
                "first" | "then" if cursor.is_done() => {
                    self.last_spoken = None;
                    self.inner(child, Order::Sequence, scope)
                        .map(|step| mixin.stages.push(step))
                }
                "later" if cursor.is_done() => {
                    self.last_spoken = None;
                    self.inner(child, Order::Sequence, scope)
                        .map(|step| mixin.later = Some(step))
                }
                _ => {
                    loose.push(*child);
                    continue;
                }
            };
            self.report(parsed);
        }
        let stages: Vec<StepId> = mixin.stages.iter().chain(&mixin.later).copied().collect();
        if stages.is_empty() && loose.is_empty() {
            return Err(item.at.error(
                "this reaction has nothing to play",
                "indent its lines below it",
            ));
        }
        if stages.is_empty() {
            mixin.later = Some(self.body(loose, Order::Sequence, scope));
            return Ok(());
        }
        for child in loose {
            if !is_follow_up(child) {
                let help = "indent it under `first`, `then` or `later`";
                return Err(child
                    .at
                    .error("this step is outside the mix-in's stages", help));
            }
            self.follow_up(child, &stages, scope)?;
        }
        Ok(())
    }

    pub(super) fn context(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let name = cursor.word().unwrap_or_default();
        let Some(id) = self
            .names
            .contexts
            .get::<ContextId>(&name)
            .filter(|id| id.index() == self.story.contexts.len())
        else {
            return Ok(());
        };
        let mut context = Context {
            priority: 0,
            condition: Condition::ALWAYS,
            on_request: false,
        };
        let scope = Scope {
            owner: name,
            ..Scope::default()
        };
        self.each_part(item, |this, child, part, cursor| {
            match part.text.as_str() {
                "priority" => context.priority = cursor.number()? as i32,
                "when" => context
                    .condition
                    .require(this.names.condition(cursor, &scope)?),
                "on" if cursor.eat("request") => context.on_request = true,
                "mixin" | "deflection" | "unsure" => {
                    cursor.take_rest();
                    return this.mixin(child, Home::Context(id), &scope);
                }
                _ => {
                    return Err(part.unknown(
                        "part of a context",
                        [
                            "priority",
                            "when",
                            "on request",
                            "mixin",
                            "deflection",
                            "unsure",
                        ],
                    ));
                }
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
        let scope = Scope::default().for_an_act();
        let mut subject: Option<Term> = None;
        if cursor.eat("(") {
            subject = Some(self.names.term(&mut cursor, &scope)?);
            cursor.expect(")", "sense stare(target)")?;
        }
        let mut sense = Sense {
            act,
            subject,
            condition: Condition::ALWAYS,
            after: Time::ZERO,
            rest: DEFAULT_REST,
        };
        self.each_part(item, |this, child, part, cursor| {
            match part.text.as_str() {
                "when" => sense
                    .condition
                    .require(this.names.condition(cursor, &scope)?),
                "for" => sense.after = cursor.duration()?,
                "rest" => sense.rest = cursor.duration()?.max(Time::millis(1000)),
                _ => return Err(part.unknown("part of a sense", ["when", "for", "rest"])),
            }
            child.childless()
        });
        if sense.condition.is_always() && !self.has_errors() {
            return Err(item
                .at
                .error("this sense has nothing to watch", "give it a `when` line"));
        }
        self.story.senses.push(sense);
        cursor.end()
    }

    pub(super) fn notice(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let scope = Scope::default().for_an_act();
        let patterns = cursor.list(|cursor| self.names.act_pattern(cursor, &scope))?;
        let (condition, effects) = self.rule_body(item, &scope);
        self.story.notices.push(Notice {
            patterns,
            condition,
            effects,
        });
        cursor.end()
    }

    /// The `when` lines and effects under a `notice` or a `shift`.
    pub(super) fn rule_body(&mut self, item: &Item, scope: &Scope) -> (Condition, Vec<Effect>) {
        let (mut condition, mut effects) = (Condition::ALWAYS, Vec::new());
        for child in &item.children {
            let mut cursor = child.cursor();
            let parsed = if cursor.eat("when") {
                self.names
                    .whole_condition(&mut cursor, scope)
                    .map(|more| condition.require(more))
            } else {
                self.names
                    .effects(&mut cursor, scope)
                    .map(|more| effects.extend(more))
            };
            self.report(parsed.and(child.childless()));
        }
        (condition, effects)
    }

    pub(super) fn bridges(&mut self, item: &Item) {
        let scope = Scope {
            owner: "bridges".into(),
            ..Scope::default()
        };
        for child in &item.children {
            let parsed = self
                .dialogue(child, &mut child.cursor(), &scope)
                .and_then(|step| match self.story.step(step) {
                    Step::Speak(speak) => Ok(speak.wording.first),
                    _ => Err(child.at.error(
                        "a bridge is a spoken line and nothing more",
                        "write it like `ANA: Where was I?`",
                    )),
                });
            let parsed = parsed.map(|line| self.story.bridges.push(line));
            self.report(parsed);
        }
    }
}
