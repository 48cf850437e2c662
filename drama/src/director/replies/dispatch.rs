//! Offers what the visitor said or did to each thing that might answer it, in order.

mod follow_ups;

use super::answers::Answers;
use super::candidates::{MixinSearch, mixin_or_deflection};
use super::meaning::Meaning;
use super::reactions::{Reactions, Reply};
use super::references::resolve;
use super::repair::Repair;
use crate::act::Act;
use crate::act_name::ActName;
use crate::conversation::{Guess, Utterance};
use crate::event::Cause;
use crate::responder::Responder;
use crate::runtime::Lookahead;
use crate::story::{ActPattern, Mixin, Occasion, Story};
use crate::units::PromptId;
use crate::world::{GivenAnswer, SpokenLine, World};

/// Only a reading of at least this confidence can set off an urgent mix-in, or a second reply.
const SURE: f32 = 0.75;

/// Where an act came from, which settles how insistently it is answered.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Origin {
    /// Words and touches are always answered.
    Addressed,
    /// Handling a thing gets a look, and a line only if the story has one for it.
    Handled,
    /// Like handling, and it does not end the visitor's silence.
    Sensed,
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
        if let Some(responder) = self.answer_by_name() {
            return Some(responder);
        }
        let follow_up = self.follow_up_by_prompt();
        let is_addressed = self.origin == Origin::Addressed;
        if is_addressed
            && follow_up.is_none()
            && !self.asks_again()
            && let Some(index) = self.answers().and_then(|answers| answers.catch_all())
            && self.requested().is_none()
        {
            return Some(self.answer(index));
        }
        let reply = follow_up
            .or_else(|| self.prompted())
            .or_else(|| self.requested())
            .or_else(|| self.likely_prompted())
            .or_else(|| self.follow_up_by_act())
            .or_else(|| self.line_again())
            .or_else(|| self.ask_back())
            .or_else(|| self.follow_up_to_any_remark())
            .or_else(|| self.mixin_or_deflection(is_addressed))?;
        Some(self.start(reply))
    }

    /// Gives the open question the answer that names what was said, if it has one.
    pub fn answer_by_name(&mut self) -> Option<Responder> {
        let index = self.answers()?.given(self.utterance, self.meaning)?;
        Some(self.answer(index))
    }

    /// Starts a mix-in that names the act, and never one that takes anything.
    pub fn mixin_by_name(&mut self) -> Option<Responder> {
        let candidates = self
            .search()
            .by_act(self.meaning, |_, pattern, _| pattern.act.is_some());
        let reply = candidates.best(self.world)?.reply;
        Some(self.start(reply))
    }

    fn search(&self) -> MixinSearch<'_> {
        MixinSearch::new(self.story, self.world)
    }

    fn answers(&self) -> Option<Answers<'_>> {
        Answers::to_open_question(self.story, self.world)
    }

    fn start(&mut self, reply: Reply) -> Responder {
        self.count_use(reply);
        self.reactions.start(reply, self.world);
        if self.invites_more(reply) {
            self.reactions.leave_room(self.story.after_reply);
        }
        reply.responder
    }

    /// Whether the visitor has had a real answer to their words, and may want to go on. An open
    /// question leaves room of its own.
    fn invites_more(&self, reply: Reply) -> bool {
        let is_real_answer = matches!(
            reply.responder,
            Responder::Prompt | Responder::FollowUp | Responder::Mixin
        );
        let is_question_open = self.world.board.question.is_some();
        is_real_answer && !self.utterance.text.is_empty() && !is_question_open
    }

    fn count_use(&mut self, reply: Reply) {
        if let Some(mixin) = reply.mixin {
            self.world.mixin_uses[mixin.index()] += 1;
        }
    }

    fn urgent(&mut self) -> Option<Reply> {
        let search = self.search();
        let by_act = search.by_act(self.meaning, |mixin, _, deed| {
            mixin.urgent && deed.confidence >= SURE
        });
        let by_prompt =
            search.by_prompt(&self.utterance.prompts, self.meaning, |mixin| mixin.urgent);
        let best = by_act
            .best(self.world)
            .or_else(|| by_prompt.best(self.world))?;
        Some(best.reply)
    }

    fn answer(&mut self, index: usize) -> Responder {
        let second = self.second_reply();
        if let Some(open) = self.world.board.question.take() {
            self.world.board.answer = Some(GivenAnswer {
                question: open.run,
                index,
            });
            self.reactions.return_to(open.turn);
        }
        if let Some(reply) = second {
            self.count_use(reply);
            self.reactions.defer(reply, self.world);
        }
        Responder::Question
    }

    /// The reply to a question that came with an answer. Half of the words were understood, so it is no deflection.
    fn second_reply(&mut self) -> Option<Reply> {
        let mut question = self.utterance.then_asks.as_deref()?.clone();
        // No second reply is better than one to a guess.
        question.acts.retain(|act| act.confidence >= SURE);
        for act in &mut question.acts {
            resolve(act, self.story, self.world);
        }
        let mut second = Dispatch {
            utterance: &question,
            meaning: &Meaning::of(&question, self.story, self.world),
            origin: self.origin,
            reactions: self.reactions,
            repair: self.repair,
            story: self.story,
            world: self.world,
        };
        second
            .follow_up_by_prompt()
            .or_else(|| second.prompted())
            .or_else(|| second.likely_prompted())
            .or_else(|| second.follow_up_by_act())
            .or_else(|| second.mixin_or_deflection(false))
    }

    fn mixin_or_deflection(&mut self, is_owed: bool) -> Option<Reply> {
        let best = mixin_or_deflection(self.meaning, is_owed, self.story, self.world)?;
        Some(best.reply)
    }

    /// An urgent mix-in turns the story, so it waits for words that are sure. So does one that can
    /// ask back, and any while the words may be an answer.
    fn likely_prompted(&mut self) -> Option<Reply> {
        let prompt = self.utterance.likely_prompt?;
        if matches!(
            self.utterance.guess,
            Some(Guess::Answer(_) | Guess::Choice(_))
        ) {
            return None;
        }
        if self.is_plain_by_its_acts() {
            return None;
        }
        if let Some(reply) = self.follow_up_with(prompt) {
            return Some(reply);
        }
        let is_harmless = |mixin: &Mixin| !mixin.urgent && mixin.unsure.is_none();
        let candidates = self
            .search()
            .by_prompt(&[prompt], self.meaning, is_harmless);
        Some(candidates.fresh().best(self.world)?.reply)
    }

    /// "Can you pour me one?" is a request before it is a question that the beat might take.
    fn requested(&mut self) -> Option<Reply> {
        let story = self.story;
        self.fresh_mixin(|_, pattern| {
            let act = pattern.act.map(|act| story.act(act));
            act == Some(&ActName::Request)
        })
    }

    /// The best mix-in with a pattern that `admits` and that the words fit, unless it has been heard.
    fn fresh_mixin(&mut self, admits: impl Fn(&Mixin, &ActPattern) -> bool) -> Option<Reply> {
        let search = self.search();
        let candidates = search.by_act(self.meaning, |mixin, pattern, _| admits(mixin, pattern));
        let best = candidates.best(self.world)?;
        best.is_fresh.then_some(best.reply)
    }

    fn prompted(&mut self) -> Option<Reply> {
        let prompts = [self.utterance.prompts.as_slice(), &self.utterance.told].concat();
        let candidates = self.search().by_prompt(&prompts, self.meaning, |_| true);
        let best = candidates.best(self.world)?;
        if best.is_fresh {
            return Some(best.reply);
        }
        // For a question, the right answer twice is still better than a deflection.
        let may_deflect = !self.utterance.has(ActName::Ask);
        let other = mixin_or_deflection(self.meaning, may_deflect, self.story, self.world);
        Some(other.filter(|other| other.is_fresh).unwrap_or(best).reply)
    }

    fn asks_again(&self) -> bool {
        self.utterance.acts.iter().any(Act::is_say_again)
    }

    /// The open question, or else the last line that got out, once more.
    fn line_again(&mut self) -> Option<Reply> {
        if !self.asks_again() {
            return None;
        }
        let world = &*self.world;
        let is_out = |line: &&SpokenLine| world.has_made_its_point(self.story, line);
        let question = world
            .board
            .question
            .and_then(|open| world.asking(open.run).rfind(is_out));
        let line = question.or_else(|| world.recent_lines().find(is_out))?;
        let reply = Reply {
            cause: Cause::Repeat,
            ..Reply::clarification(line.step, line.arguments, world)
        };
        self.repair.may_repeat(line.step).then_some(reply)
    }

    /// Asks what was meant, where the words lie between sure and lost.
    fn ask_back(&mut self) -> Option<Reply> {
        if let Some(index) = self
            .answers()
            .and_then(|answers| answers.guessed(self.utterance))
        {
            return self.ask_back_about_answer(index);
        }
        match self.utterance.guess.as_ref()? {
            Guess::Prompt(prompt) => self.ask_back_about_prompt(*prompt),
            Guess::Answer(_) | Guess::Choice(_) => None,
        }
    }

    fn ask_back_about_prompt(&mut self, prompt: PromptId) -> Option<Reply> {
        let candidates = self
            .search()
            .by_prompt(&[prompt], self.meaning, |mixin| mixin.unsure.is_some());
        let guessed = candidates.best(self.world)?.reply;
        let step = self.story.mixin(guessed.mixin?).unsure?;
        if !Lookahead::new(self.story, self.world).is_fresh(step, &guessed.arguments) {
            return None;
        }
        self.repair.doubt(self.utterance.clone(), self.world.now);
        Some(Reply::clarification(step, guessed.arguments, self.world))
    }

    /// The guessed answer's own `unsure`, which a yes confirms; or the question's; or the story's.
    fn ask_back_about_answer(&mut self, index: usize) -> Option<Reply> {
        let answers = Answers::to_open_question(self.story, self.world)?;
        let guessed = &answers.question.answers[index];
        if !self.repair.may_clarify(answers.open.run) {
            return None;
        }
        if guessed.unsure.is_some() {
            self.repair.doubt(self.utterance.clone(), self.world.now);
        }
        if let Some(step) = guessed.unsure.or(answers.question.unsure) {
            return Some(Reply::clarification(
                step,
                answers.open.arguments,
                self.world,
            ));
        }
        if !answers.is_polar(guessed) {
            return None;
        }
        let general = self.search().fallbacks(Occasion::Unsure, self.meaning);
        Some(general.fresh().best(self.world)?.reply)
    }
}
