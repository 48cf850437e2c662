//! Which question follows which, and what the answers come to.

use std::sync::Arc;

use nightcap_drama::{ActName, Options, Role, Utterance};
use nightcap_playable::names::Names;
use nightcap_playable::story::PlayableStory;

use super::buttons;
use super::question::{Answer, Button, Question};
use super::spoken::Words;
use super::wording::{self, Wording};
use crate::session::preferences::Medium;

/// A question that gets no answer in this time is skipped.
const PATIENCE_SECONDS: f32 = 30.0;
/// The same for a visitor who was promised longer waits.
const LONG_PATIENCE_SECONDS: f32 = 60.0;

/// One visitor's way through the questions before a story.
pub struct Hallway {
    stories: Vec<Arc<PlayableStory>>,
    names: Names,
    medium: Medium,
    question: Question,
    wording: Wording,
    waited_seconds: f32,
    last_heard: String,
    chosen_story: usize,
    options: Options,
}

impl Hallway {
    /// The question, in a few words.
    pub fn title(&self) -> &str {
        &self.wording.title
    }

    /// How to answer it.
    pub fn text(&self) -> &str {
        &self.wording.text
    }

    /// The visitor's latest words, which show them that they are heard.
    pub fn last_heard(&self) -> &str {
        &self.last_heard
    }

    /// It asks only for what `options` leaves open.
    pub(in crate::session) fn new(
        stories: &[Arc<PlayableStory>],
        options: Options,
        names: Names,
        medium: Medium,
    ) -> Hallway {
        let mut hallway = Hallway {
            stories: stories.to_vec(),
            names,
            medium,
            question: Question::Story,
            wording: Wording::default(),
            waited_seconds: 0.0,
            last_heard: String::new(),
            chosen_story: 0,
            options,
        };
        hallway.ask(Question::Story);
        hallway
    }

    pub(in crate::session) fn chosen_story(&self) -> usize {
        self.chosen_story
    }

    /// How the story is to be played, by the answers so far.
    pub(in crate::session) fn options(&self) -> &Options {
        &self.options
    }

    pub(in crate::session) fn role(&self) -> Role {
        self.options.role.unwrap_or(self.roles_on_offer()[0])
    }

    pub(in crate::session) fn is_done(&self) -> bool {
        self.question == Question::Done
    }

    pub(in crate::session) fn buttons(&self) -> Vec<Button> {
        match self.question {
            Question::Story => buttons::stories(&self.stories),
            Question::Role => buttons::roles(self.roles_on_offer()),
            Question::Name => buttons::spans_of_names(&self.names.list),
            Question::NameFromPage { initials, page } => {
                buttons::page_of_names(&self.names.list, initials, page)
            }
            Question::Pronouns => buttons::pronouns(),
            Question::Voice => vec![buttons::skip()],
            Question::Ready | Question::Done => vec![buttons::begin()],
        }
    }

    pub(in crate::session) fn answer(&mut self, answer: Answer) {
        match answer {
            Answer::Story(index) => self.chosen_story = index,
            Answer::Role(role) => self.options.role = Some(role),
            Answer::Name(name) => self.options.name = name,
            Answer::Pronouns(pronouns) => self.options.pronouns = pronouns,
            Answer::Skip => {}
            Answer::GoTo(question) => {
                if question == Question::Name {
                    self.options.name.clear();
                }
                return self.ask(question);
            }
        }
        self.ask(self.after(self.question));
    }

    pub(in crate::session) fn hear(&mut self, utterance: &Utterance) {
        self.options.is_audience_young |= utterance.has(ActName::UnderAge);
        self.last_heard.clone_from(&utterance.text);
        if let Some(answer) = self.answer_in(utterance) {
            self.answer(answer);
        }
    }

    /// Goes straight to the story, with the answers so far.
    pub(in crate::session) fn skip_the_rest(&mut self) {
        self.ask(Question::Done);
    }

    pub(in crate::session) fn wait(&mut self, seconds: f32) {
        let patience = if self.options.is_patient {
            LONG_PATIENCE_SECONDS
        } else {
            PATIENCE_SECONDS
        };
        self.waited_seconds += seconds;
        if self.waited_seconds > patience {
            self.answer(Answer::Skip);
        }
    }

    fn roles_on_offer(&self) -> &[Role] {
        &self.stories[self.chosen_story].story.roles
    }

    fn answer_in(&self, utterance: &Utterance) -> Option<Answer> {
        let words = Words::of(&utterance.text);
        if words.ask_to_skip() {
            return Some(Answer::Skip);
        }
        match self.question {
            Question::Name | Question::NameFromPage { .. } => {
                let name = self.names.offered_in(utterance);
                Some(name.map_or(Answer::Skip, Answer::Name))
            }
            Question::Voice => Some(Answer::Skip),
            Question::Ready => words.say_ready().then_some(Answer::Skip),
            Question::Story | Question::Role | Question::Pronouns | Question::Done => {
                words.choose(self.buttons())
            }
        }
    }

    fn after(&self, question: Question) -> Question {
        match question {
            Question::Story => Question::Role,
            Question::Role if self.role() == Role::Guest => Question::Name,
            Question::Role => Question::Voice,
            Question::Name | Question::NameFromPage { .. } => Question::Pronouns,
            Question::Pronouns | Question::Voice => Question::Ready,
            Question::Ready | Question::Done => Question::Done,
        }
    }

    /// Asks this question, or the first one after it that leaves a choice.
    fn ask(&mut self, mut question: Question) {
        while self.is_settled(question) {
            question = self.after(question);
        }
        self.question = question;
        self.waited_seconds = 0.0;
        self.wording = match question {
            Question::Story => wording::story(&self.stories, self.medium),
            Question::Role => wording::role(self.medium),
            Question::Name | Question::NameFromPage { .. } => wording::name(self.medium),
            Question::Pronouns => wording::pronouns(&self.options.name, self.medium),
            Question::Voice => wording::voice(),
            Question::Ready | Question::Done => wording::ready(self.role(), self.medium),
        };
    }

    fn is_settled(&self, question: Question) -> bool {
        match question {
            Question::Story => self.stories.len() == 1,
            Question::Role => self.options.role.is_some() || self.roles_on_offer().len() == 1,
            _ => false,
        }
    }
}
