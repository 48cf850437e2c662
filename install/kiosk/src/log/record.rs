//! What the log keeps of one visit.
//!
//! Distress, grief and a child's age are sensitive. Unless the venue keeps words, the record reads
//! as though they had never been spoken of: no act, no empty turn, no count and no ending tells of
//! them.

use nightcap_audio::{SPEECH_RATE, ogg_opus};
use nightcap_drama::{Act, CARE_ENDING, Responder, Story};
use nightcap_playable::statistics::quantile;
use nightcap_player::LiveVisit;

use crate::clock::UnixTime;
use crate::outcome::Outcome;
use crate::settings::LogSettings;
use crate::turns::{Turn, WordCounts, turns_in};

/// A visit, as it goes into the log.
pub struct Record {
    pub(super) ended: UnixTime,
    pub(super) story: String,
    pub(super) role: &'static str,
    /// SQLite's integers are signed.
    pub(super) seed: i64,
    pub(super) outcome: Outcome,
    pub(super) ending: Option<String>,
    pub(super) seconds: f32,
    pub(super) words: WordCounts,
    /// The median wait for a reply.
    pub(super) reply_ms: Option<f64>,
    pub(super) turns: Vec<KeptTurn>,
    /// The visitor's voice, until it is encoded.
    pub(super) samples: Option<Vec<f32>>,
    /// The same as Ogg Opus, from then on.
    pub(super) sound: Option<Vec<u8>>,
}

/// As much of a [`Turn`] as the log keeps.
pub(super) struct KeptTurn {
    pub seconds: f32,
    pub acts: Vec<Act>,
    pub words: Option<String>,
    pub answered_by: Option<Responder>,
}

impl Record {
    /// Holds only what the venue's settings let the log keep.
    pub fn of(
        live: &LiveVisit,
        mut outcome: Outcome,
        settings: LogSettings,
        samples: Option<Vec<f32>>,
    ) -> Record {
        let visit = live.visit();
        let mut turns = turns_in(live.history());
        let mut ending = visit.ending();
        if !settings.keep_words {
            let has_withheld = withhold(&mut turns);
            if ending.is_some_and(|ending| may_give_away(ending, visit.story(), has_withheld)) {
                ending = None;
                outcome = Outcome::Left;
            }
        }
        let mut words = WordCounts::default();
        words.add(&turns);
        // A reply with no utterance would show that one was withheld.
        let reply_ms = median_milliseconds(live.reply_delays()).filter(|_| words.utterances > 0);
        Record {
            ended: UnixTime::now(),
            story: visit.story().title.clone(),
            role: visit.role().word(),
            seed: visit.options().seed as i64,
            outcome,
            ending: ending.map(String::from),
            seconds: visit.now().seconds(),
            words,
            reply_ms,
            turns: turns.iter().map(KeptTurn::of).collect(),
            samples: samples.filter(|samples| !samples.is_empty()),
            sound: None,
        }
    }

    /// The outcome that is logged. A visit whose ending is withheld counts as left.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Takes too long for the frame's thread.
    pub(super) fn encode_sound(&mut self) {
        if let Some(samples) = self.samples.take() {
            self.sound = ogg_opus::encode(&samples, SPEECH_RATE, &[]).ok();
        }
    }
}

impl KeptTurn {
    fn of(turn: &Turn) -> KeptTurn {
        KeptTurn {
            seconds: turn.seconds,
            acts: turn.acts.to_vec(),
            words: turn.words.map(String::from),
            answered_by: turn.answered_by,
        }
    }
}

/// Drops the sensitive turns, and the words of the others. Returns whether any turn was dropped.
fn withhold(turns: &mut Vec<Turn>) -> bool {
    let count = turns.len();
    turns.retain(|turn| !turn.is_sensitive);
    for turn in turns.iter_mut() {
        turn.words = None;
    }
    turns.len() < count
}

/// A story's own answer to sensitive words may be to `end with` an ending that is named for them.
fn may_give_away(ending: &str, story: &Story, has_withheld: bool) -> bool {
    ending == CARE_ENDING || (has_withheld && story.is_sudden_ending(ending))
}

fn median_milliseconds(seconds: &[f32]) -> Option<f64> {
    let whole_milliseconds = |seconds: &f32| f64::from(seconds * 1000.0).round();
    let milliseconds: Vec<f64> = seconds.iter().map(whole_milliseconds).collect();
    quantile(&milliseconds, 0.5)
}
