//! Looks after a visitor in trouble wherever they are. In a story the visit holds by itself. In the hallway
//! and on the ending card, the hold is kept here.

use std::sync::Arc;

use nightcap_drama::{
    Act, CareScript, CareState, Context, Event, Happening, Hold, STEP_SECONDS, Time, Utterance,
    Verdict,
};

pub struct Carer {
    script: Arc<CareScript>,
    /// The hold outside a story, and the seconds that it has yet to play.
    hold: Option<Hold>,
    owed: f32,
    /// The plain voice's latest line, and for how many more seconds it sounds.
    words: String,
    words_left: f32,
    /// How often distress was raised since the count was last taken. It outlasts the visitor.
    alarms: u32,
}

impl Carer {
    pub fn new(script: Arc<CareScript>) -> Carer {
        Carer {
            script,
            hold: None,
            owed: 0.0,
            words: String::new(),
            words_left: 0.0,
            alarms: 0,
        }
    }

    pub fn forget_visitor(&mut self) {
        *self = Carer {
            alarms: self.alarms,
            ..Carer::new(self.script.clone())
        };
    }

    pub fn take_alarms(&mut self) -> u32 {
        std::mem::take(&mut self.alarms)
    }

    /// Counts distress in words that were understood only after their visit was over.
    pub fn count_missed(&mut self, utterance: &Utterance) {
        self.alarms += u32::from(utterance.act(Act::DISTRESS).is_some());
    }

    /// Whether anything outside a story must wait.
    pub fn is_holding(&self) -> bool {
        self.hold.is_some()
    }

    /// Whether a visitor outside a story has yet to be found all right.
    pub fn is_worried(&self) -> bool {
        self.hold.as_ref().is_some_and(|hold| !hold.is_lifting())
    }

    /// What the plain voice last said, while it speaks or `is_held`.
    pub fn words(&self, is_held: bool) -> Option<&str> {
        (is_held || self.words_left > 0.0).then_some(&self.words)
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

    /// Takes words from outside a story, and says whether they are a matter of care.
    pub fn takes(&mut self, utterance: &Utterance) -> bool {
        if let Some(hold) = &mut self.hold {
            hold.hear(utterance, false);
        } else if let Some(distress) = utterance.act(Act::DISTRESS) {
            self.hold = Some(Hold::for_distress(distress, false));
        } else if utterance.act(Act::GRIEF).is_some() {
            self.hold = Some(Hold::for_grief());
        }
        self.hold.is_some()
    }

    pub fn release(&mut self) {
        self.hold.iter_mut().for_each(Hold::release);
    }

    /// Plays the hold outside a story, and adds what happens to `events`, at the story's time `now`.
    pub fn advance(
        &mut self,
        seconds: f32,
        is_quiet: bool,
        now: Time,
        events: &mut Vec<Event>,
    ) -> Option<Verdict> {
        let hold = self.hold.as_mut()?;
        let mut happened = Vec::new();
        let mut verdict = None;
        // Even with the clock stopped, one step is taken, so that an alarm is never late.
        self.owed = (self.owed + seconds).max(if hold.has_news() { STEP_SECONDS } else { 0.0 });
        while self.owed >= STEP_SECONDS && verdict.is_none() {
            self.owed -= STEP_SECONDS;
            verdict = hold.step(&self.script, is_quiet, &mut happened);
        }
        events.extend(happened.into_iter().map(|what| Event { t: now, what }));
        self.hold.take_if(|_| verdict.is_some());
        verdict
    }

    /// Takes note of any hold's events, after so many seconds.
    pub fn follow(&mut self, seconds: f32, events: &[Event]) {
        self.words_left -= seconds;
        for event in events {
            match &event.what {
                Happening::Care {
                    state: CareState::Raised,
                } => {
                    self.alarms += 1;
                    self.words.clear();
                }
                Happening::PlainLine { text, seconds, .. } => {
                    self.words.clone_from(text);
                    self.words_left = *seconds;
                }
                _ => {}
            }
        }
    }
}
