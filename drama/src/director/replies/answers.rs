//! Finds which of a question's answers the visitor has given. Answers go by their place in the question.

use super::meaning::Meaning;
use crate::act_name::ActName;
use crate::conversation::{Guess, Polarity, Utterance};
use crate::story::hearing::Choice;
use crate::story::{ActPattern, Answer, Question, Story};
use crate::units::PromptId;
use crate::world::{Deed, OpenQuestion, World};

/// A question that is open, and the answers to it whose conditions hold.
#[derive(Clone, Copy)]
pub(super) struct Answers<'a> {
    pub open: OpenQuestion,
    pub question: &'a Question,
    story: &'a Story,
    world: &'a World,
}

impl<'a> Answers<'a> {
    /// `None` if no question is open.
    pub fn to_open_question(story: &'a Story, world: &'a World) -> Option<Answers<'a>> {
        let open = world.board.question?;
        Some(Answers {
            open,
            question: story.question(open.step)?,
            story,
            world,
        })
    }

    pub fn possible(&self) -> impl Iterator<Item = (usize, &'a Answer)> {
        let all = self.question.answers.iter().enumerate();
        all.filter(|(_, answer)| {
            self.world
                .holds(self.story, &answer.condition, &self.open.arguments)
        })
    }

    /// Whether it is written for a yes, a no or a maybe.
    pub fn is_polar(&self, answer: &Answer) -> bool {
        answer
            .trigger
            .patterns
            .iter()
            .any(|pattern| self.polarity_of(pattern).is_some())
    }

    /// The answer that names what the visitor said: by an option, a prompt or an act, in that order.
    /// An act comes before an option only where the writer has put its answer first.
    pub fn given(&self, utterance: &Utterance, meaning: &Meaning) -> Option<usize> {
        let mut prompts = utterance.told.iter().chain(&utterance.prompts);
        let prompted = prompts
            .find_map(|prompt| self.by_prompt(*prompt))
            .filter(|index| !self.belies_opening(*index, utterance));
        let mut deeds = meaning.deeds.iter();
        let Some(choice) = &utterance.choice else {
            return prompted
                .or_else(|| deeds.find_map(|bound| self.by_deed(&bound.deed, utterance)));
        };
        let chosen = self.by_choice(choice).or(prompted)?;
        // Where an option was ruled out, "you're wrong" must not pass for a vote. So an act counts
        // only in an answer of its own, which the writer has put first.
        let is_put_first = |index: &usize| {
            let answer = &self.question.answers[*index];
            *index < chosen && answer.choices.is_empty() && !self.is_polar(answer)
        };
        let by_act = deeds.filter_map(|bound| self.by_deed(&bound.deed, utterance));
        by_act.filter(is_put_first).min().or(Some(chosen))
    }

    /// "Yes, and I wish I'd come sooner" is no "no", however near it lies to "I wish I'd stayed home".
    fn belies_opening(&self, index: usize, utterance: &Utterance) -> bool {
        let answer = &self.question.answers[index];
        let said = utterance.polarity();
        let mut patterns = answer.trigger.patterns.iter();
        utterance.opens_with_answer
            && self.is_polar(answer)
            && !patterns.any(|pattern| self.polarity_of(pattern) == said)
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
        self.first(|answer| answer.trigger.patterns.iter().any(ActPattern::is_anything))
    }

    fn first(&self, fits: impl Fn(&Answer) -> bool) -> Option<usize> {
        let (index, _) = self.possible().find(|(_, answer)| fits(answer))?;
        Some(index)
    }

    fn polarity_of(&self, pattern: &ActPattern) -> Option<Polarity> {
        Polarity::named(self.story.act(pattern.act?))
    }

    fn by_prompt(&self, prompt: PromptId) -> Option<usize> {
        self.first(|answer| answer.trigger.prompts.contains(&prompt))
    }

    fn by_polarity(&self, polarity: Polarity) -> Option<usize> {
        let gives =
            |pattern: &ActPattern| pattern.is_bare() && self.polarity_of(pattern) == Some(polarity);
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

    /// Under `on agree, praise`, praise only stands in for a yes, and yields to a better reading.
    fn by_deed(&self, deed: &Deed, utterance: &Utterance) -> Option<usize> {
        let name = self.story.act(deed.act);
        let is_reply_in_itself =
            name.is_answer() || matches!(name, ActName::Grief | ActName::UnderAge);
        let is_something_else = !utterance.prompts.is_empty() || utterance.has(ActName::Request);
        let guessed = self.guessed(utterance);
        for (index, answer) in self.possible() {
            let stands_in = self.is_polar(answer) && !is_reply_in_itself;
            let has_better_reading =
                is_something_else || guessed.is_some_and(|guessed| guessed != index);
            if stands_in && has_better_reading {
                continue;
            }
            let takes_it = |pattern: &ActPattern| {
                let yields = stands_in && utterance.is_aside && pattern.is_bare();
                !pattern.is_anything() && !yields && deed.fits(pattern, &self.open.arguments)
            };
            if answer.trigger.patterns.iter().any(takes_it) {
                return Some(index);
            }
        }
        None
    }
}
