//! A story's rules for understanding words, parsed and checked. `nightcap-speech` matches them.

use std::collections::BTreeMap;

use crate::act::{Act, Strength};
use crate::act_name::ActName;
use crate::diagnostic::Location;
use crate::names::{CharacterName, Topic};
pub use crate::units::PromptId;
use crate::units::ValueId;

/// All that a story says about what words mean.
#[derive(Clone, Debug, Default)]
pub struct Hearing {
    /// Word classes and intermediate meanings. None refers to itself, however indirectly.
    pub classes: Vec<Class>,
    /// The topics that the story gives words for. A topic may be here more than once.
    pub topics: Vec<TopicWords>,
    /// The `hear` rules, in the order in which they are written.
    pub rules: Vec<Rule>,
    /// Applied to the words before any rule is.
    pub rewrites: Vec<Rewrite>,
    /// Sentences with their meaning, for when no rule fires.
    pub examples: Vec<Example>,
    /// The example sentences by which replies are chosen, by [`PromptId`].
    pub prompts: Vec<Prompt>,
    /// Words that a recogniser should be ready for.
    pub expected: Vec<String>,
}

/// A named pattern that other patterns can use.
#[derive(Clone, Debug)]
pub struct Class {
    /// As it stands in `<...>`.
    pub name: String,
    /// It matches wherever one of these does.
    pub forms: Vec<Template>,
}

/// How a visitor brings a topic up.
#[derive(Clone, Debug)]
pub struct TopicWords {
    /// What the words are about.
    pub topic: Topic,
    /// The words that raise it.
    pub pattern: Pattern,
}

/// Has one run of words read as another: "gonna" as "going to".
#[derive(Clone, Debug)]
pub struct Rewrite {
    /// What the visitor says, in lower case. It is never empty.
    pub from: Vec<String>,
    /// What is read in its place.
    pub to: Vec<String>,
}

/// What a run of words must be like.
#[derive(Clone, Debug, PartialEq)]
pub enum Pattern {
    /// Exactly this word, in lower case.
    Word(String),
    /// Any inflection of the word.
    Inflected(String),
    /// An index into [`Hearing::classes`].
    Class(usize),
    /// Each of these, one after another.
    Sequence(Vec<Pattern>),
    /// Any one of these.
    Either(Vec<Pattern>),
    /// This, or no words.
    Optional(Box<Pattern>),
    /// Matches no words, and only where its pattern does not.
    Unless(Box<Pattern>),
    /// A few words of the same clause, or none.
    Gap,
    /// Exactly one word, whatever it is.
    AnyWord,
    /// Matches no words, and only before the first of a clause.
    ClauseStart,
    /// Matches no words, and only after the last of a clause.
    ClauseEnd,
    /// Matches no words, and only in a sentence that ends in a question mark.
    Asked,
    /// A character's name, or a pronoun for one.
    Person {
        /// The character becomes the act's target.
        captured: bool,
    },
    /// A topic's words, or "it" or "that".
    Topic {
        /// The topic becomes the act's.
        captured: bool,
    },
}

impl Pattern {
    /// The words of a name such as `wedding_photo`.
    pub fn of_name(name: &str) -> Pattern {
        let words = name.split('_').map(|word| Pattern::Inflected(word.into()));
        Pattern::Sequence(words.collect())
    }
}

/// What a template demands of "not" and the like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Negation {
    /// It counts whether or not its words are negated.
    #[default]
    Either,
    /// Written `unless negated`.
    Forbidden,
    /// Written `if negated`.
    Required,
}

/// A pattern, with the circumstances in which it counts.
#[derive(Clone, Debug)]
pub struct Template {
    /// The words that it looks for.
    pub pattern: Pattern,
    /// Whether those words may be negated.
    pub negation: Negation,
    /// It does not count if one of these is anywhere in the utterance.
    pub vetoes: Vec<Pattern>,
    /// It must cover the whole utterance, names apart.
    pub alone: bool,
}

/// Makes an act of words that fit a template.
#[derive(Clone, Debug)]
pub struct Rule {
    /// `None` claims the words, so that weaker rules make nothing of them.
    pub act: Option<ActName>,
    /// The act's target, where the rule names one and does not capture it.
    pub target: Option<CharacterName>,
    /// The target is the character other than the one captured.
    pub targets_other: bool,
    /// The act's topic, where the rule names one and does not capture it.
    pub topic: Option<Topic>,
    /// Given to the act as they are.
    pub fields: BTreeMap<String, String>,
    /// Given to the act as it is.
    pub strength: Option<Strength>,
    /// How sure the act is, from 0 to 1.
    pub confidence: f32,
    /// Of two rules that want the same words, the higher has them.
    pub priority: i32,
    /// When the rule fires.
    pub template: Template,
    /// The `yes` and `no` sentences under it.
    pub tests: Vec<RuleTest>,
    /// Where it is written, for messages and explanations.
    pub at: Location,
}

/// A sentence that must, or must not, give an act.
#[derive(Clone, Debug)]
pub struct RuleTest {
    /// As a visitor would say it.
    pub text: String,
    /// What to look for in the reading. `None` stands for no act.
    pub act: Option<Act>,
    /// True after `yes`, and false after `no`.
    pub wanted: bool,
    /// Where it is written, for messages.
    pub at: Location,
}

/// A sentence whose meaning is lent to others that are like it.
#[derive(Clone, Debug)]
pub struct Example {
    /// As a visitor would say it.
    pub text: String,
    /// `None` for a sentence that means no act.
    pub act: Option<Act>,
    /// Where it is written, for explanations.
    pub at: Location,
}

/// Things that a visitor might say, which all mean the same to one reply.
#[derive(Clone, Debug)]
pub struct Prompt {
    /// As a visitor would say them.
    pub sentences: Vec<String>,
    /// The name of its mix-in, its beat or its memory.
    pub owner: String,
    /// Where it is first written, for messages.
    pub at: Location,
    /// What is remembered when the visitor says this, if it belongs to a memory.
    pub memory: Option<Remembered>,
}

/// One of the values that a memory can keep.
#[derive(Clone, Debug)]
pub struct Remembered {
    /// What the story's conditions call it: `nurse`, in `job is nurse`.
    pub name: String,
    pub(crate) value: ValueId,
    /// What stands for it in that value.
    pub(crate) number: f32,
}

/// One of the things that a question offers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Alternative {
    /// A character, a topic, or a plain word.
    pub name: String,
    /// Other ways in which a visitor might speak of it.
    pub description: Option<PromptId>,
}

/// What the visitor makes of a question's options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// One of them, by its name.
    Option(String),
    /// Any would do.
    Either,
    /// All of them.
    Both,
    /// None of them.
    Neither,
}
