//! The result of reading words with no context.

use nightcap_drama::Act;

use crate::understanding::acts::Finding;
use crate::understanding::text::{Word, joined};

/// What words mean by themselves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    /// The main one first. Empty when nothing was understood.
    pub acts: Vec<Act>,
    /// For each act, the rule or example that decided it.
    pub reasons: Vec<String>,
    /// The words as the rules saw them.
    pub words: String,
}

impl Reading {
    /// Puts the social acts before the neutral ones.
    pub(super) fn new(mut findings: Vec<Finding>, words: &[Word]) -> Reading {
        findings.sort_by_key(|finding| finding.act.is_neutral());
        let pairs = findings.into_iter().map(|found| (found.act, found.reason));
        let (acts, reasons) = pairs.unzip();
        Reading {
            acts,
            reasons,
            words: joined(words),
        }
    }

    /// Each act, with its reason.
    pub(crate) fn explained_acts(&self) -> impl Iterator<Item = (&Act, &String)> {
        self.acts.iter().zip(&self.reasons)
    }
}

/// A model's share, rounded to stand as an act's confidence in events.
pub fn to_hundredths(share: f32) -> f32 {
    (share * 100.0).round() / 100.0
}
