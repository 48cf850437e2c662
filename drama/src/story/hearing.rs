//! A story's rules for understanding words, parsed and checked. `nightcap-speech` matches them.

use std::collections::BTreeMap;

use crate::act::{Act, Strength};
use crate::diagnostic::Location;
pub use crate::units::PromptId;
use crate::units::ValueId;

#[derive(Clone, Debug, Default)]
pub struct Hearing {
    /// Word classes and intermediate meanings. None refers to itself, however indirectly.
    pub classes: Vec<Class>,
    /// Each topic's name, with the words that raise it.
    pub topics: Vec<(String, Pattern)>,
    pub rules: Vec<Rule>,
    /// Runs of words, and what is read in their place.
    pub rewrites: Vec<(Vec<String>, Vec<String>)>,
    /// Sentences with their meaning, for when no rule fires.
    pub examples: Vec<Example>,
    /// The example sentences by which replies are chosen.
    pub prompts: Vec<Prompt>,
    /// Words that a recogniser should be ready for.
    pub expected: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Class {
    pub name: String,
    pub forms: Vec<Template>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Pattern {
    Word(String),
    /// Any inflection of the word.
    Inflected(String),
    /// An index into [`Hearing::classes`].
    Class(usize),
    Sequence(Vec<Pattern>),
    Either(Vec<Pattern>),
    Optional(Box<Pattern>),
    /// Matches no words, and only where its pattern does not.
    Unless(Box<Pattern>),
    /// A few words of the same clause, or none.
    Gap,
    AnyWord,
    ClauseStart,
    ClauseEnd,
    /// Matches no words, and only in a sentence that ends in a question mark.
    Asked,
    /// A character's name or a pronoun, which becomes the target if it is captured.
    Person {
        captured: bool,
    },
    /// A topic's words, or "it" or "that".
    Topic {
        captured: bool,
    },
}

impl Pattern {
    /// The words of a name such as `wedding_photo`.
    pub fn of_name(name: &str) -> Pattern {
        Pattern::Sequence(
            name.split('_')
                .map(|word| Pattern::Inflected(word.into()))
                .collect(),
        )
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Negation {
    #[default]
    Either,
    Forbidden,
    Required,
}

/// A pattern, with the circumstances in which it counts.
#[derive(Clone, Debug)]
pub struct Template {
    pub pattern: Pattern,
    pub negation: Negation,
    /// It does not count if one of these is anywhere in the utterance.
    pub vetoes: Vec<Pattern>,
    /// It must cover the whole utterance, names apart.
    pub alone: bool,
}

#[derive(Clone, Debug)]
pub struct Rule {
    /// `None` claims the words, so that weaker rules make nothing of them.
    pub act: Option<String>,
    pub target: Option<String>,
    /// The target is the character other than the one captured.
    pub targets_other: bool,
    pub topic: Option<String>,
    pub fields: BTreeMap<String, String>,
    pub strength: Option<Strength>,
    pub confidence: f32,
    pub priority: i32,
    pub template: Template,
    pub trials: Vec<Trial>,
    pub at: Location,
}

/// A sentence that must, or must not, give an act.
#[derive(Clone, Debug)]
pub struct Trial {
    pub text: String,
    pub act: Option<Act>,
    pub wanted: bool,
    pub at: Location,
}

#[derive(Clone, Debug)]
pub struct Example {
    pub text: String,
    /// `None` for a sentence that means no act.
    pub act: Option<Act>,
    pub at: Location,
}

/// Things that a visitor might say, which all mean the same to one reply.
#[derive(Clone, Debug)]
pub struct Prompt {
    pub sentences: Vec<String>,
    /// The name of its mix-in, its beat or its memory.
    pub owner: String,
    pub at: Location,
    pub memory: Option<Remembered>,
}

/// One of the values that a memory can keep.
#[derive(Clone, Debug)]
pub struct Remembered {
    pub name: String,
    pub(crate) value: ValueId,
    pub(crate) number: f32,
}

/// One of the things that a question offers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Alternative {
    /// A character, a topic, or a plain word.
    pub name: String,
    pub description: Option<PromptId>,
}

/// What the visitor makes of a question's options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// By its name.
    Option(String),
    Either,
    Both,
    Neither,
}
