//! The counters that the panel and the metrics show.

use std::collections::BTreeMap;

use nightcap_player::LiveVisit;
use serde::Serialize;

use crate::outcome::Outcome;
use crate::turns::{WordCounts, turns_in};

/// What has happened since the program started.
#[derive(Clone, Serialize)]
pub struct Totals {
    /// The visits that are over, by the word for their outcome.
    pub visits: BTreeMap<&'static str, u64>,
    /// What visitors said.
    #[serde(flatten)]
    pub words: WordCounts,
    /// How often staff were called to a visitor in distress.
    pub distress: u64,
    /// The spoken utterances that got a reply.
    pub replies: u64,
    /// How long visitors waited for those replies, in all.
    pub reply_seconds: f64,
    /// The turns of the frame loop.
    pub frames: u64,
}

impl Default for Totals {
    /// Every outcome is listed from the start, since Prometheus cannot see the first step of a
    /// counter that was not there before.
    fn default() -> Totals {
        Totals {
            visits: Outcome::ALL.map(|outcome| (outcome.word(), 0)).into(),
            words: WordCounts::default(),
            distress: 0,
            replies: 0,
            reply_seconds: 0.0,
            frames: 0,
        }
    }
}

impl Totals {
    /// Counts one more visit that is over.
    pub(crate) fn add_visit(&mut self, outcome: Outcome) {
        *self.visits.entry(outcome.word()).or_default() += 1;
    }

    /// Adds what one visitor has said, and the replies.
    pub(crate) fn add_conversation(&mut self, live: &LiveVisit) {
        self.words.add(&turns_in(live.history()));
        let delays = live.reply_delays();
        self.replies += delays.len() as u64;
        self.reply_seconds += f64::from(delays.iter().sum::<f32>());
    }
}
