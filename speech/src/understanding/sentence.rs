//! An utterance as the rules have read it, with what the steps after them need to know of its shape.

use std::ops::Range;
use std::sync::OnceLock;

use nightcap_drama::{Act, CharacterId, Pronouns};

use super::chart::{Chart, MOST_WORDS, Mask, Who, bits};
use super::grammar::Special;
use super::words::{Break, Word};
use super::{Reading, Understander};
use crate::models::minilm::Embedding;

/// An act this sure was not guessed from the examples.
const BY_RULE: f32 = 0.75;
/// A longer "sorry, ...?" asks something of its own.
const MOST_PUZZLED_WORDS: usize = 5;
/// A shorter question, such as "right?", leans on the sentence before it.
const LEAST_QUESTION_WORDS: usize = 3;
const MOST_QUESTIONS: usize = 2;

/// Someone whom a sentence speaks of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Person {
    Visitor,
    You,
    Character(CharacterId),
}

pub(super) struct Sentence {
    /// As it was said.
    pub text: String,
    pub words: Vec<Word>,
    pub reading: Reading,
    pub addressee: Option<CharacterId>,
    /// In the order in which they first come.
    pub people: Vec<Person>,
    pub is_negated: bool,
    /// The first, such as "why". "Which" counts as "what", and "whose" as "who".
    pub question_word: Option<String>,
    /// The words that carry its meaning, for the sentence model: nobody is called, and nobody has a name.
    pub gist: String,
    pub(super) embedding: OnceLock<Option<Embedding>>,
}

impl Sentence {
    pub fn is_question(&self) -> bool {
        self.reading
            .acts
            .iter()
            .any(|act| act.act == "ask" && !act.is_doubtful())
    }

    /// 1 if its main act is friendly, -1 if hostile, else 0. A bare yes or no is neither.
    pub fn warmth(&self) -> i8 {
        self.reading
            .acts
            .iter()
            .find(|act| !act.is_answer())
            .map_or(0, Act::warmth)
    }

    /// Whether it asks about one of the story's topics, and so answers nothing: "what about the clock?".
    pub fn raises_a_subject(&self) -> bool {
        let acts = &self.reading.acts;
        let names_topic = acts
            .iter()
            .any(|act| act.act == "refer_to" && !act.points());
        let opens_by_asking = self
            .question_word
            .as_ref()
            .zip(self.words.first())
            .is_some_and(|(asks, first)| *asks == first.text);
        opens_by_asking && names_topic && self.is_question() && !acts.iter().any(Act::is_answer)
    }

    /// What a statement does, if a rule is sure of that.
    pub fn firm_act(&self) -> Option<&str> {
        let act =
            self.reading.acts.iter().find(|act| {
                !act.is_answer() && act.act != "refer_to" && act.confidence >= BY_RULE
            })?;
        (!self.is_question()).then_some(act.act.as_str())
    }

    /// What kind of bare follow-up it is, such as "why?" or "how come?".
    pub fn bare_kind(&self) -> Option<(&str, Option<&str>)> {
        let (act, others) = self.reading.acts.split_first()?;
        let says_no_more = others
            .iter()
            .all(|other| other.act == "ask" && other.topic.is_none());
        let is_puzzled = act.act == "dont_understand"
            && act.confidence >= BY_RULE
            && self.words.len() <= MOST_PUZZLED_WORDS;
        let is_bare = is_puzzled || (act.act == "ask" && act.field("kind").is_some());
        (is_bare && says_no_more && act.topic.is_none())
            .then(|| (act.act.as_str(), act.field("kind")))
    }
}

fn spelled(words: &[Word]) -> String {
    words
        .iter()
        .map(|word| word.text.as_str())
        .collect::<Vec<_>>()
        .join(" ")
}

impl Understander {
    pub(super) fn sentence(&self, text: &str) -> Sentence {
        self.sentence_of(text.to_owned(), self.clean(text), true)
    }

