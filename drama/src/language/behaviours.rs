//! Reads behaviours: the ways of reaching a goal.

use super::cursor::Cursor;
use super::names::{Scope, parameters};
use super::outline::Item;
use super::{Compiler, Parsed};
use crate::story::behaviour::{Behaviour, Order, Step};
use crate::story::condition::{Condition, Term};
use crate::units::{GoalId, QualityId};

impl Compiler {
    pub(super) fn behaviour(&mut self, item: &Item, mut cursor: Cursor, joint: bool) -> Parsed<()> {
        let Some(goal) = cursor
            .word()
            .and_then(|name| self.names.goals.get::<GoalId>(&name))
        else {
            return Ok(());
        };
        let owner = self.names.goals.names[goal.index()].clone();
        let scope = Scope {
            parameters: parameters(&mut cursor)?,
            owner,
            ..Scope::default()
        };
        cursor.end()?;
        if scope.parameters.len() != self.names.arities[goal.index()] {
            let message = "another behaviour of this name has a different number of parameters";
            return Err(item
                .at
                .error(message, "give the alternatives the same parameters"));
        }
        let behaviour = self.way(item, item.children.iter(), scope, joint);
        self.story.goals[goal.index()].behaviours.push(behaviour);
        Ok(())
    }

    /// A behaviour made of these lines.
    pub(super) fn way<'i>(
        &mut self,
        item: &Item,
        lines: impl Iterator<Item = &'i Item>,
        mut scope: Scope,
        joint: bool,
    ) -> Behaviour {
        let (mut precondition, mut specificity, mut suits, mut steps) =
            (Condition::ALWAYS, 0, Vec::new(), Vec::new());
        let (mut giving_up, mut breaking_off) = (None, None);
        self.report(item.at_most_once(&["giving up", "breaking off"]));
        for child in lines {
            let (word, mut cursor) = child.head();
            let parsed = match word.as_str() {
                "when" => self
                    .names
                    .whole_condition(&mut cursor, &scope)
                    .map(|more| precondition.require(more)),
                "specificity" => cursor.number().map(|number| specificity = number as i32),
                "suits" => self.leanings(&mut cursor).map(|more| suits.extend(more)),
                "forgiving" => {
                    scope.forgiving = true;
                    Ok(())
                }
                "giving" | "breaking" if cursor.eat_any(&["up", "off"]) => {
                    let step = self.inner(
                        child,
                        Order::Sequence,
                        &Scope {
                            forgiving: true,
                            ..scope.clone()
                        },
                    );
                    let slot = if word == "giving" {
                        &mut giving_up
                    } else {
                        &mut breaking_off
                    };
                    self.report(step.map(|step| *slot = Some(step)).and(cursor.end()));
                    continue;
                }
                _ => {
                    steps.push(child);
                    continue;
                }
            };
            self.report(parsed.and(cursor.end()).and(child.childless()));
        }
        let first_step = self.story.steps.len();
        let body = self.body(steps, Order::Sequence, &scope);
        let company = joint.then(|| {
            let actors = self.story.steps[first_step..]
                .iter()
                .filter_map(|step| match step {
                    Step::Speak(speak) => Some(speak.who),
                    Step::Act(action) => Some(action.who),
                    Step::Pose(who, ..) | Step::Task(who, ..) => Some(*who),
                    _ => None,
                });
            let mut company: Vec<Term> = (0..scope.parameters.len() as u8)
                .map(Term::Parameter)
                .collect();
            for actor in actors {
                if !company.contains(&actor) {
                    company.push(actor);
                }
            }
            company
        });
        Behaviour {
            precondition,
            specificity,
            company,
            suits,
            body,
            giving_up,
            breaking_off,
            at: item.at.clone(),
        }
    }

    /// `bold +1, rude -2`.
    pub(super) fn leanings(&self, cursor: &mut Cursor) -> Parsed<Vec<(QualityId, f32)>> {
        cursor.list(|cursor| Ok((self.names.qualities.read(cursor)?, cursor.number()?)))
    }
}
