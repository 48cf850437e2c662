//! What a rehearsal is asked to do, and the seed and the visitor that this gives each visit.

use std::path::Path;

use nightcap_drama::{Options, Story};
use nightcap_library::Temperament;

use super::visitor::SimulatedVisitor;

/// The flags of `nightcap rehearse`.
pub struct Plan<'a> {
    /// The name of a built-in story, or a story's folder.
    pub story: &'a str,
    /// How many visits to play. It must be at least 1.
    pub runs: u32,
    /// The first visit's seed. The others count up from it.
    pub seed: u64,
    /// Fit the story to this time.
    pub minutes: Option<f32>,
    /// Print the summary as JSON.
    pub json: bool,
    /// Play each visit again with one thing changed, and report the differences.
    pub compare: bool,
    /// Write the summary here too, as an HTML page.
    pub report: Option<&'a Path>,
}

/// A plan's visits. Each depends on its index alone, so it can be played on any thread, or again.
pub(super) struct Visits<'a> {
    pub plan: &'a Plan<'a>,
    pub story: &'a Story,
    /// The visits take these in turn.
    pub temperaments: &'a [Temperament],
}

impl<'a> Visits<'a> {
    pub fn visitor(&self, index: u32) -> SimulatedVisitor<'a> {
        let temperament = &self.temperaments[index as usize % self.temperaments.len()];
        SimulatedVisitor::new(temperament, self.story, self.seed(index))
    }

    pub fn options(&self, index: u32) -> Options {
        Options {
            seed: self.seed(index),
            minutes: self.plan.minutes,
            ..Options::default()
        }
    }

    fn seed(&self, index: u32) -> u64 {
        self.plan.seed.wrapping_add(index.into())
    }
}
