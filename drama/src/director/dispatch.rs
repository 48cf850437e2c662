//! Offers what the visitor said or did to each thing that might answer it, in order.

use super::answers::Answers;
use super::meaning::{self, Meaning};
use super::reactions::{Reactions, Reply};
use super::takers::{self, Search, Taker};
use crate::act::Act;
use crate::conversation::{Guess, Polarity, Responder, Utterance};
use crate::event::Cause;
use crate::runtime::{Lookahead, Ticket};
use crate::story::Story;
use crate::story::plot::{Mixin, Occasion};
use crate::units::{StepId, Time};
use crate::world::{SpokenLine, World};

/// Only a reading of at least this confidence can set off an urgent mix-in.
const SURE: f32 = 0.75;
/// For how long a yes confirms what a character has asked back about.
const DOUBT_LASTS: Time = Time::millis(15_000);

/// Where an act came from, which settles how insistently it is answered.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Origin {
    /// Words and touches are always answered.
    Addressed,
    /// Handling a thing gets a look, and a line only if the story has one for it.
    Handled,
    Sensed,
}

/// What is remembered of the last misunderstanding.
#[derive(Default)]
pub(crate) struct Repair {
    /// Words that a character has asked back about, and when.
    doubt: Option<(Utterance, Time)>,
    /// The last question about which anyone asked back. Once is enough.
    clarified: Option<Ticket>,
    /// The last line that was said again on request.
    repeated: Option<StepId>,
}

impl Repair {
    /// Whether a character is waiting to hear if they have guessed right.
    pub fn is_in_doubt(&self, now: Time) -> bool {
        self.doubt
            .as_ref()
            .is_some_and(|(_, asked)| now <= *asked + DOUBT_LASTS)
    }

    /// What the visitor means by their reply to a guess: a yes means what was guessed, and a no asks for
    /// the open question again.
    pub fn settle(&mut self, reply: Utterance, world: &World) -> Utterance {
        let is_in_doubt = self.is_in_doubt(world.now);
        let Some((doubted, _)) = self
            .doubt
            .take()
            .filter(|_| is_in_doubt && reply.choice.is_none())
        else {
            return reply;
        };
        match reply.polarity() {
            Some(Polarity::Yes) => Utterance {
                text: reply.text,
                ..doubted.confirmed()
            },
            Some(_) if !reply.prompts.is_empty() => Utterance {
                acts: Vec::new(),
                ..reply
            },
            Some(_) if world.board.question.is_some() => {
                Utterance::of(&reply.text, vec![Act::say_again()])
            }
            Some(_) => Utterance::of(&reply.text, Vec::new()),
            None => reply,
        }
    }
}

/// One utterance, or one bodily act, on its way to a reply.
pub(super) struct Dispatch<'a> {
    pub utterance: &'a Utterance,
    pub meaning: &'a Meaning,
    pub origin: Origin,
    pub reactions: &'a mut Reactions,
    pub repair: &'a mut Repair,
    pub story: &'a Story,
    pub world: &'a mut World,
}

