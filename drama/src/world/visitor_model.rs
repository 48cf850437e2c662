//! The visitor model: a score for each of the story's traits, and how far to trust them.

use crate::units::TraitId;

/// A choice that took this long counts for about a third of an instant one.
const HESITATION_SECONDS: f32 = 8.0;
/// How far one piece of evidence moves the confidence toward its own worth.
const LEARNING_RATE: f32 = 0.5;

#[derive(Clone)]
pub(crate) struct VisitorModel {
    pub traits: Vec<f32>,
    /// From 0 to 1.
    pub confidence: f32,
    /// How long the visitor took over their latest choice.
    pub decision_seconds: f32,
}

impl VisitorModel {
    pub fn new(traits: usize) -> VisitorModel {
        VisitorModel {
            traits: vec![0.0; traits],
            confidence: 0.0,
            decision_seconds: 0.0,
        }
    }

    /// The one trait that scores above zero and above all others.
    pub fn leading(&self) -> Option<TraitId> {
        let most = self.traits.iter().copied().fold(0.0, f32::max);
        let mut leaders =
            (0..self.traits.len()).filter(|index| most > 0.0 && self.traits[*index] == most);
        let first = leaders.next()?;
        leaders.next().is_none().then_some(first.into())
    }

    /// Sets a trait's score. Quick choices that agree with the picture so far raise the confidence, and
    /// others lower it.
    pub fn observe(&mut self, id: TraitId, score: f32) {
        let rises = score > self.traits[id.index()];
        let conforms = self.leading().is_none_or(|leader| (leader == id) == rises);
        let worth = if conforms {
            libm::expf(-self.decision_seconds / HESITATION_SECONDS)
        } else {
            0.0
        };
        self.confidence += (worth - self.confidence) * LEARNING_RATE;
        self.traits[id.index()] = score;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tie_has_no_leader_and_costs_confidence() {
        let mut model = VisitorModel::new(2);
        model.observe(0.into(), 1.0);
        assert_eq!((model.leading(), model.confidence), (Some(0.into()), 0.5));
        model.observe(1.into(), 1.0);
        assert_eq!((model.leading(), model.confidence), (None, 0.25));
    }
}
