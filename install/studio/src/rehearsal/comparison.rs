//! Plays each visit again with one thing changed, to measure what following the arc is worth, and
//! how much the visitor matters.

use std::fmt;

use anyhow::Result;
use nightcap_drama::Options;
use rayon::prelude::*;
use serde::Serialize;

use super::plan::Visits;
use super::rehearser::Rehearser;
use super::run::Run;

/// The "later" beats of a visit are those after this share of them.
const EARLY_SHARE: f32 = 1.0 / 3.0;
/// Keeps a story with no arc error at all from a division by zero.
const LEAST_ARC_ERROR: f32 = 1e-6;

/// What `--compare` adds to a summary.
#[derive(Serialize)]
pub(super) struct Comparison {
    /// The mean arc error, over that of drawing among the eligible beats by chance.
    arc_error_over_chance: f32,
    /// The share of a visit's lines that the next visit by the same kind of visitor has too.
    lines_shared: Option<f32>,
    /// The share of a partisan's later beats that are not played when they take the other side.
    later_beats_changed_by_side: Option<f32>,
}

impl Comparison {
    /// `runs` are what `visits` came to as they were planned.
    pub fn measure(rehearser: &Rehearser, visits: &Visits, runs: &[Run]) -> Result<Comparison> {
        let replays: Vec<Replays> = runs
            .par_iter()
            .enumerate()
            .map(|(index, run)| Replays::play(rehearser, visits, index as u32, run))
            .collect::<Result<_>>()?;
        let error: f32 = runs.iter().map(|run| run.arc_error).sum();
        let by_chance: f32 = replays.iter().map(|each| each.arc_error_by_chance).sum();
        let changed = replays.iter().filter_map(|each| each.changed_by_side);
        Ok(Comparison {
            arc_error_over_chance: error / by_chance.max(LEAST_ARC_ERROR),
            lines_shared: mean(lines_shared_with_next(runs)),
            later_beats_changed_by_side: mean(changed),
        })
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ratio = self.arc_error_over_chance;
        let changed = percentage(self.later_beats_changed_by_side);
        writeln!(f, "against chance   {ratio:.2} of its arc error")?;
        writeln!(f, "lines shared     {}", percentage(self.lines_shared))?;
        writeln!(f, "other side       {changed} of later beats change")
    }
}

/// What came of playing one visit again.
struct Replays {
    arc_error_by_chance: f32,
    /// `None` for a visitor who takes no side.
    changed_by_side: Option<f32>,
}

impl Replays {
    fn play(rehearser: &Rehearser, visits: &Visits, index: u32, first: &Run) -> Result<Replays> {
        let ignoring_arc = Options {
            draws_by_chance: true,
            ..visits.options(index)
        };
        let by_chance = rehearser.run(visits.visitor(index), ignoring_arc)?;
        let mut changed_by_side = None;
        if let Some(turned) = visits.visitor(index).on_the_other_side() {
            let other = rehearser.run(turned, visits.options(index))?;
            changed_by_side = Some(later_beats_lost(&first.beats, &other.beats));
        }
        Ok(Replays {
            arc_error_by_chance: by_chance.arc_error,
            changed_by_side,
        })
    }
}

/// The share of the later of these beats that the other visit does not play at all.
fn later_beats_lost(beats: &[String], other: &[String]) -> f32 {
    let early = (beats.len() as f32 * EARLY_SHARE) as usize;
    let later = &beats[early..];
    let lost = later.iter().filter(|beat| !other.contains(beat)).count();
    lost as f32 / later.len() as f32
}

/// For each run, the share of its lines that the next one by the same kind of visitor has too.
fn lines_shared_with_next(runs: &[Run]) -> impl Iterator<Item = f32> {
    runs.iter().enumerate().filter_map(|(index, run)| {
        let later = &runs[index + 1..];
        let next = later.iter().find(|other| other.visitor == run.visitor)?;
        let shared = run.lines.intersection(&next.lines).count();
        Some(shared as f32 / run.lines.len().max(1) as f32)
    })
}

fn mean(values: impl Iterator<Item = f32>) -> Option<f32> {
    let mut sum = 0.0;
    let mut count = 0_u32;
    for value in values {
        sum += value;
        count += 1;
    }
    (count > 0).then(|| sum / count as f32)
}

fn percentage(share: Option<f32>) -> String {
    match share {
        Some(share) => format!("{:.0}%", share * 100.0),
        None => "not measured".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_an_early_beat_nor_a_new_order_counts_as_a_change() {
        let beats = ["welcome", "drinks", "quarrel"].map(String::from);
        let other = ["quarrel", "photo"].map(String::from);
        assert_eq!(later_beats_lost(&beats, &other), 0.5);
    }

    #[test]
    fn the_mean_of_nothing_is_not_measured() {
        assert_eq!(percentage(mean([0.5, 1.0].into_iter())), "75%");
        assert_eq!(percentage(mean(std::iter::empty())), "not measured");
    }
}