impl Dispatch<'_> {
    /// Starts the reply, and returns what gave it.
    pub fn run(&mut self) -> Option<Responder> {
        if let Some(reply) = self.urgent() {
            return Some(self.start(reply));
        }
        if let Some(index) = self
            .answers()
            .and_then(|answers| answers.given(self.utterance, self.meaning))
        {
            return Some(self.answer(index));
        }
        let follow_up = self.follow_up_by_prompt();
        let is_addressed = self.origin == Origin::Addressed;
        let catch_all = self.answers().and_then(|answers| answers.catch_all());
        if let Some(index) =
            catch_all.filter(|_| is_addressed && follow_up.is_none() && !self.asks_again())
        {
            return Some(self.answer(index));
        }
        let reply = follow_up
            .or_else(|| self.prompted())
            .or_else(|| self.follow_up_by_act())
            .or_else(|| self.line_again())
            .or_else(|| self.ask_back())
            .or_else(|| {
                Some(
                    takers::mixin_or_deflection(
                        self.meaning,
                        is_addressed,
                        self.story,
                        self.world,
                    )?
                    .reply,
                )
            })?;
        Some(self.start(reply))
    }

    /// Offers one act only to an answer or a mix-in that names it, and never to a deflection.
    pub fn run_by_name(&mut self, takes_answer: bool) -> Option<Responder> {
        let answers = self.answers().filter(|_| takes_answer);
        if let Some(index) = answers.and_then(|answers| answers.given(self.utterance, self.meaning))
        {
            return Some(self.answer(index));
        }
        let takers = self
            .search()
            .by_act(self.meaning, |_, pattern, _| pattern.act.is_some());
        let reply = takers.best(self.world)?.reply;
        Some(self.start(reply))
    }

    fn search(&self) -> Search<'_> {
        Search {
            story: self.story,
            world: self.world,
        }
    }

    fn answers(&self) -> Option<Answers<'_>> {
        Answers::to(self.world.board.question?, self.story, self.world)
    }

    fn start(&mut self, reply: Reply) -> Responder {
        self.count_use(reply);
        self.reactions.start(reply, self.world);
        reply.responder
    }

    fn count_use(&mut self, reply: Reply) {
        if let Some(mixin) = reply.mixin {
            self.world.mixin_uses[mixin.index()] += 1;
        }
    }

    fn urgent(&mut self) -> Option<Reply> {
        let by_act = self.search().by_act(self.meaning, |mixin, _, deed| {
            mixin.urgent && deed.confidence >= SURE
        });
        let by_prompt = self
            .search()
            .by_prompt(&self.utterance.prompts, self.meaning, |mixin| mixin.urgent);
        let taker = by_act
            .best(self.world)
            .or_else(|| by_prompt.best(self.world))?;
        Some(taker.reply)
    }

    fn answer(&mut self, index: usize) -> Responder {
        let second = self
            .utterance
            .then_asks
            .as_deref()
            .and_then(|question| self.second_reply(question));
        if let Some(open) = self.world.board.question.take() {
            self.world.board.answer = Some((open.ticket, index));
            self.reactions.return_to(open.turn);
        }
        if let Some(reply) = second {
            self.count_use(reply);
            self.reactions.defer(reply, self.world);
        }
        Responder::Question
    }

    /// The reply to a question that came with an answer. Half of the words were understood, so it is no deflection.
    fn second_reply(&mut self, question: &Utterance) -> Option<Reply> {
        let mut question = question.clone();
        // No second reply is better than one to a guess.
        question.acts.retain(|act| act.confidence >= SURE);
        question
            .acts
            .iter_mut()
            .for_each(|act| meaning::resolve(act, self.story, self.world));
        let meaning = Meaning::of(&question, self.story, self.world);
        let mut second = Dispatch {
            utterance: &question,
            meaning: &meaning,
            origin: self.origin,
            reactions: self.reactions,
            repair: self.repair,
            story: self.story,
            world: self.world,
        };
        second
            .follow_up_by_prompt()
            .or_else(|| second.prompted())
            .or_else(|| second.follow_up_by_act())
            .or_else(|| {
                Some(
                    takers::mixin_or_deflection(&meaning, false, second.story, second.world)?.reply,
                )
            })
    }

    fn follow_up(&self, fits: impl Fn(&Mixin) -> bool) -> Option<Reply> {
        let mut offered = self.search().follow_ups(self.utterance.addressee);
        offered
            .find(|(mixin, _)| fits(mixin))
            .map(|(_, taker)| taker.reply)
    }

    fn follow_up_by_prompt(&self) -> Option<Reply> {
        let nearest = self.utterance.prompts.first()?;
        self.follow_up(|mixin| mixin.trigger.prompts.contains(nearest))
    }

    fn follow_up_by_act(&self) -> Option<Reply> {
        self.meaning.deeds.iter().find_map(|(deed, arguments)| {
            self.follow_up(|mixin| {
                mixin
                    .trigger
                    .patterns
                    .iter()
                    .any(|pattern| deed.fits(pattern, arguments))
            })
        })
    }

    fn prompted(&mut self) -> Option<Reply> {
        let prompts = [self.utterance.prompts.as_slice(), &self.utterance.told].concat();
        let takers = self.search().by_prompt(&prompts, self.meaning, |_| true);
        let best = takers.best(self.world)?;
        if best.is_fresh {
            return Some(best.reply);
        }
        // For a question, the right answer twice is still better than a deflection.
        let may_deflect = self.utterance.act("ask").is_none();
        let other = takers::mixin_or_deflection(self.meaning, may_deflect, self.story, self.world);
        Some(other.filter(|other| other.is_fresh).unwrap_or(best).reply)
    }

    fn asks_again(&self) -> bool {
        self.utterance.acts.iter().any(Act::is_say_again)
    }

    /// The open question, or else the last line that got out, once more. A second "what?" is left to the story.
    fn line_again(&mut self) -> Option<Reply> {
        if !self.asks_again() {
            return None;
        }
        let (story, world) = (self.story, &*self.world);
        let is_out = |line: &&SpokenLine| world.has_made_its_point(story, line);
        let question = world
            .board
            .question
            .and_then(|open| world.asking(open.ticket).rfind(is_out));
        let line = question.or_else(|| world.fresh_lines().find(is_out))?;
        if self.repair.repeated.replace(line.step) == Some(line.step) {
            return None;
        }
        Some(Reply {
            cause: Cause::Repeat,
            ..Reply::new(line.step, line.arguments, Responder::Clarification, world)
        })
    }

    fn ask_back(&mut self) -> Option<Reply> {
        let (reply, names_its_guess) = match self.utterance.guess.as_ref()? {
            _ if self
                .answers()
                .is_some_and(|answers| answers.guessed(self.utterance).is_some()) =>
            {
                self.ask_back_about_answer()?
            }
            Guess::Prompt(prompt) => {
                let takers = self
                    .search()
                    .by_prompt(&[*prompt], self.meaning, |mixin| mixin.unsure.is_some());
                let Taker { reply, .. } = takers.best(self.world)?;
                let step = self.story.mixin(reply.mixin?).unsure?;
                let is_fresh = Lookahead {
                    story: self.story,
                    world: self.world,
                }
                .is_fresh(step, &reply.arguments);
                (
                    is_fresh.then(|| {
                        Reply::new(step, reply.arguments, Responder::Clarification, self.world)
                    })?,
                    true,
                )
            }
            Guess::Answer(_) | Guess::Choice(_) => return None,
        };
        if names_its_guess {
            self.repair.doubt = Some((self.utterance.clone(), self.world.now));
        }
        Some(reply)
    }

    /// The guessed answer's own `unsure`, or the question's, or the story's; and whether it is the first of these.
    fn ask_back_about_answer(&mut self) -> Option<(Reply, bool)> {
        let answers = self.answers()?;
        let open = answers.open;
        let guessed = &answers.question.answers[answers.guessed(self.utterance)?];
        let names_its_guess = guessed.unsure.is_some();
        let own = guessed.unsure.or(answers.question.unsure);
        let is_polar = answers.is_polar(guessed);
        if self.repair.clarified.replace(open.ticket) == Some(open.ticket) {
            return None;
        }
        let reply = match own {
            Some(step) => Reply::new(step, open.arguments, Responder::Clarification, self.world),
            None if is_polar => {
                self.search()
                    .fallbacks(Occasion::Unsure, self.meaning)
                    .fresh()
                    .best(self.world)?
                    .reply
            }
            None => return None,
        };
        Some((reply, names_its_guess))
    }
}
