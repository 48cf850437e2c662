//! Fuzzy cognitive maps, which make the choices of goal nets and tasks. Concepts raise and lower one
//! another through weighted links, until their levels stop changing.

use super::condition::{Condition, Variable};

const MOST_ROUNDS: u32 = 50;
/// A map has settled once no level changes by this much in a round.
const SETTLED_CHANGE: f32 = 1e-4;

/// What a concept is held at, from 0 to 1.
#[derive(Debug)]
pub(crate) enum Input {
    Number(f32),
    Variable(Variable),
    Condition(Condition),
    Chance,
}

#[derive(Debug)]
pub(crate) struct Concept {
    pub name: String,
    /// Without one, its level follows from the others'.
    pub input: Option<Input>,
}

/// A link between two concepts, which go by their places in the map.
#[derive(Debug)]
pub(crate) struct Influence {
    pub from: usize,
    pub to: usize,
    /// From -1 to 1.
    pub weight: f32,
}

#[derive(Debug, Default)]
pub(crate) struct FuzzyMap {
    pub name: String,
    pub concepts: Vec<Concept>,
    pub influences: Vec<Influence>,
}

/// Where a map came to rest.
pub(crate) struct Settled {
    /// For each concept.
    pub levels: Vec<f32>,
    pub rounds: u32,
}

impl FuzzyMap {
    pub fn concept(&self, name: &str) -> Option<usize> {
        self.concepts
            .iter()
            .position(|concept| concept.name == name)
    }

    /// Iterates from 0 to a fixed point or the bound. `held` has the level of each concept that has an
    /// input. In each round, any other becomes the logistic function of its weighted influences.
    pub fn settle(&self, held: &[Option<f32>]) -> Settled {
        let mut levels: Vec<f32> = held.iter().map(|level| level.unwrap_or(0.0)).collect();
        for round in 1..=MOST_ROUNDS {
            let mut sums = vec![0.0; levels.len()];
            for influence in &self.influences {
                sums[influence.to] += levels[influence.from] * influence.weight;
            }
            let mut largest_change = 0.0_f32;
            for (concept, level) in levels.iter_mut().enumerate() {
                let next = held[concept].unwrap_or_else(|| logistic(sums[concept]));
                largest_change = largest_change.max((next - *level).abs());
                *level = next;
            }
            if largest_change < SETTLED_CHANGE {
                return Settled {
                    levels,
                    rounds: round,
                };
            }
        }
        Settled {
            levels,
            rounds: MOST_ROUNDS,
        }
    }
}

fn logistic(sum: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-sum))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_keeps_its_level_and_raises_or_lowers_the_others() {
        let influence = |to, weight| Influence {
            from: 0,
            to,
            weight,
        };
        let map = FuzzyMap {
            influences: vec![influence(1, 1.0), influence(2, -1.0)],
            ..FuzzyMap::default()
        };
        let settled = map.settle(&[Some(1.0), None, None]);
        assert_eq!(settled.levels, [1.0, logistic(1.0), logistic(-1.0)]);
        assert_eq!(settled.rounds, 2);
    }
}
