//! Looks after a visitor in trouble, wherever they are.
//!
//! In a story the visit holds by itself. In the hallway and on the ending card no story runs, so
//! the hold is kept here. The alarms of both kinds of hold are counted here.

use std::sync::Arc;

use nightcap_drama::{
    ActName, CareScript, CareState, Context, Event, FirstReply, Happening, Hold, HoldOutcome,
    STEP_SECONDS, Time, Utterance,
};

pub(super) struct Carer {
    script: Arc<CareScript>,
    /// The hold outside a story.
    hold: Option<Hold>,
    /// Time of the clock that the hold has yet to play.
    unplayed_seconds: f32,
    /// The latest line of the plain voice, which speaks during a hold.
    line: String,
    line_seconds_left: f32,
    /// How often distress was raised. It outlasts the visitor.
    alarms: u64,
}

impl Carer {
    pub fn new(script: Arc<CareScript>) -> Carer {
        Carer {
            script,
            hold: None,
            unplayed_seconds: 0.0,
            line: String::new(),
            line_seconds_left: 0.0,
            alarms: 0,
        }
    }

    pub fn forget_visitor(&mut self) {
        *self = Carer {
            alarms: self.alarms,
            ..Carer::new(self.script.clone())
        };
    }

    pub fn alarms(&self) -> u64 {
        self.alarms
    }

    /// Counts distress in words that were understood only after their visit was over.
    pub fn count_missed(&mut self, utterance: &Utterance) {
        if utterance.has(ActName::Distress) {
            self.alarms += 1;
        }
    }

    /// Whether the hallway must wait. That lasts until the plain voice has finished.
    pub fn is_holding(&self) -> bool {
        self.hold.is_some()
    }

    /// Whether a visitor outside a story has yet to be found all right.
    pub fn is_worried(&self) -> bool {
        self.hold.as_ref().is_some_and(|hold| !hold.is_lifting())
    }

    pub fn latest_line(&self) -> &str {
        &self.line
    }

    pub fn is_speaking(&self) -> bool {
        self.line_seconds_left > 0.0
    }

    /// The context of words outside a story.
    pub fn context(&self) -> Context {
        match &self.hold {
            Some(hold) => hold.context(&self.script),
            None => Context {
                is_outside_story: true,
                ..Context::default()
            },
        }
    }

    /// Takes words from outside a story. They may begin a hold, or answer one.
    pub fn hear(&mut self, utterance: &Utterance) {
        if let Some(hold) = &mut self.hold {
            hold.hear(utterance, FirstReply::PlainVoice);
        } else if let Some(distress) = utterance.act(ActName::Distress) {
            self.hold = Some(Hold::for_distress(distress, FirstReply::PlainVoice));
        } else if utterance.has(ActName::Grief) {
            self.hold = Some(Hold::for_grief());
        }
    }

    pub fn release(&mut self) {
        if let Some(hold) = &mut self.hold {
            hold.release();
        }
    }

    /// Plays the hold outside a story, and adds what happens to `events`, at the story's time `now`.
    /// Returns how the hold ended, if it did.
    pub fn advance(
        &mut self,
        seconds: f32,
        is_quiet: bool,
        now: Time,
        events: &mut Vec<Event>,
    ) -> Option<HoldOutcome> {
        let hold = self.hold.as_mut()?;
        self.unplayed_seconds += seconds;
        if hold.has_news() {
            // Even with the clock stopped, one step is taken, so that an alarm is never late.
            self.unplayed_seconds = self.unplayed_seconds.max(STEP_SECONDS);
        }
        let mut happened = Vec::new();
        let mut outcome = None;
        while self.unplayed_seconds >= STEP_SECONDS && outcome.is_none() {
            self.unplayed_seconds -= STEP_SECONDS;
            outcome = hold.step(&self.script, is_quiet, &mut happened);
        }
        events.extend(happened.into_iter().map(|what| Event { t: now, what }));
        if outcome.is_some() {
            self.hold = None;
        }
        outcome
    }

    /// Takes note of the events of either kind of hold, after so many seconds.
    pub fn follow(&mut self, seconds: f32, events: &[Event]) {
        self.line_seconds_left -= seconds;
        for event in events {
            match &event.what {
                Happening::Care {
                    state: CareState::Raised,
                } => {
                    self.alarms += 1;
                    self.line.clear();
                }
                Happening::PlainLine { text, seconds, .. } => {
                    self.line.clone_from(text);
                    self.line_seconds_left = *seconds;
                }
                _ => {}
            }
        }
    }
}
