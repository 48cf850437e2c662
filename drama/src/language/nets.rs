//! Reads goal nets and fuzzy cognitive maps, and checks that each net runs through.

use super::cursor::Cursor;
use super::names::Scope;
use super::outline::Item;
use super::{Compiler, Parsed};
use crate::diagnostic::Diagnostic;
use crate::story::behaviour::{Behaviour, Step};
use crate::story::net::{Input, Map, Net, Transition};
use crate::units::{GoalId, MapId};

const MOST_TRANSITIONS: usize = 64;
const MOST_NESTED_NETS: usize = 4;

impl Compiler {
    pub(super) fn goals_joined_by(&self, word: &str, cursor: &mut Cursor) -> Parsed<Vec<GoalId>> {
        let mut goals = Vec::new();
        while goals.is_empty() || cursor.eat(word) {
            let (at, goal) = (cursor.here(), self.names.goals.read::<GoalId>(cursor)?);
            if self.names.arities[goal.index()] > 0 {
                return Err(at.error(
                    "this behaviour has parameters",
                    "call it from one that has none",
                ));
            }
            goals.push(goal);
        }
        Ok(goals)
    }

    /// `by MAP`, where there is a choice to make.
    pub(super) fn chooser(
        &mut self,
        goals: Vec<GoalId>,
        cursor: &mut Cursor,
    ) -> Parsed<Option<MapId>> {
        if goals.len() == 1 {
            return Ok(None);
        }
        cursor.expect("by", "stay or leave by mood_map")?;
        let (at, map) = (cursor.here(), self.names.maps.read(cursor)?);
        self.choices.push((map, goals, at));
        Ok(Some(map))
    }

    /// Goals with `and` between them all, or `or`. Also returns whether it was `and`.
    fn goal_group(&self, cursor: &mut Cursor) -> Parsed<(Vec<GoalId>, bool)> {
        let mut ahead = cursor.clone();
        let is_all = ahead.word().is_some() && ahead.eat("and");
        Ok((
            self.goals_joined_by(if is_all { "and" } else { "or" }, cursor)?,
            is_all,
        ))
    }

    fn transition(&mut self, item: &Item, earlier: &[Transition]) -> Parsed<Transition> {
        let mut cursor = item.cursor();
        let (inputs, waits_for_all) = self.goal_group(&mut cursor)?;
        cursor.expect("->", "wake -> wash or eat by morning_map")?;
        let (outputs, starts_all) = self.goal_group(&mut cursor)?;
        let map = if starts_all {
            None
        } else {
            self.chooser(outputs.clone(), &mut cursor)?
        };
        cursor.end().and(item.childless())?;
        let start = earlier.first().map_or(inputs[0], |first| first.inputs[0]);
        let is_reached = |goal: &GoalId| {
            *goal == start || earlier.iter().any(|other| other.outputs.contains(goal))
        };
        if let Some(goal) = inputs.iter().find(|goal| !is_reached(goal)) {
            let message = format!(
                "nothing above leads to `{}`",
                self.story.goals[goal.index()].name
            );
            return Err(item
                .at
                .error(message, "write a net from its start downward"));
        }
        let is_left = |goal: &&GoalId| {
            inputs.contains(goal) || earlier.iter().any(|other| other.inputs.contains(goal))
        };
        if let Some(goal) = outputs.iter().find(is_left) {
            let message = format!(
                "this leads back to `{}`",
                self.story.goals[goal.index()].name
            );
            return Err(item.at.error(
                message,
                "a net has no loops; write every way into a goal above the way out",
            ));
        }
        Ok(Transition {
            inputs,
            waits_for_all,
            outputs,
            map,
        })
    }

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
            transitions.push(self.transition(child, &transitions)?);
        }
        let plain = self.way(item, std::iter::empty(), Scope::default(), false);
        let body = self.add(Step::Net(Net { transitions }));
        self.story.goals[goal.index()]
            .behaviours
            .insert(0, Behaviour { body, ..plain });
        cursor.end()
    }

    pub(super) fn map(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let id: MapId = self.names.maps.read(&mut cursor)?;
        let concept = |map: &mut Map, name: String| {
            map.concept(&name).unwrap_or_else(|| {
                map.concepts.push((name, None));
                map.concepts.len() - 1
            })
        };
        self.each_part(item, |this, child, name, cursor| {
            let from = concept(&mut this.story.maps[id.index()], name.text);
            if cursor.eat("=") {
                this.story.maps[id.index()].concepts[from].1 = Some(this.input(cursor)?);
                return child.childless();
            }
            cursor.expect("->", "hunger -> eat +0.8")?;
            let map = &mut this.story.maps[id.index()];
            for (to, weight) in cursor.list(|cursor| {
                Ok((
                    cursor.name("a concept")?.text,
                    cursor.number_in(-1.0..=1.0)?,
                ))
            })? {
                let to = concept(map, to);
                map.causes.push((from, to, weight));
            }
            child.childless()
        });
        cursor.end()
    }

    fn input(&self, cursor: &mut Cursor) -> Parsed<Input> {
        let mut ahead = cursor.clone();
        Ok(if cursor.eat("chance") {
            Input::Chance
        } else if cursor.starts_number() {
            Input::Number(cursor.number_in(0.0..=1.0)?)
        } else if let Some(variable) = self
            .names
            .variable(&mut ahead, &Scope::default())
            .ok()
            .filter(|_| ahead.is_done())
        {
            *cursor = ahead;
            Input::Variable(variable)
        } else {
            Input::Condition(self.names.condition(cursor, &Scope::default())?)
        })
    }

    /// Choices among goals that their map does not know, and nets that hold themselves.
    pub(super) fn net_problems(&self) -> Vec<Diagnostic> {
        let story = &self.story;
        let unknown = self.choices.iter().filter_map(|(map, goals, at)| {
            let mut names = goals.iter().map(|goal| &story.goals[goal.index()].name);
            let name = names.find(|name| story.maps[map.index()].concept(name).is_none())?;
            Some(at.error(
                format!("this map has no concept `{name}`"),
                format!("give it a cause, like `chance -> {name} +0.5`"),
            ))
        });
        let mut depths = vec![0; story.goals.len()];
        for _ in 0..=MOST_NESTED_NETS {
            for (goal, net) in story.nets() {
                depths[goal.index()] = 1 + net
                    .goals()
                    .map(|inner| depths[inner.index()])
                    .max()
                    .unwrap_or(0);
            }
        }
        let too_deep = story
            .goals
            .iter()
            .zip(depths)
            .find(|(_, depth)| *depth > MOST_NESTED_NETS)
            .map(|(goal, _)| {
                let message =
                    format!("this net holds itself, or nets more than {MOST_NESTED_NETS} deep");
                goal.behaviours[0]
                    .at
                    .error(message, "write one of the inner nets out")
            });
        unknown.chain(too_deep).collect()
    }
}
