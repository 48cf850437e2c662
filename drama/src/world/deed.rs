//! The visitor's acts, as a story's patterns see them.

use crate::act::Strength;
use crate::story::{ActPattern, Arguments, Fields};
use crate::units::{ActId, CharacterId, Time, TopicId};

/// An act of the visitor's, with its names turned into the story's identifiers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deed {
    pub act: ActId,
    pub target: Option<CharacterId>,
    pub topic: Option<TopicId>,
    pub strength: Option<Strength>,
    pub fields: Fields,
    pub confidence: f32,
    pub when: Time,
}

impl Deed {
    pub fn fits(&self, pattern: &ActPattern, arguments: &Arguments) -> bool {
        let strength = self.strength.unwrap_or(Strength::Light);
        let is_target = |who| self.target.is_some() && who == self.target;
        let has_field = |field: &Option<_>| field.is_none() || self.fields.contains(field);
        pattern.act.is_none_or(|act| act == self.act)
            && pattern
                .target
                .is_none_or(|target| is_target(target.character(arguments)))
            && pattern.topic.is_none_or(|topic| self.topic == Some(topic))
            && pattern.strength.is_none_or(|wanted| wanted == strength)
            && pattern.fields.iter().all(has_field)
    }

    pub fn fits_any(&self, patterns: &[ActPattern], arguments: &Arguments) -> bool {
        patterns.iter().any(|pattern| self.fits(pattern, arguments))
    }
}
