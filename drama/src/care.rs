//! The hold that follows words of distress. One plain voice asks whether the visitor is all right, and
//! nothing else happens until they say so, or staff do.
//!
//! A [`Hold`] knows nothing of stories, so the hallway and the ending card use it as a visit does.

use std::collections::VecDeque;

use crate::act::Act;
use crate::conversation::{Asked, Context, Polarity, Responder, Utterance};
use crate::event::{CareState, Cause, Happening};
use crate::story::{Story, Timing};
use crate::units::{LineId, Time};

/// The name of the ending of a visit that a hold has stopped.
pub const CARE_ENDING: &str = "care";
/// The silence after which the voice asks once more, and after that ends the visit.
const PATIENCE: Time = Time::millis(25_000);
/// A visitor who keeps talking, and never says that they are all right, is held no longer than this.
const LONGEST: Time = Time::millis(120_000);
const BREATH: Time = Time::millis(600);
/// A yes that is less sure than this does not end a hold.
const SURE_YES: f32 = 0.8;

/// The lines of the plain voice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cue {
    Harm,
    Unwell,
    Upset,
    Danger,
    Ask,
    AskUnwell,
    AskAgain,
    GoOn,
    Stop,
    Sympathy,
}

impl Cue {
    /// Each with the ID of its line, in the order of declaration.
    const IDS: [&str; 10] = [
        "care.harm",
        "care.unwell",
        "care.upset",
        "care.danger",
        "care.ask",
        "care.ask_unwell",
        "care.ask_again",
        "care.go_on",
        "care.stop",
        "care.sympathy",
    ];

    /// The answer to an act of distress, by its `kind`.
    fn answering(distress: &Act) -> Cue {
        match distress.field("kind") {
            Some("harm") => Cue::Harm,
            Some("unwell") => Cue::Unwell,
            Some("danger") => Cue::Danger,
            _ => Cue::Upset,
        }
    }

    fn is_question(self) -> bool {
        matches!(self, Cue::Ask | Cue::AskUnwell | Cue::AskAgain)
    }
}

#[derive(Clone, Debug)]
struct PlainLine {
    line: LineId,
    who: String,
    text: String,
    seconds: f32,
}

/// What the plain voice says. It comes from a story that holds nothing else.
#[derive(Clone, Debug)]
pub struct CareScript {
    lines: Vec<PlainLine>,
}

impl CareScript {
    /// Fails with the ID of a line that the story lacks.
    pub fn new(story: &Story, timings: &[Timing]) -> Result<CareScript, &'static str> {
        let mut lines = Vec::new();
        for id in Cue::IDS {
            let index = story
                .lines
                .iter()
                .position(|line| line.id == id)
                .ok_or(id)?;
            let line = &story.lines[index];
            lines.push(PlainLine {
                line: index.into(),
                who: story.character(line.speaker).id.clone(),
                text: line.text.clone(),
                seconds: timings[index].seconds,
            });
        }
        Ok(CareScript { lines })
    }

    fn line(&self, cue: Cue) -> &PlainLine {
        &self.lines[cue as usize]
    }
}

/// How a hold ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    GoOn,
    Stop,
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
    verdict: Option<Verdict>,
    news: Vec<CareState>,
}

impl Hold {
    /// `story_answers` is true where a character gives the first answer.
    pub fn for_distress(distress: &Act, story_answers: bool) -> Hold {
        let mut hold = Hold {
            news: vec![CareState::Raised],
            ..Hold::default()
        };
        hold.answer(distress, story_answers);
        hold
    }

    /// A word of sympathy, for a story that has none of its own. It raises no alert, and asks nothing.
    pub fn for_grief() -> Hold {
        Hold {
            to_say: [Cue::Sympathy].into(),
            verdict: Some(Verdict::GoOn),
            ..Hold::default()
        }
    }

    /// Whether it is still waiting to learn how the visitor is.
    pub fn is_waiting(&self) -> bool {
        self.verdict.is_none()
    }

