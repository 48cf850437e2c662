//! What passes between a visit and whoever reads the visitor's words: a [`Context`] goes out, and an
//! [`Utterance`] comes back.

use crate::act::Act;
use crate::act_name::ActName;
use crate::names::Topic;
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
    /// The prompts of the open question's answers, the last lines' follow-ups and the beat's mix-ins.
    pub close_offers: Vec<PromptId>,
    /// What "it" would mean.
    pub topic: Option<Topic>,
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
    /// Whom "you" means in the answer.
    pub asker: Option<CharacterId>,
    /// It has been put in full, and takes a yes or a no and nothing else.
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
    /// As it was said or typed. It is empty for a bodily act.
    pub text: String,
    /// What the words do, the main act first.
    pub acts: Vec<Act>,
    /// The character who was spoken to by name.
    pub addressee: Option<CharacterId>,
    /// The prompts that the words surely mean, the nearest first.
    pub prompts: Vec<PromptId>,
    /// Failing those, a prompt that is still a better reply than one to their acts alone.
    pub likely_prompt: Option<PromptId>,
    /// The words lie far from all the prompts of the moment, so they are not about the last lines.
    pub changes_subject: bool,
    /// What the visitor told of themselves, as the prompts of remembered values.
    pub told: Vec<PromptId>,
    /// What they picked of the open question's options.
    pub choice: Option<Choice>,
    /// What they may have meant, where that is too unsure to act on.
    pub guess: Option<Guess>,
    /// It is surely no answer to the yes-or-no question that was asked.
    pub is_aside: bool,
    /// It opens with the plain yes or no that it means.
    pub opens_with_answer: bool,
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

    /// An act that came with no words.
    pub(crate) fn wordless(act: Act) -> Utterance {
        Utterance::of("", vec![act])
    }

    /// The first act of this name that is sure enough to count.
    pub fn act(&self, name: ActName) -> Option<&Act> {
        self.sure_acts().find(|act| act.name == name)
    }

    /// Whether it surely does this.
    pub fn has(&self, name: ActName) -> bool {
        self.act(name).is_some()
    }

    /// Whether it says yes, no or maybe.
    pub fn polarity(&self) -> Option<Polarity> {
        self.sure_acts().find_map(Polarity::of)
    }

    pub(crate) fn sure_acts(&self) -> impl Iterator<Item = &Act> {
        self.acts.iter().filter(|act| !act.is_doubtful())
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
    /// The words may answer the yes-or-no question so.
    Answer(Polarity),
    /// The words may pick this of the question's options.
    Choice(Choice),
    /// The words may mean this prompt.
    Prompt(PromptId),
}

/// The three answers to a yes-or-no question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Polarity {
    /// Given by the act `agree`.
    Yes,
    /// Given by the act `disagree`.
    No,
    /// Anything in between, given by the act `maybe`.
    Maybe,
}

impl Polarity {
    /// Every answer, for weighing one against another.
    pub const ALL: [Polarity; 3] = [Polarity::Yes, Polarity::No, Polarity::Maybe];

    /// The name of the act that gives this answer.
    pub fn act(self) -> ActName {
        match self {
            Polarity::Yes => ActName::Agree,
            Polarity::No => ActName::Disagree,
            Polarity::Maybe => ActName::Maybe,
        }
    }

    /// The answer that an act gives, if it is one.
    pub fn of(act: &Act) -> Option<Polarity> {
        Polarity::named(&act.name)
    }

    pub(crate) fn named(name: &ActName) -> Option<Polarity> {
        match name {
            ActName::Agree => Some(Polarity::Yes),
            ActName::Disagree => Some(Polarity::No),
            ActName::Maybe => Some(Polarity::Maybe),
            _ => None,
        }
    }
}

/// When spoken words sounded, in seconds before the step in which they are perceived.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpeechSpan {
    /// Since the start of the first word.
    pub began_ago: f32,
    /// Since the end of the last word.
    pub ended_ago: f32,
}
