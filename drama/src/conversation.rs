//! What passes between a visit and whoever reads the visitor's words: a [`Context`] goes out, and an
//! [`Utterance`] comes back.

use serde::Serialize;

use crate::act::Act;
use crate::story::hearing::{Alternative, Choice};
use crate::units::{CharacterId, PromptId};

/// What has just been said, and what could be said in reply.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Context {
    /// The question that waits for an answer.
    pub asked: Option<Asked>,
    /// The question that was just answered, while the story lets that answer be taken back.
    pub answered: Option<Asked>,
    /// The prompts of the replies whose conditions hold now, and of the memories that always listen.
    pub offers: Vec<PromptId>,
    /// The prompts of the open question's answers and of the last lines' follow-ups.
    pub close_offers: Vec<PromptId>,
    /// What "it" would mean.
    pub topic: Option<String>,
    /// The play is holding for a visitor in distress.
    pub is_held: bool,
    /// The story has not begun, or is over.
    pub is_outside_story: bool,
}

/// A question to the visitor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Asked {
    /// Its words, with the line that led to it.
    pub text: String,
    pub asker: Option<CharacterId>,
    pub is_yes_or_no: bool,
    /// What it asks the visitor to choose between.
    pub options: Vec<Alternative>,
    /// The prompts of the values that it asks to remember.
    pub memories: Vec<PromptId>,
}

impl Asked {
    /// A yes-or-no question that nobody in particular has asked.
    pub fn yes_or_no(text: &str) -> Asked {
        Asked {
            text: text.to_owned(),
            is_yes_or_no: true,
            ..Asked::default()
        }
    }
}

/// The visitor's words, and all that was made of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Utterance {
    pub text: String,
    /// The main one first.
    pub acts: Vec<Act>,
    /// The character who was spoken to by name.
    pub addressee: Option<CharacterId>,
    /// The prompts that the words surely mean, the nearest first.
    pub prompts: Vec<PromptId>,
    /// What the visitor told of themselves, as the prompts of remembered values.
    pub told: Vec<PromptId>,
    pub choice: Option<Choice>,
    /// What they may have meant, where that is too unsure to act on.
    pub guess: Option<Guess>,
    /// It is surely no answer to the yes-or-no question that was asked.
    pub is_aside: bool,
    /// It is only a listener's murmur, such as "mm-hm".
    pub is_murmur: bool,
    /// It withdraws the last answer. The rest describes the answer that takes its place, if any.
    pub takes_back: bool,
    /// A question that was tacked on to an answer.
    pub then_asks: Option<Box<Utterance>>,
    /// The candidates, their scores and why one won, for a writer to read.
    pub reasons: Vec<String>,
}

impl Utterance {
    /// Words that mean these acts and nothing more.
    pub fn of(text: &str, acts: Vec<Act>) -> Utterance {
        Utterance {
            text: text.to_owned(),
            acts,
            ..Utterance::default()
        }
    }

    /// The first act of this name that is sure enough to count.
    pub fn act(&self, name: &str) -> Option<&Act> {
        self.acts
            .iter()
            .find(|act| act.act == name && !act.is_doubtful())
    }

    /// Whether it says yes, no or maybe.
    pub fn polarity(&self) -> Option<Polarity> {
        self.acts
            .iter()
            .filter(|act| !act.is_doubtful())
            .find_map(Polarity::of)
    }

    /// The utterance as it would have been read if its guess were sure.
    pub(crate) fn confirmed(mut self) -> Utterance {
        match self.guess.take() {
            Some(Guess::Answer(polarity)) => self.acts.insert(0, Act::new(polarity.act())),
            Some(Guess::Choice(choice)) => self.choice = Some(choice),
            Some(Guess::Prompt(prompt)) => self.prompts.insert(0, prompt),
            None => {}
        }
        self
    }
}

/// A meaning that lies between sure and lost.
#[derive(Clone, Debug, PartialEq)]
pub enum Guess {
    Answer(Polarity),
    Choice(Choice),
    Prompt(PromptId),
}

/// The three answers to a yes-or-no question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Polarity {
    Yes,
    No,
    Maybe,
}

impl Polarity {
    pub const ALL: [Polarity; 3] = [Polarity::Yes, Polarity::No, Polarity::Maybe];

    /// The name of the act that gives this answer.
    pub fn act(self) -> &'static str {
        match self {
            Polarity::Yes => "agree",
            Polarity::No => "disagree",
            Polarity::Maybe => "maybe",
        }
    }

    pub fn of(act: &Act) -> Option<Polarity> {
        Polarity::named(&act.act)
    }

    pub(crate) fn named(act: &str) -> Option<Polarity> {
        Polarity::ALL
            .into_iter()
            .find(|polarity| polarity.act() == act)
    }
}

/// When spoken words sounded, in seconds before the step in which they are perceived.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sounded {
    pub began_ago: f32,
    pub ended_ago: f32,
}

/// What took the visitor's words, or their act.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Responder {
    Question,
    Prompt,
    FollowUp,
    Mixin,
    Clarification,
    Deflection,
}

impl Responder {
    pub const ALL: [Responder; 6] = [
        Responder::Question,
        Responder::Prompt,
        Responder::FollowUp,
        Responder::Mixin,
        Responder::Clarification,
        Responder::Deflection,
    ];

    /// The word for it in events and in conversation tests.
    pub fn word(self) -> &'static str {
        match self {
            Responder::Question => "question",
            Responder::Prompt => "prompt",
            Responder::FollowUp => "follow_up",
            Responder::Mixin => "mixin",
            Responder::Clarification => "clarification",
            Responder::Deflection => "deflection",
        }
    }
}
