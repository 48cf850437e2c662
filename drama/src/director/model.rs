//! The visitor model: a score for each of the story's traits, and how far to trust them.

use crate::units::TraitId;

/// A choice that took this long counts for about a third of an instant one.
const HESITATION_SECONDS: f32 = 8.0;
/// How far one piece of evidence moves the confidence toward its own worth.
const LEARNING_RATE: f32 = 0.5;

#[derive(Clone)]
pub(crate) struct VisitorModel {
    pub traits: Vec<f32>,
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
        leaders
            .next()
            .filter(|_| leaders.next().is_none())
            .map(TraitId::from)
    }

    /// Quick choices that agree with the picture so far raise the confidence. Others lower it.
    pub fn observe(&mut self, leaning: TraitId, score: f32) {
        let rises = score > self.traits[leaning.index()];
        let conforms = self
            .leading()
            .is_none_or(|leader| (leader == leaning) == rises);
        let worth = if conforms {
            libm::expf(-self.decision_seconds / HESITATION_SECONDS)
        } else {
            0.0
        };
        self.confidence += (worth - self.confidence) * LEARNING_RATE;
        self.traits[leaning.index()] = score;
    }
}
