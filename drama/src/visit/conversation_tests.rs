//! Plays a story's conversation tests.

use std::sync::Arc;

use super::state::Visit;
use crate::conversation::{Context, Utterance};
use crate::diagnostic::Diagnostic;
use crate::event::{Cause, Happening, Perception};
use crate::options::Options;
use crate::responder::Responder;
use crate::story::{ConversationTest, Expectation, NO_ARGUMENTS, Story, TestStep};
use crate::units::{LineId, Time};

/// A test's lines may stand under `one of`, so it is tried with this many seeds before they count as never said.
const SEEDS: u64 = 12;
const LONGEST_WAIT: Time = Time::millis(180_000);
/// A reply that has no line for this long is over.
const REPLY_SILENCE: Time = Time::millis(5_000);

impl ConversationTest {
    /// `start` begins a visit to the test's story, and `read` understands the visitor's words.
    pub fn run(
        &self,
        story: &Story,
        start: &dyn Fn(&Options) -> Result<Visit, String>,
        read: &dyn Fn(&str, &Context) -> Utterance,
    ) -> Result<(), Diagnostic> {
        let from = self.beat.map(|beat| story.beat(beat).name.clone());
        let mut outcome = Ok(());
        for seed in 1..=SEEDS {
            let options = Options {
                seed,
                from: from.clone(),
                ..Options::default()
            };
            let visit = start(&options)
                .map_err(|why| self.at.error("this conversation cannot start", why))?;
            let trial = Trial {
                story: visit.story().clone(),
                visit,
                read,
                exchange: Exchange::default(),
            };
            match trial.play(self) {
                Ok(()) => return Ok(()),
                Err(Failure::Wrong(problem)) => return Err(problem),
                Err(Failure::NotReached(problem)) => outcome = Err(problem),
            }
        }
        outcome
    }

    fn title(&self) -> String {
        if self.name.is_empty() {
            "this conversation".into()
        } else {
            format!("`{}`", self.name)
        }
    }
}

enum Failure {
    /// The story went another way before the visitor's turn.
    NotReached(Diagnostic),
    Wrong(Diagnostic),
}

/// What followed the visitor's last words.
#[derive(Default)]
struct Exchange {
    reasons: Vec<String>,
    responder: Option<Responder>,
    reply: Vec<LineId>,
    /// A line that is no reply has been spoken since the reply began, or nothing has for a while.
    is_over: bool,
    last_sound: Time,
}

impl Exchange {
    fn note(&mut self, what: Happening) {
        match what {
            Happening::Visitor {
                text: Some(_),
                answered_by,
                ..
            } => self.responder = answered_by,
            Happening::Line { line, cause, .. } => {
                let was_asked_for_again =
                    self.reply.is_empty() && self.responder == Some(Responder::Clarification);
                let is_reply =
                    cause == Cause::Reaction || (cause == Cause::Repeat && was_asked_for_again);
                if !is_reply {
                    self.is_over |= !self.reply.is_empty();
                } else if !self.is_over {
                    self.reply.push(line);
                }
            }
            _ => {}
        }
    }
}

/// One try at a test.
struct Trial<'a> {
    story: Arc<Story>,
    visit: Visit,
    read: &'a dyn Fn(&str, &Context) -> Utterance,
    exchange: Exchange,
}

fn has_words(line: &str, words: &str) -> bool {
    line.to_lowercase().contains(&words.to_lowercase())
}

