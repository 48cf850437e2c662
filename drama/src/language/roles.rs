//! Reads what characters do of their own accord: roles, situations and excuses.

use super::cursor::Cursor;
use super::names::Scope;
use super::outline::Item;
use super::{Compiler, Parsed};
use crate::story::behaviour::{Behaviour, Goal, Order, Step};
use crate::story::condition::{Condition, NO_ARGUMENTS, Term};
use crate::story::troupe::Situation;
use crate::units::{CharacterId, StepId, Time};

const DEFAULT_REST: Time = Time::millis(45_000);

impl Compiler {
    pub(super) fn role(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let who: CharacterId = self.names.characters.read(&mut cursor)?;
        if self
            .story
            .troupe
            .roles
            .iter()
            .any(|(other, _)| *other == who)
        {
            return Err(item
                .at
                .error("this character has a role already", "merge the two"));
        }
        let owner = self.names.characters.names[who.index()].clone();
        let body = self.inner(
            item,
            Order::Sequence,
            &Scope {
                owner,
                forgiving: true,
                ..Scope::default()
            },
        )?;
        self.story.troupe.roles.push((who, body));
        cursor.end()
    }

    /// A call of a goal that has this one behaviour, and that nothing else can name.
    pub(super) fn sole_way(
        &mut self,
        name: &str,
        behaviour: Behaviour,
        arguments: Vec<Term>,
    ) -> StepId {
        self.story.goals.push(Goal {
            name: name.into(),
            behaviours: vec![behaviour],
        });
        self.add(Step::Call((self.story.goals.len() - 1).into(), arguments))
    }

    /// `NAME by CHARACTER`, after a keyword.
    pub(super) fn named_by(
        &self,
        cursor: &mut Cursor,
        example: &str,
    ) -> Parsed<(String, CharacterId)> {
        let name = cursor.name("a name")?.text;
        cursor.expect("by", example)?;
        Ok((name, self.names.characters.read(cursor)?))
    }

    pub(super) fn situation(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let (name, who) = self.named_by(&mut cursor, "situation caught by ANA")?;
        let scope = Scope {
            owner: name.clone(),
            forgiving: true,
            ..Scope::default()
        };
        let (mut condition, mut after, mut rest, mut steps) =
            (Condition::ALWAYS, Time::ZERO, DEFAULT_REST, Vec::new());
        for child in &item.children {
            let (word, mut cursor) = child.head();
            let parsed = match word.as_str() {
                "when" => self
                    .names
                    .condition(&mut cursor, &scope)
                    .map(|more| condition.require(more)),
                "for" => cursor.duration().map(|time| after = time),
                "rest" => cursor
                    .duration()
                    .map(|time| rest = time.max(Time::millis(1000))),
                _ => {
                    steps.push(child);
                    continue;
                }
            };
            self.report(parsed.and(cursor.end()).and(child.childless()));
        }
        if condition.is_always() && !self.has_errors() {
            return Err(item.at.error(
                "this situation has nothing to watch",
                "give it a `when` line",
            ));
        }
        let behaviour = self.way(item, steps.into_iter(), scope, true);
        let call = self.sole_way(&name, behaviour, Vec::new());
        self.story.troupe.situations.push(Situation {
            who,
            condition,
            after,
            rest,
            call,
        });
        cursor.end()
    }

    pub(super) fn excuses(&mut self, item: &Item) {
        let scope = Scope {
            owner: "excuses".into(),
            forgiving: true,
            ..Scope::default()
        };
        for child in &item.children {
            let who = self
                .names
                .actor(&mut child.cursor(), &scope)
                .map(|who| who.character(&NO_ARGUMENTS));
            let parsed = who.and_then(|who| {
                Ok(who.zip(Some(self.dialogue(child, &mut child.cursor(), &scope)?)))
            });
            let parsed = parsed.map(|excuse| self.story.troupe.excuses.extend(excuse));
            self.report(parsed);
        }
    }
}
