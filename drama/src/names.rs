//! How an act speaks of characters and topics.
//!
//! An act outlives the story that it was read in: the rules of care read words for every story, and
//! a reloaded story replays earlier acts. So an act holds names, and a visit turns each into its
//! own story's identifier once, when the act arrives.

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

/// A character, by the lower-case name that their story declares.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CharacterName(Arc<str>);

impl CharacterName {
    /// Reads the word that stories, scripts and events use.
    pub fn from_word(word: &str) -> CharacterName {
        CharacterName(word.into())
    }

    /// The word that stories, scripts and events use.
    pub fn word(&self) -> &str {
        &self.0
    }
}

/// What an act is about.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// Stands for the current topic, or else what the visitor holds or looks at.
    It,
    /// Stands for what the visitor holds or looks at, or else the current topic.
    That,
    /// A topic that the story declares, or a thing of its set.
    Named(TopicName),
}

/// The word for a topic that is no pronoun. [`Topic::from_word`] makes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TopicName(Arc<str>);

impl Topic {
    /// Reads the word that stories, scripts and events use.
    pub fn from_word(word: &str) -> Topic {
        match word {
            "it" => Topic::It,
            "that" => Topic::That,
            _ => Topic::Named(TopicName(word.into())),
        }
    }

    /// The word that stories, scripts and events use.
    pub fn word(&self) -> &str {
        match self {
            Topic::It => "it",
            Topic::That => "that",
            Topic::Named(TopicName(word)) => word,
        }
    }

    /// Whether it is "it" or "that", which only a visit can resolve.
    pub fn is_pronoun(&self) -> bool {
        matches!(self, Topic::It | Topic::That)
    }
}

impl fmt::Display for CharacterName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.word())
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.word())
    }
}

impl Serialize for CharacterName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.word())
    }
}

impl Serialize for Topic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.word())
    }
}
