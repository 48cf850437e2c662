//! Discourse acts: what a visitor's words or movements mean.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

pub(crate) const SPOKEN: &str = "agree disagree maybe dont_understand thank apologize greet goodbye \
    get_attention ask refer_to praise criticize ally oppose flirt pacify provoke intimate judgment \
    suggestion manipulation joke inappropriate positive_exclaim negative_exclaim express_happy \
    express_sad express_angry express_laugh advise direct request distress grief under_age";
pub(crate) const BODILY: &str =
    "hug comfort kiss physically_favor wander_away knock take put give drink throw";
/// The fields that acts get with no rule of the story's.
pub(crate) const FIELDS: [&str; 6] = [
    "kind=conditional",
    "kind=repeat",
    "kind=harm",
    "kind=unwell",
    "kind=upset",
    "kind=danger",
];

/// A reading below this confidence changes nothing, and is deflected.
const DOUBTFUL: f32 = 0.5;
const WARM: [&str; 12] = [
    "agree",
    "thank",
    "greet",
    "praise",
    "ally",
    "flirt",
    "pacify",
    "positive_exclaim",
    "express_happy",
    "express_laugh",
    "hug",
    "comfort",
];
const COLD: [&str; 7] = [
    "disagree",
    "criticize",
    "oppose",
    "provoke",
    "inappropriate",
    "express_angry",
    "judgment",
];
/// Acts that are always about someone, even when nobody is named.
const PERSONAL: [&str; 12] = [
    "praise",
    "criticize",
    "ally",
    "oppose",
    "flirt",
    "pacify",
    "provoke",
    "judgment",
    "thank",
    "hug",
    "comfort",
    "kiss",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Strength {
    Light,
    Harsh,
}

/// One thing that the visitor meant. Characters and topics go by their lower-case names.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Act {
    pub act: String,
    /// The character whom the act concerns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    /// The character spoken to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub addressee: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strength: Option<Strength>,
    /// A topic, a thing, or [`Act::IT`] or [`Act::THAT`] until a visit resolves them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub topic: Option<String>,
    pub confidence: f32,
    /// Further fields that the story's rule sets.
    #[serde(flatten)]
    pub fields: BTreeMap<String, String>,
}

impl Act {
    /// Stands for the current topic, or else what the visitor holds or looks at.
    pub const IT: &str = "it";
    /// Stands for what the visitor holds or looks at, or else the current topic.
    pub const THAT: &str = "that";

    /// The visitor asks a character to do something that the staging can do.
    pub const REQUEST: &str = "request";
    /// The visitor is in real trouble.
    pub const DISTRESS: &str = "distress";
    /// The visitor, asked during a hold, says that they are not in trouble.
    pub const ALL_RIGHT: &str = "all_right";
    /// The visitor speaks of a loss of their own.
    pub const GRIEF: &str = "grief";
    /// The visitor says that they are a child.
    pub const UNDER_AGE: &str = "under_age";

    pub fn new(act: &str) -> Act {
        Act {
            act: act.to_owned(),
            target: None,
            addressee: None,
            strength: None,
            topic: None,
            confidence: 1.0,
            fields: BTreeMap::new(),
        }
    }

    pub fn toward(self, target: &str) -> Act {
        Act {
            target: Some(target.to_owned()),
            ..self
        }
    }

    pub fn about(self, topic: &str) -> Act {
        Act {
            topic: Some(topic.to_owned()),
            ..self
        }
    }

    pub fn field(&self, name: &str) -> Option<&str> {
        self.fields.get(name).map(String::as_str)
    }

    /// "What?", or "say that again".
    pub(crate) fn say_again() -> Act {
        Act::new("dont_understand").with("kind", "repeat")
    }

    pub fn is_say_again(&self) -> bool {
        self.act == "dont_understand" && self.field("kind") == Some("repeat") && !self.is_doubtful()
    }

    /// Whether it is a yes, a no or a maybe.
    pub fn is_answer(&self) -> bool {
        matches!(self.act.as_str(), "agree" | "disagree" | "maybe")
    }

    pub fn with(mut self, field: &str, value: &str) -> Act {
        self.fields.insert(field.to_owned(), value.to_owned());
        self
    }

    /// A director's turn of a dial: `up`, `down`, or to a level from 0 to 1.
    pub fn direct(dial: &str, to: &str) -> Act {
        Act::new("direct").with("dial", dial).with("to", to)
    }

    /// 1 for a friendly act, -1 for a hostile one, else 0.
    pub fn warmth(&self) -> i8 {
        i8::from(WARM.contains(&self.act.as_str())) - i8::from(COLD.contains(&self.act.as_str()))
    }

    pub fn is_doubtful(&self) -> bool {
        self.confidence < DOUBTFUL
    }

    /// Whether the act only points at something or asks for it, and is neither friendly nor hostile.
    pub fn is_neutral(&self) -> bool {
        matches!(
            self.act.as_str(),
            "refer_to" | "ask" | "get_attention" | Act::REQUEST
        )
    }

    /// Whether the act is always about someone.
    pub fn is_personal(&self) -> bool {
        PERSONAL.contains(&self.act.as_str())
    }

    /// Whether the topic is still "it" or "that".
    pub fn points(&self) -> bool {
        matches!(self.topic.as_deref(), Some(Act::IT | Act::THAT))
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
        let arguments: Vec<&str> = self
            .target
            .iter()
            .chain(&self.topic)
            .map(String::as_str)
            .collect();
        write!(f, "{}", self.act)?;
        if !arguments.is_empty() {
            write!(f, "({})", arguments.join(", "))?;
        }
        self.fields
            .iter()
            .try_for_each(|(field, value)| write!(f, " with {field} {value}"))
    }
}
