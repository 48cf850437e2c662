//! Finds which of a question's answers the visitor has given.

use super::meaning::Meaning;
use crate::act::Act;
use crate::conversation::{Guess, Polarity, Utterance};
use crate::runtime::OpenQuestion;
use crate::story::Story;
use crate::story::behaviour::{Answer, Question, Step};
use crate::story::condition::ActPattern;
use crate::story::hearing::Choice;
use crate::units::{ActId, PromptId};
use crate::world::{Deed, World};

/// A question that is open, and the answers to it whose conditions hold.
#[derive(Clone, Copy)]
pub(super) struct Answers<'a> {
    pub open: OpenQuestion,
    pub question: &'a Question,
    story: &'a Story,
    world: &'a World,
}

impl<'a> Answers<'a> {
    pub fn to(open: OpenQuestion, story: &'a Story, world: &'a World) -> Option<Answers<'a>> {
        match story.step(open.step) {
            Step::Question(question) => Some(Answers {
                open,
                question,
                story,
                world,
            }),
            _ => None,
        }
    }

    pub fn possible(&self) -> impl Iterator<Item = (usize, &'a Answer)> {
        let all = self.question.answers.iter().enumerate();
        all.filter(|(_, answer)| {
            self.world
                .holds(self.story, &answer.condition, &self.open.arguments)
        })
    }

    fn first(&self, fits: impl Fn(&Answer) -> bool) -> Option<usize> {
        self.possible()
            .find(|(_, answer)| fits(answer))
            .map(|(index, _)| index)
    }

    fn polarity_of(&self, act: Option<ActId>) -> Option<Polarity> {
        Polarity::named(&self.story.acts[act?.index()])
    }

    /// Whether it is written for a yes, a no or a maybe.
    pub fn is_polar(&self, answer: &Answer) -> bool {
        answer
            .trigger
            .patterns
            .iter()
            .any(|pattern| self.polarity_of(pattern.act).is_some())
    }

    /// The answer that names what the visitor said.
    pub fn given(&self, utterance: &Utterance, meaning: &Meaning) -> Option<usize> {
        let chosen = utterance
            .choice
            .as_ref()
            .and_then(|choice| self.by_choice(choice));
        let prompted = || {
            utterance
                .told
                .iter()
                .chain(&utterance.prompts)
                .find_map(|prompt| self.by_prompt(*prompt))
        };
        let acted = || {
            meaning
                .deeds
                .iter()
                .find_map(|(deed, _)| self.by_deed(deed, utterance))
        };
        chosen.or_else(prompted).or_else(acted)
    }

    /// The answer that the visitor may have given.
    pub fn guessed(&self, utterance: &Utterance) -> Option<usize> {
        match utterance.guess.as_ref()? {
            Guess::Answer(polarity) => self.by_polarity(*polarity),
            Guess::Choice(choice) => self.by_choice(choice),
            Guess::Prompt(prompt) => self.by_prompt(*prompt),
        }
    }

    /// The answer `on anything`.
    pub fn catch_all(&self) -> Option<usize> {
        self.first(|answer| answer.trigger.patterns.contains(&ActPattern::default()))
    }

    fn by_prompt(&self, prompt: PromptId) -> Option<usize> {
        self.first(|answer| answer.trigger.prompts.contains(&prompt))
    }

    fn by_polarity(&self, polarity: Polarity) -> Option<usize> {
        let gives = |pattern: &ActPattern| {
            pattern.is_bare() && self.polarity_of(pattern.act) == Some(polarity)
        };
        self.first(|answer| answer.trigger.patterns.iter().any(gives))
    }

    /// A question that has no answer for "either", "both" or "neither" takes the nearest that it has.
    fn by_choice(&self, choice: &Choice) -> Option<usize> {
        let named = |choice: &Choice| self.first(|answer| answer.choices.contains(choice));
        let undecided = || self.by_polarity(Polarity::Maybe);
        let first_option =
            || self.first(|answer| matches!(answer.choices.first(), Some(Choice::Option(_))));
        named(choice).or_else(|| match choice {
            Choice::Option(_) => None,
            Choice::Either => named(&Choice::Both)
                .or_else(undecided)
                .or_else(first_option),
            Choice::Both => named(&Choice::Either).or_else(undecided),
            Choice::Neither => self.by_polarity(Polarity::No).or_else(undecided),
        })
    }

    fn by_deed(&self, deed: &Deed, utterance: &Utterance) -> Option<usize> {
        // Where an option was ruled out, "you're wrong" must not pass for a vote.
        if utterance.choice.is_some() {
            return None;
        }
        let guessed = self.guessed(utterance);
        let is_something_else =
            !utterance.prompts.is_empty() || utterance.act(Act::REQUEST).is_some();
        let is_reply_in_itself =
            self.polarity_of(Some(deed.act)).is_some() || self.is_about_the_visitor(deed);
        let fitting = self.possible().find(|(index, answer)| {
            // Under `on agree, praise`, praise only stands in for a yes, and yields to a better reading.
            let stands_in = self.is_polar(answer) && !is_reply_in_itself;
            let has_better_reading =
                is_something_else || guessed.is_some_and(|guessed| guessed != *index);
            if stands_in && has_better_reading {
                return false;
            }
            answer.trigger.patterns.iter().any(|pattern| {
                let yields = stands_in && utterance.is_aside && pattern.is_bare();
                *pattern != ActPattern::default()
                    && !yields
                    && deed.fits(pattern, &self.open.arguments)
            })
        });
        fitting.map(|(index, _)| index)
    }

    fn is_about_the_visitor(&self, deed: &Deed) -> bool {
        [Act::GRIEF, Act::UNDER_AGE].contains(&self.story.acts[deed.act.index()].as_str())
    }
}
