//! The rules of a hold: what the plain voice says next, and when the hold ends.

use std::collections::VecDeque;

use super::script::{CareScript, Cue};
use crate::act::Act;
use crate::act_name::ActName;
use crate::conversation::{Asked, Context, Polarity, Utterance};
use crate::event::{CareState, Happening};
use crate::units::Time;

/// The name of the ending of a visit that a hold has stopped.
pub const CARE_ENDING: &str = "care";
/// The silence after which the voice asks once more, and after that ends the visit.
const LONGEST_SILENCE: Time = Time::millis(25_000);
/// A visitor who keeps talking, and never says that they are all right, is held no longer than this.
const LONGEST_HOLD: Time = Time::millis(120_000);
const GAP_BETWEEN_LINES: Time = Time::millis(600);
/// A yes that is less sure than this does not end a hold.
const LEAST_YES_CONFIDENCE: f32 = 0.8;

/// How a hold ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HoldOutcome {
    /// The play is taken up where it was left.
    GoOn,
    /// The visit is over.
    Stop,
}

/// Who is first to answer words of distress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstReply {
    /// A character does, so the plain voice only asks how the visitor is.
    Story,
    /// The plain voice answers, and then asks.
    PlainVoice,
}

/// A pause in the play, with its own clock.
#[derive(Clone, Debug, Default)]
pub struct Hold {
    now: Time,
    to_say: VecDeque<Cue>,
    speaking_until: Time,
    /// When anyone last spoke.
    last_sound: Time,
    has_asked: bool,
    has_reminded: bool,
    /// It takes effect once the voice has finished.
    outcome: Option<HoldOutcome>,
    /// Changes of the alarm that the next step reports.
    alarm_changes: Vec<CareState>,
}

impl Hold {
    /// Raises the alarm, and starts to look after the visitor.
    pub fn for_distress(distress: &Act, first_reply: FirstReply) -> Hold {
        let mut hold = Hold {
            alarm_changes: vec![CareState::Raised],
            ..Hold::default()
        };
        hold.answer(distress, first_reply);
        hold
    }

    /// A word of sympathy, for a story that has none of its own. It raises no alert, and asks nothing.
    pub fn for_grief() -> Hold {
        Hold {
            to_say: [Cue::Sympathy].into(),
            outcome: Some(HoldOutcome::GoOn),
            ..Hold::default()
        }
    }

    /// Whether it is still waiting to learn how the visitor is.
    pub fn is_waiting(&self) -> bool {
        self.outcome.is_none()
    }

    /// Whether the visitor has been found to be all right, so that new distress is a new alarm.
    pub fn is_lifting(&self) -> bool {
        self.outcome == Some(HoldOutcome::GoOn)
    }

    /// Whether its next step raises or clears an alarm.
    pub fn has_news(&self) -> bool {
        !self.alarm_changes.is_empty()
    }

    /// The context of words that come during the hold.
    pub fn context(&self, script: &CareScript) -> Context {
        let question = &script.line(Cue::Ask).text;
        Context {
            asked: self.has_asked.then(|| Asked::yes_or_no(question)),
            is_held: true,
            ..Context::default()
        }
    }

    /// Takes words, or a nod, that come during the hold. `first_reply` counts if they are of distress.
    pub fn hear(&mut self, utterance: &Utterance, first_reply: FirstReply) {
        self.last_sound = self.now;
        match utterance.act(ActName::Distress) {
            Some(distress) if self.is_lifting() => {
                *self = Hold::for_distress(distress, first_reply)
            }
            Some(distress) if self.is_waiting() => self.answer(distress, first_reply),
            None if self.is_waiting() => self.take_answer(utterance),
            _ => {}
        }
    }

    fn take_answer(&mut self, utterance: &Utterance) {
        let answer = utterance.polarity().filter(|_| self.has_asked);
        let yes = utterance.act(ActName::Agree);
        let is_sure = yes.is_some_and(|yes| yes.confidence >= LEAST_YES_CONFIDENCE);
        if utterance.has(ActName::AllRight) || (answer == Some(Polarity::Yes) && is_sure) {
            self.release();
        } else if answer == Some(Polarity::No) && self.has_reminded {
            self.stop();
        } else if answer == Some(Polarity::No) {
            // A first "no" may only mean "no, I didn't mean it".
            self.has_reminded = true;
            self.to_say = [Cue::AskAgain].into();
        } else if self.to_say.is_empty() && self.now >= self.speaking_until {
            self.to_say.push_back(Cue::AskAgain);
        }
    }

    fn answer(&mut self, distress: &Act, first_reply: FirstReply) {
        let answer = Cue::answering(distress);
        self.to_say = match (first_reply, answer) {
            (FirstReply::Story, Cue::Unwell) => [Cue::AskUnwell].into(),
            (FirstReply::Story, _) => [Cue::Ask].into(),
            (FirstReply::PlainVoice, _) => [answer, Cue::Ask].into(),
        };
        // A yes must answer the question that follows these words, and not one from before them.
        self.has_asked = false;
    }

    /// The visitor is all right, or staff say so.
    pub fn release(&mut self) {
        if self.is_waiting() {
            self.alarm_changes.push(CareState::Cleared);
            self.conclude(Cue::GoOn, HoldOutcome::GoOn);
        }
    }

    /// Ends the visit gently.
    pub fn stop(&mut self) {
        if self.is_waiting() {
            self.conclude(Cue::Stop, HoldOutcome::Stop);
        }
    }

    fn conclude(&mut self, last_words: Cue, outcome: HoldOutcome) {
        self.to_say = [last_words].into();
        self.speaking_until = self.now;
        self.outcome = Some(outcome);
    }

    /// Moves on by one step of the story. The voice waits while `is_quiet` is false.
    pub fn step(
        &mut self,
        script: &CareScript,
        is_quiet: bool,
        happened: &mut Vec<Happening>,
    ) -> Option<HoldOutcome> {
        self.now += Time::STEP;
        for state in self.alarm_changes.drain(..) {
            happened.push(Happening::Care { state });
        }
        if !is_quiet || self.now < self.speaking_until {
            self.last_sound = self.now;
            return None;
        }
        if self.to_say.is_empty() {
            self.check_time_limits();
        }
        let Some(cue) = self.to_say.pop_front() else {
            return self.outcome;
        };
        let line = script.line(cue);
        self.has_asked |= cue.is_question();
        self.speaking_until = self.now + Time::from_seconds(line.seconds) + GAP_BETWEEN_LINES;
        happened.push(line.happening());
        None
    }

    fn check_time_limits(&mut self) {
        let is_long_silence = self.now - self.last_sound > LONGEST_SILENCE;
        if self.now > LONGEST_HOLD || (is_long_silence && self.has_reminded) {
            self.stop();
        } else if is_long_silence {
            self.has_reminded = true;
            self.to_say.push_back(Cue::AskAgain);
        }
    }
}
