//! Reads behaviours: the ways of reaching a goal.

use crate::language::compiler::Compiler;
use crate::language::names::{Scope, read_parameters};
use crate::language::syntax::{Cursor, Item, Parsed};
use crate::story::{Behaviour, Condition, Goal, Step, Term};
use crate::units::{GoalId, StepId};

/// Whether a behaviour's characters enter and leave it together.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Acting {
    Alone,
    Jointly,
}

/// The steps that show why a behaviour is left.
#[derive(Default)]
struct Exits {
    giving_up: Option<StepId>,
    breaking_off: Option<StepId>,
}

impl Compiler {
    pub(super) fn behaviour(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let name = cursor.word().unwrap_or_default();
        let Some(goal) = self.names.goals.get::<GoalId>(&name) else {
            return Ok(());
        };
        let scope = Scope {
            parameters: read_parameters(&mut cursor)?,
            ..Scope::owned_by(&name)
        };
        cursor.end()?;
        if scope.parameters.len() != self.names.arities[goal.index()] {
            let message = "another behaviour of this name has a different number of parameters";
            return Err(item
                .at
                .error(message, "give the alternatives the same parameters"));
        }
        let acting = if item.keyword() == "joint" {
            Acting::Jointly
        } else {
            Acting::Alone
        };
        let behaviour = self.behaviour_of(item, &item.children, scope, acting);
        self.story.goals[goal.index()].behaviours.push(behaviour);
        Ok(())
    }

    /// A behaviour made of these lines, which are under `item`.
    pub(super) fn behaviour_of<'i>(
        &mut self,
        item: &Item,
        lines: impl IntoIterator<Item = &'i Item>,
        mut scope: Scope,
        acting: Acting,
    ) -> Behaviour {
        self.report(item.at_most_once(&["giving up", "breaking off"]));
        let mut precondition = Condition::ALWAYS;
        let mut specificity = 0;
        let mut suits = Vec::new();
        let mut steps = self.take_settings(lines, |names, keyword, cursor| {
            match keyword {
                "when" => names.require(&mut precondition, cursor, &scope)?,
                "specificity" => specificity = cursor.number()? as i32,
                "suits" => suits.extend(names.quality_amounts(cursor)?),
                "forgiving" => scope.forgiving = true,
                _ => return Ok(false),
            }
            Ok(true)
        });
        let mut exits = Exits::default();
        steps.retain(|line| !self.take_exit(line, &mut exits, &scope));

        let first_step = self.story.steps.len();
        let body = self.sequence(steps, &scope);
        let own_steps = &self.story.steps[first_step..];
        Behaviour {
            precondition,
            specificity,
            company: (acting == Acting::Jointly).then(|| company_of(own_steps, &scope)),
            suits,
            body,
            giving_up: exits.giving_up,
            breaking_off: exits.breaking_off,
            at: item.at.clone(),
        }
    }

    /// Reads `giving up` or `breaking off`, and says whether the line was one of them.
    fn take_exit(&mut self, item: &Item, exits: &mut Exits, scope: &Scope) -> bool {
        let (keyword, mut cursor) = item.head();
        let slot = match keyword.as_str() {
            "giving" => &mut exits.giving_up,
            "breaking" => &mut exits.breaking_off,
            _ => return false,
        };
        if !cursor.eat_any(&["up", "off"]) {
            return false;
        }
        let step = self.sequence_under(item, &scope.clone().forgiving());
        let parsed = step.map(|step| *slot = Some(step));
        self.report(parsed.and(cursor.end()));
        true
    }

    /// A call of a goal that has this one behaviour, and that nothing else can name.
    pub(super) fn call_of_own_goal(
        &mut self,
        name: &str,
        behaviour: Behaviour,
        arguments: Vec<Term>,
    ) -> StepId {
        let goal = GoalId::from(self.story.goals.len());
        self.story.goals.push(Goal {
            name: name.into(),
            behaviours: vec![behaviour],
        });
        self.add(Step::Call(goal, arguments))
    }
}

/// A joint behaviour's parameters, and whoever else acts in its steps.
fn company_of(steps: &[Step], scope: &Scope) -> Vec<Term> {
    let slots = 0..scope.parameters.len() as u8;
    let mut company: Vec<Term> = slots.map(Term::Parameter).collect();
    for step in steps {
        let actor = match step {
            Step::Speak(speak) => speak.who,
            Step::Act(action) => action.who,
            Step::Pose(who, ..) | Step::Task(who, ..) => *who,
            _ => continue,
        };
        if !company.contains(&actor) {
            company.push(actor);
        }
    }
    company
}
