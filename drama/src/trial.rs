//! Plays a story's conversation tests.

use crate::conversation::{Context, Responder, Utterance};
use crate::diagnostic::Diagnostic;
use crate::event::{Cause, Happening, Perception};
use crate::story::Story;
use crate::story::condition::NO_ARGUMENTS;
use crate::story::conversation_test::{ConversationTest, Expectation, TestStep};
use crate::units::{LineId, Time};
use crate::visit::{Options, Visit};

/// A test's lines may stand under `one of`, so it is tried with this many seeds before they count as never said.
const SEEDS: u64 = 12;
const LONGEST_WAIT: Time = Time::millis(180_000);
/// A reply that has no line for this long is over.
const REPLY_SILENCE: Time = Time::millis(5_000);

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
    /// A line that is no reply has been spoken since the reply began.
    is_over: bool,
    last_sound: Time,
}

struct Trial<'a> {
    visit: Visit,
    read: &'a dyn Fn(&str, &Context) -> Utterance,
    exchange: Exchange,
}

impl ConversationTest {
    /// `start` begins a visit to the test's story, and `read` understands the visitor's words.
    pub fn run(
        &self,
        story: &Story,
        start: &dyn Fn(&Options) -> Result<Visit, String>,
        read: &dyn Fn(&str, &Context) -> Utterance,
    ) -> Result<(), Diagnostic> {
        let from = self.beat.map(|beat| story.beats[beat.index()].name.clone());
        let mut outcome = Ok(());
        for seed in 1..=SEEDS {
            let options = Options {
                seed,
                from: from.clone(),
                ..Options::default()
            };
            let visit = start(&options)
                .map_err(|why| self.at.error("this conversation cannot start", why))?;
            match (Trial {
                visit,
                read,
                exchange: Exchange::default(),
            })
            .play(self)
            {
                Ok(()) => return Ok(()),
                Err(Failure::Wrong(problem)) => return Err(problem),
                Err(Failure::NotReached(problem)) => outcome = Err(problem),
            }
        }
        outcome
    }
}

fn has_words(line: &str, words: &str) -> bool {
    line.to_lowercase().contains(&words.to_lowercase())
}

impl Trial<'_> {
    fn play(mut self, test: &ConversationTest) -> Result<(), Failure> {
        let story = self.visit.story().clone();
        let title = if test.name.is_empty() {
            "this conversation".into()
        } else {
            format!("`{}`", test.name)
        };
        for (step, at) in &test.steps {
            let never = |what: &str| {
                let help = "check the words against the line, and the beat that `in` names";
                Failure::NotReached(at.error(format!("in {title}, this is never {what}"), help))
            };
            match step {
                TestStep::Given(effects) => self.visit.world.apply(&story, effects, &NO_ARGUMENTS),
                TestStep::WhenAsked(words) if !self.until(|trial| trial.is_asked(words)) => {
                    return Err(never("asked"));
                }
                TestStep::After(words) if !self.until(|trial| trial.has_said(words)) => {
                    return Err(never("said"));
                }
                TestStep::Say(words) => self.say(words),
                TestStep::Expect(expectation) if !self.meets(expectation, &story) => {
                    let message = format!("in {title}, this is not what happens");
                    return Err(Failure::Wrong(at.error(message, self.account(&story))));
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
            match event.what {
                Happening::Visitor {
                    text: Some(_),
                    answered_by,
                    ..
                } => exchange.responder = answered_by,
                Happening::Line { line, cause, .. } => {
                    let is_repetition = exchange.reply.is_empty()
                        && exchange.responder == Some(Responder::Clarification);
                    if cause == Cause::Reaction || (cause == Cause::Repeat && is_repetition) {
                        exchange.reply.extend((!exchange.is_over).then_some(line));
                    } else {
                        exchange.is_over |= !exchange.reply.is_empty();
                    }
                }
                _ => {}
            }
        }
        if !self.visit.stage().is_silent() && !exchange.reply.is_empty() {
            exchange.last_sound = self.visit.now();
        }
        exchange.is_over |= self.visit.now() - exchange.last_sound > REPLY_SILENCE;
    }

    /// Plays on until the test holds, and says whether it came to.
    fn until(&mut self, holds: impl Fn(&Self) -> bool) -> bool {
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
        self.visit.awaits_answer()
            && self
                .visit
                .context()
                .asked
                .is_some_and(|asked| has_words(&asked.text, words))
    }

    fn has_said(&self, words: &str) -> bool {
        let world = &self.visit.world;
        let story = self.visit.story();
        world.fresh_lines().any(|spoken| {
            spoken.ends <= world.now && has_words(&story.line(spoken.line).text, words)
        })
    }

    /// Says the words, and waits for the end of the reply's first line.
    fn say(&mut self, words: &str) {
        let utterance = (self.read)(words, &self.visit.context());
        let reasons = utterance.reasons.clone();
        self.exchange = Exchange {
            reasons,
            last_sound: self.visit.now(),
            ..Exchange::default()
        };
        self.step(Some(Perception::Typed(utterance.into())));
        self.until(|trial| {
            trial.exchange.is_over
                || (!trial.exchange.reply.is_empty() && trial.visit.stage().is_silent())
        });
    }

    fn meets(&mut self, expectation: &Expectation, story: &Story) -> bool {
        match expectation {
            Expectation::Responder(responder) => self.exchange.responder == Some(*responder),
            Expectation::Speaker(who) => self
                .exchange
                .reply
                .first()
                .is_some_and(|line| story.line(*line).speaker == *who),
            Expectation::Words(words) => {
                let is_said = |trial: &Self| {
                    trial
                        .exchange
                        .reply
                        .iter()
                        .any(|line| has_words(&story.line(*line).text, words))
                };
                self.until(|trial| is_said(trial) || trial.exchange.is_over);
                is_said(self)
            }
            Expectation::Holds(condition) => {
                let beat = self.visit.world.beat;
                self.until(|trial| {
                    trial.visit.world.is(story, condition) || trial.visit.world.beat != beat
                });
                self.visit.world.is(story, condition)
            }
        }
    }

    /// What did happen, and why.
    fn account(&self, story: &Story) -> String {
        let exchange = &self.exchange;
        let quote = |line: &LineId| {
            let line = story.line(*line);
            format!("{}: {}", story.character(line.speaker).name, line.text)
        };
        let lines: Vec<String> = exchange.reply.iter().map(quote).collect();
        let reply = match exchange.responder {
            Some(responder) => format!(
                "the reply, by {}, is \"{}\"",
                responder.word(),
                lines.join(" / ")
            ),
            None => "nothing replies".into(),
        };
        [reply]
            .iter()
            .chain(&exchange.reasons)
            .cloned()
            .collect::<Vec<_>>()
            .join("\n    ")
    }
}
