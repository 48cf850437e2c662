//! What the log keeps of one visit.
//!
//! Distress, grief and a child's age are sensitive. Unless the venue keeps words, the record reads as
//! though they had never been spoken of: no act, no empty turn, no count and no ending tells of them.

use nightcap_audio::{SPEECH_RATE, ogg_opus};
use nightcap_drama::{Act, CARE_ENDING, CareState, Event, Happening, Responder, Visit};

use crate::bench::quantile;
use crate::kiosk::clock::UnixTime;
use crate::kiosk::settings::LogSettings;
use crate::play::Telling;

const SENSITIVE_ACTS: [&str; 3] = [Act::DISTRESS, Act::GRIEF, Act::UNDER_AGE];

/// How a visit ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Finished,
    Left,
    /// By staff.
    Reset,
    /// With the program.
    Stopped,
}

impl Outcome {
    /// Each outcome once.
    pub const ALL: [Outcome; 4] = [
        Outcome::Finished,
        Outcome::Left,
        Outcome::Reset,
        Outcome::Stopped,
    ];

    /// Its name in the log and the metrics.
    pub fn word(self) -> &'static str {
        match self {
            Outcome::Finished => "finished",
            Outcome::Left => "left",
            Outcome::Reset => "reset",
            Outcome::Stopped => "stopped",
        }
    }
}

/// One thing that the visitor said or did.
pub(super) struct Turn {
    /// Into the story.
    pub seconds: f32,
    pub acts: Vec<Act>,
    pub words: Option<String>,
    pub answered_by: Option<Responder>,
    /// For a turn of words, whether they were understood.
    pub was_understood: Option<bool>,
    /// It speaks of distress, grief or a child's age, or came while the play was holding.
    pub is_sensitive: bool,
}

/// A visit, as it goes into the log.
pub struct Record {
    pub(super) ended: UnixTime,
    pub(super) story: String,
    pub(super) role: &'static str,
    pub(super) seed: i64,
    pub outcome: Outcome,
    pub(super) ending: Option<String>,
    pub(super) seconds: f32,
    pub(super) utterances: u32,
    pub(super) not_understood: u32,
    pub(super) reply_ms: Option<f64>,
    pub(super) turns: Vec<Turn>,
    /// The visitor's voice, until it is encoded.
    pub(super) samples: Option<Vec<f32>>,
    pub(super) sound: Option<Vec<u8>>,
}

impl Record {
    /// Holds only what the venue's settings let the log keep.
    pub fn of(
        telling: &Telling,
        outcome: Outcome,
        settings: LogSettings,
        samples: Option<Vec<f32>>,
    ) -> Record {
        let visit = telling.visit();
        let mut turns = turns_in(&telling.keepsake.events);
        let mut ending = visit.ending();
        let mut outcome = outcome;
        if !settings.keep_words {
            let withheld = turns.extract_if(.., |turn| turn.is_sensitive).count();
            if ending
                .take_if(|ending| may_give_away(ending, visit, withheld))
                .is_some()
            {
                outcome = Outcome::Left;
            }
        }
        let understood: Vec<bool> = turns
            .iter()
            .filter_map(|turn| turn.was_understood)
            .collect();
        if !settings.keep_words {
            turns.iter_mut().for_each(|turn| turn.words = None);
        }
        let delays: Vec<f64> = telling
            .delays
            .iter()
            .map(|seconds| f64::from(seconds * 1000.0).round())
            .collect();
        Record {
            ended: UnixTime::now(),
            story: visit.story().title.clone(),
            role: visit.role().word(),
            seed: visit.options().seed as i64,
            outcome,
            ending: ending.map(String::from),
            seconds: visit.now().seconds(),
            utterances: understood.len() as u32,
            not_understood: understood
                .iter()
                .filter(|was_understood| !**was_understood)
                .count() as u32,
            // A reply with no utterance would show that one was withheld.
            reply_ms: quantile(&delays, 0.5).filter(|_| !understood.is_empty()),
            turns,
            samples: samples.filter(|samples| !samples.is_empty()),
            sound: None,
        }
    }

    /// Takes too long for the frame's thread.
    pub(super) fn encode_sound(&mut self) {
        self.sound = self
            .samples
            .take()
            .and_then(|samples| ogg_opus::encode(&samples, SPEECH_RATE, &[]).ok());
    }
}

fn turns_in(events: &[Event]) -> Vec<Turn> {
    let mut turns = Vec::new();
    let mut is_held = false;
    for event in events {
        match &event.what {
            Happening::Care { state } => is_held = *state == CareState::Raised,
            Happening::Visitor {
                acts,
                text,
                answered_by,
            } => turns.push(Turn {
                seconds: event.t.seconds(),
                acts: acts.clone(),
                words: text.clone(),
                answered_by: *answered_by,
                was_understood: event.what.was_understood(),
                is_sensitive: is_held
                    || acts
                        .iter()
                        .any(|act| SENSITIVE_ACTS.contains(&act.act.as_str())),
            }),
            _ => {}
        }
    }
    turns
}

/// A story's own answer to sensitive words may be to `end with` an ending that is named for them.
fn may_give_away(ending: &str, visit: &Visit, withheld_turns: usize) -> bool {
    ending == CARE_ENDING || (withheld_turns > 0 && visit.story().is_sudden_ending(ending))
}