    /// The same by the rules alone, which is all that a prompt needs.
    pub(super) fn sentence_by_rules(&self, text: &str) -> Sentence {
        self.sentence_of(text.to_owned(), self.clean(text), false)
    }

    /// Some of a sentence's words, read by themselves.
    pub(super) fn part(&self, sentence: &Sentence, range: Range<usize>) -> Sentence {
        let words = sentence.words[range].to_vec();
        self.sentence_of(spelled(&words), words, true)
    }

    /// Where the words are several sentences, the last few of those that ask something.
    pub(super) fn questions_within(&self, sentence: &Sentence) -> Vec<Sentence> {
        let parts: Vec<&[Word]> = sentence
            .words
            .chunk_by(|_, next| next.before != Break::Hard)
            .collect();
        let is_question = |words: &&[Word]| {
            parts.len() > 1 && words.len() >= LEAST_QUESTION_WORDS && words[0].is_asked
        };
        let questions = parts
            .iter()
            .copied()
            .rev()
            .filter(is_question)
            .take(MOST_QUESTIONS);
        questions
            .map(|words| self.sentence_of(spelled(words), words.to_vec(), false))
            .collect()
    }

    fn sentence_of(&self, text: String, words: Vec<Word>, with_examples: bool) -> Sentence {
        let reading = self.read_words(&words, with_examples);
        let reader = self.reader(&words);
        let chart = &reader.chart;
        let called = reader.called();
        let addressee = reading.acts.iter().find_map(|act| act.addressee.as_deref());
        let addressee = addressee
            .and_then(|name| self.character_named(name))
            .filter(|_| called != 0);
        let addressee = addressee.or(reader.character_in(called));

        let visitor = chart.covered(Special::I);
        let mut people = Vec::new();
        let mut gist = Vec::new();
        for (at, word) in chart
            .words
            .iter()
            .enumerate()
            .filter(|(at, _)| called >> at & 1 == 0)
        {
            let person = match chart.people[at] {
                Some(Who::Character(id)) => Some(Person::Character(id)),
                Some(Who::You) => Some(Person::You),
                None => (visitor >> at & 1 == 1).then_some(Person::Visitor),
            };
            people.extend(person.filter(|person| !people.contains(person)));
            gist.push(match person {
                Some(Person::Character(id)) if chart.names >> at & 1 == 1 => self.pronoun(id),
                _ => word.text.as_str(),
            });
        }
        let is_negated = chart.is_negated();
        let question_word =
            chart
                .find(Special::QuestionWord)
                .next()
                .map(|(at, _)| match words[at].text.as_str() {
                    "which" => "what".to_owned(),
                    "whose" => "who".to_owned(),
                    word => word.to_owned(),
                });
        let gist = gist.join(" ");
        Sentence {
            text,
            words,
            reading,
            addressee,
            people,
            is_negated,
            question_word,
            gist,
            embedding: OnceLock::new(),
        }
    }

    fn character_named(&self, name: &str) -> Option<CharacterId> {
        self.story
            .character_ids()
            .find(|id| self.story.character(*id).id == name)
    }

    fn pronoun(&self, who: CharacterId) -> &'static str {
        match self.story.character(who).pronouns {
            Pronouns::She => "she",
            Pronouns::He => "he",
            Pronouns::They => "they",
        }
    }

    pub(super) fn chart(&self, sentence: &Sentence) -> Chart<'_> {
        Chart::new(&self.grammar, &self.story, &sentence.words)
    }

    /// Whether the words are all of this class, names apart.
    pub(super) fn is_only(&self, special: Special, sentence: &Sentence) -> bool {
        let chart = self.chart(sentence);
        let covered: Mask = chart.covered(special);
        covered != 0
            && sentence.words.len() <= MOST_WORDS
            && covered | chart.names == bits(0..sentence.words.len())
    }
}
