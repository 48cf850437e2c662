//! The few questions before a story, which teach a newcomer to talk and to press by doing both.
//! Each can be answered aloud or by a button, and passes by itself after a while.

use std::sync::Arc;

use nightcap_drama::{Act, Options, Pronouns, Role, Utterance};

use super::menu::{Choice, Pick};
use crate::names::{Names, initials};
use crate::production::Production;

const PATIENCE_SECONDS: f32 = 30.0;
const NAMES_A_PAGE: usize = 8;
const INITIALS: [[char; 2]; 7] = [
    ['A', 'B'],
    ['C', 'E'],
    ['F', 'I'],
    ['J', 'K'],
    ['L', 'M'],
    ['N', 'R'],
    ['S', 'Z'],
];
const NUMBERS: [&str; 5] = [
    "one first 1",
    "two second 2",
    "three third 3",
    "four fourth 4",
    "five fifth 5",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Story,
    Role,
    Name,
    /// A group of initials, and a page of the names that have them.
    Names(usize, usize),
    Pronouns,
    Voice,
    Ready,
    Done,
}

#[derive(Clone, PartialEq)]
pub enum Answer {
    Story(usize),
    Role(Role),
    Name(String),
    Pronouns(Pronouns),
    Go(Step),
    Skip,
}

pub struct Hallway {
    pub step: Step,
    /// Which story of the bill, and how it is to be played.
    pub chosen: usize,
    pub options: Options,
    pub title: String,
    pub text: String,
    /// The last words that were heard.
    pub heard: String,
    bill: Vec<Arc<Production>>,
    names: Names,
    is_in_headset: bool,
    waited: f32,
}

impl Hallway {
    /// It asks only for what `options` leaves open.
    pub fn new(
        bill: &[Arc<Production>],
        options: Options,
        names: Names,
        is_in_headset: bool,
    ) -> Hallway {
        let [title, text, heard] = [const { String::new() }; 3];
        let mut hallway = Hallway {
            step: Step::Story,
            chosen: 0,
            options,
            title,
            text,
            heard,
            bill: bill.to_vec(),
            names,
            is_in_headset,
            waited: 0.0,
        };
        hallway.enter(Step::Story);
        hallway
    }

    pub fn role(&self) -> Role {
        self.options
            .role
            .unwrap_or(self.bill[self.chosen].story.roles[0])
    }

    fn after(&self, step: Step) -> Step {
        match step {
            Step::Story => Step::Role,
            Step::Role if self.role() == Role::Guest => Step::Name,
            Step::Role => Step::Voice,
            Step::Name | Step::Names(..) => Step::Pronouns,
            Step::Pronouns | Step::Voice => Step::Ready,
            Step::Ready | Step::Done => Step::Done,
        }
    }

    fn enter(&mut self, step: Step) {
        let is_settled = match step {
            Step::Story => self.bill.len() == 1,
            Step::Role => {
                self.options.role.is_some() || self.bill[self.chosen].story.roles.len() == 1
            }
            _ => false,
        };
        if is_settled {
            return self.enter(self.after(step));
        }
        (self.step, self.waited) = (step, 0.0);
        (self.title, self.text) = self.wording();
    }

    fn wording(&self) -> (String, String) {
        let press = if self.is_in_headset {
            "touch a button"
        } else {
            "press a number"
        };
        let (title, text) = match self.step {
            Step::Story => {
                let pitches = self.bill.iter().map(|production| {
                    format!(
                        "{}: {}\n \n",
                        production.story.title, production.story.pitch
                    )
                });
                (
                    "Choose a story".into(),
                    format!("{}Say its name, or {press}.", pitches.collect::<String>()),
                )
            }
            Step::Role => (
                "Who will you be?".into(),
                format!(
                    "A guest is in the room with them. A spectator is unseen. The director looks down from above.\nSay which, or {press}."
                ),
            ),
            Step::Name | Step::Names(..) => (
                "What is your first name?".into(),
                format!("Say it aloud, or {press}."),
            ),
            Step::Pronouns => {
                let hello = if self.options.name.is_empty() {
                    "One more thing".into()
                } else {
                    format!("Hello, {}", self.options.name)
                };
                (
                    hello,
                    format!("Should they call you she, he or they? Say which, or {press}."),
                )
            }
            Step::Voice => (
                "Say hello".into(),
                "This checks that you can be heard.".into(),
            ),
            Step::Ready | Step::Done => {
                let (title, part) = match self.role() {
                    Role::Guest => (
                        "Knock when you are ready",
                        "Talk to them as you would to friends.",
                    ),
                    Role::Spectator => (
                        "Nobody can see you",
                        "Say someone's name, and give them advice. Move things, if you dare.",
                    ),
                    Role::Director => (
                        "You are the director",
                        "Say what you want more of, or less of.",
                    ),
                };
                let manual = if self.is_in_headset {
                    "Point at the floor to go there. Look at your palm for things to say.\nTo leave at any time, take off the headset."
                } else {
                    "The mouse looks and the arrows walk. Tab shows things to say.\nTo leave at any time, press Esc and then Q."
                };
                (
                    title.into(),
                    format!("{part} They understand English.\n{manual}"),
                )
            }
        };
        (title, text)
    }

