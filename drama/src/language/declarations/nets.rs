//! Reads goal nets, and the fuzzy cognitive maps that make their choices.

use super::behaviours::Acting;
use crate::diagnostic::Location;
use crate::language::compiler::Compiler;
use crate::language::names::Scope;
use crate::language::syntax::{Cursor, Item, Parsed};
use crate::story::{Behaviour, Concept, FuzzyMap, Influence, Input, Net, Step, Transition};
use crate::units::GoalId;

const MOST_TRANSITIONS: usize = 64;

/// One side of a transition.
struct GoalGroup {
    goals: Vec<GoalId>,
    /// They are joined by `and`, and not by `or`.
    is_all: bool,
}

impl Compiler {
    pub(super) fn net(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let goal: GoalId = self.names.goals.read(&mut cursor)?;
        if !(1..=MOST_TRANSITIONS).contains(&item.children.len()) {
            let message = format!("a net has 1 to {MOST_TRANSITIONS} transitions");
            return Err(item
                .at
                .error(message, "write them under it, like `wake -> wash`"));
        }
        let mut transitions = Vec::new();
        for child in &item.children {
            let transition = self.transition(child)?;
            self.check_order(&transition, &transitions, &child.at)?;
            transitions.push(transition);
        }
        let blank = self.behaviour_of(item, [], Scope::default(), Acting::Alone);
        let body = self.add(Step::Net(Net { transitions }));
        let behaviours = &mut self.story.goals[goal.index()].behaviours;
        behaviours.insert(0, Behaviour { body, ..blank });
        cursor.end()
    }

    /// `wake -> wash or eat by morning_map`.
    fn transition(&mut self, item: &Item) -> Parsed<Transition> {
        let mut cursor = item.cursor();
        let inputs = self.goal_group(&mut cursor)?;
        cursor.expect("->", "wake -> wash or eat by morning_map")?;
        let outputs = self.goal_group(&mut cursor)?;
        let map = if outputs.is_all {
            None
        } else {
            self.choosing_map(&outputs.goals, &mut cursor)?
        };
        cursor.end().and(item.childless())?;
        Ok(Transition {
            inputs: inputs.goals,
            waits_for_all: inputs.is_all,
            outputs: outputs.goals,
            map,
        })
    }

    fn goal_group(&self, cursor: &mut Cursor) -> Parsed<GoalGroup> {
        let mut ahead = cursor.clone();
        let is_all = ahead.word().is_some() && ahead.eat("and");
        let goals = self.goals_joined_by(if is_all { "and" } else { "or" }, cursor)?;
        Ok(GoalGroup { goals, is_all })
    }

    /// A net is written from its start downward, which keeps it whole and free of loops.
    fn check_order(
        &self,
        transition: &Transition,
        earlier: &[Transition],
        at: &Location,
    ) -> Parsed<()> {
        let start = earlier.first().unwrap_or(transition).inputs[0];
        let is_reached = |goal: &GoalId| {
            *goal == start || earlier.iter().any(|other| other.outputs.contains(goal))
        };
        if let Some(goal) = transition.inputs.iter().find(|goal| !is_reached(goal)) {
            let message = format!("nothing above leads to `{}`", self.story.goal(*goal).name);
            return Err(at.error(message, "write a net from its start downward"));
        }
        let so_far = || earlier.iter().chain([transition]);
        let is_left = |goal: &&GoalId| so_far().any(|other| other.inputs.contains(goal));
        if let Some(goal) = transition.outputs.iter().find(is_left) {
            let message = format!("this leads back to `{}`", self.story.goal(*goal).name);
            let help = "a net has no loops; write every way into a goal above the way out";
            return Err(at.error(message, help));
        }
        Ok(())
    }

    /// Each line under it is `CONCEPT = INPUT` or `CONCEPT -> CONCEPT WEIGHT, ...`.
    pub(super) fn map(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let index: usize = self.names.maps.read(&mut cursor)?;
        self.each_part(item, |this, child, name, cursor| {
            let concept = mention_concept(&mut this.story.maps[index], name.text);
            if cursor.eat("=") {
                this.story.maps[index].concepts[concept].input = Some(this.input(cursor)?);
            } else {
                read_influences(&mut this.story.maps[index], concept, cursor)?;
            }
            child.childless()
        });
        cursor.end()
    }

    fn input(&self, cursor: &mut Cursor) -> Parsed<Input> {
        if cursor.eat("chance") {
            return Ok(Input::Chance);
        }
        if cursor.starts_number() {
            return cursor.number_in(0.0..=1.0).map(Input::Number);
        }
        let scope = Scope::default();
        let mut ahead = cursor.clone();
        if let Ok(variable) = self.names.variable(&mut ahead, &scope)
            && ahead.is_done()
        {
            *cursor = ahead;
            return Ok(Input::Variable(variable));
        }
        self.names.condition(cursor, &scope).map(Input::Condition)
    }
}

/// The concept's place in the map, where it is added if it is new.
fn mention_concept(map: &mut FuzzyMap, name: String) -> usize {
    map.concept(&name).unwrap_or_else(|| {
        map.concepts.push(Concept { name, input: None });
        map.concepts.len() - 1
    })
}

fn read_influences(map: &mut FuzzyMap, from: usize, cursor: &mut Cursor) -> Parsed<()> {
    cursor.expect("->", "hunger -> eat +0.8")?;
    let written = cursor.list(|cursor| {
        let name = cursor.name("a concept")?;
        let weight = cursor.number_in(-1.0..=1.0)?;
        Ok((name.text, weight))
    })?;
    for (name, weight) in written {
        let to = mention_concept(map, name);
        map.influences.push(Influence { from, to, weight });
    }
    Ok(())
}
