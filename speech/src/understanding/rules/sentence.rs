//! An utterance as the rules have read it, with what later steps need to know of its shape.

use std::sync::OnceLock;

use nightcap_drama::{Act, ActName, CharacterId, Pronouns, Utterance, Warmth};

use super::reading::Reading;
use crate::models::embedding::Embedding;
use crate::understanding::acts::called;
use crate::understanding::matching::{Chart, Special, Who, WordSet};
use crate::understanding::text::Word;

/// An act this sure was not guessed from the examples.
const LEAST_RULE_CONFIDENCE: f32 = 0.75;
/// A longer "sorry, ...?" asks something of its own.
const MOST_PUZZLED_WORDS: usize = 5;

/// Someone whom a sentence speaks of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Person {
    Visitor,
    /// Whoever is spoken to.
    You,
    Character(CharacterId),
}

/// A follow-up that says nothing of its own. "Why?" and "how come?" are the same one.
#[derive(PartialEq)]
pub struct BareQuestion<'a> {
    act: &'a ActName,
    kind: Option<&'a str>,
}

/// Words, and what one story's rules make of them.
pub struct Sentence {
    /// As it was said.
    pub text: String,
    /// As the rules saw them.
    pub words: Vec<Word>,
    pub reading: Reading,
    /// The character who is called by name.
    pub addressee: Option<CharacterId>,
    /// Those who are spoken of, in the order in which they first come.
    pub people: Vec<Person>,
    pub is_negated: bool,
    /// The first, such as "why". "Which" counts as "what", and "whose" as "who".
    pub question_word: Option<String>,
    /// The words for the sentence model: nobody is called, and nobody has a name.
    pub gist: String,
    /// Of the gist. It is worked out when first needed, and is `None` without the model.
    pub(super) embedding: OnceLock<Option<Embedding>>,
}

impl Sentence {
    /// `reading` and `chart` are of the same `words`.
    pub(super) fn new(text: String, words: Vec<Word>, reading: Reading, chart: &Chart) -> Sentence {
        let called = called(chart);
        let spoken = chart.passage.all().without(called);
        Sentence {
            addressee: addressee(&reading, chart, called),
            people: people_in(chart, spoken),
            is_negated: chart.passage.is_negated(),
            question_word: question_word(chart),
            gist: gist(chart, spoken),
            embedding: OnceLock::new(),
            text,
            words,
            reading,
        }
    }

    /// What it means before any context is weighed.
    pub fn to_utterance(&self) -> Utterance {
        let explained = self.reading.explained_acts();
        let reasons = explained.map(|(act, reason)| format!("{act}: {reason}"));
        Utterance {
            addressee: self.addressee,
            reasons: reasons.collect(),
            ..Utterance::of(&self.text, self.reading.acts.clone())
        }
    }

    pub fn acts(&self) -> impl Iterator<Item = &Act> {
        self.reading.acts.iter()
    }

    /// Whether it surely asks something.
    pub fn is_question(&self) -> bool {
        self.acts()
            .any(|act| act.name == ActName::Ask && !act.is_doubtful())
    }

    /// What it asks a character to do, if a rule is sure of that.
    pub fn requested_verb(&self) -> Option<&str> {
        let is_firm_request =
            |act: &&Act| act.name == ActName::Request && act.confidence >= LEAST_RULE_CONFIDENCE;
        self.acts().find(is_firm_request)?.field("verb")
    }

    pub fn speaks_of_visitor(&self) -> bool {
        self.people.contains(&Person::Visitor)
    }

    /// How its main act feels. A bare yes or no is neither friendly nor hostile.
    pub fn warmth(&self) -> Warmth {
        let main = self.acts().find(|act| !act.is_answer());
        main.map_or(Warmth::Indifferent, Act::warmth)
    }