impl Trial<'_> {
    fn play(mut self, test: &ConversationTest) -> Result<(), Failure> {
        let title = test.title();
        for (step, at) in &test.steps {
            let never = |what: &str| {
                let help = "check the words against the line, and the beat that `in` names";
                Failure::NotReached(at.error(format!("in {title}, this is never {what}"), help))
            };
            match step {
                TestStep::Given(effects) => {
                    self.visit.world.apply(&self.story, effects, &NO_ARGUMENTS)
                }
                TestStep::WhenAsked(words) if !self.play_until(|trial| trial.is_asked(words)) => {
                    return Err(never("asked"));
                }
                TestStep::After(words) if !self.play_until(|trial| trial.has_said(words)) => {
                    return Err(never("said"));
                }
                TestStep::Say(words) => self.say(words),
                TestStep::Expect(expectation) if !self.meets(expectation) => {
                    let message = format!("in {title}, this is not what happens");
                    return Err(Failure::Wrong(at.error(message, self.account())));
                }
                TestStep::WhenAsked(_) | TestStep::After(_) | TestStep::Expect(_) => {}
            }
        }
        Ok(())
    }

    fn step(&mut self, perception: Option<Perception>) {
        let mut events = Vec::new();
        self.visit.step(perception, &mut events);
        let exchange = &mut self.exchange;
        for event in events {
            exchange.note(event.what);
        }
        if !self.visit.stage().is_silent() && !exchange.reply.is_empty() {
            exchange.last_sound = self.visit.now();
        }
        exchange.is_over |= self.visit.now() - exchange.last_sound > REPLY_SILENCE;
    }

    /// Says whether the test came to hold.
    fn play_until(&mut self, holds: impl Fn(&Self) -> bool) -> bool {
        let deadline = self.visit.now() + LONGEST_WAIT;
        while !holds(self) {
            if self.visit.now() > deadline || self.visit.ending().is_some() {
                return false;
            }
            self.step(None);
        }
        true
    }

    fn is_asked(&self, words: &str) -> bool {
        let is_the_question = || {
            self.visit
                .context()
                .asked
                .is_some_and(|asked| has_words(&asked.text, words))
        };
        self.visit.awaits_answer() && is_the_question()
    }

    fn has_said(&self, words: &str) -> bool {
        let world = &self.visit.world;
        let mut finished = world
            .recent_lines()
            .filter(|spoken| spoken.ends <= world.now);
        finished.any(|spoken| has_words(&self.story.line(spoken.line).text, words))
    }

    fn has_replied(&self, words: &str) -> bool {
        self.exchange
            .reply
            .iter()
            .any(|line| has_words(&self.story.line(*line).text, words))
    }

    /// Says the words, and waits for the end of the reply's first line.
    fn say(&mut self, words: &str) {
        let utterance = (self.read)(words, &self.visit.context());
        self.exchange = Exchange {
            reasons: utterance.reasons.clone(),
            last_sound: self.visit.now(),
            ..Exchange::default()
        };
        self.step(Some(Perception::Typed(utterance.into())));
        self.play_until(|trial| {
            let has_begun = !trial.exchange.reply.is_empty();
            trial.exchange.is_over || (has_begun && trial.visit.stage().is_silent())
        });
    }

    fn meets(&mut self, expectation: &Expectation) -> bool {
        match expectation {
            Expectation::Responder(responder) => self.exchange.responder == Some(*responder),
            Expectation::Speaker(who) => {
                let first = self.exchange.reply.first();
                first.is_some_and(|line| self.story.line(*line).speaker == *who)
            }
            Expectation::Words(words) => {
                self.play_until(|trial| trial.has_replied(words) || trial.exchange.is_over);
                self.has_replied(words)
            }
            Expectation::Holds(condition) => {
                let beat = self.visit.world.beat;
                let holds = |trial: &Self| trial.visit.world.is(&trial.story, condition);
                self.play_until(|trial| holds(trial) || trial.visit.world.beat != beat);
                holds(self)
            }
        }
    }

    /// What did happen, and why.
    fn account(&self) -> String {
        let quote = |line: &LineId| {
            let line = self.story.line(*line);
            format!("{}: {}", self.story.character(line.speaker).name, line.text)
        };
        let quotes: Vec<String> = self.exchange.reply.iter().map(quote).collect();
        let mut account = match self.exchange.responder {
            Some(responder) => format!(
                "the reply, by {}, is \"{}\"",
                responder.word(),
                quotes.join(" / ")
            ),
            None => "nothing replies".into(),
        };
        for reason in &self.exchange.reasons {
            account += "\n    ";
            account += reason;
        }
        account
    }
}