    pub fn menu(&self) -> Vec<Choice> {
        let button = |label: &str, answer| Choice::new(label, Pick::Answer(answer));
        let skip = button("Skip", Answer::Skip);
        match self.step {
            Step::Story => self
                .bill
                .iter()
                .enumerate()
                .map(|(index, production)| button(&production.story.title, Answer::Story(index)))
                .collect(),
            Step::Role => self.bill[self.chosen]
                .story
                .roles
                .iter()
                .map(|role| button(&format!("The {}", role.word()), Answer::Role(*role)))
                .collect(),
            Step::Name => {
                let groups = INITIALS
                    .iter()
                    .enumerate()
                    .filter(|(_, span)| self.names.list.iter().any(|name| initials(name, **span)));
                groups
                    .map(|(group, [from, to])| {
                        button(
                            &format!("Names {from} to {to}"),
                            Answer::Go(Step::Names(group, 0)),
                        )
                    })
                    .chain([skip])
                    .collect()
            }
            Step::Names(group, page) => {
                let mut names = self
                    .names
                    .list
                    .iter()
                    .filter(|name| initials(name, INITIALS[group]))
                    .skip(page * NAMES_A_PAGE);
                let mut menu: Vec<Choice> = names
                    .by_ref()
                    .take(NAMES_A_PAGE)
                    .map(|name| button(name, Answer::Name(name.clone())))
                    .collect();
                menu.extend(
                    names
                        .next()
                        .map(|_| button("More", Answer::Go(Step::Names(group, page + 1)))),
                );
                menu.push(button("Back", Answer::Go(Step::Name)));
                menu
            }
            Step::Pronouns => {
                let pronouns = [
                    ("She", Pronouns::She),
                    ("He", Pronouns::He),
                    ("They", Pronouns::They),
                ];
                let again = button("Change my name", Answer::Go(Step::Name));
                pronouns
                    .map(|(label, pronouns)| button(label, Answer::Pronouns(pronouns)))
                    .into_iter()
                    .chain([again])
                    .collect()
            }
            Step::Voice => vec![skip],
            Step::Ready | Step::Done => vec![button("Begin", Answer::Skip)],
        }
    }

    pub fn answer(&mut self, answer: Answer) {
        match answer {
            Answer::Story(index) => self.chosen = index,
            Answer::Role(role) => self.options.role = Some(role),
            Answer::Name(name) => self.options.name = name,
            Answer::Pronouns(pronouns) => self.options.pronouns = pronouns,
            Answer::Go(Step::Name) => {
                self.options.name.clear();
                return self.enter(Step::Name);
            }
            Answer::Go(step) => return self.enter(step),
            Answer::Skip => {}
        }
        self.enter(self.after(self.step));
    }

    pub fn hear(&mut self, utterance: &Utterance) {
        let text = &utterance.text;
        self.options.is_audience_young |= utterance.act(Act::UNDER_AGE).is_some();
        text.clone_into(&mut self.heard);
        let lower = text.to_lowercase();
        let words: Vec<&str> = lower
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !["", "the", "a", "my", "to"].contains(word))
            .collect();
        let has = |options: &str| {
            options
                .split(' ')
                .filter(|option| words.iter().any(|word| word.eq_ignore_ascii_case(option)))
                .count()
        };
        let answer = match self.step {
            _ if has("skip") > 0 => Some(Answer::Skip),
            Step::Name | Step::Names(..) => Some(
                self.names
                    .offered_in(utterance)
                    .map_or(Answer::Skip, Answer::Name),
            ),
            Step::Voice => Some(Answer::Skip),
            Step::Ready => {
                (has("ready begin start go yes okay ok knock hello") > 0).then_some(Answer::Skip)
            }
            _ => {
                let fits = self
                    .menu()
                    .into_iter()
                    .zip(NUMBERS)
                    .map(|(choice, number)| (has(&choice.label) * 2 + has(number), choice.pick));
                fits.filter(|(fit, _)| *fit > 0)
                    .max_by_key(|(fit, _)| *fit)
                    .and_then(|(_, pick)| {
                        if let Pick::Answer(answer) = pick {
                            Some(answer)
                        } else {
                            None
                        }
                    })
            }
        };
        answer.into_iter().for_each(|answer| self.answer(answer));
    }

    /// Goes straight to the story, with the answers so far.
    pub fn leave(&mut self) {
        self.enter(Step::Done);
    }

    pub fn wait(&mut self, seconds: f32) {
        self.waited += seconds;
        if self.waited > PATIENCE_SECONDS * if self.options.is_patient { 2.0 } else { 1.0 } {
            self.answer(Answer::Skip);
        }
    }
}
