//! Reads a plot: its goals, the points that a planner can use, and the facts that they depend on.

use super::cursor::Cursor;
use super::names::Scope;
use super::outline::Item;
use super::{Compiler, Parsed};
use crate::story::behaviour::Order;
use crate::story::condition::Term;
use crate::story::troupe::{Aim, Atom, Fact, Literal, Point};

impl Compiler {
    /// `keys_there = keys is in place`, after `fact`.
    pub(super) fn fact(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        let id: usize = self.names.facts.read(cursor)?;
        cursor.expect("=", "fact keys_there = keys is in place")?;
        let (at, condition) = (
            cursor.here(),
            self.names.condition(cursor, &Scope::default())?,
        );
        if Fact::subject(&condition).is_none() {
            let help =
                "write `PROP is in place`, `NAME holds PROP` or `DOOR is open`, or use a flag";
            return Err(at.error("a plot could not protect this", help));
        }
        self.story.troupe.facts[id].condition = condition;
        Ok(())
    }

    fn literal(&self, cursor: &mut Cursor) -> Parsed<Literal> {
        let (holds, name, names) = (
            !cursor.eat("not"),
            cursor.name("a flag or a fact")?,
            &self.names,
        );
        let atom = names
            .values
            .get(&name.text)
            .map(Atom::Flag)
            .or_else(|| names.facts.get(&name.text).map(Atom::Fact));
        let atom = atom.ok_or_else(|| {
            name.unknown(
                "flag or fact",
                names.values.iter().chain(names.facts.iter()),
            )
        })?;
        Ok(Literal { atom, holds })
    }

    fn literals(&self, cursor: &mut Cursor) -> Parsed<Vec<Literal>> {
        cursor.list(|cursor| self.literal(cursor))
    }

    pub(super) fn plot(&mut self, item: &Item) {
        self.each_part(item, |this, child, part, cursor| match part.text.as_str() {
            "goal" => {
                let wanted = this.literals(cursor)?;
                this.story.troupe.aims.push(Aim {
                    wanted,
                    at: child.at.clone(),
                });
                child.childless()
            }
            "point" => this.point(child, cursor),
            _ => Err(part.unknown("part of a plot", ["goal", "point"])),
        });
    }

    fn point(&mut self, item: &Item, cursor: &mut Cursor) -> Parsed<()> {
        let (name, who) = self.named_by(cursor, "point confess by ANA")?;
        if self
            .story
            .troupe
            .points
            .iter()
            .any(|point| point.name == name)
        {
            return Err(item.at.error(
                "there is already a point of this name",
                "give this one another name",
            ));
        }
        let scope = Scope {
            owner: name.clone(),
            ..Scope::default()
        };
        let (needs, gives, body) = (
            Vec::new(),
            Vec::new(),
            self.block(Order::Sequence, Vec::new()),
        );
        let mut point = Point {
            name,
            who,
            needs,
            gives,
            cost: 1.0,
            after: 0.0,
            is_urgent: false,
            is_repeatable: false,
            body,
        };
        let mut steps = Vec::new();
        for child in &item.children {
            let (word, mut cursor) = child.head();
            point.is_urgent |= word == "urgent";
            point.is_repeatable |= word == "repeatable";
            let parsed = match word.as_str() {
                "needs" => self
                    .literals(&mut cursor)
                    .map(|more| point.needs.extend(more)),
                "gives" => self
                    .literals(&mut cursor)
                    .map(|more| point.gives.extend(more)),
                "cost" => cursor.number_in(0.1..=1000.0).map(|cost| point.cost = cost),
                "after" => cursor.share().map(|share| point.after = share),
                "urgent" | "repeatable" => Ok(()),
                _ => {
                    steps.push(child);
                    continue;
                }
            };
            self.report(parsed.and(cursor.end()).and(child.childless()));
        }
        if point.gives.is_empty() && !self.has_errors() {
            return Err(item
                .at
                .error("this point brings nothing about", "give it a `gives` line"));
        }
        let behaviour = self.way(item, steps.into_iter(), scope, false);
        point.body = self.sole_way(&point.name, behaviour, Vec::new());
        self.story.troupe.points.push(point);
        Ok(())
    }

    /// `restore keys_there`, with steps in which `culprit` mends it.
    pub(super) fn restoration(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let literal = self.literal(&mut cursor)?;
        let scope = Scope {
            owner: "restore".into(),
            parameters: vec!["culprit".into()],
            ..Scope::default()
        };
        let behaviour = self.way(item, item.children.iter(), scope, false);
        let call = self.sole_way("restore", behaviour, vec![Term::Parameter(0)]);
        self.story.troupe.restorations.push((literal, call));
        cursor.end()
    }
}