    /// Whether the visitor has been found to be all right, so that new distress is a new alarm.
    pub fn is_lifting(&self) -> bool {
        self.verdict == Some(Verdict::GoOn)
    }

    /// Whether its next step raises or clears an alarm.
    pub fn has_news(&self) -> bool {
        !self.news.is_empty()
    }

    /// The context of words that come during the hold.
    pub fn context(&self, script: &CareScript) -> Context {
        let question = &script.line(Cue::Ask).text;
        let asked = self.has_asked.then(|| Asked::yes_or_no(question));
        Context {
            asked,
            is_held: true,
            ..Context::default()
        }
    }

    /// Takes words, or a nod, that come during the hold.
    pub fn hear(&mut self, utterance: &Utterance, story_answers: bool) {
        self.last_sound = self.now;
        if let Some(distress) = utterance.act(Act::DISTRESS) {
            if self.is_lifting() {
                *self = Hold::for_distress(distress, story_answers);
            } else if self.is_waiting() {
                self.answer(distress, story_answers);
            }
            return;
        }
        if !self.is_waiting() {
            return;
        }
        let answer = utterance.polarity().filter(|_| self.has_asked);
        let is_sure = utterance
            .act(Polarity::Yes.act())
            .is_some_and(|yes| yes.confidence >= SURE_YES);
        if utterance.act(Act::ALL_RIGHT).is_some() || (answer == Some(Polarity::Yes) && is_sure) {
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

    fn answer(&mut self, distress: &Act, story_answers: bool) {
        let answer = Cue::answering(distress);
        self.to_say = match (story_answers, answer) {
            (true, Cue::Unwell) => [Cue::AskUnwell].into(),
            (true, _) => [Cue::Ask].into(),
            (false, _) => [answer, Cue::Ask].into(),
        };
        // A yes must answer the question that follows these words, and not one from before them.
        self.has_asked = false;
    }

    /// The visitor is all right, or staff say so.
    pub fn release(&mut self) {
        if self.is_waiting() {
            self.news.push(CareState::Cleared);
            self.conclude(Cue::GoOn, Verdict::GoOn);
        }
    }

    /// Ends the visit gently.
    pub fn stop(&mut self) {
        if self.is_waiting() {
            self.conclude(Cue::Stop, Verdict::Stop);
        }
    }

    fn conclude(&mut self, last_words: Cue, verdict: Verdict) {
        self.to_say = [last_words].into();
        self.speaking_until = self.now;
        self.verdict = Some(verdict);
    }

    /// Moves on by one step of the story. The voice waits while `is_quiet` is false.
    pub fn step(
        &mut self,
        script: &CareScript,
        is_quiet: bool,
        happened: &mut Vec<Happening>,
    ) -> Option<Verdict> {
        self.now = self.now + Time::STEP;
        happened.extend(self.news.drain(..).map(|state| Happening::Care { state }));
        if !is_quiet || self.now < self.speaking_until {
            self.last_sound = self.now;
            return None;
        }
        if self.to_say.is_empty() {
            self.keep_time();
        }
        let Some(cue) = self.to_say.pop_front() else {
            return self.verdict;
        };
        let line = script.line(cue);
        self.has_asked |= cue.is_question();
        self.speaking_until = self.now + Time::from_seconds(line.seconds) + BREATH;
        happened.push(Happening::PlainLine {
            who: line.who.clone(),
            id: Cue::IDS[cue as usize],
            text: line.text.clone(),
            seconds: line.seconds,
            cause: Cause::Reaction,
            answers: Responder::Mixin,
            line: line.line,
        });
        None
    }

    fn keep_time(&mut self) {
        let is_long_silence = self.now - self.last_sound > PATIENCE;
        if self.now > LONGEST || (is_long_silence && self.has_reminded) {
            self.stop();
        } else if is_long_silence {
            self.has_reminded = true;
            self.to_say.push_back(Cue::AskAgain);
        }
    }
}