    /// Whether it asks about one of the story's topics, and so answers nothing: "what about the
    /// clock?".
    pub fn raises_a_subject(&self) -> bool {
        let names_topic = |act: &Act| act.name == ActName::ReferTo && !act.has_pronoun_topic();
        let first_word = self.words.first().map(|word| &word.text);
        let opens_by_asking = first_word.is_some() && first_word == self.question_word.as_ref();
        opens_by_asking
            && self.is_question()
            && self.acts().any(names_topic)
            && !self.acts().any(Act::is_answer)
    }

    /// What a statement does, if a rule is sure of that.
    pub fn firm_act(&self) -> Option<&ActName> {
        let is_firm = |act: &&Act| {
            let does_something = !act.is_answer() && act.name != ActName::ReferTo;
            does_something && act.confidence >= LEAST_RULE_CONFIDENCE
        };
        let act = self.acts().find(is_firm)?;
        (!self.is_question()).then_some(&act.name)
    }

    /// What kind of bare follow-up it is, if it is one.
    pub fn bare_question(&self) -> Option<BareQuestion<'_>> {
        let (main, others) = self.reading.acts.split_first()?;
        let kind = main.field("kind");
        let is_puzzled = main.name == ActName::DontUnderstand
            && main.confidence >= LEAST_RULE_CONFIDENCE
            && self.words.len() <= MOST_PUZZLED_WORDS;
        let is_stock_question = main.name == ActName::Ask && kind.is_some();
        let only_asks = |act: &Act| act.name == ActName::Ask && act.topic.is_none();
        let says_no_more = main.topic.is_none() && others.iter().all(only_asks);
        let is_bare = (is_puzzled || is_stock_question) && says_no_more;
        is_bare.then_some(BareQuestion {
            act: &main.name,
            kind,
        })
    }
}

/// Of several who are called, the one to whom the acts are addressed.
fn addressee(reading: &Reading, chart: &Chart, called: WordSet) -> Option<CharacterId> {
    if called.is_empty() {
        return None;
    }
    let of_acts = reading.acts.iter().find_map(|act| act.addressee.as_ref());
    let of_acts = of_acts.and_then(|name| chart.story().character_named(name));
    of_acts.or(chart.passage.character_in(called))
}

fn people_in(chart: &Chart, words: WordSet) -> Vec<Person> {
    let visitor = chart.covered(Special::I);
    let mut people = Vec::new();
    for at in words.places() {
        let person = match chart.passage.people[at] {
            Some(Who::Character(id)) => Person::Character(id),
            Some(Who::You) => Person::You,
            None if visitor.contains(at) => Person::Visitor,
            None => continue,
        };
        if !people.contains(&person) {
            people.push(person);
        }
    }
    people
}

fn question_word(chart: &Chart) -> Option<String> {
    let (at, _) = chart.find(Special::QuestionWord).next()?;
    let word = match chart.passage.words[at].text.as_str() {
        "which" => "what",
        "whose" => "who",
        other => other,
    };
    Some(word.to_owned())
}

/// These words, with a pronoun for each name.
fn gist(chart: &Chart, words: WordSet) -> String {
    let passage = &chart.passage;
    let nameless = |at: usize| match passage.character_at(at) {
        Some(id) if passage.names.contains(at) => match chart.story().character(id).pronouns {
            Pronouns::She => "she",
            Pronouns::He => "he",
            Pronouns::They => "they",
        },
        _ => passage.words[at].text.as_str(),
    };
    words.places().map(nameless).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::understanding::test_story::rules_with;

    #[test]
    fn the_gist_calls_nobody_and_names_nobody() {
        let sentence = rules_with("").sentence("Ana, do you love Ben?");
        assert_eq!(sentence.gist, "do you love he");
        assert_eq!(sentence.addressee, Some(CharacterId::from(0)));
        let ben = Person::Character(CharacterId::from(1));
        assert_eq!(sentence.people, [Person::You, ben]);
    }

    #[test]
    fn only_a_question_about_a_topic_raises_a_subject() {
        let rules = rules_with("");
        assert!(rules.sentence("what about the book?").raises_a_subject());
        assert!(!rules.sentence("what about it?").raises_a_subject());
        assert!(!rules.sentence("I like the book").raises_a_subject());
    }
}
