//! Discourse acts: what a visitor's words or movements mean.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use crate::act_name::{ActName, Warmth};
use crate::names::{CharacterName, Topic};

/// The fields that acts get with no rule of the story's.
pub(crate) const BUILT_IN_FIELDS: [&str; 6] = [
    "kind=conditional",
    "kind=repeat",
    "kind=harm",
    "kind=unwell",
    "kind=upset",
    "kind=danger",
];

/// How forcefully something was said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Strength {
    /// Mildly. An act of no stated strength matches this too.
    Light,
    /// With the intent to wound.
    Harsh,
}

/// One thing that the visitor meant.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Act {
    /// What the visitor does.
    #[serde(rename = "act")]
    pub name: ActName,
    /// The character whom the act concerns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<CharacterName>,
    /// The character spoken to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub addressee: Option<CharacterName>,
    /// How forcefully it was said, if a rule tells.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strength: Option<Strength>,
    /// What it is about. It may be a pronoun until a visit resolves it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub topic: Option<Topic>,
    /// How sure the reading is, from 0 to 1.
    pub confidence: f32,
    /// Further fields that the story's rule sets.
    #[serde(flatten)]
    pub fields: BTreeMap<String, String>,
}

impl Act {
    /// A reading below this confidence changes nothing, and is deflected.
    pub const LEAST_CONFIDENCE: f32 = 0.5;

    /// A certain act, about nobody and nothing.
    pub fn new(name: ActName) -> Act {
        Act {
            name,
            target: None,
            addressee: None,
            strength: None,
            topic: None,
            confidence: 1.0,
            fields: BTreeMap::new(),
        }
    }

    /// A director's turn of a dial: `up`, `down`, or to a level from 0 to 1.
    pub fn direct(dial: &str, to: &str) -> Act {
        Act::new(ActName::Direct).with("dial", dial).with("to", to)
    }

    /// "What?", or "say that again".
    pub(crate) fn say_again() -> Act {
        Act::new(ActName::DontUnderstand).with("kind", "repeat")
    }

    /// The same act, concerning this character.
    pub fn toward(mut self, target: CharacterName) -> Act {
        self.target = Some(target);
        self
    }

    /// The same act, about this topic.
    pub fn about(mut self, topic: Topic) -> Act {
        self.topic = Some(topic);
        self
    }

    /// The same act, with one more field.
    pub fn with(mut self, field: &str, value: &str) -> Act {
        self.fields.insert(field.to_owned(), value.to_owned());
        self
    }

    /// The value of one of its further fields.
    pub fn field(&self, name: &str) -> Option<&str> {
        self.fields.get(name).map(String::as_str)
    }

    /// Whether it surely asks to hear a line again.
    pub fn is_say_again(&self) -> bool {
        self.name == ActName::DontUnderstand
            && self.field("kind") == Some("repeat")
            && !self.is_doubtful()
    }

    /// Whether the reading is too unsure to act on.
    pub fn is_doubtful(&self) -> bool {
        self.confidence < Self::LEAST_CONFIDENCE
    }

    /// Whether the topic is still "it" or "that".
    pub fn has_pronoun_topic(&self) -> bool {
        self.topic.as_ref().is_some_and(Topic::is_pronoun)
    }

    /// How it feels to its target.
    pub fn warmth(&self) -> Warmth {
        self.name.warmth()
    }

    /// Whether it is a yes, a no or a maybe.
    pub fn is_answer(&self) -> bool {
        self.name.is_answer()
    }

    /// Whether it only points at something or asks for it.
    pub fn is_neutral(&self) -> bool {
        self.name.is_neutral()
    }

    /// Whether it is always about someone, even when nobody is named.
    pub fn is_personal(&self) -> bool {
        self.name.is_personal()
    }
}

/// Writes the act as a story would: `harsh criticize(ana, painting)`.
impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.strength {
            Some(Strength::Harsh) => write!(f, "harsh ")?,
            Some(Strength::Light) => write!(f, "light ")?,
            None => {}
        }
        write!(f, "{}", self.name)?;
        match (&self.target, &self.topic) {
            (Some(target), Some(topic)) => write!(f, "({target}, {topic})")?,
            (Some(target), None) => write!(f, "({target})")?,
            (None, Some(topic)) => write!(f, "({topic})")?,
            (None, None) => {}
        }
        for (field, value) in &self.fields {
            write!(f, " with {field} {value}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn harsh_criticism() -> Act {
        let mut act = Act::new(ActName::Criticize)
            .toward(CharacterName::from_word("ana"))
            .about(Topic::from_word("painting"))
            .with("kind", "taste");
        act.strength = Some(Strength::Harsh);
        act
    }

    #[test]
    fn an_act_is_printed_as_a_story_writes_it() {
        let printed = harsh_criticism().to_string();
        assert_eq!(printed, "harsh criticize(ana, painting) with kind taste");
    }

    #[test]
    fn an_act_is_plain_words_in_json() {
        assert_eq!(
            serde_json::to_string(&harsh_criticism()).unwrap(),
            r#"{"act":"criticize","target":"ana","strength":"harsh","topic":"painting","confidence":1.0,"kind":"taste"}"#
        );
    }
}
