//! Reads a plot: its goals, the points that a planner can use, and the facts that they depend on.

use super::behaviours::Acting;
use crate::language::compiler::Compiler;
use crate::language::names::{Names, Scope};
use crate::language::syntax::{Cursor, Item, Parsed};
use crate::story::{Aim, Atom, Fact, Literal, PlotPoint, Restoration, Term};

impl Compiler {
    /// `keys_there = keys is in place`, after `fact`.
    pub(super) fn fact(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        let index: usize = self.names.facts.read(cursor)?;
        cursor.expect("=", "fact keys_there = keys is in place")?;
        let at = cursor.here();
        let condition = self.names.condition(cursor, &Scope::default())?;
        if Fact::subject(&condition).is_none() {
            let help =
                "write `PROP is in place`, `NAME holds PROP` or `DOOR is open`, or use a flag";
            return Err(at.error("a plot could not protect this", help));
        }
        self.story.autonomy.facts[index].condition = condition;
        Ok(())
    }

    pub(super) fn plot(&mut self, item: &Item) {
        self.each_part(item, |this, child, part, cursor| match part.text.as_str() {
            "goal" => this.aim(child, cursor),
            "point" => this.point(child, cursor),
            _ => Err(part.unknown("part of a plot", ["goal", "point"])),
        });
    }

    fn aim(&mut self, item: &Item, cursor: &mut Cursor) -> Parsed<()> {
        let wanted = read_literals(&self.names, cursor)?;
        let at = item.at.clone();
        self.story.autonomy.aims.push(Aim { wanted, at });
        item.childless()
    }

    fn point(&mut self, item: &Item, cursor: &mut Cursor) -> Parsed<()> {
        let (name, who) = self.named_by(cursor, "point confess by ANA")?;
        let known = &self.story.autonomy.points;
        if known.iter().any(|point| point.name == name) {
            let help = "give this one another name";
            return Err(item.at.error("there is already a point of this name", help));
        }
        let mut point = PlotPoint {
            name,
            who,
            needs: Vec::new(),
            gives: Vec::new(),
            cost: 1.0,
            after: 0.0,
            is_urgent: false,
            is_repeatable: false,
            body: self.empty_block(),
        };
        let steps = self.take_settings(&item.children, |names, keyword, cursor| {
            match keyword {
                "needs" => point.needs.extend(read_literals(names, cursor)?),
                "gives" => point.gives.extend(read_literals(names, cursor)?),
                "cost" => point.cost = cursor.number_in(0.1..=1000.0)?,
                "after" => point.after = cursor.share()?,
                "urgent" => point.is_urgent = true,
                "repeatable" => point.is_repeatable = true,
                _ => return Ok(false),
            }
            Ok(true)
        });
        if point.gives.is_empty() && !self.has_errors() {
            return Err(item
                .at
                .error("this point brings nothing about", "give it a `gives` line"));
        }
        let behaviour = self.behaviour_of(item, steps, Scope::owned_by(&point.name), Acting::Alone);
        point.body = self.call_of_own_goal(&point.name, behaviour, Vec::new());
        self.story.autonomy.points.push(point);
        Ok(())
    }

    /// `restore keys_there`, with steps in which `culprit` mends it.
    pub(super) fn restoration(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let literal = read_literal(&self.names, &mut cursor)?;
        let scope = Scope {
            parameters: vec!["culprit".into()],
            ..Scope::owned_by("restore")
        };
        let behaviour = self.behaviour_of(item, &item.children, scope, Acting::Alone);
        let call = self.call_of_own_goal("restore", behaviour, vec![Term::Parameter(0)]);
        self.story
            .autonomy
            .restorations
            .push(Restoration { literal, call });
        cursor.end()
    }
}

/// A flag or a fact, with or without `not`.
fn read_literal(names: &Names, cursor: &mut Cursor) -> Parsed<Literal> {
    let holds = !cursor.eat("not");
    let name = cursor.name("a flag or a fact")?;
    let flag = names.values.get(&name.text).map(Atom::Flag);
    let fact = names.facts.get(&name.text).map(Atom::Fact);
    let known = names.values.iter().chain(names.facts.iter());
    let atom = flag
        .or(fact)
        .ok_or_else(|| name.unknown("flag or fact", known))?;
    Ok(Literal { atom, holds })
}

fn read_literals(names: &Names, cursor: &mut Cursor) -> Parsed<Vec<Literal>> {
    cursor.list(|cursor| read_literal(names, cursor))
}
