//! Goal nets, and the fuzzy cognitive maps that make their choices.

use super::Story;
use super::behaviour::Step;
use super::condition::{Condition, Variable};
use crate::units::{GoalId, MapId};

/// Listing stops at this many storylines.
const MOST_STORYLINES: usize = 5000;
const MOST_ROUNDS: u32 = 50;
const SETTLED: f32 = 1e-4;

/// A composite goal. It starts with the input of its first transition, and has no loops.
#[derive(Debug)]
pub(crate) struct Net {
    pub transitions: Vec<Transition>,
}

#[derive(Debug)]
pub(crate) struct Transition {
    pub inputs: Vec<GoalId>,
    /// Every input must be reached, and not just one.
    pub waits_for_all: bool,
    pub outputs: Vec<GoalId>,
    /// With a map, one output is chosen. Without, all start.
    pub map: Option<MapId>,
}

impl Transition {
    pub fn is_enabled(&self, reached: &[GoalId]) -> bool {
        let count = self
            .inputs
            .iter()
            .filter(|input| reached.contains(input))
            .count();
        count == self.inputs.len() || (count > 0 && !self.waits_for_all)
    }
}

impl Net {
    pub fn start(&self) -> GoalId {
        self.transitions[0].inputs[0]
    }

    /// Every way through, as its goals. Those that run side by side are listed as written.
    fn ways(&self) -> Vec<Vec<GoalId>> {
        let (mut open, mut whole) = (
            vec![(vec![self.start()], vec![false; self.transitions.len()])],
            Vec::new(),
        );
        while let Some((reached, mut fired)) = open.pop().filter(|_| whole.len() < MOST_STORYLINES)
        {
            let next = (0..fired.len())
                .find(|at| !fired[*at] && self.transitions[*at].is_enabled(&reached));
            let Some(next) = next else {
                whole.push(reached);
                continue;
            };
            fired[next] = true;
            let Transition { outputs, map, .. } = &self.transitions[next];
            for group in outputs
                .chunks(if map.is_some() { 1 } else { outputs.len() })
                .rev()
            {
                open.push(([&reached, group].concat(), fired.clone()));
            }
        }
        whole
    }

    /// The mean, over all ways through, of the sum of their goals' measures.
    pub fn mean(&self, measure: impl Fn(GoalId) -> f32) -> f32 {
        let ways = self.ways();
        ways.iter()
            .flatten()
            .map(|goal| measure(*goal))
            .sum::<f32>()
            / ways.len() as f32
    }

    pub fn goals(&self) -> impl Iterator<Item = GoalId> {
        let outputs = self
            .transitions
            .iter()
            .flat_map(|transition| &transition.outputs);
        [self.start()].into_iter().chain(outputs.copied())
    }
}

impl Story {
    pub(crate) fn net_of(&self, goal: GoalId) -> Option<&Net> {
        match self.step(self.goals[goal.index()].behaviours.first()?.body) {
            Step::Net(net) => Some(net),
            _ => None,
        }
    }

    pub(crate) fn nets(&self) -> impl Iterator<Item = (GoalId, &Net)> {
        (0..self.goals.len()).filter_map(|index| Some((index.into(), self.net_of(index.into())?)))
    }

    /// The atomic goals of each way through the outermost goal nets.
    pub fn storylines(&self) -> Vec<Vec<&str>> {
        let is_inner = |goal| {
            self.nets()
                .any(|(_, net)| net.goals().any(|inner| inner == goal))
        };
        self.nets()
            .filter(|(goal, _)| !is_inner(*goal))
            .flat_map(|(goal, _)| self.ways_to(goal))
            .collect()
    }

    fn ways_to(&self, goal: GoalId) -> Vec<Vec<&str>> {
        let Some(net) = self.net_of(goal) else {
            return vec![vec![&self.goals[goal.index()].name]];
        };
        let spelled_out = net.ways().into_iter().flat_map(|way| {
            way.into_iter().fold(vec![Vec::new()], |heads, inner| {
                let tails = self.ways_to(inner);
                let joined = heads
                    .iter()
                    .flat_map(|head| tails.iter().map(move |tail| [&head[..], tail].concat()));
                joined.take(MOST_STORYLINES).collect()
            })
        });
        spelled_out.take(MOST_STORYLINES).collect()
    }
}

/// What a concept is held at, from 0 to 1.
#[derive(Debug)]
pub(crate) enum Input {
    Number(f32),
    Variable(Variable),
    Condition(Condition),
    Chance,
}

#[derive(Debug, Default)]
pub(crate) struct Map {
    pub name: String,
    pub concepts: Vec<(String, Option<Input>)>,
    /// From one concept to another, with a weight.
    pub causes: Vec<(usize, usize, f32)>,
}

impl Map {
    pub fn concept(&self, name: &str) -> Option<usize> {
        self.concepts
            .iter()
            .position(|(concept, _)| concept == name)
    }

    /// Iterates from 0 to a fixed point or the bound. `held` has each input's level.
    /// Returns the levels, and the rounds that were taken.
    pub fn settle(&self, held: &[Option<f32>]) -> (Vec<f32>, u32) {
        let mut levels: Vec<f32> = held.iter().map(|level| level.unwrap_or(0.0)).collect();
        for round in 1..=MOST_ROUNDS {
            let mut sums = vec![0.0; levels.len()];
            self.causes
                .iter()
                .for_each(|(from, to, weight)| sums[*to] += levels[*from] * weight);
            let mut change = 0.0_f32;
            for ((level, held), sum) in levels.iter_mut().zip(held).zip(sums) {
                let next = held.unwrap_or(1.0 / (1.0 + libm::expf(-sum)));
                change = change.max((next - std::mem::replace(level, next)).abs());
            }
            if change < SETTLED {
                return (levels, round);
            }
        }
        (levels, MOST_ROUNDS)
    }
}
