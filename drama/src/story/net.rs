//! Goal nets: goals joined by transitions, which lead from one to the next as in a Petri net.

use crate::units::{GoalId, MapId};

/// Listing stops at this many storylines.
pub(super) const MOST_STORYLINES: usize = 5000;

/// A composite goal. It starts with the input of its first transition, and has no loops.
#[derive(Debug)]
pub(crate) struct Net {
    pub transitions: Vec<Transition>,
}

/// Starts goals once others have been reached. It fires only once.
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

    /// Each group of goals that it may start.
    fn outcomes(&self) -> impl DoubleEndedIterator<Item = &[GoalId]> {
        let group_size = if self.map.is_some() {
            1
        } else {
            self.outputs.len()
        };
        self.outputs.chunks(group_size)
    }
}

/// The start of a way through a net.
struct PartialWay {
    reached: Vec<GoalId>,
    /// For each transition.
    fired: Vec<bool>,
}

impl Net {
    pub fn start(&self) -> GoalId {
        self.transitions[0].inputs[0]
    }

    pub fn goals(&self) -> impl Iterator<Item = GoalId> {
        let outputs = self
            .transitions
            .iter()
            .flat_map(|transition| &transition.outputs);
        std::iter::once(self.start()).chain(outputs.copied())
    }

    /// Every way through, as its goals. Those that run side by side are listed as written.
    pub(super) fn ways(&self) -> Vec<Vec<GoalId>> {
        let mut whole = Vec::new();
        let mut partial = vec![PartialWay {
            reached: vec![self.start()],
            fired: vec![false; self.transitions.len()],
        }];
        while whole.len() < MOST_STORYLINES
            && let Some(PartialWay { reached, mut fired }) = partial.pop()
        {
            let can_fire =
                |index: &usize| !fired[*index] && self.transitions[*index].is_enabled(&reached);
            let Some(next) = (0..fired.len()).find(can_fire) else {
                whole.push(reached);
                continue;
            };
            fired[next] = true;
            for started in self.transitions[next].outcomes().rev() {
                partial.push(PartialWay {
                    reached: [&reached, started].concat(),
                    fired: fired.clone(),
                });
            }
        }
        whole
    }

    /// The mean, over all ways through, of the sum of their goals' measures.
    pub fn mean(&self, measure: impl Fn(GoalId) -> f32) -> f32 {
        let ways = self.ways();
        let total: f32 = ways.iter().flatten().copied().map(measure).sum();
        total / ways.len() as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn goals(indices: &[usize]) -> Vec<GoalId> {
        indices.iter().copied().map(GoalId::from).collect()
    }

    #[test]
    fn a_choice_makes_two_ways_that_join_again() {
        let choice = Transition {
            inputs: goals(&[0]),
            waits_for_all: false,
            outputs: goals(&[1, 2]),
            map: Some(0.into()),
        };
        let join = Transition {
            inputs: goals(&[1, 2]),
            waits_for_all: false,
            outputs: goals(&[3, 4]),
            map: None,
        };
        let net = Net {
            transitions: vec![choice, join],
        };
        assert_eq!(net.ways(), [goals(&[0, 1, 3, 4]), goals(&[0, 2, 3, 4])]);
    }
}
